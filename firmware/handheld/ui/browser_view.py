"""One item of a shelf."""

from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.shipped_names import translated
from handheld.ui.texts import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    Preview = Callable[[Canvas, bytes], str]  # draws in the left half, and returns a caption

_NAME_LINES = 3
_TURN_MS = 1800


def leaf(
    canvas: Canvas,
    item: "tuple[str, bytes] | None",
    index: int,
    count: int,
    turns: int,
    preview: "Preview",
) -> "int | None":
    """A long name is shown in parts, one for each of the `turns`."""
    canvas.clear()
    caption = preview(canvas, item[1]) if item else ""
    name = translated(item[0]).replace("\t", " ") if item else _("This one is damaged. Sync again.")
    lines = canvas.wrap(name, layouts.PANEL_WIDTH)
    parts = (len(lines) + _NAME_LINES - 1) // _NAME_LINES
    first = turns % parts * _NAME_LINES
    place = _("{index} of {count}").format(index=index + 1, count=count)
    shown = (lines[first:] + ["", ""])[:_NAME_LINES]
    more = "\t…" if parts > 1 and len(place) < 10 else ""
    layouts.panel(canvas, *([place + more] + shown + [caption, "↕ 1  ↔ 10", _("●ok ▬back")]))
    return _TURN_MS if parts > 1 else None
