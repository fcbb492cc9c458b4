"""Programming on the handheld: people slide tiles in turn, while the bots plan."""

from handheld import sounds
from handheld.gestures import CLICK, CLICKS, DOWNWARD, FLICKS, LONG
from handheld.race.in_play import RaceInPlay
from handheld.race.views import programming as views
from handheld.race.views.words import name_of, round_title
from handheld.texts import _
from handheld.ui import layouts
from shared_rules.race import events
from shared_rules.race.bot import Bot
from shared_rules.rng import Rng

_ROWS_A_FLICK = 2


def _slide_tiles(play: RaceInPlay, index: int) -> None:
    """Until the player is done, or the time is up."""
    device, race, view = play.device, play.game, views.ControllerView()
    assert race.track
    ahead, row = None, race.cars[index].row
    while True:
        gesture = play.show(view.draw, ahead, repeat=ahead is not None)
        if not race.timed:
            device.screen.toast(_("Time is up"))
            return
        if gesture == CLICK and ahead is not None:
            play.apply(events.DONE, index)
            return
        if gesture == CLICK:
            ahead = 0
        elif ahead is not None:
            ahead = max(-row, min(ahead - _ROWS_A_FLICK * DOWNWARD[gesture], race.track.rows - row))
            ahead = None if gesture == LONG else ahead
        elif gesture == LONG:
            play.undo_or_menu()
        elif gesture in FLICKS and play.apply(events.SLIDE, gesture):
            device.refuse()


def _take_turn(play: RaceInPlay, index: int) -> None:
    if play.device.ask(CLICKS, views.hand_over, play.game, index) == LONG:
        play.open_menu()
    if play.game.timed:
        play.apply(events.PAUSE)  # the menu or a power cut has stopped the clock
    else:
        play.apply(events.START, (index,))
    play.device.buzzer.play(sounds.START)
    _slide_tiles(play, index)


def program_all(play: RaceInPlay) -> None:
    device, race = play.device, play.game
    bots = [
        Bot(race, index, race.drivers[index].level or 0, Rng(race.seed + index), device.buffer)
        for index in race.waiting()
        if not race.is_person(index)
    ]
    submissions = []  # they wait for the people, whose undo must not take them back

    def plan_ahead() -> bool:
        if bots and bots[0].step():
            submissions.append(bots.pop(0).submission())
        return not bots

    device.loop.task = plan_ahead
    for index in race.waiting():
        if race.is_person(index):
            _take_turn(play, index)
    while bots:
        text = _("{driver} is thinking").format(driver=name_of(race, bots[0].index))
        if device.show(layouts.notice, round_title(race), text, _("▬ menu"), ms=100) == LONG:
            play.open_menu()
    for submission in submissions:
        play.apply(*submission)
