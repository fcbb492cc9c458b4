"""Hints in gentle steps."""

# A hint is its kind and what it tells: a number, a number, the robots, and a move.
AT_MOST, EXACTLY, MOVERS, FIRST_MOVE = 0, 1, 2, 3

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def hints(route: list[tuple[int, int]]) -> "list[tuple[int, Any]]":
    """From a shortest route: a round number above its length, the length, who moves, how."""
    return [
        (AT_MOST, (len(route) + 3) // 3 * 3),
        (EXACTLY, len(route)),
        (MOVERS, sorted({robot for robot, _ in route})),
        (FIRST_MOVE, route[0]),
    ]
