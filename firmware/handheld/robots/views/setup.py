"""Choosing a board."""

from handheld.robots.views.board import BoardView
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import N_, _
from shared_rules.robots.board import YELLOW, Board
from shared_rules.robots.packed import unpack_position
from shared_rules.robots.printed import SIDE_NAMES

_PLACES = (N_("Top left"), N_("Top right"), N_("Low right"), N_("Low left"))
_CORNERS = (0x00, 0x08, 0x88, 0x80)
# Translators: the first letters of red, green, blue and yellow; two where one would not tell.
_INITIALS = (N_("R"), N_("G"), N_("B"), N_("Y"))
# In the order of the sides' groups.
_MARKS = (N_("Green mark"), N_("Blue mark"), N_("Red mark"), N_("Yellow mark"))


def _label_chip(canvas: Canvas, text: str, x: int, row: int) -> None:
    """Writes a label beside the chip at that x and row.

    Where there is no room, it goes above or below.
    """
    width = canvas.width(text)
    for left, down in ((x + 10, 0), (x - 1 - width, 0), (x + 2, 1), (x + 2, -1)):
        at = 128 * (row + down) + left
        is_inside = 0 < left < 64 - width and 0 <= row + down < 8
        if is_inside and not any(canvas.pixels[at - 1 : at + width + 1]):
            break
    canvas.text(text, left, 8 * (row + down) + 2)


def side(canvas: Canvas, board: Board, place: int, index: int, has_other_marks: bool) -> None:
    """`board` holds only that side, laid at its place."""
    BoardView(board).draw_quarter(canvas, _CORNERS[place])
    for cell, color, _shape in board.targets:
        if color <= YELLOW:
            _label_chip(canvas, _(_INITIALS[color]), 8 * (cell & 7), cell >> 4 & 7)
    marks = _("↔ other mark") if has_other_marks else ""
    hints = marks, _("↕ other side"), _("●ok ▬back")
    layouts.panel(canvas, _(_PLACES[place]), "", "", _(_MARKS[index & 3]), *hints)
    canvas.centred(SIDE_NAMES[index], 12, 2, layouts.PANEL_MIDDLE)


def stored_board(canvas: Canvas, data: bytes) -> str:
    position = unpack_position(data)
    BoardView(position.board).draw(canvas, position.robots)
    return f"{position.board.width} x {position.board.height}"
