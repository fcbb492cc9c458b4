"""A quick game: glass, bids and scores. The table judges."""

from handheld import sounds
from handheld.device import Device
from handheld.gestures import CLICK, DOWN, LONG, UP
from handheld.robots import preferences
from handheld.robots.flows import bidding, loaned
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import quick as views
from handheld.robots.views.words import name_of
from handheld.session import saved_game
from handheld.texts import _
from shared_rules.robots import events
from shared_rules.robots.match import BIDDING, ENDED, SHOWING, Match, resumed_match


def _take_bids(play: MatchInPlay) -> None:
    bidding.take_bids(play, views.waiting)


def _ask_the_table(play: MatchInPlay) -> None:
    device, match = play.device, play.game
    gesture = device.ask((UP, DOWN, CLICK, LONG), views.verdict, play)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture == CLICK:
        play.open_menu()
    else:
        stands, name = gesture == UP, name_of(match.players, match.bidder())
        play.apply(events.JUDGE, stands)
        if not match.is_over():
            device.buzzer.play(sounds.SUCCESS if stands else sounds.FAILURE)
            news = _("{name} scores") if stands else _("{name} failed")
            device.screen.toast(news.format(name=name))


def _open(device: Device, game: str, how: int) -> Match:
    match, settings = saved_game(device, game, how, resumed_match), device.settings
    if match and not match.is_over():
        return match
    rules, people = preferences.stored_rules(settings), preferences.last_people(settings)
    return Match(rules, people, device.new_rng().state)


_FLOWS = {BIDDING: _take_bids, SHOWING: _ask_the_table, ENDED: loaned.celebrate}


def play(device: Device, game: str, how: int) -> None:
    in_play = MatchInPlay(device, game)
    in_play.begin(_open(device, game, how))
    in_play.run(lambda match: _FLOWS[match.phase], loaned.match_menu)
