"""Leafing through the legend, with the clock stopped and the controller hidden."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views import legend as views
from handheld.ui.gestures import CLICKS, DOWNWARD, LONG, RIGHTWARD, TICK
from shared_rules.race import events


def leaf_through(play: RaceInPlay) -> int:
    """Returns the kind of click that ended it."""
    gesture = TICK
    while gesture not in CLICKS:
        step = RIGHTWARD[gesture] + DOWNWARD[gesture]
        play.legend_page = (play.legend_page + step) % views.page_count(play.game)
        gesture = play.device.show(views.page, play.game, play.legend_page, play.legend_hint())
    return gesture


def show(play: RaceInPlay) -> None:
    """Another long click leads on to the menu."""
    is_running = not play.game.glass.paused and not play.apply(events.PAUSE)
    if leaf_through(play) == LONG:
        play.open_menu()
    if is_running:
        play.apply(events.PAUSE)
