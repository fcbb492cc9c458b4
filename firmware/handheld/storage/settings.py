"""Every setting, declared once. They are one saved document."""

from handheld.storage.autosave import Autosave
from handheld.storage.documents import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.stored.profiles import Profile

_BOTH = (False, True)
# Each key's default, and its values where they can be listed. Never change a value in place.
DECLARED: "dict[str, tuple[Any, tuple[Any, ...]]]" = {
    "language": ("", ()),  # a catalogue's code; until one is chosen, English
    "muted": (False, _BOTH),
    "zoomed": (False, _BOTH),
    "last": (["", ""], ()),  # see activities.py
    "seed": (0, ()),
    "checked_on": ({}, ()),  # the wiring on which the self-test learnt "hardware"
    "hardware": ({}, ()),
    "rules": ({}, ()),  # what differs from shared_rules' defaults, or all of them
    "race": ({}, ()),  # the same for the race's options
    "people": (
        [["", 2], ["", 3], ["", 0], ["", 1]],
        (),
    ),  # a name, a seat, any short name and handicap
    "sides": ([], ()),  # of the last printed board
    "draws": (["", False], ()),  # a quick game's kind of targets, and whether it is on that board
    "season": (1, ()),
    "games": (0, ()),  # how many have been begun
    "computer": (0, (0, 1, 2, 3)),  # its level + 1, or 0 for none
    # How many cars race; for each of four its bot's level or -1, its model and its lane.
    "drivers": ([2, [[-1, 0, 1], [0, 6, 3], [0, 4, 2], [0, 7, 0]]], ()),
    "racers": ([["", ""], ["", ""], ["", ""], ["", ""]], ()),  # each car's name and short name
    "offered_lessons": (False, _BOTH),
}


class Settings:
    def __init__(self, store: Store, autosave: Autosave, wiring: "Profile") -> None:
        self._stored: dict[str, Any] = store.load("settings") or {}
        self._autosave = autosave
        self.wiring = wiring

    def __getitem__(self, key: str) -> "Any":
        (default, values), value = DECLARED[key], self._stored.get(key)
        return default if value is None or (values and value not in values) else value

    def __setitem__(self, key: str, value: "Any") -> None:
        if value != self[key]:
            self._stored[key] = value
            self._autosave.request("settings", lambda: self._stored)

    def is_checked(self) -> bool:
        """What the self-test learnt holds only for the wiring that it was learnt on."""
        return bool(self["checked_on"] == self.wiring)
