"""Choosing the players and their seats."""

from handheld.robots.views import scores
from handheld.robots.views.words import handicap_of, name_of
from handheld.ui import icons, layouts
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.texts import _
from shared_rules.robots.players import Player

ROWS = 5


def _label(players: list[Player], cell: "Player | str") -> str:
    if isinstance(cell, str):
        return cell
    name = name_of(players, players.index(cell))
    return (
        name
        if cell.is_away
        else f"{icons.YES}{icons.ARROWS[cell.seat & 3]} {name}{handicap_of(cell)}"
    )


def grid(
    canvas: Canvas, title: str, players: list[Player], cells: "list[Player | str]", index: int
) -> None:
    """Two columns. Whoever plays has a tick, and an arrow to their side."""
    page, place = divmod(index, 2 * ROWS)
    if len(cells) > 2 * ROWS:
        pages = f"{page + 1}/{(len(cells) - 1) // (2 * ROWS) + 1}"
        hint = _("✚ move  ● choose  {page}").format(page=pages)
    else:
        hint = _("✚ move  ● choose  ▬ back")
    layouts.page(canvas, title, hint)
    canvas.box(64 * (place // ROWS), layouts.BODY_Y - 2 + LINE * (place % ROWS), 64, LINE, 1)
    labels = [_label(players, cell) for cell in cells[index - place :][: 2 * ROWS]]
    canvas.lines(labels[:ROWS], 1, layouts.BODY_Y, 63)
    canvas.lines(labels[ROWS:], 65, layouts.BODY_Y, 127)


def where(canvas: Canvas, players: list[Player], mover: Player, hint: str) -> None:
    title = _("Where does the guest sit?")
    if mover.name or not mover.is_away or mover is not players[-1]:
        title = _("Where does {name} sit?").format(name=name_of(players, players.index(mover)))
    layouts.page(canvas, title, hint)
    scores.seats(canvas, players, ())
