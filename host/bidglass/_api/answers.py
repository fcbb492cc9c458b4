"""Shortest routes."""

from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, field, replace

from bidglass._api.positions import Position, playable
from bidglass._api.routes import Moves, in_words
from bidglass._messages.errors import InputError
from bidglass._solver import laptop
from bidglass._solver.cores import core_count

MOST_ROUTES = 100
_idle: list[laptop.LaptopSolver] = []  # It has no lock, as a fork could leave one held for ever.


@dataclass(frozen=True)
class Answer:
    """What is known of the shortest route. A notebook draws it."""

    __module__ = "bidglass"

    moves: Moves | None
    """The best route found, like [["red", "N"], ["blue", "E"]], or None."""
    proven: bool
    """Whether that is final: no route is shorter, or there is none at all."""
    at_least: int
    """No route is shorter than this."""
    ms: float = field(compare=False)
    without_ricochet: int | None
    """The shortest length without must-ricochet, where that rule makes the answer longer."""
    position: Position = field(repr=False)
    gave_up: bool = field(default=False, kw_only=True)
    """Whether the solver ended it unproven by itself, and not at your `limit`."""

    def _repr_svg_(self) -> str:
        return self.position.svg(self.moves or ())


@dataclass(frozen=True)
class Routes(Answer):
    """An answer, with the other routes that are as short."""

    __module__ = "bidglass"

    routes: list[Moves]
    """In any two of them, some robot makes other moves. Empty until the length is proven."""
    complete: bool
    """Whether there are no more."""


@contextmanager
def _borrowed() -> Iterator[laptop.LaptopSolver]:
    """Lends a solver.

    Calls in turn reuse one solver's memory, and calls at once each get their own.
    """
    try:
        solver = _idle.pop()
    except IndexError:
        solver = laptop.LaptopSolver()
    try:
        yield solver
    finally:
        if len(_idle) < core_count():
            _idle.append(solver)


def solve_on(
    worker: laptop.Worker,
    position: Position,
    ricochet: bool,
    limit: float | None,
    progress: Callable[[Answer], object] | None,
) -> Answer:
    def worded(report: laptop.Report) -> Answer:
        moves = None if report.route is None else in_words(report.route)
        facts = report.proven, report.at_least, report.ms, report.without_ricochet
        return Answer(moves, *facts, position, gave_up=report.gave_up)

    if limit is not None and not (isinstance(limit, int | float) and limit > 0):
        raise InputError("the limit must be a number of seconds above 0, such as 10, or None.")
    if not (progress is None or callable(progress)):
        raise InputError("progress must be a function that takes an answer, such as print.")
    with closing(laptop.reports(worker, playable(position), bool(ricochet), limit)) as reports:
        for answer in map(worded, reports):
            if progress:
                progress(answer)
    return answer


def solve_all_on(
    worker: laptop.LaptopSolver,
    position: Position,
    ricochet: bool,
    limit: float | None,
    progress: Callable[[Answer], object] | None,
    most: int,
) -> Routes:
    answer = solve_on(worker, position, ricochet, limit, progress)
    routes = [answer.moves] if answer.proven and answer.moves is not None else []
    complete = answer.proven
    if answer.proven and answer.moves:
        seconds = None if limit is None else limit - answer.ms / 1000
        *_, (listed, complete, ms) = worker.listings(
            playable(position), bool(ricochet), len(answer.moves), most, seconds
        )
        routes = list(map(in_words, listed)) or routes
        answer = replace(answer, moves=routes[0], ms=answer.ms + ms)
    return Routes(**vars(answer), routes=routes, complete=complete)


def solve(
    position: Position,
    ricochet: bool = False,
    limit: float | None = None,
    *,
    progress: Callable[[Answer], object] | None = None,
) -> Answer:
    """Finds a shortest route, and proves it. With `ricochet`, the runner must turn at least once.

    After `limit` seconds it returns what it knows. Without a limit it always ends too, if need be
    with `gave_up`. `progress` gets the answer so far, about ten times a second.
    """
    with _borrowed() as solver:
        return solve_on(solver, position, ricochet, limit, progress)


def solve_all(
    position: Position,
    ricochet: bool = False,
    limit: float | None = None,
    *,
    most: int = MOST_ROUTES,
    progress: Callable[[Answer], object] | None = None,
) -> Routes:
    """As `solve`, with up to `most` shortest routes. Those that only take turns differently count once."""
    if not (isinstance(most, int) and most > 0):
        raise InputError("most must be a whole number above 0, such as 100.")
    with _borrowed() as solver:
        return solve_all_on(solver, position, ricochet, limit, progress, most)
