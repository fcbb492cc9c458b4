"""What the laptop's game gets from the club, and gives it. It waits for files, so call it in a thread."""

from pathlib import Path

from bidglass._club.correction import MERGE, RENAME
from bidglass._club.handheld_files import reported
from bidglass._club.intake import Intake, heard_names
from bidglass._club.record import Record
from bidglass._club.rosters import Rosters
from bidglass._errors import UserError
from bidglass._formats.boards_folder import BoardsFolder
from bidglass._formats.folder import OWN_FOLDER
from bidglass._formats.lines import warnings_to
from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import DATA
from bidglass._table import Json
from bidglass._table.hosted import records_of
from bidglass._table.race_set_up import SECTIONS, Tracks
from bidglass._table.set_up import STORED, Boards
from shared_rules.robots.board import Position
from shared_rules.stored import results

_SOURCE = "laptop"  # in the record, where a handheld's matches have the stamp of its last letter


class ClubDesk:
    """Without a folder of `boards`, it has our usual one and the examples."""

    def __init__(self, record: Record, boards: Path | None) -> None:
        self._record, self._folder = record, boards or OWN_FOLDER
        self._folders = [self._folder] if boards else [DATA / "boards", self._folder]

    def _contents(self, *more: Path) -> list[object]:
        with warnings_to(lambda _: None):
            folders = map(BoardsFolder, (*more, *self._folders))
            return [each for folder in folders for each in folder.contents().values()]

    def tracks(self) -> Tracks:
        """The sound ones, with our own sections."""
        found = [each for each in self._contents(DATA / "sections") if isinstance(each, TrackFile)]
        return {
            (SECTIONS if each.is_section else STORED, each.name): each
            for each in sorted(found, key=lambda each: each.name.casefold())
            if not each.problems()
        }

    def boards(self) -> Boards:
        found = self._contents()
        entries = [each for each in found if isinstance(each, Entry) and not each.puzzles]
        return {
            each.name: each.position for each in sorted(entries, key=lambda e: e.name.casefold())
        }

    def packs(self) -> dict[str, list[Position]]:
        found = [each for each in self._contents() if isinstance(each, Entry) and each.puzzles]
        return {
            each.name: [position for position, _ in each.puzzles]
            for each in sorted(found, key=lambda each: each.name.casefold())
        }

    def todays_names(self, uses: list[tuple[str, int]]) -> list[str]:
        """For names, each with the time at which it was used."""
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
        """The regulars, and today's name for each of that time. A record in trouble stops no game."""
        today: dict[str, str] = {}
        known = set(Rosters(self._folder).names)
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
        """The match as it stands, however often it has been filed before."""
        result = results.of_saved(stored["game"], stored["saved"])
        result.season = 0  # so it joins the current one
        result.is_finished |= stored["is_won"]
        records = records_of(stored) + results.setting_records(stored["saved"])
        with self._record.changing() as club:
            told = {"record": club.fact("id"), "corrected_at": stored["named_at"], "stamp": _SOURCE}
            Intake(club, told).take(reported(result, True, records))
