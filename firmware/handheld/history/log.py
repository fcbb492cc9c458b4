"""Adding to the history's two logs. Each is a row of numbered files of one flash block.

Version 2: a file is FIRST_LINE and then records. A record is FRAME, which is the size of its body,
16 bits of the body's CRC-32, its kind and its game's id; and then the body. Of two records about
the same thing, the later one holds.

A kind is a game's place in GAMES. In RESULTS, the body is that of results.py. In ROUNDS it is that
of the game's reports.py, and a match adds the solver's bound and whether that is proven, a byte
each. There, a kind may have one of these added:

- SETTING: the body is the game's packed board or track.
- NOTE: its outcome has changed without a round, as by an undo. See `note_of`.
- LANES: the body is the lane in which each car started.

Version 1 had neither of the last two, and no struck results.
"""

import os
import struct
from binascii import crc32

from handheld.activities import QUICK, RACE, REFEREE
from handheld.autosave import Autosave
from handheld.paths import DATA

ROUNDS, RESULTS = "rounds", "results"
GAMES = (QUICK, REFEREE, RACE)
SETTING, NOTE, LANES = 16, 32, 48
FIRST_LINE = b"bidglass history 2\n"
FRAME, FRAME_SIZE = "<HHBI", 9
BLOCK = 4096
MOST_FILES = 31  # one more is begun before one is dropped, which makes 128 KB


def path_of(log: str, number: int) -> str:
    return f"{DATA}/{log}-{number}.log"


def numbers_in(names: list[str], log: str) -> list[int]:
    """Of that log's files among these, the oldest first."""
    middles = [name[len(log) + 1 : -4] for name in names if name.startswith(log + "-")]
    return sorted([int(middle) for middle in middles if middle.isdigit()])


def numbers(log: str) -> list[int]:
    return numbers_in(os.listdir(DATA), log)


def opened(autosave: Autosave, log: str) -> "Log":
    """Nothing is added to a file of another version."""
    names = [name for name in os.listdir(DATA) if "-" in name and name.endswith(".log")]
    last, size = ([0] + numbers_in(names, log))[-1], BLOCK
    if last:
        with open(path_of(log, last), "rb") as file:
            if file.read(len(FIRST_LINE)) in (FIRST_LINE, b""):
                size = max(file.seek(0, 2), len(FIRST_LINE))
    return Log(autosave, log, last, size, MOST_FILES - len(names))


def note_of(outcome: "tuple[object, ...]") -> bytes:
    """The rounds played, and a checksum, by which a laptop tells two courses of a game apart."""
    return struct.pack("<HI", outcome[0], crc32(repr(outcome).encode()))


def framed(kind: int, game_id: int, body: bytes) -> bytes:
    return struct.pack(FRAME, len(body), crc32(body) & 0xFFFF, kind, game_id) + body


class Log:
    """`number` and `size` are those of its last file, and the history has `spare` files left."""

    def __init__(self, autosave: Autosave, name: str, number: int, size: int, spare: int) -> None:
        self._autosave, self._name, self._number, self._size = autosave, name, number, size
        self._spare = spare
        self.needs_room = False  # it has begun a file, and there is none to spare

    def add(self, kind: int, game_id: int, body: bytes) -> None:
        record = framed(kind, game_id, body)
        if self._size + len(record) > BLOCK:
            self._number, self._size = self._number + 1, len(FIRST_LINE)
            self._spare -= 1
            self.needs_room = self._spare <= 0
        self._size += len(record)
        self._autosave.append(path_of(self._name, self._number), FIRST_LINE, record)
