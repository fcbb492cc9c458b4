"""Reads a library: many boards or tracks in one file, so that a sync ends in one rename.

Version 1: "BGL1" and a 16-bit count for each kind; an index entry for each item, sorted by kind;
the records. An entry is the record's offset and size, a CRC-32 of title and record, and the
name's start in ASCII, its title. A record is the full name's length, that name, and the data.
"""

import struct
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import BinaryIO

BOARDS, PUZZLES, TRACKS, SECTIONS, SIDES, FONTS, ROSTERS = 0, 1, 2, 3, 4, 5, 6
KINDS = 8
MAGIC = b"BGL1"
HEADER, HEADER_SIZE = "<4s8H", 20
ENTRY, ENTRY_SIZE = "<IHI22s", 32
MAX_RECORD = 4096


class Shelf:
    """The items of one kind. Nothing is kept in memory, however many there are."""

    def __init__(self, opened: "Callable[[], BinaryIO]", kind: int) -> None:
        self._open = opened
        self._first = self.count = 0
        self.damaged = self.too_new = False
        try:
            with self._open() as file:
                header = file.read(HEADER_SIZE)
        except OSError:
            return
        if len(header) < HEADER_SIZE or not header.startswith(MAGIC):
            self.damaged = True
            self.too_new = header[:3] == MAGIC[:3] and MAGIC[3:] < header[3:4] <= b"9"
            return
        counts = struct.unpack(HEADER, header)[1:]
        self._first, self.count = sum(counts[:kind]), counts[kind]

    def locate(self, index: int) -> tuple[bytes, bytes]:
        """An item's title and whole record. Raises ValueError if it is damaged."""
        with self._open() as file:
            start = file.tell()  # not 0 in the firmware's archive
            file.seek(start + HEADER_SIZE + (self._first + index) * ENTRY_SIZE)
            entry = file.read(ENTRY_SIZE)
            if len(entry) == ENTRY_SIZE:
                offset, size, checksum, title = struct.unpack(ENTRY, entry)
                if 0 < size <= MAX_RECORD and offset < 1 << 24:
                    file.seek(start + offset)
                    record = file.read(size)
                    if crc32(title + record) == checksum:
                        return title, record
        raise ValueError("damaged")

    def load(self, index: int) -> tuple[str, bytes]:
        """An item's name and data. Raises ValueError if it is damaged."""
        record = self.locate(index)[1]
        return record[1 : 1 + record[0]].decode(), record[1 + record[0] :]
