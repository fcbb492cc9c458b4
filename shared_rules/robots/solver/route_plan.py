"""The plan of a route that the beam found. Following it afresh often gives a shorter one."""

from shared_rules.robots.board import STEPS, Position
from shared_rules.robots.moves import placed, slide_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator


def plan_of(
    position: Position, route: list[tuple[int, int]], team: list[int]
) -> "Generator[None, None, list[int]]":
    """Its blocks that lead to one of the runner's, as plans.py has them. It yields after each move."""
    robots, blocks = position.robots, []
    for robot, direction in route:
        path = [robots[robot]] + slide_path(position.board, robots, robot, direction)
        stop, step = path[-1], path[-1] - path[-2]
        robots = placed(robots, robot, stop)
        if not position.board.has_wall(stop, STEPS.index(step)):
            blocker = team.index(robots.index(stop + step))
            blocks.append(((blocker << 3 | team.index(robot)) << 2 | STEPS.index(step)) << 8 | stop)
        yield
    plan: list[int] = []
    needed = 1  # a bit for each slot that has a later appointment
    for block in reversed(blocks):
        if needed >> (block >> 10 & 7) & 1:
            needed |= 1 << (block >> 13)
            plan.insert(0, block)
    return plan
