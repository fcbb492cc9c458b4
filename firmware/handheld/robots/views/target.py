"""Telling the table a round's target."""

from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import glass
from handheld.robots.views.words import COLORS, RUNNERS
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import N_, _, pgettext
from shared_rules.robots.board import ANY, VORTEX, YELLOW, Board
from shared_rules.robots.targets import LOOSE, cell_name, chip_shape, landmark

_LARGE_SHAPES = (N_("CIRCLE"), N_("TRIANGLE"), N_("SQUARE"), N_("HEXAGON"), N_("VORTEX"))
_SHAPES = (N_("circle"), N_("triangle"), N_("square"), N_("hexagon"), N_("vortex"))
# By colour and shape, then the vortex and the corner.
_FROM = (
    # Translators: {way} is like "2 left, 1 up". The line break may move.
    N_("{way}\nfrom the red circle"), N_("{way}\nfrom the red triangle"),
    N_("{way}\nfrom the red square"), N_("{way}\nfrom the red hexagon"),
    N_("{way}\nfrom the green circle"), N_("{way}\nfrom the green triangle"),
    N_("{way}\nfrom the green square"), N_("{way}\nfrom the green hexagon"),
    N_("{way}\nfrom the blue circle"), N_("{way}\nfrom the blue triangle"),
    N_("{way}\nfrom the blue square"), N_("{way}\nfrom the blue hexagon"),
    N_("{way}\nfrom the yellow circle"), N_("{way}\nfrom the yellow triangle"),
    N_("{way}\nfrom the yellow square"), N_("{way}\nfrom the yellow hexagon"),
    N_("{way}\nfrom the vortex"), N_("{way}\nfrom the top left corner"),
)  # fmt: skip
_ON = (
    N_("on the red circle"), N_("on the red triangle"),
    N_("on the red square"), N_("on the red hexagon"),
    N_("on the green circle"), N_("on the green triangle"),
    N_("on the green square"), N_("on the green hexagon"),
    N_("on the blue circle"), N_("on the blue triangle"),
    N_("on the blue square"), N_("on the blue hexagon"),
    N_("on the yellow circle"), N_("on the yellow triangle"),
    N_("on the yellow square"), N_("on the yellow hexagon"),
    N_("on the vortex"), N_("in the top left corner"),
)  # fmt: skip
_ACROSS = (N_("{cells} left"), N_("{cells} right"))
_ALONG = (N_("{cells} up"), N_("{cells} down"))


def _landmark_lines(across: int, down: int, chip: "tuple[int, int] | None") -> list[str]:
    mark = -1
    if chip:
        mark = -2 if chip[1] == VORTEX or chip[0] > YELLOW else 4 * chip[0] + chip[1]
    ways = [
        _(texts[cells > 0]).format(cells=abs(cells))
        for texts, cells in ((_ACROSS, across), (_ALONG, down))
        if cells
    ]
    return (_(_FROM[mark]).format(way=", ".join(ways)) if ways else _(_ON[mark])).split("\n")


def brief_landmark(board: "Board | None", cell: int) -> tuple[str, str]:
    """The nearest printed target, and the way from it in arrows. Empty where there is none."""
    across, down, chip = landmark(board, cell)
    if not chip:
        return "", ""
    color, shape = chip
    way = f"{'→' if across > 0 else '←'}{abs(across)}" if across else ""
    if down:
        way = f"{way}{'↓' if down > 0 else '↑'}{abs(down)}"
    name = pgettext("short", "vortex") if color > YELLOW else _(COLORS[color])
    return icons.SHAPES[shape] + name, way


def runner(color: int) -> str:
    return _(RUNNERS[ANY]) if color == ANY else icons.ROBOTS[color] + _(RUNNERS[color])


def announcement(canvas: Canvas, play: MatchInPlay) -> None:
    match = play.game
    assert match.target
    (cell, color), title = match.target, glass.round_title(match)
    if match.hints:
        title = f"{title}, {_('with hints')}"
    layouts.page(
        canvas, title if cell >= LOOSE else f"{title}\t{cell_name(cell)}", glass.waiting_hint()
    )
    canvas.centred(_("ANY ROBOT") if color == ANY else _(RUNNERS[color]), 15, 2)
    shape = chip_shape(play.board, match.target)
    if shape is not None:
        canvas.centred(f"{icons.SHAPES[shape]} {_(_LARGE_SHAPES[shape])}", 36, 2)
        return
    for line, text in enumerate(_landmark_lines(*landmark(play.board, cell))):
        canvas.centred(text, 34 + 10 * line)


def reminder(play: MatchInPlay) -> list[str]:
    """The target in up to four short lines."""
    target = play.game.target
    assert target
    shape, who = chip_shape(play.board, target), runner(target[1])
    if shape is not None:
        return [who, icons.SHAPES[shape], _(_SHAPES[shape])]
    chip, way = brief_landmark(play.board, target[0])
    return [who, cell_name(target[0]), chip, way]
