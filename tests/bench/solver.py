"""The solver on the emulated Pico, with the game loaded beside it.

The two long sets would take hours there. So their steps are counted on the laptop, which takes the very
same steps in the same buffer, and a seeded sample on the Pico gives the time of a step.
"""

import json
import random
import statistics

from bidglass._formats.robots.positions import load_positions, require_round, rounds_of
from bidglass._solver.laptop import LaptopSolver, solve
from tests.bench.figures import Figure, percentile
from tests.pico import solving
from tests.pico.installed import installed_flash
from tests.pico.rig import EmulatedPico
from tests.support.generated import printed_position
from tests.support.oracle import Puzzle, named
from tests.support.reference import DATA
from tests.support.solvers import compiled

# How each set is generated where there is no file of it, its size, and the plain benchmark's sample.
SETS = {
    "positions": ({}, 1000, 60),
    "any_cell_1000": ({"any_cell": True}, 1000, 30),
    "with barriers": ({"any_cell": True, "barriers": True}, 300, 8),
    "five_robots": ({"robots": 5}, 100, 15),
}
MOST_MS = {"positions": {"median": 25, "p99": 250}, "any_cell_1000": {"median": 100}}
LEAST_PROVEN = {
    "positions": {60: 100},
    "any_cell_1000": {10: 97, 60: 99},
    "with barriers": {60: 95},
    "five_robots": {10: 99},
}
LONG_SETS = ("any_cell_1000", "with barriers")


def cases_in(path):
    """Each position, with its optimum where the file states one."""
    entries = rounds_of(load_positions(str(path)))
    for entry in entries:
        require_round(entry)
    try:
        optima = [json.loads(line).get("optimal") for line in path.read_text().splitlines()]
    except ValueError:
        optima = [None] * len(entries)
    return [(entry.position, optimum) for entry, optimum in zip(entries, optima, strict=True)]


def cases_of(name, count=None):
    kind, size, _ = SETS[name]
    if (path := DATA / f"{name}.jsonl").exists():
        cases = cases_in(path)
    else:
        cases = [(printed_position(seed, **kind), None) for seed in range(size)]
    return random.Random(1).sample(cases, count) if count else cases


def with_optima(cases, laptop):
    """Those that a file does not state, as far as the laptop proves them in a few seconds."""
    for position, optimum in cases:
        if optimum is None:
            report = solve(laptop, position, seconds=5)
            optimum = len(report.route) if report.proven and report.route is not None else None
        yield position, optimum


def is_wrong(position, optimum, run):
    if run.route is not None and not Puzzle.from_position(position).accepts(named(run.route)):
        return True
    is_other = run.proven and (run.route is None or len(run.route) != optimum)
    return optimum is not None and (run.at_least > optimum or is_other)


def time_figures(label, name, runs, judged):
    """Shares and tails are judged on whole sets only: a sample is too small for them."""
    times = [run.ms for run in runs]
    for what, ms in (("median", statistics.median(times)), ("p99", percentile(times, 99))):
        most = MOST_MS.get(name, {}).get(what)
        target = (f"at most {most} ms", ms <= most if judged else None) if most else ()
        yield Figure(f"{label}: {what}", f"{ms:,.0f} ms", *target)


def proven_figure(label, name, seconds, runs, judged):
    share = 100 * sum(run.proven and run.ms <= 1000 * seconds for run in runs) / len(runs)
    least = LEAST_PROVEN.get(name, {}).get(seconds)
    target = (f"at least {least}%", share >= least if judged else None) if least else ()
    return Figure(f"{label}: proven within {seconds} s", f"{share:.1f}%", *target)


def measure_set(pico, name, cases, seconds, judged):
    """Returns the runs, after its figures."""
    runs = [solving.solve_on(pico, position, seconds) for position, _ in cases]
    label = f"{name} ({len(cases)}, timed)"
    yield from time_figures(label, name, runs, judged)
    for limit in sorted({10, seconds}):
        yield proven_figure(label, name, limit, runs, judged)
    cycles = 125_000 * sum(run.ms for run in runs) / sum(run.steps for run in runs)
    target = ("at most 450", cycles <= 450) if name == "any_cell_1000" else ()
    yield Figure(f"{label}: cycles a step, set-up included", f"{cycles:,.0f}", *target)
    wrong = sum(is_wrong(*case, run) for case, run in zip(cases, runs, strict=True))
    yield Figure(f"{label}: wrong answers", str(wrong), "0", not wrong)
    longest = max(run.longest_slice_ms for run in runs)
    yield Figure(f"{label}: longest slice", f"{longest:.1f} ms", "at most 15 ms", longest <= 15)
    return runs


def count_set(name, cases, timed, buffer_size):
    """The whole set on the laptop. `timed` gives the time before the first step, and of each."""
    long_runs = [run for run in timed if run.ms > 1000]
    ms_a_step = sum(run.ms for run in long_runs) / sum(run.steps for run in long_runs)
    set_up_ms = statistics.median(run.ms - run.steps * ms_a_step for run in timed if run.ms < 200)
    solver, after = compiled(buffer_size), {10: [], 60: []}
    for position, _ in cases:
        solver.start(position)
        for seconds, runs in after.items():
            left = int((1000 * seconds - set_up_ms) / ms_a_step) - solver.steps
            while left > 0 and not solver.step(left):
                left = int((1000 * seconds - set_up_ms) / ms_a_step) - solver.steps
            ms = set_up_ms + solver.steps * ms_a_step
            runs.append(
                solving.Run(solver.route, solver.proven, solver.at_least, ms, solver.steps, 0)
            )
    label = f"{name} ({len(cases)}, counted)"
    yield next(time_figures(label, name, after[60], True))
    for seconds, runs in after.items():
        yield proven_figure(label, name, seconds, runs, True)
    wrong = sum(is_wrong(*case, run) for case, run in zip(cases, after[60], strict=True))
    yield Figure(f"{label}: wrong answers", str(wrong), "0", not wrong)
    for seconds, runs in after.items():
        unproven = [
            (run.route, best) for run, (_, best) in zip(runs, cases, strict=True) if not run.proven
        ]
        known = [(route, best) for route, best in unproven if best]
        without = sum(not route for route, _ in unproven)
        near = sum(bool(route) and len(route) <= best + 2 for route, best in known)
        judged = name == "any_cell_1000"
        targets = (
            (("at most 2", without <= 2), ("two in three", 3 * near >= 2 * len(known)))
            if judged
            else ((), ())
        )
        yield Figure(
            f"{label}: no route after {seconds} s",
            f"{without} of {len(unproven)} unproven",
            *targets[0],
        )
        yield Figure(
            f"{label}: of those, within two moves of the best",
            f"{near} of {len(known)}",
            *targets[1],
        )


def run(options):
    laptop = LaptopSolver()
    with EmulatedPico(installed_flash()) as pico:
        code = solving.code_size(pico)
        solving.load_solver(pico)
        size = int(pico.execute("print(len(buffer))"))
        measured = f"{size / 1024:.0f} + {code / 1024:.1f} KB"
        yield Figure(
            "the solver's buffer and code", measured, "at most 72 KB", size + code <= 72 * 1024
        )
        if options.positions:
            name, cases = (
                options.positions.stem,
                list(with_optima(cases_in(options.positions), laptop)),
            )
            yield from measure_set(pico, name, cases, 60, name in SETS)
            return
        for name, (_, _, sample) in SETS.items():
            count = sample if not options.full else 100 if name in LONG_SETS else None
            cases, seconds = (
                list(with_optima(cases_of(name, count), laptop)),
                60 if options.full else 10,
            )
            timed = yield from measure_set(pico, name, cases, seconds, not count)
            if name in LONG_SETS[: 1 + options.full]:
                yield from count_set(name, list(with_optima(cases_of(name), laptop)), timed, size)
