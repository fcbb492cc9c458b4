"""The flows of a match that are in memory only while they are on the screen."""

from handheld.robots.in_play import MatchInPlay
from handheld.runtime.device import Device
from handheld.runtime.game_in_play import LARGE_LOAN
from shared_rules.robots import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.robots.refereed import RefereedMatch


def match_menu(play: MatchInPlay) -> None:
    while True:
        with play.loan():
            from handheld.robots.flows import match_menu

            wants_players = match_menu.open_menu(play)
            del match_menu
        if not wants_players or change_players(play):
            return


def change_players(play: MatchInPlay) -> bool:
    """Returns False if the player has gone back instead."""
    with play.loan(LARGE_LOAN):
        __import__("handheld.storage.roster")  # Nested imports would overflow the C stack.
        __import__("handheld.robots.flows.seats")
        if play.game.has_begun():
            from handheld.robots.flows import come_and_go

            is_done = None
            while is_done is None:
                is_done = come_and_go.change(play)
            return is_done
        from handheld.robots.flows import players

        chosen = players.choose(play.device, play.game.players, False)
        if chosen:
            play.apply(events.CHANGE_PLAYERS, tuple(chosen))
        return bool(chosen)


def choose_targets(play: MatchInPlay) -> None:
    with play.loan():
        __import__("handheld.robots.views.board")  # A nested import is too deep for the C stack.
        from handheld.robots.flows import quick_targets

        quick_targets.choose(play)


def put_robots_right(play: "RefereedMatch") -> bool:
    with play.loan():
        from handheld.robots.flows import corrections

        return corrections.after_seen_route(play)


def celebrate(play: MatchInPlay) -> None:
    with play.loan():
        from handheld.robots.flows import end_match

        end_match.celebrate(play)


def hints(device: Device, *details: "Any") -> None:
    with device.loan():
        from handheld.robots.flows import hints

        hints.give(device, *details)


def give_hints(play: "RefereedMatch") -> None:
    match, search = play.game, play.engine.analysis.search
    lengths = match.rules["fewest"], match.rules["most"]
    hints(play.device, search, lengths, match.hints, lambda: play.apply(events.TAKE_HINT))


def spell_route(device: Device, *details: "Any") -> None:
    with device.loan():
        from handheld.robots.flows import routes

        routes.spell(device, *details)
