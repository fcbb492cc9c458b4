"""Hints in gentle steps."""

from shared_rules.robots.board import COLOR_NAMES

_DIRECTIONS = ("up", "right", "down", "left")


def hints(route: list[tuple[int, int]]) -> list[str]:
    """From a shortest route: a round number above its length, the length, who moves, how."""
    movers = [name for robot, name in enumerate(COLOR_NAMES) if robot in [m[0] for m in route]]
    robot, direction = route[0]
    return [
        f"At most {(len(route) + 3) // 3 * 3} moves.",
        f"Exactly {len(route)}.",
        "Move " + ("only " if len(movers) == 1 else "") + ", ".join(movers) + ".",
        f"First: {COLOR_NAMES[robot]} {_DIRECTIONS[direction]}.",
    ]
