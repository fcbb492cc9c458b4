"""The .players files, which follow a rename."""

from pathlib import Path

from bidglass._formats.folder.changes import BoardsFolder
from bidglass._formats.lines import LineError
from bidglass._formats.roster.roster_file import roster_of
from bidglass._messages.errors import UserError


class Rosters:
    """The rosters of one boards folder. `changed` lists the files that have been written."""

    def __init__(self, folder: Path) -> None:
        self._folder = BoardsFolder(folder)
        self._files = self._folder.rosters()
        self.names = [name for names in self._files.values() for name in names]
        self.changed: list[Path] = []

    def _save(self, changes: dict[Path, list[str]], renamed: dict[str, str]) -> None:
        """Checks every changed roster before it writes the first."""
        checked = {}
        for path, names in changes.items():
            try:
                checked[path] = roster_of(names)
            except LineError as error:
                raise UserError(f"in {path}, {error.problem}") from None
        for path, roster in checked.items():
            self._folder.change_roster(path, roster, renamed)
            self.changed.append(path)

    def rename(self, old: str, new: str) -> bool:
        """Returns whether any roster had the old name.

        If the new name is listed already, the old one is just removed.
        """
        instead = [] if new in self.names else [new]
        changes = {
            path: [each for name in names for each in (instead if name == old else [name])] or [new]
            for path, names in self._files.items()
            if old in names and old != new
        }
        self._save(changes, {old: new})
        return bool(changes)

    def add(self, name: str, beside: str) -> None:
        for path, names in self._files.items():
            if beside in names and name not in self.names:
                self._save({path: [*names, name]}, {})
                return
