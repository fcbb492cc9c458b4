"""One move of a route, in large letters."""

from handheld.robots.views.board import BoardView
from handheld.robots.views.words import RUNNERS
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from handheld.ui.texts import N_, _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.targets import Target

# Translators: which way a robot moves.
_WAYS = (N_("UP"), N_("RIGHT"), N_("DOWN"), N_("LEFT"))


def hint(is_last: bool) -> str:
    return _("← back  ● done") if is_last else _("← back  ● next  ▬ enough")


def large(canvas: Canvas, title: str, move: tuple[int, int], cell: str, hint: str) -> None:
    """`cell` is where it ends."""
    robot, direction = move
    layouts.page(canvas, title, hint)
    canvas.centred(_(RUNNERS[robot]), 17, 3)
    canvas.centred(f"{icons.ARROWS[direction]} {_(_WAYS[direction])}", 40, 2, 55)
    canvas.row("\t" + cell, 0, 46)


def beside_board(
    canvas: Canvas,
    view: BoardView,
    robots: "tuple[int, ...]",
    target: "Target",
    move: tuple[int, int],
    count: str,
    is_last: bool,
) -> int:
    """Shows the move beside the board, for players who have no other board."""
    robot, direction = move
    view.draw(canvas, robots, target, robots[robot])
    canvas.row(f"{icons.ROBOTS[robot]}{icons.ARROWS[direction]}\t{count}", layouts.PANEL_X, 2)
    for text, y in ((_(RUNNERS[robot]), 15), (_(_WAYS[direction]), 32)):
        canvas.centred(text, y, 2, 97, 62)  # up to the board's edge
    canvas.row(_("↔ moves"), layouts.PANEL_X, 48)
    canvas.row(_("● done") if is_last else _("▬ enough"), layouts.PANEL_X, HINT_Y)
    return view.frame_ms()
