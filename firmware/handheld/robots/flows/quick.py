"""A quick game: glass, bids and scores, and targets if it is asked to. The table judges."""

from handheld.robots import preferences
from handheld.robots.flows import loaned, take_bids
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import glass
from handheld.robots.views import quick as views
from handheld.runtime.device import Device
from handheld.runtime.game_in_play import saved_game
from handheld.ui.gestures import CLICK, DOWN, LONG, UP
from shared_rules import sounds
from shared_rules.robots import events
from shared_rules.robots.match import BIDDING, DRAWING, ENDED, SHOWING, Match, resumed_match


class QuickMatch(MatchInPlay):
    _sides: "tuple[int, ...]" = ()

    def lay_board(self) -> None:
        """Lays out the printed board that the match names, for its landmarks."""
        if self.game.sides != self._sides:
            self._sides, self.board = self.game.sides, None
            if self._sides:
                with self.device.loan():
                    from handheld.robots import sides

                    self.board = sides.assembled(self.device, self._sides)
                    self.device.screen.toast(sides.names(self._sides))
            self.engine.board = self.board


def _draw_target(play: QuickMatch) -> None:
    play.lay_board()
    play.tick()


def _take_bids(play: QuickMatch) -> None:
    play.lay_board()
    take_bids.take_bids(play, (views.waiting, glass.pair, glass.number))


def _ask_the_table(play: MatchInPlay) -> None:
    device, match = play.device, play.game
    gesture = play.show(views.verdict)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture == CLICK:
        play.open_menu()
    elif gesture in (UP, DOWN):
        stands, bidder = gesture == UP, match.bidder()
        play.apply(events.JUDGE, stands)
        device.stick.ignore_echo(gesture)
        if not match.is_over():
            device.buzzer.play(sounds.SUCCESS if stands else sounds.FAILURE)
            device.screen.toast(views.news(match, bidder, stands))


def _open(device: Device, game: str, how: int) -> Match:
    match, settings = saved_game(device, game, how, resumed_match), device.settings
    if match and not match.is_over():
        return match
    rules, people = preferences.stored_rules(settings), preferences.last_people(settings)
    match, (draws, uses_board) = Match(rules, people, device.new_rng().state), settings["draws"]
    match.apply((events.DRAW_TARGETS, draws, tuple(settings["sides"]) if uses_board else ()), 0)
    return match


_FLOWS = {
    DRAWING: _draw_target,
    BIDDING: _take_bids,
    SHOWING: _ask_the_table,
    ENDED: loaned.celebrate,
}


def play(device: Device, game: str, how: int) -> None:
    in_play = QuickMatch(device, game)
    in_play.next_game = _open(device, game, how)
    in_play.run(lambda match: _FLOWS[match.phase], loaned.match_menu)
