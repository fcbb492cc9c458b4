"""The document "history": all that the season's table needs, so that no log need be added up.

Version 2 has these keys. The laptop writes a whole new ledger into its letter; see letter.py.

- `season`, `table`: the table of that season's results that have been filed since the last fetch.
- `filed`: for each game, the id of the last that was filed.
- `last`: the id and the serial number of the newest filed result, and its share of the table.
- `ruled`: for the id of each game that the club has corrected, whether it is struck. The club's
  table holds those as the club has them.
- `names`: today's name for each that has changed since a filed result had it.
- `told`: what the laptop keeps here for itself. Of that, the handheld reads only `serial`, the
  last game's at that time.

The club's table at that fetch is the document "club", as filing a game has no room for it. Version 1
has its `season`, and its `table` without the games that were still saved here.

The ledger's version 1 had `season`, `filed` and a `table` by key, with guests and with wins for no points.
"""

from shared_rules import standings
from shared_rules.stored import results
from shared_rules.stored.results import Result

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterable
    from typing import Any

    from shared_rules.standings import Table

    Ledger = dict[str, Any]


def blank(season: int) -> "Ledger":
    return {
        "season": season, "table": {}, "filed": {}, "last": [0, -1, {}], "ruled": {},
        "names": {}, "told": {},
    }  # fmt: skip


def is_version_1(stored: "Ledger") -> bool:
    return "told" not in stored


def from_version_1(old: "Ledger", filed: "Iterable[Result]") -> "Ledger":
    ledger = blank(old["season"])
    table = {results.name_in(key): row for key, row in old["table"].items() if results.name_in(key)}
    for result in filed:
        is_ours = result.season == old["season"]
        share = result.share() if is_ours else {}
        scores = [player[1] for player in result.players]
        for name in share if result.is_finished and max(scores) <= 0 else ():
            table[name][1] -= share[name][2] == max(scores)
        _keep_if_last(ledger, result, share)
    ledger["table"], ledger["filed"] = table, old["filed"]
    return ledger


def for_season(ledger: "Ledger", season: int) -> "Ledger":
    if ledger["season"] != season:
        ledger["season"], ledger["table"], ledger["last"][2] = season, {}, {}
    return ledger


def is_ruled(ledger: "Ledger", result: Result) -> bool:
    return str(result.id) in ledger["ruled"]


def share_of(ledger: "Ledger", result: Result) -> "Table":
    """What a result that is not filed yet adds to the season's table."""
    is_left_out = result.is_struck or result.season != ledger["season"] or is_ruled(ledger, result)
    return {} if is_left_out else result.share()


def _keep_if_last(ledger: "Ledger", result: Result, share: "Table") -> None:
    if result.was_played() and result.serial >= ledger["last"][1]:
        ledger["last"] = [result.id, result.serial, share]


def file(ledger: "Ledger", result: Result) -> None:
    ledger["filed"][result.game] = result.id
    standings.add(ledger["table"], share_of(ledger, result))
    _keep_if_last(ledger, result, result.share() if result.season == ledger["season"] else {})


def season_table(ledger: "Ledger", club: "Ledger | None", unfiled: "Iterable[Result]") -> "Table":
    table: Table = dict(club["table"]) if club and club["season"] == ledger["season"] else {}
    for part in [ledger["table"]] + [share_of(ledger, each) for each in unfiled]:
        standings.add(table, part)
    return table
