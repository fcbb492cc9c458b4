"""Hints in gentle steps: a few facts about a shortest route, and then its moves."""

# A fact is its kind and what it tells: a number, a number, and the robots.
AT_MOST, EXACTLY, MOVERS = 0, 1, 2

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def facts(route: list[tuple[int, int]], fewest: int, most: int) -> "list[tuple[int, Any]]":
    """The facts about a route that the players do not know yet.

    They know that it takes `fewest` to `most` moves, where 0 is any number.
    """
    length = len(route)
    found: list[tuple[int, Any]] = []
    if not fewest <= length <= most:
        most = 999
    bound = (length + 3) // 3 * 3  # a round number above the length
    if bound < most:
        found.append((AT_MOST, bound))
    if fewest != most:
        found.append((EXACTLY, length))
    return found + [(MOVERS, sorted({robot for robot, _ in route}))]
