"""The ideas behind a route, told by what stops each of its moves."""

from dataclasses import dataclass

from bidglass._formats.robots.notation import Route
from shared_rules.robots.board import Position
from shared_rules.robots.moves import placed, slide_path

# In the order in which they are taught.
WALLS, BACKWARDS, BLOCK, DOUBLE_BLOCK, OUT_AND_BACK = IDEAS = (
    "walls", "backwards", "block", "double-block", "out-and-back",
)  # fmt: skip


@dataclass(frozen=True)
class Step:
    """One move of a route.

    `block` is the robot that stops it, and `is_placed` says that this route has put that robot
    there.
    """

    robot: int
    path: list[int]  # from where it stood
    block: int | None
    block_cell: int | None
    is_placed: bool


def steps_of(position: Position, route: Route) -> list[Step]:
    board, robots, steps = position.board, position.robots, list[Step]()
    for robot, way in route:
        path = slide_path(board, robots, robot, way)
        others = (each for each in range(len(robots)) if each != robot)
        # A block is a robot without which the slide would go on, around a barrier too.
        block = next(
            (
                other
                for other in others
                if slide_path(board, placed(robots, other, -1), robot, way) != path
            ),
            None,
        )
        cell = None if block is None else robots[block]
        is_placed = any(step.robot == block for step in steps)
        steps.append(Step(robot, [robots[robot], *path], block, cell, is_placed))
        robots = placed(robots, robot, path[-1])
    return steps


def _apart(one: int, other: int) -> int:
    return abs((one & 15) - (other & 15)) + abs((one >> 4) - (other >> 4))


def _makes_way(steps: list[Step], runner: int) -> bool:
    """The runner leaves a cell, a helper goes through it, and the runner comes there again."""
    for at, leaving in enumerate(steps):
        users = "".join(
            "R" if step.robot == runner else "H"
            for step in steps[at + 1 :]
            if leaving.path[0] in step.path[1:]
        )
        if leaving.robot == runner and "HR" in users:
            return True
    return False


def idea_of(position: Position, route: Route) -> str | None:
    """The last of the lessons that this route needs, or None if no lesson is about it."""
    steps = steps_of(position, route)
    runner, target = steps[-1].robot, steps[-1].path[-1]
    placed_for = {step.robot for step in steps if step.is_placed}
    if all(step.robot == runner and step.block is None for step in steps):
        leads_away = any(_apart(s.path[-1], target) > _apart(s.path[0], target) for s in steps)
        return BACKWARDS if leads_away else WALLS
    if _makes_way(steps, runner):
        return OUT_AND_BACK
    if runner not in placed_for or any(step.block == runner for step in steps):
        return None
    if placed_for != {runner}:
        return DOUBLE_BLOCK
    # A helper that stops at a robot has a block of its own, even if that was there all along.
    return None if any(step.robot != runner and step.block is not None for step in steps) else BLOCK
