"""The screens that only a quick game has."""

from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import glass, scores, target
from handheld.robots.views.words import name_of
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.robots.match import Match


def waiting(canvas: Canvas, play: MatchInPlay) -> int:
    """Shows the glass.

    Before that turns, it shows the target, or else everyone's score where they sit.
    """
    match = play.game
    if match.glass.turned:
        return glass.running(canvas, play, target.reminder(play) if match.target else [])
    if match.target:
        target.announcement(canvas, play)
    else:
        title = glass.round_title(match) + "\t" + _("Flick to bid")
        layouts.page(canvas, title, glass.waiting_hint())
        scores.seats(canvas, match.players, match.scores)
    return 1000


def verdict(canvas: Canvas, play: MatchInPlay) -> None:
    match, labels = play.game, (_("It worked"), "", _("It failed"), "")
    layouts.cross(canvas, _("Show the route"), labels, _("● menu  ▬ undo"))
    canvas.centred(f"{name_of(match.players, match.bidder())}: {match.bids[match.turn][1]}", 27, 2)


def news(match: Match, player: int, stands: bool) -> str:
    text = _("{name} scores: {points}") if stands else _("{name} failed")
    return text.format(name=name_of(match.players, player), points=match.scores[player])
