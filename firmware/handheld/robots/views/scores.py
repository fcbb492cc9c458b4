"""Everyone's points."""

from handheld.robots.views.words import handicap_of, label_of, name_of
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from shared_rules.robots.match import Match
from shared_rules.robots.players import Player, seat_of
from shared_rules.seats import SECOND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def table(canvas: Canvas, match: Match) -> None:
    """The scores of those at the table, the best first."""
    players, scores = match.players, match.scores
    order = [index for index in match.ranking() if not players[index].is_away]
    called = label_of if len(order) <= 4 else name_of  # two columns leave no room for arrows
    rows = [f"{called(players, n)}\t{handicap_of(players[n])}{scores[n]}" for n in order]
    layouts.columns(canvas, rows, 76)


def seats(canvas: Canvas, players: "Sequence[Player]", scores: "Sequence[int]") -> None:
    """Each person at their side of the screen, with their score if there are any."""
    sides: list[list[str]] = [[], [], [], []]
    for index, player in enumerate(players):
        if player.level is None and not player.is_away:
            name, seat = name_of(players, index) + handicap_of(player), seat_of(players, index)
            sides[seat & 3].insert(seat // SECOND, f"{name}: {scores[index]}" if scores else name)
    up, right, down, left = sides
    for labels, y in ((up, 13), (down, 46)):
        for chair, label in enumerate(labels):
            canvas.centred(label, y, 1, 64 if len(labels) == 1 else 32 + 64 * chair)
    canvas.lines(left, 0, 34 - 4 * len(left))
    canvas.lines(["\t" + label for label in right], 0, 34 - 4 * len(right))
    if max(map(canvas.width, left + right + [""])) < 60:
        canvas.text("✚", 60, 30)
