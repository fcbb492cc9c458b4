"""Between the parts of a round: smileys, standings and the finish."""

from handheld.race.flows import shields
from handheld.race.in_play import RaceInPlay
from handheld.race.views import finish
from handheld.race.views import standings as views
from handheld.ui.gestures import CLICK, DOWN, LONG, RIGHT, TICK
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.race import events

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.device import View

_ANSWERS = (CLICK, DOWN, LONG)
_FRAME_MS = 70
_UNSKIPPED_FRAMES = 16  # A click too many must not skip the finish.


def _goes_on(play: RaceInPlay, view: "View") -> bool:
    gesture = play.device.ask(_ANSWERS, view, play.game)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture == DOWN:
        play.open_menu()
    return gesture == CLICK


def hand_out_smileys(play: RaceInPlay) -> None:
    if _goes_on(play, views.smileys):
        slowest, may_shield = play.game.slowest(), play.game.can_shield_slowest()
        shielded = slowest is not None and shields.take_damage(
            play, slowest, _("the slowest"), may_shield
        )
        play.apply(events.HAND_OUT_SMILEYS, shielded)


def show_standings(play: RaceInPlay) -> None:
    if _goes_on(play, views.standings):
        play.apply(events.NEXT_ROUND)
        if len({play.game.cars[index].row for index in play.game.racing()}) > 1:
            play.device.screen.toast(_("Cars behind get shields"))


def celebrate(play: RaceInPlay) -> None:
    device = play.device
    device.buzzer.play(sounds.VICTORY)
    for frame in range(finish.FRAMES):
        gesture = device.show(finish.crossing, play.game, frame, ms=_FRAME_MS)
        if gesture != TICK and frame >= _UNSKIPPED_FRAMES:
            break
    gesture = device.ask((RIGHT, DOWN, LONG), finish.podium, play.game)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture == RIGHT:
        play.next_game = play.rematch_of(play.game)
        device.stick.ignore_echo(RIGHT)
    else:
        play.leave()
