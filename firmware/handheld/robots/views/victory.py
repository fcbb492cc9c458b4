"""The end of a match."""

from handheld.robots.views.words import name_of
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from handheld.ui.texts import _, ngettext
from shared_rules.robots.match import Match
from shared_rules.standings import winning_score

PLAYERS_A_PAGE = 4


def victory(canvas: Canvas, match: Match) -> None:
    points = winning_score(match.scores) or 0
    names = [name_of(match.players, n) for n, score in enumerate(match.scores) if score == points]
    canvas.clear()
    if match.is_struck or not points:
        canvas.centred(_("No winner"), 7, 2)
        canvas.centred(_("It does not count") if match.is_struck else _("Nobody has scored"), 30)
    elif len(names) == 1:
        canvas.centred(names[0], 7, 3)
        text = ngettext("wins with {n} point!", "wins with {n} points!", points)
        canvas.centred(text.format(n=points), 33)
    else:
        text = ngettext("A shared win, {n} point each!", "A shared win, {n} points each!", points)
        canvas.centred(text.format(n=points), layouts.TITLE_Y)
        canvas.lines(canvas.wrap(", ".join(names), 128)[:4], 0, layouts.BODY_Y)
    canvas.centred(_("→ rematch  ↓ home"), 48)
    canvas.centred(_("● statistics  ▬ undo"), HINT_Y)


def statistics(canvas: Canvas, match: Match, first: int) -> None:
    has_pages = len(match.players) > PLAYERS_A_PAGE
    layouts.page(canvas, "", _("↕ more  ▬ back") if has_pages else _("▬ back"))
    columns = [
        (51, _("Pts"), match.scores),
        (69, icons.YES, match.won),
        (84, icons.NO, match.failed),
    ]
    if match.board:
        columns.append((110, _("Perfect"), match.perfect))
    for middle, title, _counts in columns:
        canvas.centred(title, layouts.TITLE_Y, 1, middle)
    for line, player in enumerate(match.ranking()[first : first + PLAYERS_A_PAGE]):
        y = 14 + 10 * line
        canvas.text(name_of(match.players, player), 0, y)
        for middle, _title, counts in columns:
            canvas.centred(str(counts[player]), y, 1, middle)
