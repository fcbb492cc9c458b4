"""Choosing the language."""

from handheld.runtime.device import Device
from handheld.ui import languages, layouts, texts
from handheld.ui.gestures import CLICK, CLICKS, DOWNWARD, TICK
from handheld.ui.texts import _


def choose(device: Device) -> bool:
    """The screen speaks whichever language is highlighted. Returns whether it has changed."""
    installed = languages.installed(device.folder)
    codes, names = [each["code"] for each in installed], [each["name"] for each in installed]
    chosen = device.settings["language"]
    index, gesture = codes.index(chosen) if chosen in codes else 0, TICK
    while gesture not in CLICKS:
        index = (index + DOWNWARD[gesture]) % len(codes)
        texts.use(device.folder, codes[index])
        gesture = device.show(
            layouts.listing, _("Language"), names, index, _("↕ choose  ● ok  ▬ back")
        )
    device.settings["language"] = codes[index] if gesture == CLICK else chosen or texts.ENGLISH
    texts.use(device.folder, device.settings["language"])
    return bool(device.settings["language"] != (chosen or texts.ENGLISH))
