"""Everyone's points."""

from handheld.robots.views.words import label_of
from handheld.ui.canvas import Canvas
from handheld.ui.layouts import BODY_Y
from shared_rules.robots.match import Match


def table(canvas: Canvas, match: Match, order: list[int]) -> None:
    """Four lines, in two columns if need be."""
    rows = [f"{label_of(match.players, player)}\t{match.scores[player]}" for player in order]
    if len(rows) <= 4:
        canvas.lines(rows, 0, BODY_Y, 76)
        return
    canvas.box(63, 10, 1, 36, 1)
    canvas.lines(rows[:4], 0, BODY_Y, 61)
    canvas.lines(rows[4:], 66, BODY_Y)
