"""`make soak`: the long forms of the checks that CI runs on a sample. It takes 45 minutes."""

import operator
import os
import subprocess
import sys
import tempfile
import time
import traceback
from collections import Counter
from concurrent.futures import ProcessPoolExecutor, as_completed
from hashlib import sha256
from pathlib import Path

from playwright.sync_api import expect

from bidglass._practice.ideas import IDEAS
from bidglass._solver.laptop import LaptopSolver, solve
from shared_rules.robots.packed import pack_position
from tests.browser import phone_evening
from tests.browser.pages import chromium
from tests.pico import power_cuts, resuming
from tests.pico.installed import emulated
from tests.pico.soaking import soak_pico
from tests.support import club_model, damage, practice_checks, reference
from tests.support.cross_check import cross_check, cross_check_sweeps, seeds_of_length
from tests.support.generated import deep_position, odd_position
from tests.support.handheld import THREE_SEATS, simulated
from tests.support.monkey import monkey
from tests.support.oracle import Puzzle, named
from tests.support.ordering import send_junk
from tests.support.reference import DATA
from tests.support.stored_saves import GAMES
from tests.tools import fuzzing


def simulator():
    for seed in range(1, 11):
        with simulated(seed=seed) as handheld:
            monkey(handheld, 10_000, seed)
    return "100,000 gestures: no exception, no dead end"


def pico():
    first, last = soak_pico(5000, 7)
    return f"5,000 gestures: no exception, no dead end; free heap {first} bytes, then {last}"


def cuts():
    done = []
    for name, count in (
        ("update", 125),
        ("sync", 80),
        ("restore", 70),
        ("save", 70),
        ("history", 60),
        ("letter", 40),
    ):
        job = power_cuts.JOBS[name]()
        points = job.cuts(count, seed=1)
        for cut in points:
            job.survive(cut)
        done.append(f"{name} {len(points)} of {len(job.writes)} writes")
    return "all survived: " + ", ".join(done)


def club():
    totals = [0, 0]
    for seed in range(100, 200):
        with tempfile.TemporaryDirectory() as folder:
            totals = list(map(operator.add, totals, club_model.run(seed, 150, Path(folder))))
    kills = [sys.executable, "-m", "pytest", "-q", "tests/host/test_record.py", "-k", "kill"]
    subprocess.run(kills, env=os.environ | {"BIDGLASS_KILLS": "1000"}, check=True)
    return (
        f"15,000 steps with {totals[0]:,} matches, {totals[1]} of which had parted, agree with the "
        "model; a kill at any step loses nothing"
    )


def damaged():
    verdicts = Counter(
        damage.verdict(sample, index, text)
        for sample in damage.SAMPLES.values()
        for index, line in enumerate(sample.lines)
        for text in damage.damages(line)
    )
    return f"every damage to one line, and none drops data in silence: {dict(verdicts)}"


def fuzz():
    return fuzzing.fuzz_all(seconds=120)


def phones():
    with chromium() as browser:
        expect.set_options(timeout=60_000)
        for evening in (phone_evening.with_the_laptop, phone_evening.with_the_handheld):
            with tempfile.TemporaryDirectory() as folder:
                evening(browser, Path(folder), 8)
    return "a match on eight phones, with the laptop in charge and with the emulated Pico"


def orders():
    with emulated(people=THREE_SEATS) as handheld:
        handheld.play("up down click click click wait:1")
        send_junk(handheld, 3000, seed=7)
    tried = fuzzing.fuzz_one("order", 120)
    return f"3,000 pieces of junk on the emulated Pico's port, and {tried:,} by atheris: no event, no crash"


def saves():
    resuming.start_on_old_saves(GAMES)
    resuming.start_on_random_saves(150, seed=2)
    return f"{len(GAMES)} saves in version 1 of the format and 150 of random play: all resume"


def odd():
    tally = cross_check(odd_position, range(4000), oracle_states=30_000)
    return f"4,000 odd boards, no disagreement with the oracle: {dict(tally)}"


def deep():
    seeds = seeds_of_length(deep_position, (6, 7, 8), 1100)
    tally = cross_check(deep_position, seeds, oracle_states=500_000)
    assert tally["six moves or more"] >= 1000, tally
    return f"four robots and barriers, no disagreement with the oracle: {dict(tally)}"


def sweeps():
    tally = cross_check_sweeps(range(1500), oracle_states=100_000)
    return f"sweeps over all states, no disagreement with the oracle: {dict(tally)}"


def released():
    """These are too deep for the oracle, so they are held to the stored lengths of another search."""
    rows = (Path(__file__).parents[1] / "stored/1/deep_lengths.txt").read_text().splitlines()
    digest, *theirs = " ".join(row for row in rows if row[0] != "#").split()
    positions = {seed: deep_position(seed) for seed in range(10_000, 10_000 + len(theirs))}
    assert sha256(b"".join(map(pack_position, positions.values()))).hexdigest().startswith(digest)
    lengths, laptop = [], LaptopSolver()
    for (seed, position), length in zip(positions.items(), theirs, strict=True):
        if length != "-":
            lengths.append(len(solve(laptop, position, seed % 3 == 0).route))
            assert lengths[-1] == int(length), seed
    long = sum(length >= 10 for length in lengths)
    return f"{len(lengths):,} positions with barriers, {long:,} of 10 moves or more: the stored lengths"


def data():
    count, laptop = 0, LaptopSolver()
    for path in sorted(DATA.glob("*.jsonl")):
        for position, ricochet, length in reference.optima_in(path):
            route = solve(laptop, position, ricochet).route
            assert len(route) == length and Puzzle.from_position(position).accepts(
                named(route), ricochet
            )
            count += 1
    return f"{count:,} stated optima of the reference data, all found"


def daily():
    return practice_checks.ten_years()


def lessons():
    counts = {idea: practice_checks.check_lesson(idea, 200) for idea in IDEAS}
    return f"200 puzzles of each lesson; all their shortest routes need its idea: {counts}"


PARTS = {
    part.__name__: part
    for part in (
        pico,
        cuts,
        damaged,
        fuzz,
        saves,
        phones,
        orders,
        simulator,
        club,
        odd,
        deep,
        sweeps,
        released,
        data,
        daily,
        lessons,
    )
}
GROUPS = {"solver": ["odd", "deep", "sweeps", "released", "data"], "practice": ["daily", "lessons"]}


def run(name):
    began = time.monotonic()
    result = PARTS[name]()
    return f"{result} ({(time.monotonic() - began) / 60:.1f} min)"


if __name__ == "__main__":
    names = [name for word in sys.argv[1:] or PARTS for name in GROUPS.get(word, [word])]
    with ProcessPoolExecutor(2) as pool:
        jobs = {pool.submit(run, name): name for name in names}
        for job in as_completed(jobs):
            error = job.exception()
            if error:
                traceback.print_exception(error)
            print(f"{jobs[job]}: {f'FAILED: {error!r}' if error else job.result()}", flush=True)
    sys.exit(any(job.exception() for job in jobs))
