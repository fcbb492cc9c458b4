"""The end of a match."""

from handheld import sounds
from handheld.gestures import CLICK, CLICKS, DOWN, DOWNWARD, LONG, TICK, UP
from handheld.robots import preferences
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import ending as views


def _show_statistics(play: MatchInPlay) -> None:
    page, gesture = 0, TICK
    pages = (len(play.game.players) + views.PLAYERS_A_PAGE - 1) // views.PLAYERS_A_PAGE
    while gesture not in CLICKS:
        page = (page + DOWNWARD[gesture]) % pages
        gesture = play.device.show(views.statistics, play.game, page * views.PLAYERS_A_PAGE)


def celebrate(play: MatchInPlay) -> None:
    device, match = play.device, play.game
    device.buzzer.play(sounds.VICTORY)
    while play.game.is_over():
        gesture = device.ask((UP, DOWN, CLICK, LONG), views.victory, match)
        if gesture == UP:
            _show_statistics(play)
        elif gesture == DOWN:
            play.leave()
        elif gesture == CLICK:
            play.rematch(() if match.board else preferences.last_people(device.settings))
        else:
            play.undo()
