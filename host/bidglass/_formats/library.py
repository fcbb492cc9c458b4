"""The handheld's library files, and the laptop's folder that they are made from."""

import io
import re
import struct
import unicodedata
import zlib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import BinaryIO

from bidglass._errors import UserError
from bidglass._formats import roster_file, sides, track_file
from bidglass._formats.board_file import Entry, write_board
from bidglass._formats.font import packed_font
from bidglass._formats.positions import load_positions, select
from bidglass._formats.text import shorten, suffix_of
from handheld import library
from handheld.library import BOARDS, FONTS, PUZZLES, ROSTERS, SECTIONS, SIDES, TRACKS, Shelf
from shared_rules.race.track import pack_track, unpack_track
from shared_rules.robots import packed
from shared_rules.robots.board import Position
from shared_rules.robots.printed import SIDE_NAMES

DATA = Path(str(files("bidglass") / "data"))
OWN_FOLDER = Path("boards")
KIND_NAMES = {
    BOARDS: "board",
    PUZZLES: "puzzle pack",
    TRACKS: "track",
    SECTIONS: "section",
    ROSTERS: "roster",
}
MAX_ITEMS = 1000
_LONGEST_NAME = 100  # bytes
_LETTERS_WITHOUT_A_BASE = str.maketrans(
    {"ß": "ss", "æ": "ae", "Æ": "Ae", "ø": "o", "Ø": "O", "œ": "oe", "ł": "l", "Ł": "L"}
    | dict.fromkeys("\u2018\u2019", "'")
    | dict.fromkeys("\u201c\u201d", '"')
)


def plain_ascii(name: str) -> str:
    """Accents are dropped; what is left outside ASCII becomes a question mark."""
    letters = unicodedata.normalize("NFKD", name.translate(_LETTERS_WITHOUT_A_BASE))
    return "".join(c if " " <= c <= "~" else "?" for c in letters if not unicodedata.combining(c))


@dataclass(frozen=True)
class Item:
    kind: int
    name: str
    data: bytes

    @property
    def key(self) -> tuple[int, str]:
        return self.kind, unicodedata.normalize("NFC", self.name).casefold()

    @property
    def record(self) -> bytes:
        name = self.name.encode()
        return bytes([len(name)]) + name + self.data

    def __str__(self) -> str:
        return f"{KIND_NAMES.get(self.kind, 'item')} {self.name}"

    def as_file(self) -> tuple[str, str]:
        """Its suffix and its text."""
        if self.kind in (TRACKS, SECTIONS):
            file = track_file.TrackFile(self.name, unpack_track(self.data), self.kind == SECTIONS)
            return track_file.SUFFIXES[file.is_section], track_file.write_track(file)
        if self.kind == ROSTERS:
            return roster_file.SUFFIX, roster_file.write_roster(roster_file.names_in(self.data))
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
        title, record = plain_ascii(item.name).encode()[:22].ljust(22, b"\0"), item.record
        index += struct.pack(library.ENTRY, offset, len(record), zlib.crc32(title + record), title)
        offset += len(record)
    return bytes(index) + b"".join(item.record for item in items)


class _ShelfInMemory(Shelf):
    def __init__(self, content: bytes, kind: int) -> None:
        self._content = content
        super().__init__("", kind)

    def _open(self) -> BinaryIO:
        return io.BytesIO(self._content)


def unpack_library(content: bytes) -> tuple[list[Item], int]:
    """The items that are whole, and how many are damaged."""
    items, damaged = [], 0
    for kind in range(library.KINDS) if content else ():
        shelf = _ShelfInMemory(content, kind)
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


def _stem(path: Path) -> str:
    """As `boards pull` would name its file, so that it is known again."""
    return (
        re.sub(r"\W+", "-", path.name.lower().split(roster_file.SUFFIX)[0]).strip("-")[:24]
        or "club"
    )


def _item(path: Path) -> Item:
    if suffix_of(path) in track_file.SUFFIXES:
        file = track_file.load_track(path)
        if problems := file.problems():
            raise UserError(f"{path} is not sound: {problems[0]}. Open a way out.")
        item = Item(SECTIONS if file.is_section else TRACKS, file.name, pack_track(file.track))
    elif suffix_of(path) == roster_file.SUFFIX:
        item = Item(ROSTERS, _stem(path), roster_file.pack_roster(roster_file.load_roster(path)))
    else:
        entry = select(load_positions(str(path)), None)
        data = (
            packed.pack_puzzles(entry.puzzles)
            if entry.puzzles
            else packed.pack_position(entry.position)
        )
        item = Item(PUZZLES if entry.puzzles else BOARDS, entry.name, data)
    name = item.name.encode(errors="replace")
    if len(name) > _LONGEST_NAME:
        raise UserError(
            f"{path}: its name is over {_LONGEST_NAME} bytes. Add a shorter 'name:' line."
        )
    return Item(item.kind, unicodedata.normalize("NFC", name.decode()), item.data)


def default_folder() -> Path:
    """The user's own folder once there is one; until then, the boards that come with Bidglass."""
    return OWN_FOLDER if OWN_FOLDER.is_dir() else DATA / "boards"


def playable_files(folder: Path) -> list[Path]:
    if not folder.is_dir():
        raise UserError(f"{folder} is not a folder. Name the one that holds your .board files.")
    suffixes = (".board", roster_file.SUFFIX, *track_file.SUFFIXES)
    paths = [p for p in sorted(folder.rglob("*")) if suffix_of(p) in suffixes and p.name[0] != "."]
    if len(paths) > MAX_ITEMS:
        raise UserError(
            f"{folder} holds {len(paths)} files; the handheld takes {MAX_ITEMS}. Move some."
        )
    return paths


def scan_folder(folder: Path) -> tuple[dict[tuple[int, str], tuple[Item, Path]], list[str]]:
    """Each item and its file, by the item's key, and a message for each bad file."""
    found: dict[tuple[int, str], tuple[Item, Path]] = {}
    errors = []
    for path in playable_files(folder):
        try:
            item = _item(path)
            if item.key in found:
                raise UserError(
                    f"{path} and {found[item.key][1]} are both named {shorten(item.name)}. Rename one."
                )
            found[item.key] = item, path
        except UserError as error:
            errors.append(str(error))
    if problem := too_many_names([item for item, _ in found.values()]):
        errors.append(f"{folder}: its {problem}")
    return found, errors


def too_many_names(items: list[Item]) -> str:
    names = {n for item in items if item.kind == ROSTERS for n in roster_file.names_in(item.data)}
    most = roster_file.MOST_NAMES
    return f"rosters hold {len(names)} names; the handheld takes {most}. Remove some." * (
        len(names) > most
    )


def read_folder(folder: Path) -> tuple[list[Item], list[str]]:
    found, errors = scan_folder(folder)
    return [found[key][0] for key in sorted(found)], errors


@cache
def built_in_library() -> bytes:
    """What every handheld has: the font, the printed sides and our track sections."""
    items = [
        Item(SIDES, name, packed.pack_position(Position(sides.side(name)))) for name in SIDE_NAMES
    ]
    sections = [_item(path) for path in playable_files(DATA / "sections")]
    return pack_library([Item(FONTS, "font", packed_font()), *items, *sections])
