"""Today's puzzle, which follows from the date alone.

This generator is frozen: any change to what it draws, or in what order, changes every day's puzzle.
So it has its own random numbers, and asks the solver only for a shortest length, with no limit of work.
"""

import hashlib
import itertools
from collections.abc import Iterator
from datetime import date

from bidglass._formats.robots.notation import Route
from bidglass._formats.robots.sides import board_of
from bidglass._practice.shortest import Shortest
from shared_rules.robots.board import ABSENT, Board, Position
from shared_rules.robots.moves import placed, slide_path

_LENGTHS = ((4,), (5,), (6, 7), (7, 8), (9, 10), (10, 11), (12,))  # from Monday on
_WEDNESDAY = 2


class _Dice:
    def __init__(self, day: date) -> None:
        self._throws = (f"bidglass daily 1 {day.isoformat()} {n}" for n in itertools.count())

    def below(self, limit: int) -> int:
        return int.from_bytes(hashlib.sha256(next(self._throws).encode()).digest(), "big") % limit

    def take(self, pile: list[int]) -> int:
        return pile.pop(self.below(len(pile)))


def _board(dice: _Dice) -> Board:
    """Draws a board of printed sides that have no barriers."""
    groups = [1, 2, 3, 4]
    return board_of([f"{dice.take(groups)}{'ABC'[dice.below(3)]}" for _ in range(4)])


def _stops_alone(board: Board, robots: tuple[int, ...], runner: int) -> set[int]:
    """Where the runner can stop while the others stand still."""
    stops, fresh = {robots[runner]}, [robots[runner]]
    while fresh:
        standing = placed(robots, runner, fresh.pop())
        ends = {path[-1] for way in range(4) if (path := slide_path(board, standing, runner, way))}
        fresh += ends - stops
        stops |= ends
    return stops


def _candidates(board: Board, dice: _Dice, needs_a_helper: bool) -> Iterator[Position]:
    while True:
        cells, runner = board.open_cells(), dice.below(4)
        robots = (*(dice.take(cells) for _ in range(4)), ABSENT)
        if needs_a_helper:
            alone = _stops_alone(board, robots, runner)
            targets = [(cell, runner) for cell in cells if cell not in alone]
        else:
            targets = [chip[:2] for chip in board.targets if chip[1] == runner and chip[0] in cells]
        if targets:
            yield Position(board, robots, targets[dice.below(len(targets))])


def daily(day: date, shortest: Shortest) -> tuple[Position, Route]:
    """The route is one of the shortest, and may be another in a later release."""
    dice, lengths = _Dice(day), _LENGTHS[day.weekday()]
    length, board = lengths[dice.below(len(lengths))], _board(dice)
    candidates = _candidates(board, dice, day.weekday() >= _WEDNESDAY)
    solved = ((position, shortest.route(position, length) or []) for position in candidates)
    return next((position, route) for position, route in solved if len(route) == length)
