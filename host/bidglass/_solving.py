"""The solver on the laptop: a large table, a clock, and Numba where it is installed."""

import importlib.util
import inspect
import math
import time
from collections.abc import Callable
from dataclasses import dataclass
from types import SimpleNamespace
from typing import Any, Protocol

from shared_rules.robots.board import Position
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.solver import Solver, tables
from shared_rules.robots.solver import search as kernel

_BUFFER = 64 * 1024 * 1024  # a larger table saves fewer moves than its cache misses cost
_COMPILE_AFTER_MS = 1500  # loading Numba takes about as long
_SLICE, _COMPILED_SLICE = 2000, 200_000
_REPORT_MS = 100


@dataclass(frozen=True)
class Answer:
    finished: bool = False
    route: list[tuple[int, int]] | None = None
    proven: bool = False
    at_least: int = 0
    ms: float = 0
    without_ricochet: int | None = None  # set only where that rule makes the answer longer


class Worker(Protocol):
    def start(self, position: Position, ricochet: bool) -> None: ...

    def work(self, most_ms: float) -> Answer: ...


def has_numba() -> bool:
    return importlib.util.find_spec("numba") is not None


def compile_search(solver: Solver) -> None:
    """Swaps in the same functions, compiled. All state is in the buffer, so any moment will do."""
    import numba
    from numba import types

    def view(item: Any) -> Any:
        return types.MemoryView(item, 1, "C")

    wider = {"keys": view(types.uint32)} | dict.fromkeys(("rays", "stack"), view(types.int32))
    wider |= dict.fromkeys(("lanes", "scratch"), view(types.uint16))
    wider |= dict.fromkeys(("state", "lines"), types.PyArray(types.int32, 1, "C"))

    def compiled(function: Any) -> Any:
        signature = tuple(
            types.int64 if parameter.annotation is int else wider.get(name, view(types.uint8))
            for name, parameter in inspect.signature(function).parameters.items()
        )
        return numba.njit([signature], cache=True)(function)

    solver.search = compiled(kernel.search)
    busiest = ("spread", "seed_approaches", "lower_column", "load_row", "store_row")
    solver.bounds.kernels = SimpleNamespace(
        **vars(tables) | {name: compiled(getattr(tables, name)) for name in busiest}
    )


class LaptopSolver:
    def __init__(self, textbook: bool = False) -> None:
        self.solver = Solver(bytearray(_BUFFER), textbook)
        self._slice = _SLICE
        self._compile_in_ms = _COMPILE_AFTER_MS if has_numba() else math.inf

    def compile(self) -> None:
        compile_search(self.solver)
        self._slice, self._compile_in_ms = _COMPILED_SLICE, math.inf

    def start(self, position: Position, ricochet: bool) -> None:
        self._search, self._ms = RouteSearch(self.solver, position, ricochet), 0.0

    def work(self, most_ms: float) -> Answer:
        """Compiling is not counted as solving time."""
        if self._compile_in_ms <= 0:
            self.compile()
        search, began = self._search, time.perf_counter()
        deadline = began + min(most_ms, _REPORT_MS) / 1000
        while not search.step(self._slice) and time.perf_counter() < deadline:
            pass
        spent = (time.perf_counter() - began) * 1000
        self._ms += spent
        self._compile_in_ms -= spent
        plain = search.without_ricochet if search.ricochet_costs() else None
        return Answer(
            search.finished, search.route, search.proven, search.at_least, self._ms, plain
        )


def solve(
    worker: Worker,
    position: Position,
    ricochet: bool = False,
    seconds: float | None = None,
    watch: Callable[[Answer], None] = lambda answer: None,
) -> Answer:
    limit_ms, answer = math.inf if seconds is None else seconds * 1000, Answer()
    worker.start(position, ricochet)
    while not answer.finished and answer.ms < limit_ms:
        answer = worker.work(limit_ms - answer.ms)
        watch(answer)
    return answer
