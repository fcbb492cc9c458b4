"""Reading what the history knows beyond its logs: the ledger, and the saved games."""

from handheld.runtime.device import Device
from shared_rules.stored import ledger, results
from shared_rules.stored.games import GAMES
from shared_rules.stored.results import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.stored.ledger import Ledger


def stored_ledger(device: Device) -> "Ledger":
    device.loop.save_now()  # what waits to be written is newer than the flash
    season = device.settings["season"]
    stored = device.store.load("history") or ledger.blank(season)
    if ledger.is_version_1(stored):
        from handheld.history.files import filed_records

        filed = (results.unpacked(GAMES[each[0]], *each[1:]) for each in filed_records())
        stored = ledger.from_version_1(stored, filed)
        keep_ledger(device, stored)
    return ledger.for_season(stored, season)


def keep_ledger(device: Device, changed: "Ledger") -> None:
    device.autosave.request("history", lambda: changed)


def unfiled(device: Device, game: str, filed: dict[str, int]) -> "tuple[Result, Any] | None":
    """The saved game's result and its document, if it has begun and has not been filed."""
    try:
        document = device.store.load(game)
        result = results.of_saved(game, document) if document else None
    except (KeyError, IndexError, TypeError):  # One damaged save must not hide the other results.
        return None
    if not result or result.id == filed.get(game):
        return None
    # A laptop may have seen points that were undone, so it must hear of a game with none too.
    return (result, document) if result.serial or result.was_played() else None
