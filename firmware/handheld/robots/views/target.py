"""Telling the table a round's target."""

from handheld.robots.refereed import RefereedMatch
from handheld.robots.views import glass
from handheld.texts import N_, _
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from shared_rules.robots.board import ANY, VORTEX, YELLOW
from shared_rules.robots.targets import cell_name, chip_shape, landmark

_ANNOUNCE_MS = 2500  # then the board follows, where the players have no other
# Translators: who must reach the target.
_RUNNERS = (N_("RED"), N_("GREEN"), N_("BLUE"), N_("YELLOW"), N_("SILVER"), N_("ANY"))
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


def _runner(color: int) -> str:
    return ("" if color == ANY else icons.ROBOTS[color]) + _(_RUNNERS[color])


def _announcement(canvas: Canvas, play: RefereedMatch) -> None:
    match = play.game
    assert match.board and match.target
    cell, color = match.target
    layouts.page(canvas, glass.round_title(match) + "\t" + cell_name(cell), glass.waiting_hint())
    runner = _("ANY ROBOT") if color == ANY else icons.ROBOTS[color] + " " + _(_RUNNERS[color])
    canvas.centred(runner, 15, 2)
    shape = chip_shape(match.board, match.target)
    if shape is not None:
        canvas.centred(icons.SHAPES[shape] + " " + _(_LARGE_SHAPES[shape]), 36, 2)
        return
    for line, text in enumerate(_landmark_lines(*landmark(match.board, cell))):
        canvas.centred(text, 34 + 10 * line)


def _board_and_bids(canvas: Canvas, play: RefereedMatch) -> int:
    match, view, now = play.game, play.board_view, play.now()
    assert match.target
    cell, color = match.target
    view.draw(canvas, match.robots, match.target, cell if color == ANY else match.robots[color])
    seconds, note = str(glass.seconds(match, now)), ""
    if match.glass.has_run_out(now):
        click, note, seconds = _("● more") if match.can_redo() else _("● go on"), _("TIME"), ""
    elif match.glass.paused:
        click, note = _("● resume"), _("PAUSED")
    else:
        click = _("● more")
    is_large = not note and len(seconds) < 3
    if is_large:
        canvas.text(seconds, 128 - 2 * canvas.width(seconds), 4, 2)
    header = [_runner(color) + ("" if is_large else "\t" + seconds), cell_name(cell) + "\t" + note]
    rows = (glass.bid_rows(match, 3) + ["", "", ""])[:3]
    layouts.panel(canvas, *(header + rows + [click, _("✚bid ▬undo")]))
    if not match.bids:
        view.draw_legend(canvas, match.robots, -1, 20)
    return min(glass.next_grain(match, now), view.frame_ms())


def waiting(canvas: Canvas, play: RefereedMatch) -> int:
    """The target, the board or the glass."""
    match = play.game
    assert match.board and match.target
    is_announced = match.glass.turned or play.now() > play.analysis.began + _ANNOUNCE_MS
    if play.shows_board and is_announced:
        return _board_and_bids(canvas, play)
    if not match.glass.turned:
        _announcement(canvas, play)
        return glass.GRAIN_MS
    shape = chip_shape(match.board, match.target)
    place = cell_name(match.target[0]) if shape is None else _(_SHAPES[shape])
    return glass.running(canvas, play, _runner(match.target[1]), place)
