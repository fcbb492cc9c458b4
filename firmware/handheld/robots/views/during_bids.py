"""A refereed round's bids: beside the glass, or for players with no other, beside the board."""

from handheld.robots.refereed import RefereedMatch
from handheld.robots.views import glass, target
from handheld.robots.views.words import name_of
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.robots.targets import cell_name

_ANNOUNCE_MS = 2500  # then the board follows, where the players have no other


def _board_and(canvas: Canvas, play: RefereedMatch, rows: list[str], note: str = "") -> int:
    """The target and the seconds, above five rows. A `note` takes the seconds' large place."""
    match, view, now = play.game, play.board_view, play.now()
    assert match.target
    view.draw(canvas, match.robots, match.target)
    runner, cell = target.runner(match.target[1]), cell_name(match.target[0])
    seconds = glass.seconds(match, now)
    if note or seconds > 99:
        runner, cell = f"{runner}\t{seconds or ''}", f"{cell}\t{note}"
    else:
        digits = str(seconds)
        canvas.text(digits, 128 - 2 * canvas.width(digits), 4, 2)
    layouts.panel(canvas, runner, cell, *rows)
    return min(glass.next_grain(match, now), view.frame_ms())


def _board_and_bids(canvas: Canvas, play: RefereedMatch) -> int:
    match, note = play.game, ""
    if match.glass.has_run_out(play.now()):
        click, note = _("● more") if match.can_redo() else _("● go on"), _("TIME")
    elif match.glass.paused:
        click, note = _("● resume"), _("PAUSED")
    else:
        click = _("● more")
    rows = (glass.bid_rows(match, 3) + ["", "", ""])[:3]
    ms = _board_and(canvas, play, rows + [click, _("✚bid ▬undo")], note)
    if not match.bids:
        play.board_view.draw_legend(canvas, match.robots, -1, 20)
    return ms


def between_bids(canvas: Canvas, play: RefereedMatch) -> int:
    """The target, the board or the glass."""
    match = play.game
    is_announced = match.glass.turned or play.now() > play.engine.analysis.began + _ANNOUNCE_MS
    if play.shows_board and is_announced:
        return _board_and_bids(canvas, play)
    if match.glass.turned:
        return glass.running(canvas, play, target.reminder(play))
    target.announcement(canvas, play)
    return glass.GRAIN_MS


def pair(canvas: Canvas, play: RefereedMatch, two: list[int], side: int) -> int:
    if not play.shows_board:
        return glass.pair(canvas, play, two, side)
    return _board_and(canvas, play, glass.pair_rows(play, two, side) + ["", _("▬ back")])


def number(canvas: Canvas, play: RefereedMatch, player: int, bid: int) -> int:
    if not play.shows_board:
        return glass.number(canvas, play, player, bid)
    objection = glass.objection(play.game, player, bid)
    rows = [name_of(play.game.players, player), "", "↕", "", "" if objection else _("●ok ▬back")]
    ms = _board_and(canvas, play, rows)
    glass.draw_number(canvas, bid, layouts.PANEL_MIDDLE, objection)
    return ms
