"""Choosing a board."""

from handheld.robots.views.board import BoardView
from handheld.texts import N_, _
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from shared_rules.robots.board import Board
from shared_rules.robots.packed import unpack_position
from shared_rules.robots.printed import SIDE_NAMES

_PLACES = (N_("Top left"), N_("Top right"), N_("Low right"), N_("Low left"))
_CORNERS = (0x00, 0x08, 0x88, 0x80)
# In the order of the sides' groups.
_MARKS = (N_("Green mark"), N_("Blue mark"), N_("Red mark"), N_("Yellow mark"))


def side(canvas: Canvas, board: Board, place: int, index: int, has_other_marks: bool) -> None:
    """`board` holds only that side, laid at its place."""
    BoardView(board).draw_quarter(canvas, _CORNERS[place])
    marks = _("↔ other mark") if has_other_marks else ""
    hints = marks, _("↕ other side"), _("●ok ▬back")
    layouts.panel(canvas, _(_PLACES[place]), "", "", _(_MARKS[index & 3]), *hints)
    canvas.centred(SIDE_NAMES[index], 12, 2, layouts.PANEL_MIDDLE)


def stored_board(canvas: Canvas, data: bytes) -> str:
    position = unpack_position(data)
    BoardView(position.board).draw(canvas, position.robots)
    return f"{position.board.width} x {position.board.height}"
