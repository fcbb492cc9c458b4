"""Filing a game that a new one replaces, and making room. The player hears before anything is lost."""

from handheld.history import files, season
from handheld.history.log import Log, opened
from handheld.runtime.device import Device
from handheld.ui import dialogs
from handheld.ui.texts import _
from shared_rules.stored import ledger, results
from shared_rules.stored.games import GAMES
from shared_rules.stored.logs import RESULTS


def _file(device: Device, game: str, rounds: Log) -> bool:
    """Returns whether the results have begun the last file."""
    stored = season.stored_ledger(device)
    saved = season.unfiled(device, game, stored["filed"])
    if not saved:
        return False
    (result, document), kind, log = saved, GAMES.index(game), opened(device.autosave, RESULTS)
    for added, body in results.setting_records(document):
        # The result is written last, so it outlasts its rounds.
        rounds.add(kind + added, result.id, body)
    log.add(kind, result.id, result.packed())
    ledger.file(stored, result)
    season.keep_ledger(device, stored)
    return log.needs_room


def _make_room(device: Device, has_grown: bool) -> None:
    """Drops files. The player is warned one file ahead, and again before a file goes."""
    device.loop.save_now()
    is_warned = False
    while True:
        oldest = files.next_to_drop()
        if not oldest:
            return
        log, number, must_go = oldest
        is_fetched = number <= (device.store.load("fetched") or {}).get(log, 0)
        if (must_go or has_grown) and not (is_fetched or is_warned):
            text = _("The oldest games must go. To keep them, run 'bidglass history' on a laptop.")
            hint = _("● ok  ▬ not now") if must_go else ""
            if not dialogs.message(device, _("The history is full"), text, hint):
                return
            is_warned = True
        if not must_go:
            return
        files.drop(log, number)


def keep(device: Device, rounds: Log, replaced: str) -> None:
    """Files the saved game of the name `replaced`, if one is given."""
    has_grown = bool(replaced) and _file(device, replaced, rounds)
    _make_room(device, has_grown or rounds.needs_room)
