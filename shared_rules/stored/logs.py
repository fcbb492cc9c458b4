"""The history's two logs. Each is a row of numbered files of one flash block.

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

import struct
from binascii import crc32

ROUNDS, RESULTS = "rounds", "results"
SETTING, NOTE, LANES = 16, 32, 48
FIRST_LINE = b"bidglass history 2\n"
FRAME, FRAME_SIZE = "<HHBI", 9
BLOCK = 4096


def numbers_in(names: list[str], log: str) -> list[int]:
    """The numbers of that log's files among these names, the oldest first."""
    middles = [name[len(log) + 1 : -4] for name in names if name.startswith(log + "-")]
    return sorted([int(middle) for middle in middles if middle.isdigit()])


def note_of(outcome: "tuple[object, ...]") -> bytes:
    """The rounds played, and a checksum, by which a laptop tells two courses of a game apart."""
    return struct.pack("<HI", outcome[0], crc32(repr(outcome).encode()))


def framed(kind: int, game_id: int, body: bytes) -> bytes:
    return struct.pack(FRAME, len(body), crc32(body) & 0xFFFF, kind, game_id) + body
