"""Leafing through the results, and striking the last one."""

from handheld.history import files, season
from handheld.history.log import numbers, opened
from handheld.history.views import tables as views
from handheld.runtime.device import Device
from handheld.storage import roster
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, CLICKS, DOWNWARD, RIGHTWARD, TICK
from handheld.ui.texts import _
from shared_rules import standings
from shared_rules.stored import ledger, results
from shared_rules.stored.games import GAMES
from shared_rules.stored.log_records import records_in
from shared_rules.stored.logs import NOTE, RESULTS, ROUNDS, note_of
from shared_rules.stored.results import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.stored.ledger import Ledger

    # A filed result's serial, kind and id; its file, offset and size.
    Place = tuple[int, int, int, int, int, int]


def _filed(but: list[int]) -> "list[Place]":
    """Where the filed results lie, the newest first and without the ids in `but`.

    The results themselves would not fit the heap.
    """
    found = {}
    for number in numbers(RESULTS):
        content = files.read(RESULTS, number)
        for kind, game_id, body in records_in(content)[0]:
            serial = results.serial_if_played(body)
            if serial is not None and game_id not in but:
                found[game_id] = serial, kind, game_id, number, content.find(body), len(body)
    # MicroPython sorts an ordered list slowly, so this sorts a dict's values, which are in no order.
    return sorted(found.values(), reverse=True)


def _newest_first(device: Device, stored: "Ledger") -> "list[Result | Place]":
    found = [season.unfiled(device, game, stored["filed"]) for game in GAMES]
    dialogs.report_files(device)
    saved = [each[0] for each in found if each and each[0].was_played()]
    filed = _filed([result.id for result in saved])
    last = device.settings["last"][0]
    listed: list[Result | Place] = list(filed)
    # Entries are removed from the back, so that the places before them stay as they are.
    for result in sorted(saved, key=lambda each: (each.game == last, each.serial)):
        newer = [] if result.game == last else [each for each in filed if each[0] > result.serial]
        listed.insert(len(newer), result)
    return listed


def _result_at(place: "Result | Place") -> Result:
    if isinstance(place, Result):
        return place
    kind, game_id, number, offset, size = place[1:]
    return results.unpacked(GAMES[kind], game_id, files.read(RESULTS, number, offset, size))


def _is_agreed(device: Device, result: Result) -> bool:
    if result.is_struck:
        return dialogs.confirm(device, _("Count"), _("Let this result count in the table again?"))
    return dialogs.confirm(device, _("Strike"), _("Strike this result from the season's table?"))


def _turn_strike(device: Device, stored: "Ledger", result: Result) -> None:
    """Strikes a result, or lets it count again."""
    kind, saved = GAMES.index(result.game), season.unfiled(device, result.game, stored["filed"])
    result.is_struck = not result.is_struck
    note = note_of((result.rounds, result.is_struck))
    opened(device.autosave, ROUNDS).add(kind + NOTE, result.id, note)
    if saved and saved[0].id == result.id:
        document = saved[1]
        if not document.pop("struck", False):
            document["struck"] = True
        device.autosave.request(result.game, lambda: document)
    else:
        opened(device.autosave, RESULTS).add(kind, result.id, result.packed())
        if stored["last"][0] == result.id:
            standings.add(stored["table"], stored["last"][2], -1 if result.is_struck else 1)
        season.keep_ledger(device, stored)
    device.loop.save_now()


def show(device: Device) -> None:
    stored = season.stored_ledger(device)
    found, shorts = _newest_first(device, stored), roster.short_names()
    if not found:
        dialogs.message(device, _("Results"), _("Every game that you play will be listed here."))
        return
    last = found[0] = _result_at(found[0])
    index, page, gesture = 0, 0, TICK
    while gesture not in CLICKS:
        index = (index + RIGHTWARD[gesture]) % len(found)
        result = _result_at(found[index])
        pages = (len(result.players) - 1) // views.PLAYERS_A_PAGE + 1
        page = 0 if RIGHTWARD[gesture] else (page + DOWNWARD[gesture]) % pages
        details = result, stored, shorts, page, index, len(found)
        gesture = device.show(views.result, *details, repeat=True)
        if gesture == CLICK and not index:
            gesture = TICK
            if ledger.is_ruled(stored, last):
                device.refuse(_("Correct it on the laptop"))
            elif _is_agreed(device, last):
                _turn_strike(device, stored, last)
