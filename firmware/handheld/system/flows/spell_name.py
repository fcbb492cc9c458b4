"""Spelling a name."""

from handheld.runtime.device import Device
from handheld.system.views import name_entry as views
from handheld.ui import languages
from handheld.ui.gestures import CLICK, CLICKS, DOWNWARD, RIGHTWARD, TICK

NAME_LENGTH = 7


def _alphabets(device: Device) -> tuple[list[str], list[str]]:
    """Small letters and capitals. Guests may have the accents of any of our languages."""
    small, capital = list(" abcdefghijklmnopqrstuvwxyz"), list(" ABCDEFGHIJKLMNOPQRSTUVWXYZ")
    installed = languages.installed(device.folder)
    installed.sort(key=lambda language: language["code"] != device.settings["language"])
    for language in installed:
        for letter, large in zip(language["small"], language["capital"]):
            if letter not in small:
                small.append(letter)
                capital.append(large)
    return small + list("0123456789"), capital + list("0123456789")


def spelt_name(device: Device) -> str:
    """The name that the player spells, which is empty if they go back."""
    small, capital = _alphabets(device)
    codes, at, gesture = [0] * NAME_LENGTH, 0, TICK
    while gesture not in CLICKS:
        codes[at] = (codes[at] + DOWNWARD[gesture]) % len(small)
        at = (at + RIGHTWARD[gesture]) % NAME_LENGTH
        letters = [(small if any(codes[:n]) else capital)[code] for n, code in enumerate(codes)]
        gesture = device.show(views.letters, letters, at, repeat=True)
    return "".join(letters).strip() if gesture == CLICK else ""
