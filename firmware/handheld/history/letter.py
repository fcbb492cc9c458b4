"""Taking in the letter that a laptop leaves at a fetch: the club's season, names and totals.

It is one file, so it arrives whole or not at all. Version 1 is a document with these keys:

- `seen`: the ledger's sequence number and the season, as the laptop read them. If either has
  changed since, the letter is out of date.
- `ledger`, `club`: the new documents; see ledger.py.
- `renamed`: for each name that has changed, the new one and its short form.
- `seasons`: for the id of each saved game that the club knows, its season.
- `typed`: the new list of typed names.
"""

import json
import os

from handheld.history.season import keep_ledger
from handheld.runtime.device import Device
from handheld.storage import roster
from shared_rules.stored.framing import TooNewError, unframe
from shared_rules.stored.games import GAMES
from shared_rules.stored.paths import LETTER

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Renamed = dict[str, list[str]]


def _rename_seated(device: Device, renamed: "Renamed") -> None:
    settings, people = device.settings, []
    for person in settings["people"]:
        name, short = renamed.get(person[0], (person[0], "".join(person[2:3])))
        people.append([name, person[1]] + [short] * bool(short or person[3:]) + person[3:])
    settings["people"] = people
    settings["racers"] = [renamed.get(racer[0], racer) for racer in settings["racers"]]


def _update_game(device: Device, game: str, letter: "dict[str, Any]") -> None:
    document = device.store.load(game)
    if not document or "label" not in document:
        return
    label, has_changed = document["label"], False
    season = letter["seasons"].get(str(label[0]), letter["ledger"]["season"])
    if label[1] not in (0, season):
        label[1], has_changed = season, True
    for step in document["steps"]:
        for player in step.get("players") or step.get("drivers") or ():
            if player.get("name") in letter["renamed"]:
                player["name"], player["short"] = letter["renamed"][player["name"]]
                has_changed = True
    if has_changed:
        device.autosave.request(game, lambda: document)
        device.loop.save_now()


def _apply(device: Device, letter: "dict[str, Any]") -> None:
    """The ledger is written last, so that after a power cut the letter still holds."""
    for game in GAMES:
        _update_game(device, game, letter)
    _rename_seated(device, letter["renamed"])
    device.settings["season"] = letter["ledger"]["season"]
    if letter["typed"] != roster.typed(device):
        roster.keep_typed(device, letter["typed"])
    device.autosave.request("club", lambda: letter["club"])
    device.loop.save_now()
    keep_ledger(device, letter["ledger"])
    device.loop.save_now()


def take_in(device: Device, content: bytes) -> None:
    """A letter that is damaged or out of date is dropped, as the next fetch writes another."""
    device.loop.save_now()
    try:
        letter = json.loads(unframe(content)[2])
        sequence, season = letter["seen"]
        is_same_season = device.settings["season"] in (season, letter["ledger"]["season"])
        if is_same_season and sequence == device.store.sequence("history"):
            _apply(device, letter)
    except (ValueError, LookupError, TypeError, TooNewError):
        pass
    os.remove(LETTER)
