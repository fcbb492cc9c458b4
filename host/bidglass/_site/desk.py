"""The site's desk. A browser has no club, so each match is a file, for a laptop to take in.

Such a file has the `match`, as `Hosted.stored` gives it, and the `date` on which it was first filed.
"""

import itertools
from datetime import date
from pathlib import Path

from bidglass._formats import export
from bidglass._table import Json, kept_file
from bidglass._table.desk import Desk
from bidglass._table.hosted import records_of, result_of
from shared_rules.stored.results import Result, name_in

_FOLDER = Path("matches")


def _checked_result(content: Json) -> Result:
    date.fromisoformat(content["date"])
    records_of(content["match"])
    return result_of(content["match"])


def checked(content: Json) -> Json:
    """Raises an error if a part of a match's file is damaged."""
    _checked_result(content)
    return content


def leads_to(earlier: Json, later: Json) -> bool:
    """A match's records are only ever added to, even by an undo."""
    return bool(later["records"][: len(earlier["records"])] == earlier["records"])


class SiteDesk(Desk):
    def __init__(self) -> None:
        super().__init__(None)
        paths = (path for path in _FOLDER.glob("*") if export.MATCH.fullmatch(path.as_posix()))
        found = ((path, kept_file.load(path, _checked_result)) for path in sorted(paths))
        self._players = {path: each.players for path, each in found if each}

    @property
    def match_count(self) -> int:
        return len(self._players)

    def todays_names(self, uses: list[tuple[str, int]]) -> list[str]:
        return [name for name, _ in uses]

    def names(self, named_at: int) -> tuple[list[str], dict[str, str]]:
        played = {name_in(key) for players in self._players.values() for key, _, _ in players}
        return sorted((played | self._listed_names()) - {""}, key=str.casefold), {}

    def file(self, stored: Json, day: str | None = None) -> None:
        """A match that two browsers have carried on differently gets two files."""
        result = result_of(stored)
        for ending in itertools.chain([""], (f"-{number}" for number in itertools.count(2))):
            path = _FOLDER / f"{result.game}-{result.id:08x}{ending}.json"
            known = kept_file.load(path, checked)
            if not known or leads_to(known["match"], stored):
                day = known["date"] if known else day or date.today().isoformat()
                kept_file.save(path, match=stored, date=day)
                self._players[path] = result.players
                return
            if leads_to(stored, known["match"]):
                return
