"""The solver on the laptop: beside the last release with Numba, on two cores, and proving "no route"."""

import json
import statistics
import subprocess
import sys
import tempfile
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._solver.cores import core_count
from tests.bench.costs import cost_of
from tests.bench.figures import Figure
from tests.bench.release import COMMIT, our_timer, release_timer
from tests.bench.solver import cases_in, cases_of
from tests.support.generated import shut_out
from tests.support.reference import DATA

_ROUNDS = 5


def _ratio(name, ours, theirs, most):
    measured = f"{ours:.2f} s; {theirs:.2f} s: {ours / theirs:.2f}"
    target = (f"at most {most}", ours <= most * theirs) if most else ()
    return Figure(f"{name}, ours; {COMMIT} with Numba", measured, *target)


def _in_turns(ours, theirs, position):
    """Both lengths and times. A shared machine's speed drifts, so each has three tries at a slow one."""
    tries = [(*ours(position), *theirs(position))]
    if max(tries[0][1::2]) > 0.2:
        tries += [(*ours(position), *theirs(position)) for _ in range(2)]
    return tuple(map(min, zip(*tries, strict=True)))


def _beside_the_release():
    sets = {name: cases_of(name) for name in ("any_cell_1000", "positions")}
    sets |= {"hard": cases_in(DATA / "hard.jsonl")} if DATA.is_dir() else {}
    with our_timer() as ours, release_timer() as theirs:
        for name, cases in sets.items():
            runs = [_in_turns(ours, theirs, position) for position, _ in cases]
            lengths, times, their_lengths, their_times = zip(*runs, strict=True)
            optima = [
                optimum or other for (_, optimum), other in zip(cases, their_lengths, strict=True)
            ]
            right = sum(map(int.__eq__, lengths, optima))
            yield Figure(
                f"{name}: proven and right", f"{right} of {len(cases)}", "all", right == len(cases)
            )
            if name == "positions":
                ms = 1000 * statistics.median(times)
                yield Figure(f"{name}: median", f"{ms:.2f} ms", "at most 1 ms", ms <= 1)
            else:
                yield _ratio(f"{name}: total", sum(times), sum(their_times), 1)
                most = None if name == "hard" else 0.5
                yield _ratio(f"{name}: slowest", max(times), max(their_times), most)


def solved(*arguments, python=sys.executable):
    """The whole command: its last answer, its seconds on the wall clock, and its most memory in MB."""
    with tempfile.TemporaryDirectory() as folder:
        cost = cost_of("solve", *arguments, "--json", python=python, cwd=folder)
    return json.loads(cost.output.splitlines()[-1]), cost.seconds, cost.megabytes


def _side_by_side(path):
    """Two separate commands show what the second core is worth. Virtual ones may share a real one."""
    with ThreadPoolExecutor(2) as pool:
        return statistics.mean(pool.map(lambda _: solved(path, "--jobs", 1)[1], range(2)))


def _on_two_cores():
    if core_count() > 1 and (path := DATA / "any_cell_1000.jsonl").exists():
        times = [
            [*(solved(path, "--jobs", jobs)[1] for jobs in (1, 2)), _side_by_side(path)]
            for _ in range(_ROUNDS)
        ]
        # A shared machine's speed drifts. The fastest round would favour one core, which is
        # more often lucky than two at once.
        one, two, both = map(statistics.mean, zip(*times, strict=True))
        yield Figure("this machine's gain from two separate commands", f"{2 * one / both:.2f}")
        measured = f"{one:.1f} s; {two:.1f} s: {one / two:.2f}"
        yield Figure(
            "any_cell_1000 as a file, on one core; on two",
            measured,
            "at least 1.7",
            one >= 1.7 * two,
        )


def _sweeps(folder):
    for robots, most_s in ((3, 5), (4, 300)):
        (path := Path(folder, "shut-out.board")).write_text(
            write_board(Entry("out", shut_out(robots)))
        )
        answer, seconds, mb = solved(path)
        is_met = answer["proven"] and not answer["moves"] and seconds <= most_s and mb <= 300
        measured, target = f"{seconds:.1f} s; {mb:.0f} MB", f"{most_s} s; 300 MB"
        yield Figure(f"no route for {robots} robots, on 16x16", measured, target, is_met)
    subprocess.run(
        [sys.executable, "-m", "bidglass", "boards", "new", "empty.board"],
        cwd=folder,
        check=True,
        capture_output=True,
    )
    given = "--robots", "red A1, blue B1, green C1", "--target", "red H8"
    answer, seconds, _ = solved(Path(folder, "empty.board"), *given)
    is_met = answer["proven"] and len(answer["moves"]) == 45 and seconds <= 10
    yield Figure("45 moves on an empty board", f"{seconds:.1f} s", "seconds", is_met)


def run(options):
    yield from _beside_the_release()
    yield from _on_two_cores()
    with tempfile.TemporaryDirectory() as folder:
        yield from _sweeps(folder)
