"""The season's table, and starting a new season."""

from handheld.history import season
from handheld.history.views import tables as views
from handheld.runtime.device import Device
from handheld.storage import roster
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, DOWNWARD, LONG, TICK
from handheld.ui.texts import _
from shared_rules import standings
from shared_rules.stored import ledger
from shared_rules.stored.games import GAMES


def _wants_new_season(device: Device) -> bool:
    text = _("Start a new season? The table begins again, and the results stay.")
    return dialogs.confirm(device, _("New season"), text)


def show(device: Device) -> None:
    stored = season.stored_ledger(device)
    saved = [season.unfiled(device, game, stored["filed"]) for game in GAMES]
    club = device.store.load("club")
    dialogs.report_files(device)
    table = ledger.season_table(stored, club, [each[0] for each in saved if each])
    order, shorts, page, gesture = standings.ranked(table), roster.short_names(), 0, TICK
    while gesture != LONG:
        if gesture == CLICK and order and _wants_new_season(device):
            device.settings["season"], order = stored["season"] + 1, []
        page = (page + DOWNWARD[gesture]) % max((len(order) - 1) // views.ROWS + 1, 1)
        details = device.settings["season"], table, order, shorts, page
        gesture = device.show(views.standings, *details, repeat=True)
