"""What a file holds, and that as an item of the handheld's library."""

import os
import re
import unicodedata
from pathlib import Path

from bidglass._formats.library import Item
from bidglass._formats.race import track_file
from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import parse_positions
from bidglass._formats.roster import roster_file
from bidglass._formats.roster.names import pack_roster
from bidglass._formats.text import (
    LARGEST_FILE,
    SMALL_FILE,
    decoded,
    read_bytes,
    suffix_of,
)
from bidglass._messages.errors import UserError
from shared_rules.race.track import pack_track
from shared_rules.robots import packed
from shared_rules.stored.library import BOARDS, PUZZLES, ROSTERS, SECTIONS, TRACKS

_MOST_MARKS = 255  # of targets, and of barriers: each count is a byte

Content = Entry | TrackFile | dict[str, str]


class UnsoundError(UserError):
    def __init__(self, path: Path, file: TrackFile) -> None:
        super().__init__(f"{path} is not sound: {file.problems()[0]}. Open a way out.")
        self.path, self.file = path, file


def bytes_in(path: Path) -> bytes:
    if os.path.exists(path) and not os.path.isfile(path):
        raise UserError(f"{path} is not a plain file. Move it away.")
    return read_bytes(path, LARGEST_FILE if suffix_of(path) == ".board" else SMALL_FILE)


def content_of(data: bytes, path: Path) -> Content:
    """Reads the data as a file with this name would be read."""
    return parsed(decoded(data, str(path)).text, path)


def parsed(text: str, path: Path) -> Content:
    suffix = suffix_of(path)
    if suffix in track_file.SUFFIXES:
        return track_file.parse_track(text, str(path), path.stem, suffix == ".section")
    if suffix == roster_file.SUFFIX:
        return roster_file.parse_roster(text, str(path))
    first, *others = parse_positions(text, str(path), path.stem)
    if others and others[0].line:
        raise others[0].line.error("this is a second position. Give each a .board file of its own.")
    return first


def item_of(path: Path, content: Content) -> Item:
    if isinstance(content, dict):
        # It is named as `boards pull` would name its file, so that it is known again.
        stem = re.sub(r"\W+", "-", path.name.lower().split(roster_file.SUFFIX)[0]).strip("-")
        return Item(ROSTERS, stem[:24] or "club", pack_roster(content))
    name = unicodedata.normalize("NFC", content.name.encode(errors="replace").decode())
    if isinstance(content, TrackFile):
        if content.problems():
            raise UnsoundError(path, content)
        return Item(SECTIONS if content.is_section else TRACKS, name, pack_track(content.track))
    board = content.position.board
    if max(len(board.targets), len(board.barriers)) > _MOST_MARKS:
        raise UserError(
            f"{path}: the handheld takes {_MOST_MARKS} targets or barriers. Remove one."
        )
    if content.puzzles:
        return Item(PUZZLES, name, packed.pack_puzzles(content.puzzles))
    return Item(BOARDS, name, packed.pack_position(content.position))
