"""What practice asks the solver: a short route, and every route that is as short."""

import math
from collections.abc import Iterator

from bidglass._formats.robots.notation import Route
from bidglass._solver.laptop import LaptopSolver
from shared_rules.robots.board import Position
from shared_rules.robots.moves import placed, slide_path
from shared_rules.robots.route_search import RouteSearch

_MOST_LISTED = 24


def after(position: Position, moves: Route) -> Position:
    """The position after these moves."""
    robots = position.robots
    for robot, way in moves:
        robots = placed(robots, robot, slide_path(position.board, robots, robot, way)[-1])
    return Position(position.board, robots, position.target)


def _interleavings(position: Position, left: Route) -> Iterator[Route]:
    """Each order of these moves that arrives, and keeps every robot's own order."""
    assert position.target
    for at, (robot, way) in enumerate(left):
        is_next = all(other != robot for other, _ in left[:at])
        if not (is_next and (path := slide_path(position.board, position.robots, robot, way))):
            continue
        if len(left) == 1 and (path[-1], robot) == position.target:
            yield left
        moved = Position(position.board, placed(position.robots, robot, path[-1]), position.target)
        for rest in _interleavings(moved, left[:at] + left[at + 1 :]):
            yield [(robot, way), *rest]


class Shortest:
    """Only one thread may use it at a time."""

    def __init__(self) -> None:
        self._laptop = LaptopSolver()

    def search(self, position: Position, longest: float, steps: float = math.inf) -> RouteSearch:
        return self._laptop.look(position, steps, longest)

    def route(self, position: Position, longest: float, steps: float = math.inf) -> Route | None:
        """A proven shortest route of at most that length.

        With no limit of `steps`, None means that there is none.
        """
        search = self.search(position, longest, steps)
        return search.route if search.proven and len(search.route or ()) <= longest else None

    def every_route(self, position: Position, length: int) -> list[Route]:
        """Every shortest route, in every order of its moves.

        It returns none if there are very many.
        """
        *_, (routes, are_all, _) = self._laptop.listings(
            position, False, length, _MOST_LISTED, None
        )
        return [each for route in routes for each in _interleavings(position, route)] * are_all
