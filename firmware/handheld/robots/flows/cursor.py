"""Pointing at a cell."""

from handheld.robots.views import cursor as views
from handheld.robots.views.board import BoardView
from handheld.robots.views.words import robot_label
from handheld.runtime.device import Device
from handheld.ui.gestures import CLICK, DOWNWARD, LONG, RIGHTWARD
from handheld.ui.texts import _
from shared_rules.robots.board import ABSENT, cell_at
from shared_rules.robots.moves import placed


def point(
    device: Device, view: BoardView, robots: "tuple[int, ...]", what: str, cell: int
) -> "int | None":
    """A cell on which a robot can stand, or None. The cursor wraps round the edges."""
    board = view.board
    while True:
        gesture = device.show(views.cursor, view, robots, what, cell, repeat=True)
        if gesture == LONG or (gesture == CLICK and board.can_hold(cell)):
            return cell if gesture == CLICK else None
        if gesture == CLICK:
            device.refuse(_("Nothing can stand there"))
        x, y = (cell & 15) + RIGHTWARD[gesture], (cell >> 4) + DOWNWARD[gesture]
        cell = cell_at(x % board.width, y % board.height)


def free_cell(
    device: Device, view: BoardView, robots: "tuple[int, ...]", robot: int
) -> "int | None":
    """Asks where this robot shall stand."""
    middle = cell_at(view.board.width // 2 - 2, view.board.height // 2 - 2)
    cell, others = (
        robots[robot] if robots[robot] != ABSENT else middle,
        placed(robots, robot, ABSENT),
    )
    while True:
        chosen = point(device, view, others, robot_label(robot), cell)
        if chosen is None or chosen not in others:
            return chosen
        device.refuse(_("Another robot is there"))
        cell = chosen
