"""Correcting a bid."""

from handheld.robots.views import scores
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.robots.match import Match


def whose_bid(canvas: Canvas, match: Match, number: int) -> None:
    title = _("Who bid {bid}?").format(bid=number)
    layouts.page(canvas, title, _("✚ who  ● nobody  ▬ back"))
    scores.seats(canvas, match.players, ())
