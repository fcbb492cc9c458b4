"""The solver's answer to a round, including what must-ricochet costs."""

from shared_rules.robots.board import Position
from shared_rules.robots.demonstration import SUCCESS, Demonstration
from shared_rules.robots.solver import SLICE, Solver


def holds(position: Position, route: list[tuple[int, int]], ricochet: bool) -> bool:
    """Whether the route arrives with its last move."""
    return Demonstration(position, len(route), True, ricochet, route).outcome == SUCCESS


class RouteSearch:
    """Solves without must-ricochet first: that route usually turns anyway, and if it does not,
    players want to hear that the rule is why the answer is longer."""

    def __init__(self, solver: Solver, position: Position, ricochet: bool) -> None:
        self._solver = solver
        self._position = position
        self._ricochet_pending = ricochet
        self.finished = False
        self.proven = False
        self.at_least = 0
        self.route: list[tuple[int, int]] | None = None
        self.without_ricochet: int | None = None
        solver.start(position)

    def step(self, budget: int = SLICE) -> bool:
        """Does one slice of work, and returns whether there is nothing left to do."""
        if self.finished:
            return True
        solver = self._solver
        ended = solver.step(budget)
        self.at_least = max(self.at_least, solver.at_least)
        if self._ricochet_pending:
            if not ended:
                return False
            self._ricochet_pending = False
            if solver.route is not None and not holds(self._position, solver.route, True):
                self.without_ricochet = len(solver.route)
                solver.start(self._position, True)
                return False
        self.route, self.proven, self.finished = solver.route, solver.proven, ended
        return ended

    def ricochet_costs(self) -> bool:
        plain = self.without_ricochet
        return plain is not None and (self.at_least > plain or (self.proven and not self.route))
