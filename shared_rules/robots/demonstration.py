"""A bidder's route, judged move by move."""

from shared_rules.robots.board import ANY, Position
from shared_rules.robots.moves import placed, slide_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

GOING, SUCCESS, TOO_SHORT, USED_UP, NO_RICOCHET, GAVE_UP = 0, 1, 2, 3, 4, 5
_BOTH_AXES = 3


def is_perfect(moves: int, at_least: int) -> bool:
    """Whether a route that arrived is as short as the solver has proven that any must be."""
    return 0 < moves <= at_least


class Demonstration:
    """`outcome` stays GOING until the runner arrives, the bid is used up or the player gives up.

    With `exact`, a route shorter than the bid fails. `moves` have been made already.
    """

    def __init__(
        self,
        position: Position,
        bid: int,
        exact: bool,
        ricochet: bool,
        moves: "Sequence[tuple[int, int]]" = (),
    ) -> None:
        assert position.target is not None
        self._board = position.board
        self._cell, self._color = position.target
        self._exact = exact
        self._ricochet = ricochet
        self._axes = [0] * len(position.robots)
        self._came_straight = False
        self.bid = bid
        self.robots = position.robots
        self.made = 0
        self.last_path: list[int] = []
        self.outcome = GOING
        for robot, direction in moves:
            self.push(robot, direction)

    def push(self, robot: int, direction: int) -> list[int]:
        """Makes the move and returns its path. A push that goes nowhere changes nothing."""
        if self.outcome != GOING:
            return []
        path = slide_path(self._board, self.robots, robot, direction)
        if not path:
            return path
        self.robots = placed(self.robots, robot, path[-1])
        self.made, self.last_path = self.made + 1, path
        # A move's axis is that of the push: a barrier's turn is no second move.
        self._axes[robot] |= 1 << (direction & 1)
        if path[-1] == self._cell and self._color in (ANY, robot):
            if not self._ricochet or self._axes[robot] == _BOTH_AXES:
                short = self._exact and self.made < self.bid
                self.outcome = TOO_SHORT if short else SUCCESS
                return path
            self._came_straight = True
        if self.made >= self.bid:
            self.outcome = NO_RICOCHET if self._came_straight else USED_UP
        return path

    def give_up(self) -> None:
        if self.outcome == GOING:
            self.outcome = NO_RICOCHET if self._came_straight else GAVE_UP

    def needs_ricochet(self) -> bool:
        """Whether the runner has stopped on the target, and only must-ricochet denied it."""
        return self._came_straight and self.outcome in (GOING, NO_RICOCHET)
