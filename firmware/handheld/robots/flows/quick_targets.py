"""What a quick game can be asked for: targets, with landmarks on a printed board, and robots."""

from handheld.robots.flows import boards
from handheld.robots.in_play import MatchInPlay
from handheld.ui import dialogs
from handheld.ui.texts import N_, _
from shared_rules.robots import events
from shared_rules.robots.presets import ANY_CELL, CHIPS

_DRAWS = ("", ANY_CELL, CHIPS)
_DRAWS_NAMES = (N_("never"), N_("any cell"), N_("chips"))


def choose(play: MatchInPlay) -> None:
    device, settings = play.device, play.device.settings
    draws, uses_board = play.game.draws, bool(play.game.sides)

    def next_draws() -> None:
        nonlocal draws
        draws = _DRAWS[(_DRAWS.index(draws) + 1) % len(_DRAWS)]

    def toggle_board() -> None:
        nonlocal uses_board
        uses_board = not uses_board

    def other_board() -> None:
        nonlocal uses_board
        uses_board = bool(boards.printed(device)) or uses_board

    def scatter_robots() -> None:
        boards.with_random_robots(device, boards.last(device), True)

    def entries() -> "list[dialogs.Entry]":
        own: list[dialogs.Entry] = [
            (f"{_('Draw targets')}\t{_(_DRAWS_NAMES[_DRAWS.index(draws)])}", next_draws)
        ]
        if settings["sides"]:
            label = _("On {sides}").format(sides=boards.last_sides(device))
            own.append((f"{label}\t{_('yes') if uses_board else _('no')}", toggle_board))
        own.append((_("Match a printed board"), other_board))
        return own + ([(_("Put robots at random"), scatter_robots)] if uses_board else [])

    for action in dialogs.menu(device, _("Targets"), entries):
        action()
    settings["draws"] = [draws, uses_board]
    play.apply(events.DRAW_TARGETS, draws, tuple(settings["sides"]) if uses_board else ())
