"""The home menu."""

from handheld import activities
from handheld.device import Device
from handheld.gestures import CLICK, CLICKS, DOWN, LEFT, RIGHT, UP
from handheld.system.views import home as views
from handheld.texts import _
from handheld.ui import dialogs

_GAMES = {UP: activities.REFEREE, RIGHT: activities.RACE, LEFT: activities.QUICK}


def _more(device: Device) -> "str | None":
    entries = [
        (_("Puzzles"), lambda: activities.PUZZLES),
        (_("Settings"), lambda: activities.SETTINGS),
        (_("Self-test"), lambda: activities.SELF_TEST),
    ]
    activity: str | None = dialogs.menu_once(device, _("More"), entries)()
    return activity


def choose(device: Device) -> tuple[str, int]:
    """An activity, and how to enter it."""
    dialogs.report_files(device)
    last, state = activities.last_game(device.settings)
    while True:
        gesture = device.show(views.home, device.battery.level(), last, state)
        if gesture == CLICK and last:
            return last, activities.RESUME
        if gesture in CLICKS:
            device.screen.toast(_("Flick towards a game"))
        chosen = _more(device) if gesture == DOWN else _GAMES.get(gesture)
        if chosen:
            return chosen, activities.NEW
