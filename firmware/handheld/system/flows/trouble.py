"""After an exception."""

from handheld import activities
from handheld.device import Device
from handheld.texts import _
from handheld.ui import dialogs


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
