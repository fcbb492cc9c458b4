"""The solver on the emulated Pico, with the game loaded beside it, and on the laptop."""

import ast
import json
import random
import statistics
from dataclasses import dataclass

from bidglass import _solving
from bidglass._device import build
from bidglass._device.flash import install
from bidglass._device.link import on_device_source
from bidglass._firmware.prepare import prepared
from bidglass._firmware.sources import modules, path_on_device
from bidglass._formats.positions import load_positions, require_round, rounds_of
from shared_rules.robots.packed import pack_position
from tests.bench.figures import Figure, percentile
from tests.generated import printed_position
from tests.oracle import Puzzle, named
from tests.pico.installed import firmware, installed_flash, linked
from tests.pico.rig import EmulatedPico
from tests.reference import DATA

# The time limit in seconds, the share to be proven within it, the sample's size, how to generate.
SETS = {
    "positions": (60, 99.8, 60, {}),
    "any_cell": (10, 85, 12, {"any_cell": True}),
    "five_robots": (10, 97, 15, {"robots": 5}),
}
THE_GAME = """
import handheld.device, handheld.robots.flows.referee, handheld.robots.flows.rounds
"""
# Bytecode cannot index bytes as words by itself.
WORDS_FOR_BYTECODE = """
import uctypes, shared_rules.viper
def typed(view, code):
    kind, size = {"i": (uctypes.INT32, 4), "I": (uctypes.UINT32, 4), "H": (uctypes.UINT16, 2)}[code]
    return uctypes.struct(uctypes.addressof(view), {"a": (uctypes.ARRAY, kind | len(view) // size)}).a
shared_rules.viper.typed = typed
"""


@dataclass
class Run:
    route: list | None
    proven: bool
    at_least: int
    ms: float
    moves: int
    longest_slice_ms: float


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
    if DATA.is_dir():
        cases = cases_in(DATA / f"{name}.jsonl")
        return random.Random(1).sample(cases, count) if count else cases
    return [
        (printed_position(seed, **SETS[name][3]), None)
        for seed in range(count or 5 * SETS[name][2])
    ]


def load_solver(pico, before="", after=""):
    pico.soft_reset()
    pico.execute("import main\n" + before + on_device_source("solve") + THE_GAME + after)


def solve_on(pico, position, seconds):
    code = f"job = Job({pack_position(position)!r}, False)\n"
    code += f"print(job.work({seconds * 1000})[1:5] + (solver.moves_generated, job.longest_us))"
    route, proven, at_least, spent_us, moves, longest_us = ast.literal_eval(
        pico.execute(code, 200_000)
    )
    return Run(route, proven, at_least, spent_us / 1000, moves, longest_us / 1000)


def is_wrong(position, optimum, run, laptop):
    if optimum is None:
        answer = _solving.solve(laptop, position, seconds=5 if run.proven else 1)
        optimum = len(answer.route) if answer.proven and answer.route is not None else None
    if run.route is not None and not Puzzle.from_position(position).accepts(named(run.route)):
        return True
    if optimum is None:
        return False
    return run.at_least > optimum or (
        run.proven and (run.route is None or len(run.route) != optimum)
    )


def cycles_a_move(runs):
    return f"{sum(run.ms for run in runs) * 125_000 / max(sum(run.moves for run in runs), 1):,.0f}"


def measure_set(pico, name, cases, judged):
    """Shares and tails are judged on whole sets only: a sample is too small for them."""
    seconds, share = SETS.get(name, (60, None))[:2]
    runs, laptop = (
        [solve_on(pico, position, seconds) for position, _ in cases],
        _solving.LaptopSolver(),
    )
    times, label = [run.ms for run in runs], f"{name} ({len(cases)})"
    for what, value, most in (
        ("median", statistics.median(times), 50),
        ("p99", percentile(times, 99), 2000),
    ):
        target = (
            (f"at most {most} ms", value <= most if judged else None) if name == "positions" else ()
        )
        yield Figure(f"{label}: {what}", f"{value:,.0f} ms", *target)
    proven = 100 * sum(run.proven for run in runs) / len(runs)
    target = (f"at least {share}%", proven >= share if judged else None) if share else ()
    yield Figure(f"{label}: proven within {seconds} s", f"{proven:.1f}%", *target)
    yield Figure(f"{label}: cycles a move, set-up included", cycles_a_move(runs))
    wrong = sum(is_wrong(*case, run, laptop) for case, run in zip(cases, runs, strict=True))
    yield Figure(f"{label}: wrong answers", str(wrong), "0", not wrong)
    longest = max(run.longest_slice_ms for run in runs)
    yield Figure(f"{label}: longest slice", f"{longest:.1f} ms", "at most 15 ms", longest <= 15)


def as_bytecode():
    files = dict(firmware())
    for name in modules("shared_rules.robots.solver"):
        plain = prepared(name).replace("@micropython.viper\n", "")
        files[path_on_device(name) + ".mpy"] = build.compile_module(name, plain, "armv6m")
    return files


def measure_baselines(pico, cases, full):
    limit = 20 if full else 5

    def totals(sample):
        return [solve_on(pico, position, limit) for position, _ in sample]

    def compared(what, ours, theirs):
        our_ms, their_ms = (sum(run.ms for run in runs) for runs in (ours, theirs))
        cut = sum(not run.proven for run in theirs)
        measured = f"{their_ms / 1000:.1f} s against {our_ms / 1000:.2f} s"
        yield Figure(f"baseline, {what} ({len(ours)}; {cut} cut off at {limit} s)", measured)
        yield Figure(
            f"baseline, {what}: cycles a move",
            f"{cycles_a_move(theirs)} against {cycles_a_move(ours)}",
        )

    wide, narrow = cases[: 300 if full else 15], cases[: 20 if full else 3]
    ours = totals(wide)
    load_solver(pico, after="solver = Solver(buffer, True)")
    yield from compared("textbook bound", ours, totals(wide))
    with linked(pico) as link:
        install(link, as_bytecode())
    load_solver(pico, before=WORDS_FOR_BYTECODE)
    yield from compared("bytecode", ours[: len(narrow)], totals(narrow))


def run(options):
    with EmulatedPico(installed_flash()) as pico:
        load_solver(pico)
        size = int(pico.execute("print(len(buffer))")) / 1024
        yield Figure("the solver's buffer", f"{size:.0f} KB", "at most 112 KB", size <= 112)
        if options.positions:
            cases = cases_in(options.positions)
            yield from measure_set(
                pico, options.positions.stem, cases, options.positions.stem in SETS
            )
        else:
            for name, (_, _, sample, _) in SETS.items():
                yield from measure_set(
                    pico, name, cases_of(name, None if options.full else sample), options.full
                )
            cases = cases_of("positions", 300)
        yield from measure_baselines(pico, cases, options.full)
