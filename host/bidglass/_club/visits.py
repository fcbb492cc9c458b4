"""A visit to a handheld: the record takes in its matches, and leaves it a letter."""

import contextlib
import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Protocol

from bidglass._club import handheld_files, letters, named_records
from bidglass._club.club import Club
from bidglass._club.intake import take_in
from bidglass._club.record import Record
from bidglass._formats.documents import next_copy
from bidglass._formats.library import Item, pack_library, shown_names, unpack_library
from bidglass._formats.lines import give_warning
from bidglass._formats.roster.names import pack_roster
from bidglass._formats.roster.roster_file import roster_of
from bidglass._formats.text import LARGEST_FILE, read_bytes, write_file
from bidglass._messages.errors import UserError
from shared_rules.stored import framing, paths

if TYPE_CHECKING:
    from bidglass._device.link import Link

_LETTER, _LIBRARY = (path.rpartition("/")[2] for path in (paths.LETTER, paths.LIBRARY))


class Flash(Protocol):
    """A handheld's data folder. A file is written whole or not at all."""

    def names(self) -> list[str]: ...
    def read(self, name: str) -> bytes: ...
    def write(self, name: str, content: bytes) -> None: ...


class OverUsb:
    def __init__(self, link: "Link") -> None:
        self._link = link

    def names(self) -> list[str]:
        return list(self._link.call("names", paths.DATA))

    def read(self, name: str) -> bytes:
        return self._link.read(f"{paths.DATA}/{name}") or b""

    def write(self, name: str, content: bytes) -> None:
        self._link.replace(f"{paths.DATA}/{name}", content)


class Simulated:
    """The simulator's data folder. The simulator may be running meanwhile."""

    def __init__(self, root: Path) -> None:
        self._folder = root / paths.DATA.lstrip("/")
        if not self._folder.is_dir():
            raise UserError(
                f"no simulator has played in {root}. Name the folder that 'bidglass sim --data' had."
            )

    def names(self) -> list[str]:
        return os.listdir(self._folder)

    def read(self, name: str) -> bytes:
        try:
            return read_bytes(self._folder / name, LARGEST_FILE)
        except UserError:
            if os.path.lexists(self._folder / name):
                raise
            return b""

    def write(self, name: str, content: bytes) -> None:
        write_file(self._folder / name, content)


def _renamed(item: Item, renamed: dict[str, str]) -> Item:
    if renamed.keys().isdisjoint(item.names):
        return item
    names = list(dict.fromkeys(renamed.get(name, name) for name in item.names))
    try:
        return replace(item, data=pack_roster(roster_of(names)))
    except UserError:
        give_warning(f"the handheld's {item} cannot take the new names. Mend its file, and sync.")
        return item


class Visit:
    """A visit fetches as soon as it is made. Make any corrections, and then call `leave`."""

    def __init__(self, record: Record, flash: Flash) -> None:
        self._record, self._flash = record, flash
        # The ledger comes first. If a game is filed while the rest is read, the letter is void.
        wanted = filter(handheld_files.WANTED.fullmatch, flash.names())
        names = sorted(wanted, key=lambda name: not name.startswith("history."))
        self._files = {name: flash.read(name) for name in names}
        self.fetched = handheld_files.read(self._files)
        for name in self.fetched.damaged:
            give_warning(f"the handheld's '{name}' is damaged. What can be read of it is here.")
        with record.changing() as club:
            season = 0 if club.is_empty else club.season
            self._numbers = take_in(club, self.fetched)
            self.has_started_season = 0 < season < club.season

    def _follow_renames(self, club: Club) -> list[Item]:
        """Renames people in the handheld's own rosters, and returns its library."""
        items, damaged = unpack_library(self._flash.read(_LIBRARY))
        renamed = letters.renamed_since(club, self.fetched.ledger["told"])
        new = [_renamed(item, renamed) for item in items]
        if new != items and not damaged:
            self._flash.write(_LIBRARY, pack_library(new))
        return new

    def leave(self, synced: list[Item] | None = None) -> None:
        """Leaves the letter, once the record is safely written.

        `synced` is the handheld's library, if a sync has just written that.
        """
        with self._record.reading() as club:

            def shown() -> dict[str, str]:
                return shown_names(self._follow_renames(club) if synced is None else synced)

            letter = letters.letter_for(club, self.fetched, self._numbers, shown)
        whole = {log: max(files, default=1) - 1 for log, files in self.fetched.log_files.items()}
        if any(whole.values()) and (mark := next_copy("fetched", self._files, whole)):
            self._flash.write(*mark)
        content = framing.encode(letter, 0)
        # A letter that is still waiting may be out of date.
        if (letter or _LETTER in self._files) and content != self._files.get(_LETTER):
            self._flash.write(_LETTER, content)
        if self._record.is_named:
            named_records.remember(self._record)


@contextlib.contextmanager
def visiting(record: Record, flash: Flash | None) -> Iterator[Visit | None]:
    """A visit around a block of corrections. With no handheld, it does nothing."""
    visit = Visit(record, flash) if flash else None
    yield visit
    if visit:
        visit.leave()
