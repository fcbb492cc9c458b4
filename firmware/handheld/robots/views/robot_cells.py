"""Telling the table where the wooden robots go."""

from handheld.robots.views.target import brief_landmark
from handheld.robots.views.words import ROBOTS
from handheld.ui import layouts
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.texts import _
from shared_rules.robots.board import Board
from shared_rules.robots.targets import cell_name


def placing(
    canvas: Canvas, board: Board, robots: "tuple[int, ...]", which: list[int], title: str
) -> None:
    """Gives each robot's cell, and the way to it from the nearest printed target."""
    layouts.page(canvas, title, _("● ok  ▬ back"))
    canvas.box(56, 10, 1, LINE * len(which), 1)
    for line, robot in enumerate(which):
        y = layouts.BODY_Y + LINE * line
        canvas.row(f"{_(ROBOTS[robot])}\t{cell_name(robots[robot])}", 0, y, 54)
        chip, way = brief_landmark(board, robots[robot])
        canvas.text(chip, 59, y)
        canvas.text(way, 128 - canvas.width(way), y)
