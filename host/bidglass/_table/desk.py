"""What a hosted game draws on and leaves behind: boards, tracks, people's names, and its result.

A desk waits for files, so call it in a thread.
"""

import abc
from pathlib import Path

from bidglass._formats.folder.changes import BoardsFolder
from bidglass._formats.folder.files import OWN_FOLDER
from bidglass._formats.lines import warnings_to
from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import DATA
from bidglass._table import Json
from bidglass._table.race_set_up import SECTIONS, Tracks
from bidglass._table.set_up import STORED, Boards
from shared_rules.robots.board import Position


class Desk(abc.ABC):
    """Without a folder of `boards`, a desk uses the usual folder and our examples."""

    def __init__(self, boards: Path | None) -> None:
        self._folder = boards or OWN_FOLDER
        self._folders = [self._folder] if boards else [DATA / "boards", self._folder]

    def _contents(self, *more: Path) -> list[object]:
        with warnings_to(lambda _: None):
            folders = map(BoardsFolder, (*more, *self._folders))
            return [each for folder in folders for each in folder.contents().values()]

    def tracks(self) -> Tracks:
        """The tracks and sections that are sound, with the sections that come with Bidglass."""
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

    def _listed_names(self) -> set[str]:
        return set().union(*BoardsFolder(self._folder).rosters().values())

    @abc.abstractmethod
    def todays_names(self, uses: list[tuple[str, int]]) -> list[str]:
        """Today's name for each of the `uses`, which are a name and the time of its use."""

    @abc.abstractmethod
    def names(self, named_at: int) -> tuple[list[str], dict[str, str]]:
        """The regulars, and today's name for each name that was in use at `named_at`."""

    @abc.abstractmethod
    def file(self, stored: Json) -> None:
        """Files the match as it stands, however often it has been filed before."""
