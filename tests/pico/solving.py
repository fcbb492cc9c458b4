"""Running the solver on the emulated Pico, as the game does."""

import ast
from dataclasses import dataclass

from bidglass._device.link import on_device_source
from shared_rules.robots.packed import pack_position

_SOLVER = "shared_rules.robots.solver"
_THE_GAME = (
    "import handheld.runtime.device, handheld.robots.flows.referee, handheld.robots.flows.rounds\n"
)
# What the solver's code and its own objects take of the heap, beside its buffer.
_CODE_SIZE = """
import gc, main, shared_rules.robots.moves, shared_rules.viper
buffer = bytearray(40 * 1024)
gc.collect()
free = gc.mem_free()
from shared_rules.robots.solver import Solver
solver = Solver(buffer)
gc.collect()
print(free - gc.mem_free())
"""


@dataclass
class Run:
    route: list | None
    proven: bool
    at_least: int
    ms: float
    steps: int
    longest_slice_ms: float


def load_solver(pico):
    pico.soft_reset()
    pico.execute("import main\n" + on_device_source("solve") + _THE_GAME)


def code_size(pico):
    pico.soft_reset()
    return int(pico.execute(_CODE_SIZE))


def work_on(pico, ms):
    """On the position that was started last."""
    code = f"print(job.work({ms})[1:5] + (solver.steps, job.longest_us))"
    route, proven, at_least, spent_us, steps, longest_us = ast.literal_eval(
        pico.execute(code, 200_000)
    )
    return Run(route, proven, at_least, spent_us / 1000, steps, longest_us / 1000)


def solve_on(pico, position, seconds):
    pico.execute(f"job = Job({pack_position(position)!r}, False)")
    return work_on(pico, seconds * 1000)
