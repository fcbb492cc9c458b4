"""The last results, and the season's table."""

from handheld import roster
from handheld.device import Device
from handheld.gestures import CLICK, CLICKS, DOWNWARD, LONG, RIGHTWARD, TICK
from handheld.history import files, results, season
from handheld.history.log import GAMES, RESULTS, numbers
from handheld.history.results import Result
from handheld.history.views import tables as views
from handheld.texts import _
from handheld.ui import dialogs

TYPE_CHECKING = False
if TYPE_CHECKING:
    Place = tuple[int, int, int, int, int]  # a result's serial and kind; its file, offset and size


def _saved_results(device: Device, filed: dict[str, int]) -> list[Result]:
    found = [season.unfiled(device, game, filed) for game in GAMES]
    dialogs.report_files(device)
    return [each[0] for each in found if each]


def _filed(but: list[int]) -> "list[Place]":
    """The newest first, without these ids. There is no room in memory for more than their places."""
    found = {}
    for number in numbers(RESULTS):
        content = files.read(RESULTS, number)
        for kind, game_id, body in files.records_in(content)[0]:
            if game_id not in but:
                found[game_id] = (
                    results.serial_of(body),
                    kind,
                    number,
                    content.find(body),
                    len(body),
                )
    # MicroPython's sort is slow on a list that is in order already, but a dict's is by chance.
    return sorted(found.values(), reverse=True)


def _newest_first(device: Device) -> "list[Result | Place]":
    saved = _saved_results(device, season.ledger(device)["filed"])
    filed = _filed([result.id for result in saved])
    last = device.settings["last"][0]
    listed: list[Result | Place] = list(filed)
    # From the back, so that the places before it stay as they are.
    for result in sorted(saved, key=lambda each: (each.game == last, each.serial)):
        newer = [] if result.game == last else [each for each in filed if each[0] > result.serial]
        listed.insert(len(newer), result)
    return listed


def _result_at(place: "Result | Place") -> Result:
    if isinstance(place, Result):
        return place
    kind, number, offset, size = place[1:]
    return results.unpacked(GAMES[kind], 0, files.read(RESULTS, number, offset, size))


def _short_names() -> dict[str, str]:
    return {name: short for name, short in roster.synced() if short}


def show_results(device: Device) -> None:
    found, shorts = _newest_first(device), _short_names()
    if not found:
        dialogs.message(device, _("Results"), _("Every game that you play will be listed here."))
    index, page, gesture = 0, 0, TICK
    while found and gesture not in CLICKS:
        index = (index + RIGHTWARD[gesture]) % len(found)
        result = _result_at(found[index])
        pages = (len(result.players) - 1) // views.PLAYERS_A_PAGE + 1
        page = 0 if RIGHTWARD[gesture] else (page + DOWNWARD[gesture]) % pages
        gesture = device.show(views.result, result, shorts, page, index, len(found), repeat=True)


def _wants_new_season(device: Device) -> bool:
    text = _("Start a new season? The table begins again, and the results stay.")
    return dialogs.confirm(device, _("New season"), text)


def show_standings(device: Device) -> None:
    ledger = season.ledger(device)
    table = ledger["table"]
    for result in _saved_results(device, ledger["filed"]):
        if result.season == ledger["season"]:
            results.tally(table, result)
    order, page, gesture = results.ranked(table), 0, TICK
    shorts = _short_names()
    while gesture != LONG:
        if gesture == CLICK and order and _wants_new_season(device):
            device.settings["season"], order = ledger["season"] + 1, []
        page = (page + DOWNWARD[gesture]) % max((len(order) - 1) // views.ROWS + 1, 1)
        details = device.settings["season"], table, order, shorts, page
        gesture = device.show(views.standings, *details, repeat=True)
