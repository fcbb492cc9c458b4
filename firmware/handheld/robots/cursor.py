"""Keeping screen and table in step: pointing at a cell, and showing where robots go."""

from handheld.device import Device
from handheld.gestures import CLICK, LONG
from handheld.robots.stage import BLINK_MS, Stage, robot_label
from handheld.ui import icons, screens
from shared_rules.robots.board import ABSENT, cell_at
from shared_rules.robots.moves import placed
from shared_rules.robots.targets import cell_name


def point(
    device: Device, stage: Stage, robots: "tuple[int, ...]", what: str, cell: int
) -> "int | None":
    """A cell on which a robot can stand, or None. The cursor wraps round the edges."""
    board = stage.board
    while True:
        stage.draw(robots, None, cell)
        stage.outline(cell)
        stage.panel(
            "Where is", what + "?", "", "", "", "", f"{icons.FLICK} move {screens.OK}", screens.BACK
        )
        device.canvas.centred(cell_name(cell), 25, 2, 96)
        gesture = device.wait(repeat=True)
        if gesture < CLICK:
            x, y = (cell & 15) + (0, 1, 0, -1)[gesture], (cell >> 4) + (-1, 0, 1, 0)[gesture]
            cell = cell_at(x % board.width, y % board.height)
        elif gesture == LONG:
            return None
        elif gesture == CLICK and board.can_hold(cell):
            return cell
        elif gesture == CLICK:
            device.refuse("Nothing can stand there")


def place_robot(
    device: Device, stage: Stage, robots: "tuple[int, ...]", robot: int
) -> "tuple[int, ...] | None":
    middle = cell_at(stage.board.width // 2 - 2, stage.board.height // 2 - 2)
    cell: int | None = robots[robot] if robots[robot] != ABSENT else middle
    others = placed(robots, robot, ABSENT)
    while cell is not None:
        cell = point(device, stage, others, robot_label(robot), cell)
        if cell is not None and cell not in others:
            return placed(robots, robot, cell)
        if cell is not None:
            device.refuse("Another robot is there")
    return None


def ask_to_place(
    device: Device, stage: Stage, robots: "tuple[int, ...]", which: list[int], title: str
) -> bool:
    """Returns False for a long click."""
    rows = [robot_label(robot) + "\t" + cell_name(robots[robot]) for robot in which] + [""] * 5
    began = device.now()
    while True:
        stage.draw(robots)
        if (device.now() - began) // BLINK_MS % 3 < 2:
            for robot in which:
                stage.outline(robots[robot])
        stage.panel(*([title] + rows[:5] + [icons.CLICK + " done", screens.BACK]))
        gesture = device.wait(BLINK_MS // 2)
        if gesture in (CLICK, LONG):
            return gesture == CLICK
