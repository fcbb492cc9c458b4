"""Programming on the handheld: people slide tiles in turn, while the bots plan."""

from handheld.race.flows import legend
from handheld.race.in_play import RaceInPlay
from handheld.race.views import controller as views
from handheld.race.views.words import name_of, round_title
from handheld.ui import layouts
from handheld.ui.gestures import CLICK, DOWNWARD, FLICKS, LEFT, LONG, RIGHT, TICK
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.race import events

_ROWS_A_FLICK = 3
_QUIET_MS = 1500


def _scroll(play: RaceInPlay, index: int, gesture: int) -> None:
    """Scrolls the track, between the start row and where the finish is in sight."""
    assert play.game.track
    row, last = play.game.cars[index].row, play.game.track.rows + 1 - views.ROWS_AHEAD
    play.ahead = max(-row, min(play.ahead - _ROWS_A_FLICK * DOWNWARD[gesture], max(last - row, 0)))


def _is_meant(play: RaceInPlay) -> bool:
    gesture = TICK
    while play.game.timed and gesture in (TICK, RIGHT):
        gesture = play.show(views.is_it_done)
    return gesture == CLICK


def _look_round(play: RaceInPlay, view: views.ControllerView, index: int) -> None:
    """Being done takes a click, a flick and a click, which no one slip can make."""
    while play.game.timed:
        gesture = play.show(view.draw, _("↕look ←undo →done ▬back"), True, repeat=True)
        if gesture == LONG or not play.game.timed:
            return
        if gesture == RIGHT and _is_meant(play) and not play.apply(events.DONE, index):
            play.device.stick.ignore_echo(CLICK)
        elif gesture == LEFT and not play.undo():
            play.device.refuse()
        _scroll(play, index, gesture)


def slide_tiles(play: RaceInPlay, index: int) -> None:
    """Lets a player slide until they are done, or the time is up."""
    race, view, loop = play.game, views.ControllerView(), play.device.loop
    while race.timed:
        gesture = play.show(view.draw, play.sliding_hint(), False)
        if not race.timed:
            return
        if gesture in (CLICK, LONG):
            # The bots wait, as their calls on top of these screens' would nearly fill the C stack.
            planning, loop.task = loop.task, None
            if gesture == CLICK:
                _look_round(play, view, index)
            else:
                legend.show(play)
            loop.task = planning
        elif gesture in FLICKS and play.apply(events.SLIDE, gesture):
            play.device.refuse()


def _await_start(play: RaceInPlay, index: int) -> None:
    """The start is a flick, as a click too many on the screens before must not start the clock."""
    gesture, play.ahead = TICK, play.ahead if play.game.timed else 0
    while gesture != RIGHT:
        gesture = play.device.show(views.hand_over, play, index, repeat=True)
        if gesture == LONG:
            legend.show(play)
        elif gesture == CLICK:
            play.device.screen.toast(_("Flick → to start"))
        _scroll(play, index, gesture)
    play.device.stick.ignore_echo(RIGHT)


def _say_time_is_up(play: RaceInPlay, index: int) -> None:
    """Waits for the thumb to rest, as its last gestures were meant for the controller."""
    device, details = play.device, (name_of(play.game, index), _("Time is up"), "", 2)
    gesture, ends = TICK, device.now() + _QUIET_MS
    while device.now() < ends and gesture != LONG:
        gesture = device.show(layouts.notice, *details, ms=ends - device.now())
        ends = ends if gesture == TICK else device.now() + _QUIET_MS


def _take_turn(play: RaceInPlay, index: int) -> None:
    race = play.game
    race.scrambled(index)  # Doing this later would cost the player time.
    _await_start(play, index)
    if race.timed:
        play.apply(events.PAUSE)  # the menu or a power cut has stopped the clock
    else:
        play.ahead = 0
        play.apply(events.START, (index,))
    play.device.buzzer.play(sounds.START)
    slide_tiles(play, index)
    if race.efforts[index] == race.limit_ms() > 0:
        _say_time_is_up(play, index)


def program_all(play: RaceInPlay) -> None:
    device, race, bots = play.device, play.game, play.engine.job
    device.loop.task = bots.step
    while race.in_turn():
        _take_turn(play, (race.timed or race.in_turn())[0])
    device.loop.task = bots.step
    while race.waiting():
        if not play.tick():
            text = _("{driver} is thinking").format(driver=name_of(race, bots.thinking[0].index))
            if device.show(layouts.notice, round_title(race), text, _("▬ menu"), ms=100) == LONG:
                play.open_menu()
