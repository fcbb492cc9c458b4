"""The end of a match."""

from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import victory as views
from handheld.ui.gestures import CLICK, DOWN, DOWNWARD, LONG, RIGHT, TICK, UP
from shared_rules import sounds


def _show_statistics(play: MatchInPlay) -> None:
    page, gesture = 0, TICK
    pages = (len(play.game.players) + views.PLAYERS_A_PAGE - 1) // views.PLAYERS_A_PAGE
    while gesture != LONG:
        page = (page + DOWNWARD[gesture] + (gesture == CLICK)) % pages
        gesture = play.device.show(views.statistics, play.game, page * views.PLAYERS_A_PAGE)


def celebrate(play: MatchInPlay) -> None:
    """A click here leads nowhere final, as it may be one too many."""
    device, match = play.device, play.game
    device.buzzer.play(sounds.VICTORY)
    while match.is_over() and not play.next_game:
        gesture = device.ask((UP, RIGHT, DOWN, CLICK, LONG), views.victory, match)
        if gesture == RIGHT:
            device.stick.ignore_echo(RIGHT)
            play.next_game = play.rematch_of(match)
        elif gesture == DOWN:
            play.leave()
        elif gesture == LONG:
            play.undo()
        else:
            _show_statistics(play)
