"""The handheld's library files, as shared_rules/stored/library.py reads them."""

import io
import struct
import unicodedata
import zlib
from dataclasses import dataclass

from bidglass._formats.race import track_file
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._formats.roster import roster_file
from bidglass._formats.roster.names import MOST_NAMES, names_in
from bidglass._messages.errors import UserError
from shared_rules.race.track import unpack_track
from shared_rules.robots import packed
from shared_rules.stored import library
from shared_rules.stored.library import BOARDS, PUZZLES, ROSTERS, SECTIONS, TRACKS, Shelf

Key = tuple[int, str]  # no two items on a handheld have the same
KIND_NAMES = {
    BOARDS: "board",
    PUZZLES: "puzzle pack",
    TRACKS: "track",
    SECTIONS: "section",
    ROSTERS: "roster",
}
MAX_ITEMS = 1000
_LETTERS_WITHOUT_A_BASE = str.maketrans(
    {"ß": "ss", "æ": "ae", "Æ": "Ae", "ø": "o", "Ø": "O", "œ": "oe", "ł": "l", "Ł": "L"}
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
)


def _plain_ascii(name: str) -> str:
    """Accents are dropped; what is left outside ASCII becomes a question mark."""
    letters = unicodedata.normalize("NFKD", name.translate(_LETTERS_WITHOUT_A_BASE))
    return "".join(c if " " <= c <= "~" else "?" for c in letters if not unicodedata.combining(c))


@dataclass(frozen=True)
class Item:
    kind: int
    name: str
    data: bytes

    @property
    def key(self) -> Key:
        return self.kind, unicodedata.normalize("NFC", self.name).casefold()

    @property
    def record(self) -> bytes:
        name = self.name.encode()
        return bytes([len(name)]) + name + self.data

    @property
    def names(self) -> list[str]:
        """The names of a roster's players. Any other kind of item has none."""
        return names_in(self.data) if self.kind == ROSTERS else []

    def __str__(self) -> str:
        return f"{KIND_NAMES.get(self.kind, 'item')} {self.name}"

    def as_file(self) -> tuple[str, str]:
        """The item as a file: its suffix and its text."""
        if self.kind in (TRACKS, SECTIONS):
            file = track_file.TrackFile(self.name, unpack_track(self.data), self.kind == SECTIONS)
            return track_file.SUFFIXES[file.is_section], track_file.write_track(file)
        if self.kind == ROSTERS:
            return roster_file.SUFFIX, roster_file.write_roster(self.names)
        puzzles = [
            packed.unpack_puzzle(self.data, n) for n in range(packed.puzzle_count(self.data))
        ]
        return ".board", write_board(Entry(self.name, packed.unpack_position(self.data), puzzles))


def pack_library(items: list[Item]) -> bytes:
    items = sorted(items, key=lambda item: item.kind)
    counts = [sum(item.kind == kind for item in items) for kind in range(library.KINDS)]
    index = bytearray(struct.pack(library.HEADER, library.MAGIC, *counts))
    offset = library.HEADER_SIZE + library.ENTRY_SIZE * len(items)
    for item in items:
        title, record = _plain_ascii(item.name).encode()[:22].ljust(22, b"\0"), item.record
        index += struct.pack(library.ENTRY, offset, len(record), zlib.crc32(title + record), title)
        offset += len(record)
    return bytes(index) + b"".join(item.record for item in items)


def unpack_library(content: bytes) -> tuple[list[Item], int]:
    """The items that are whole, and how many are damaged."""
    items, damaged = [], 0
    for kind in range(library.KINDS) if content else ():
        shelf = Shelf(lambda: io.BytesIO(content), kind)
        if shelf.too_new:
            raise UserError(
                "a later Bidglass synced this handheld. It is left as it is; update Bidglass."
            )
        if shelf.damaged:
            return [], 1
        for index in range(min(shelf.count, MAX_ITEMS)):
            try:
                record = shelf.locate(index)[1]
                items.append(
                    Item(kind, record[1 : 1 + record[0]].decode(), record[1 + record[0] :])
                )
            except ValueError:
                damaged += 1
    return items, damaged


def shown_names(items: list[Item]) -> dict[str, str]:
    """The names of all rosters, each with its short form."""
    rosters = (item.data.decode(errors="replace") for item in items if item.kind == ROSTERS)
    rows = (line.split("\t") for roster in rosters for line in roster.split("\n"))
    return {row[0]: row[-1] for row in rows}


def too_many_names(items: list[Item]) -> str:
    """The complaint if the rosters have more names than a handheld takes, or else an empty text."""
    names = {name for item in items for name in item.names}
    most = MOST_NAMES
    return (
        f"rosters hold {len(names)} names; the handheld takes {most}" if len(names) > most else ""
    )
