"""One solve from its start to its end: the clock, the limit of work, and reports on the way."""

import math
import threading
import time
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import CancelledError
from dataclasses import dataclass, replace
from typing import NamedTuple, Protocol

from bidglass._formats.robots.notation import Route
from bidglass._solver.all_routes import ListingSolver
from bidglass._solver.wasm import affordable
from shared_rules.robots.board import Position
from shared_rules.robots.route_search import RouteSearch

MOST_STEPS = 2_000_000_000  # a minute or two
_LEAST_SLICE, _MOST_SLICE = 5000, 400_000
_REPORT_MS = 100
_LONGEST_LISTED = 30


@dataclass(frozen=True)
class Report:
    finished: bool = False
    route: Route | None = None
    proven: bool = False
    at_least: int = 0
    ms: float = 0
    without_ricochet: int | None = None  # set only where that rule makes the answer longer
    is_spent: bool = False  # whether it has had the work that a solve gets without a limit

    @property
    def gave_up(self) -> bool:
        return self.finished and not self.proven


class Listing(NamedTuple):
    routes: list[Route]
    are_all: bool
    ms: float


class Worker(Protocol):
    def start(self, position: Position, ricochet: bool) -> None: ...

    def work(self, most_ms: float) -> Report: ...

    def stop(self) -> None: ...


class LaptopSolver:
    """A solver for one thread. Once `is_stopped` is set, its work raises CancelledError."""

    def __init__(self, is_stopped: threading.Event | None = None) -> None:
        self.solver, self._is_stopped = ListingSolver(), is_stopped or threading.Event()

    def _slice(self) -> int:
        """The steps for one call.

        They grow with the work, as each call of the compiled code costs as much as 1,000 steps.
        """
        if self._is_stopped.is_set():
            raise CancelledError
        return min(max(self.solver.steps // 2, _LEAST_SLICE), affordable(_MOST_SLICE))

    def _run(self, step: Callable[[int], bool], most_ms: float) -> bool:
        """Returns whether the work has ended."""
        began = time.perf_counter()
        deadline = began + min(most_ms, _REPORT_MS) / 1000
        while not (has_ended := step(self._slice())) and time.perf_counter() < deadline:
            pass
        self._ms += (time.perf_counter() - began) * 1000
        return has_ended

    def start(self, position: Position, ricochet: bool) -> None:
        self._search, self._ms = RouteSearch(self.solver, position, ricochet), 0.0

    def work(self, most_ms: float) -> Report:
        search = self._search
        self._run(search.step, most_ms)
        plain = search.without_ricochet if search.ricochet_costs() else None
        is_spent = self.solver.steps >= affordable(MOST_STEPS) and not self.solver.will_end
        return Report(
            search.finished, search.route, search.proven, search.at_least, self._ms, plain, is_spent
        )

    def stop(self) -> None:
        self.solver.stop()

    def look(self, position: Position, most_steps: float, longest: float = math.inf) -> RouteSearch:
        """A brief search. It counts steps and not time, so a busy machine finds the same."""
        search = RouteSearch(self.solver, position, False)
        while not search.step(self._slice()):
            if self.solver.steps >= most_steps or search.at_least > longest:
                break
        self.stop()
        return search

    def listings(
        self, position: Position, ricochet: bool, length: int, most: int, seconds: float | None
    ) -> Iterator[Listing]:
        """Lists the routes of the shortest length, and yields those found so far after each
        slice.

        The position must have been solved.
        """
        solver, limit_ms, self._ms = self.solver, _in_ms(seconds), 0.0
        yield Listing([], False, 0)
        if solver.has_swept and length > _LONGEST_LISTED:
            return  # the search would not even find one
        solver.start_listing(position, ricochet, length, most)
        has_ended = False
        while self._ms < limit_ms and not has_ended:
            has_ended = self._run(solver.step, limit_ms - self._ms)
            has_ended |= seconds is None and solver.steps >= affordable(MOST_STEPS)
            yield Listing(list(solver.routes.values()), solver.proven, self._ms)


def _in_ms(seconds: float | None) -> float:
    return math.inf if seconds is None else seconds * 1000


def reports(
    worker: Worker, position: Position, ricochet: bool = False, seconds: float | None = None
) -> Generator[Report, None, None]:
    """Solves, and yields about ten reports a second.

    `seconds` takes the place of the worker's own limit of work.
    """
    limit_ms, report = _in_ms(seconds), Report()
    worker.start(position, ricochet)
    try:
        while not report.finished and report.ms < limit_ms:
            report = worker.work(limit_ms - report.ms)
            if report.is_spent and seconds is None:
                report = replace(report, finished=True)
            yield report
    finally:
        worker.stop()


def solve(
    worker: Worker, position: Position, ricochet: bool = False, seconds: float | None = None
) -> Report:
    *_, last = reports(worker, position, ricochet, seconds)
    return last
