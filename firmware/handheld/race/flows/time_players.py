"""At a table: the start signal, and who is done when."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views import at_table as views
from handheld.race.views.words import round_title
from handheld.ui import dialogs
from handheld.ui.gestures import LONG
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.race import events
from shared_rules.seats import usual_seats


def _counts_down(play: RaceInPlay) -> bool:
    """Counts down to the start. Returns False if it is called off."""
    device, ends = play.device, play.now()
    for number in (3, 2, 1):
        device.buzzer.play(sounds.READY)
        ends += 1000
        while play.now() < ends:
            if device.show(views.countdown, play.game, number, ms=ends - play.now()) == LONG:
                return False
    return True


def _give_start_signal(play: RaceInPlay) -> None:
    race = play.game
    if race.timed:
        text = _("The clock has stopped. Click to let it run on.")
    else:
        text = _(
            "Scramble your controller face down, and pass it left. When you are done, flick the arrow by your name."
        )
    if not dialogs.message(play.device, round_title(race), text, _("● start  ▬ undo")):
        play.undo_or_menu()
    elif _counts_down(play):
        if race.timed:
            play.apply(events.PAUSE)
        else:
            play.apply(events.START, tuple(race.waiting()))
        play.device.buzzer.play(sounds.GO)


def time_players(play: RaceInPlay) -> None:
    """Deals with one gesture."""
    race, seats = play.game, usual_seats(len(play.game.cars))
    if not race.timed or race.glass.paused:
        _give_start_signal(play)
        return
    gesture = play.show(views.timing)
    if gesture == LONG:
        play.undo_or_menu()
    elif gesture in seats and not play.apply(events.DONE, seats.index(gesture), on_the_flick=True):
        play.device.buzzer.play(sounds.TEN_SECONDS if race.deadline else sounds.ACCEPTED)
