"""The laptop's desk, which has its names from the club's record, and files its matches there."""

from pathlib import Path

from bidglass._club.correction import MERGE, RENAME
from bidglass._club.handheld_files import Reported, reported
from bidglass._club.intake import Intake, heard_names
from bidglass._club.record import Record
from bidglass._messages.errors import UserError
from bidglass._table import Json
from bidglass._table.desk import Desk
from bidglass._table.hosted import records_of, result_of
from shared_rules.stored import results

_SOURCE = "laptop"  # in the record, where a handheld's matches have the stamp of its last letter


def report_of(stored: Json) -> Reported:
    """A hosted game, as a handheld would report it."""
    result = result_of(stored)
    result.season = 0  # so it joins the current one
    result.is_finished |= stored["is_won"]
    return reported(result, True, records_of(stored) + results.setting_records(stored["saved"]))


class ClubDesk(Desk):
    def __init__(self, record: Record, boards: Path | None) -> None:
        super().__init__(boards)
        self._record = record

    def todays_names(self, uses: list[tuple[str, int]]) -> list[str]:
        try:
            with self._record.reading() as club:
                people, renames = (
                    club.people,
                    [c for c in club.corrections if c.kind in (RENAME, MERGE)],
                )
        except UserError:
            return [name for name, _ in uses]
        changed = {each.details[key] for each in renames for key in ("old", "new")}

        def today(name: str, at: int) -> str:
            who = people.at(at).by_name.get(name) if name in changed else None
            return name if who is None else people.names[who]

        return [today(*use) for use in uses]

    def names(self, named_at: int) -> tuple[list[str], dict[str, str]]:
        """If the record cannot be read, the rosters' names must do, so that no game is stopped."""
        today: dict[str, str] = {}
        known = self._listed_names()
        try:
            with self._record.reading() as club:
                known |= club.people.by_name.keys()
                told = {"record": club.fact("id"), "corrected_at": named_at}
                today = {
                    old: club.people.names[who] for old, who in heard_names(club, told).items()
                }
        except UserError:
            pass  # filing says what is wrong
        return sorted(known, key=str.casefold), today

    def file(self, stored: Json) -> None:
        with self._record.changing() as club:
            told = {"record": club.fact("id"), "corrected_at": stored["named_at"], "stamp": _SOURCE}
            Intake(club, told).take(report_of(stored))
