"""What the history knows beyond its logs: the saved games, and the document "history".

That holds the "table" of the results that were filed in its "season", so that it need not be added
up again, and under "filed" the id of the last of each game.
"""

from handheld.device import Device
from handheld.history import results
from handheld.history.results import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def ledger(device: Device) -> "dict[str, Any]":
    device.loop.save_now()  # what waits to be written is newer than the flash
    stored, season = device.store.load("history") or {}, device.settings["season"]
    table = stored["table"] if stored.get("season") == season else {}
    return {"season": season, "table": table, "filed": stored.get("filed", {})}


def unfiled(device: Device, game: str, filed: dict[str, int]) -> "tuple[Result, Any] | None":
    """The saved game's result and its document, if it counts and has not been filed."""
    try:
        document = device.store.load(game)
        result = results.of_saved(game, document) if document else None
    except (KeyError, IndexError, TypeError):  # a save that breaks its game must not break all
        return None
    is_wanted = result and result.counts() and result.id != filed.get(game)
    return (result, document) if result and is_wanted else None
