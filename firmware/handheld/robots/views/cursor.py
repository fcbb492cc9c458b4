"""Pointing at a cell."""

from handheld.robots.views.board import BoardView
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.robots.targets import cell_name


def cursor(
    canvas: Canvas, view: BoardView, robots: "tuple[int, ...]", what: str, cell: int
) -> None:
    view.draw(canvas, robots)
    view.outline(canvas, cell)
    layouts.panel(canvas, _("Where is"), what + "?", "", "", "", _("✚ move"), _("●ok ▬back"))
    canvas.centred(cell_name(cell), 26, 2, layouts.PANEL_MIDDLE)
