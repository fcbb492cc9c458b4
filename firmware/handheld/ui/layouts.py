"""The stock views: a title, five lines and a line of hints; or a picture with a panel beside it."""

from handheld.ui import icons
from handheld.ui.canvas import HINT_Y, LINE, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

TITLE_Y, BODY_Y = 2, 12
PANEL_X, PANEL_MIDDLE, PANEL_WIDTH = 68, 98, 60
_ROWS = 5


def page(canvas: Canvas, title: str, hint: str) -> None:
    canvas.clear()
    canvas.row(title, 0, TITLE_Y)
    canvas.box(0, 9, 128, 1, 1)
    canvas.centred(hint, HINT_Y)


def message(canvas: Canvas, title: str, text: str, hint: str) -> None:
    page(canvas, title, hint)
    canvas.lines(canvas.wrap(text, 128), 0, BODY_Y)


def notice(canvas: Canvas, title: str, text: str, hint: str = "", scale: int = 1) -> None:
    """One line in the middle."""
    page(canvas, title, hint)
    canvas.centred(text, 32 - 3 * scale, scale)


def listing(canvas: Canvas, title: str, rows: "Sequence[str]", index: int, hint: str) -> None:
    first = index - index % _ROWS
    count = f"\t{index + 1}/{len(rows)}" if len(rows) > _ROWS and "\t" not in title else ""
    page(canvas, title + count, hint)
    canvas.box(0, BODY_Y - 2 + LINE * (index - first), 128, LINE, 1)
    canvas.lines(list(rows[first : first + _ROWS]), 2, BODY_Y, 126)


def columns(canvas: Canvas, rows: list[str], end: int) -> None:
    """Up to eight rows on four lines. One column reaches to `end`."""
    if len(rows) <= 4:
        canvas.lines(rows, 0, BODY_Y, end)
        return
    canvas.box(63, 10, 1, 36, 1)
    canvas.lines(rows[:4], 0, BODY_Y, 61)
    canvas.lines(rows[4:], 66, BODY_Y)


def cross(canvas: Canvas, title: str, labels: "Sequence[str]", hint: str) -> None:
    """A label for each flick, where that flick points. A fifth is the click's."""
    page(canvas, title, hint)
    up, right, down, left = labels[:4]
    room = 128  # beside the click's box
    if len(labels) > 4 and labels[4]:
        width = canvas.width(labels[4]) + 6
        room = 63 - (width + 1) // 2
        canvas.box(room + 1, 23, width, 19, 1)
        canvas.centred("●", 24)
        canvas.centred(labels[4], 33)
    if up:
        canvas.centred("↑ " + up, 13)
    if down:
        canvas.centred("↓ " + down, 46)
    if left:
        _beside(canvas, "← " + left, room, "")
    if right:
        _beside(canvas, right + " →", room, "\t")


def _beside(canvas: Canvas, label: str, room: int, tab: str) -> None:
    lines = [label] if canvas.width(label) < room else canvas.wrap(label, room - 1)
    canvas.lines([tab + line for line in lines], 0, 34 - 4 * len(lines))


def panel(canvas: Canvas, *lines: str) -> None:
    """Up to seven lines in the right half; "" leaves one empty."""
    canvas.lines(lines, PANEL_X, TITLE_Y)


def battery(level: int, full: int) -> str:
    return icons.CHARGED * level + icons.EMPTY * (full - level)
