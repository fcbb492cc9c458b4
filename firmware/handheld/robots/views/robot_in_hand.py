"""The board with one robot in hand."""

from handheld.robots.views.board import BoardView
from handheld.robots.views.words import robot_label
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from handheld.ui.texts import _
from shared_rules.robots.board import ABSENT, SILVER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.targets import Target


def push_hint() -> str:
    return _("✚push ●robot")


def give_up_hint() -> str:
    # Translators: two clicks lead to giving up, and a long one undoes a move.
    return _("●●give up ▬↶")


def board(
    canvas: Canvas,
    view: BoardView,
    robots: "tuple[int, ...]",
    target: "Target",
    robot: int,
    title: str,
    count: str,
    first_hint: str,
    second_hint: str,
) -> int:
    view.draw(canvas, robots, target, robots[robot])
    canvas.row(title, layouts.PANEL_X, layouts.TITLE_Y)
    canvas.centred(count, 10, 2, layouts.PANEL_MIDDLE)
    # A fifth robot needs a third line, so the lines move closer.
    is_crowded = len([cell for cell in robots if cell != ABSENT]) > SILVER
    view.draw_legend(canvas, robots, robot, 25 if is_crowded else 27, 8 if is_crowded else 9)
    canvas.row(first_hint, layouts.PANEL_X, 49 if is_crowded else 48)
    canvas.row(second_hint, layouts.PANEL_X - 1, HINT_Y)
    return view.frame_ms()


def picker(
    canvas: Canvas,
    view: BoardView,
    robots: "tuple[int, ...]",
    target: "Target",
    robot: int,
    choices: list[int],
    click_hint: str,
) -> int:
    view.draw(canvas, robots, target, robots[robot])
    rows = [
        "" if choice == ABSENT else f"{arrow} {robot_label(choice)}"
        for arrow, choice in zip(icons.ARROWS, choices)
    ]
    layouts.panel(canvas, *([_("Which robot?")] + rows + [click_hint, _("▬ back")]))
    return view.frame_ms()
