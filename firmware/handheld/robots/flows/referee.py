"""A refereed match, from phase to phase."""

from handheld.robots.flows import loaned, rounds
from handheld.robots.refereed import RefereedMatch
from handheld.runtime import activities
from handheld.runtime.device import Device
from handheld.runtime.game_in_play import LARGE_LOAN, saved_game
from shared_rules.robots.match import resumed_match


def play(device: Device, game: str, how: int) -> None:
    match = saved_game(device, game, how, resumed_match)
    in_play = RefereedMatch(device, game)
    if not match or how == activities.NEW:
        with in_play.loan(LARGE_LOAN):
            from handheld.robots.flows import setup

            match = setup.choose(device, match)
            del setup
    if not match:
        return
    device.busy()
    in_play.next_game = in_play.rematch_of(match) if match.is_over() else match
    del match
    in_play.run(rounds.flow_of, loaned.match_menu)
