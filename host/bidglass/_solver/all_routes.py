"""All the shortest routes: the solver's own search, going on after each find."""

from collections.abc import Generator, Iterator

from bidglass._formats.robots.notation import Route
from bidglass._solver.sweep_solver import SweepingSolver
from shared_rules.robots.board import Position
from shared_rules.robots.solver import layout


class ListingSolver(SweepingSolver):
    """After `start_listing`, `step` fills `routes`, and `proven` says that there are no more."""

    _length = 0

    def start(self, position: Position, ricochet: bool = False) -> None:
        self._length = 0
        super().start(position, ricochet)

    def start_listing(self, position: Position, ricochet: bool, length: int, most: int) -> None:
        """`length` must be the shortest."""
        self.start(position, ricochet)
        self._length, self._most = length, most
        self.routes: dict[tuple[tuple[int, int], ...], Route] = {}  # by each robot's moves in turn

    def _deepen(self) -> Iterator[None]:
        if not self._length:
            yield from super()._deepen()
            return
        self.at_least, self._state[layout.REVISIT] = self._length, 1
        for is_planning in (True, False):
            self._share(is_planning)
            ending = yield from self._list()
            if ending != layout.OUT_OF_ROOM:
                break
        self.proven = ending == layout.DONE

    def _list(self) -> Generator[None, None, int]:
        for team in self._teams:
            ending = yield from self._search(team)
            while ending == layout.FOUND:
                route = self.space.followed_route()
                by_robot = tuple(sorted(route, key=lambda move: move[0]))
                if by_robot not in self.routes and len(self.routes) == self._most:
                    return ending
                self.routes.setdefault(by_robot, route)
                ending = yield from self._perform(layout.FOLLOW)
            if ending != layout.DONE:
                return ending
        return layout.DONE
