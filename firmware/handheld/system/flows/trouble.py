"""After an exception, or a Ctrl-C."""

from handheld.runtime import activities
from handheld.runtime.device import Device
from handheld.ui import dialogs, layouts
from handheld.ui.texts import _


def apologise(device: Device, problem: str) -> None:
    """Unless the player wants the menu, the next start resumes the game."""
    text = _("Something broke ({error}). The game is saved. 'bidglass doctor' has the details.")
    if dialogs.message(device, _("Sorry!"), text.format(error=problem), _("● resume  ▬ menu")):
        return
    last, state = device.settings["last"]
    question = _("If it breaks again each time, a new game will help. Drop the saved one?")
    if state == activities.PLAYING and dialogs.confirm(device, _("Drop the game?"), question):
        device.autosave.request(last, lambda: None)
        device.settings["last"] = ["", ""]
    activities.note_left(device.settings, last)


def say_stopped(device: Device) -> None:
    """Says that the game has stopped.

    Otherwise the last picture would stay, and look as if the game ran on.
    """
    text = _(
        "If the computer is at work on it, wait. Otherwise unplug it, and switch it off and on."
    )
    device.screen.show_for_good(
        layouts.message, _("Stopped by USB"), text, _("Your game will resume")
    )
