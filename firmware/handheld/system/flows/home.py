"""The home menu."""

from handheld.history.inbox import take_in_letter
from handheld.runtime import activities
from handheld.runtime.device import Device
from handheld.system.views import home as views
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, TICK, UP
from handheld.ui.texts import _
from shared_rules.stored import games

_GAMES = {UP: games.REFEREE, RIGHT: games.RACE, LEFT: games.QUICK}
_OTHERS = (activities.PUZZLES, activities.SETTINGS, activities.SELF_TEST)


def _look_back(device: Device, at_standings: bool) -> None:
    device.busy()
    __import__("shared_rules.stored.results")  # A nested import is too deep for the C stack.
    if at_standings:
        from handheld.history.flows.season_table import show
    else:
        from handheld.history.flows.last_results import show

    show(device)


def _more(device: Device) -> "str | None":
    """The last two rows also answer to a sideways flick."""
    rows = [
        _("Puzzles"),
        _("Settings"),
        _("Self-test"),
        _("Results") + "\t←",
        _("Standings") + "\t→",
    ]
    index = 0
    while True:
        index, gesture = dialogs.pick(device, _("More"), rows, index, _("↕ choose  ● ok  ▬ back"))
        if gesture == LONG:
            return None
        if gesture == CLICK and index < len(_OTHERS):
            return _OTHERS[index]
        _look_back(device, index == len(rows) - 1 if gesture == CLICK else gesture == RIGHT)


def _wants_self_test(device: Device) -> bool:
    """Offers the self-test by clicks alone, for a stick whose flicks do not count."""
    text = _("Do flicks do nothing, or go the wrong way? Then run the self-test.")
    return dialogs.message(device, _("Self-test"), text, _("● yes  ▬ no"))


def choose(device: Device) -> tuple[str, int]:
    """Returns the chosen activity, and how to enter it."""
    dialogs.report_files(device)
    last, state = activities.last_game(device.settings)
    while True:
        gesture = device.show(views.home, device.battery.level(), last, state)
        if gesture != TICK:
            take_in_letter(device)  # A letter can reach the simulator while it runs.
        if gesture == CLICK and last:
            return last, activities.RESUME
        if gesture == LONG and _wants_self_test(device):
            return activities.SELF_TEST, activities.NEW
        if gesture == CLICK:
            device.screen.toast(_("Flick towards a game"))
        chosen = _more(device) if gesture == DOWN else _GAMES.get(gesture)
        if chosen:
            return chosen, activities.NEW
