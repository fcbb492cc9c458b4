"""The solver on the laptop: a large table, a clock, and Numba where it is installed."""

import importlib.util
import math
import mmap
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import Protocol, cast

from bidglass._formats.robots.notation import Route
from bidglass._listing import ListingSolver
from shared_rules.robots.board import Position
from shared_rules.robots.route_search import RouteSearch

_BUFFER = 64 * 1024 * 1024  # only as much of it is touched as a position needs
_COMPILE_AFTER_MS = 1500  # loading Numba takes about as long
_SLICE, _COMPILED_SLICE = 2000, 200_000
_REPORT_MS = 100


@dataclass(frozen=True)
class Report:
    finished: bool = False
    route: Route | None = None
    proven: bool = False
    at_least: int = 0
    ms: float = 0
    without_ricochet: int | None = None  # set only where that rule makes the answer longer


class Worker(Protocol):
    def start(self, position: Position, ricochet: bool) -> None: ...

    def work(self, most_ms: float) -> Report: ...


def has_numba() -> bool:
    return importlib.util.find_spec("numba") is not None


class LaptopSolver:
    def __init__(self) -> None:
        # A bytearray would be zeroed whole, which takes longer than most solves.
        buffer = mmap.mmap(-1, _BUFFER, access=mmap.ACCESS_COPY)
        self.solver = ListingSolver(cast(bytearray, buffer))
        self._slice = _SLICE
        self._compile_in_ms = _COMPILE_AFTER_MS if has_numba() else math.inf

    def compile(self) -> None:
        from bidglass._compiled import speed_up

        speed_up(self.solver)
        self._slice, self._compile_in_ms = _COMPILED_SLICE, math.inf

    def _run(self, step: Callable[[int], bool], most_ms: float) -> bool:
        """Returns whether the work has ended. Compiling is not counted as solving time."""
        if self._compile_in_ms <= 0:
            self.compile()
        began = time.perf_counter()
        deadline = began + min(most_ms, _REPORT_MS) / 1000
        while not (has_ended := step(self._slice)) and time.perf_counter() < deadline:
            pass
        spent = (time.perf_counter() - began) * 1000
        self._ms += spent
        self._compile_in_ms -= spent
        return has_ended

    def start(self, position: Position, ricochet: bool) -> None:
        self._search, self._ms = RouteSearch(self.solver, position, ricochet), 0.0

    def work(self, most_ms: float) -> Report:
        search = self._search
        self._run(search.step, most_ms)
        plain = search.without_ricochet if search.ricochet_costs() else None
        return Report(
            search.finished, search.route, search.proven, search.at_least, self._ms, plain
        )

    def list_routes(
        self, position: Position, ricochet: bool, length: int, most: int, seconds: float | None
    ) -> tuple[list[Route], bool, float]:
        """Those of the shortest length; whether they are all; and the milliseconds that it took."""
        solver, limit_ms, self._ms = self.solver, _in_ms(seconds), 0.0
        solver.start_listing(position, ricochet, length, most)
        while self._ms < limit_ms and not self._run(solver.step, limit_ms - self._ms):
            pass
        return list(solver.routes.values()), solver.proven, self._ms


def _in_ms(seconds: float | None) -> float:
    return math.inf if seconds is None else seconds * 1000


def solve(
    worker: Worker,
    position: Position,
    ricochet: bool = False,
    seconds: float | None = None,
    watch: Callable[[Report], object] = lambda report: None,
) -> Report:
    limit_ms, report = _in_ms(seconds), Report()
    worker.start(position, ricochet)
    while not report.finished and report.ms < limit_ms:
        report = worker.work(limit_ms - report.ms)
        watch(report)
    return report
