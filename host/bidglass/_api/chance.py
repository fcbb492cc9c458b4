"""Positions drawn by chance."""

from bidglass._api.positions import Position
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.sides import board_of
from bidglass._formats.text import described
from bidglass._messages.errors import InputError, as_input_error
from bidglass._solver.generate import LONGEST_PUZZLE, seeded, sift_puzzles
from shared_rules.robots.printed import SIDE_NAMES, random_sides


def _lengths(moves: object) -> tuple[int, int]:
    match (moves, moves) if isinstance(moves, int) else moves:
        case [int(fewest), int(most)] if 1 <= fewest <= most <= LONGEST_PUZZLE:
            return fewest, most
    raise InputError(
        f"{described(moves)} is no length. Give a number from 1 to {LONGEST_PUZZLE}, or a range like (5, 7)."
    )


def random_position(seed: int | None = None, moves: int | tuple[int, int] = (5, 9)) -> Position:
    """Four robots on a board of the printed sides, and a target that takes so many `moves` at best.

    The same seed gives the same position.
    """
    if not (seed is None or (isinstance(seed, int) and seed >= 0)):
        raise InputError(f"{described(seed)} is no seed. Give a whole number from 0 on, such as 1.")
    fewest, most = _lengths(moves)
    rng = seeded(seed)
    sides = [SIDE_NAMES[side] for side in random_sides(rng)]
    with as_input_error():
        [(position, _)] = filter(None, sift_puzzles(board_of(sides), 1, fewest, most, 4, rng))
    return Position._of(Entry(" ".join(sides), position))
