"""The regulars: those of the synced .players files, and those typed on the handheld.

A synced roster, version 1, is a line for each person: their name, and after a tab a shorter one
where that is too wide for the screen. The typed names are a list in the document "roster".
"""

from handheld.runtime.device import Device
from handheld.storage.library import shelf_in
from shared_rules.stored.library import ROSTERS
from shared_rules.stored.paths import LIBRARY


def synced() -> list[list[str]]:
    """The synced regulars, each as a name and its short form, which may be empty."""
    shelf, found = shelf_in(LIBRARY, ROSTERS), []
    for index in range(shelf.count):
        try:
            lines = shelf.load(index)[1].split(b"\n")
        except ValueError:
            continue  # `bidglass doctor` reports it
        found += [[part.decode() for part in (line + b"\t").split(b"\t")[:2]] for line in lines]
    return found


def short_names() -> dict[str, str]:
    return {name: short for name, short in synced() if short}


def typed(device: Device) -> list[str]:
    device.loop.save_now()  # what waits to be written is newer than the flash
    names: list[str] = device.store.load("roster") or []
    return names


def keep_typed(device: Device, names: list[str]) -> None:
    device.autosave.request("roster", lambda: names)
