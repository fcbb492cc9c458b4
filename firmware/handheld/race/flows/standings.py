"""Between the parts of a round: smileys, standings and the finish."""

from handheld import sounds
from handheld.gestures import CLICK, DOWN, LONG, RIGHT
from handheld.race.flows import shields
from handheld.race.in_play import RaceInPlay
from handheld.race.views import standings as views
from handheld.texts import _
from shared_rules.race import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import View

_ANSWERS = (CLICK, DOWN, LONG)


def _goes_on(play: RaceInPlay, view: "View") -> bool:
    gesture = play.device.ask(_ANSWERS, view, play.game)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture == DOWN:
        play.open_menu()
    return gesture == CLICK


def hand_out_smileys(play: RaceInPlay) -> None:
    if _goes_on(play, views.smileys):
        slowest = play.game.slowest()
        shielded = slowest is not None and shields.take_damage(play, slowest, _("finished last"))
        play.apply(events.HAND_OUT_SMILEYS, shielded)


def show_standings(play: RaceInPlay) -> None:
    if _goes_on(play, views.standings):
        play.apply(events.NEXT_ROUND)


def celebrate(play: RaceInPlay) -> None:
    play.device.buzzer.play(sounds.VICTORY)
    gesture = play.device.ask((RIGHT, DOWN, LONG), views.finish, play.game)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture == RIGHT:
        play.next_game = play.rematch_of(play.game)
    else:
        play.leave()
