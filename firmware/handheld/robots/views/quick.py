"""The screens that only a quick game has."""

from handheld.gestures import LEFT, RIGHT
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import glass, scores
from handheld.robots.views.words import name_of
from handheld.texts import _
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from shared_rules.robots.players import NO_SEAT

_SIDE_ROOM = 52  # for a name and its score at the left or the right


def waiting(canvas: Canvas, play: MatchInPlay) -> int:
    """The glass; before it turns, everyone's score where they sit."""
    match = play.game
    if match.glass.turned:
        return glass.running(canvas, play, "", "")
    title, players = glass.round_title(match) + "\t" + _("Flick to bid"), match.players
    if players[0].seat == NO_SEAT:
        layouts.page(canvas, title, glass.waiting_hint())
        scores.table(canvas, match, list(range(len(players))))
        return 1000
    labels, below = [""] * 4, ["", ""]
    for index, player in enumerate(players):
        name, score = name_of(players, index), str(match.scores[index])
        labels[player.seat] = name + " " + score
        if player.seat in (LEFT, RIGHT) and canvas.width(labels[player.seat]) > _SIDE_ROOM:
            labels[player.seat], below[player.seat == RIGHT] = name, score
    layouts.cross(canvas, title, labels, glass.waiting_hint())
    canvas.row("\t".join(below), 10, 38, 118)
    return 1000


def verdict(canvas: Canvas, play: MatchInPlay) -> None:
    match, labels = play.game, (_("It worked"), "", _("It failed"), "")
    layouts.cross(canvas, _("Show the route"), labels, _("● menu  ▬ undo"))
    canvas.centred(f"{name_of(match.players, match.bidder())}: {match.bids[match.turn][1]}", 27, 2)
