"""Reading a file of the logs that logs.py describes."""

import struct
from binascii import crc32

from shared_rules.stored.games import GAMES
from shared_rules.stored.logs import FIRST_LINE, FRAME, FRAME_SIZE, SETTING

_FIRST_LINES = (b"bidglass history 1\n", FIRST_LINE)


def records_in(content: bytes) -> tuple[list[tuple[int, int, bytes]], bool]:
    """Each whole record's kind, id and body; and whether there was no damage to pass over."""
    found: list[tuple[int, int, bytes]] = []
    if content[: len(FIRST_LINE)] not in _FIRST_LINES:
        return found, not content  # a power cut can leave a new file empty
    at, is_whole = len(FIRST_LINE), True
    while at + FRAME_SIZE < len(content):
        size, checksum, kind, game_id = struct.unpack_from(FRAME, content, at)
        body = content[at + FRAME_SIZE : at + FRAME_SIZE + size]
        if (
            0 < size == len(body)
            and crc32(body) & 0xFFFF == checksum
            and kind % SETTING < len(GAMES)
        ):
            found.append((kind, game_id, body))
            at += FRAME_SIZE + size
        else:
            at, is_whole = at + 1, False
    return found, is_whole and at == len(content)


def is_too_new(content: bytes) -> bool:
    return content.startswith(FIRST_LINE[:-2]) and content[: len(FIRST_LINE)] not in _FIRST_LINES
