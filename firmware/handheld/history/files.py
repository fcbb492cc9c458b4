"""Reading the logs that log.py describes, and choosing which of their files must go."""

import os
import struct
from binascii import crc32

from handheld.history.log import (
    BLOCK,
    FIRST_LINE,
    FRAME,
    FRAME_SIZE,
    GAMES,
    MOST_FILES,
    RESULTS,
    ROUNDS,
    SETTING,
    numbers,
    path_of,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_RESULTS_FILES, _RESULTS_KEPT = 9, 200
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


def read(log: str, number: int, offset: int = 0, size: int = BLOCK) -> bytes:
    with open(path_of(log, number), "rb") as file:
        file.seek(offset)
        content: bytes = file.read(size)
    return content


def filed_records() -> "Iterator[tuple[int, int, bytes]]":
    """The records of all filed results, the oldest first. Only one file is in memory at a time."""
    for number in numbers(RESULTS):
        yield from records_in(read(RESULTS, number))[0]


def next_to_drop() -> "tuple[str, int, bool] | None":
    """While the history is full: that file's log and number, and whether it must go now."""
    rounds, results = numbers(ROUNDS), numbers(RESULTS)
    spare = MOST_FILES - len(rounds) - len(results)
    if spare > 0:
        return None
    others = results[1:] if len(results) > _RESULTS_FILES else []
    kept = sum([len(records_in(read(RESULTS, number))[0]) for number in others])
    log, number = (RESULTS, results[0]) if kept >= _RESULTS_KEPT else (ROUNDS, rounds[0])
    return None if is_too_new(read(log, number, 0, len(FIRST_LINE))) else (log, number, spare < 0)


def drop(log: str, number: int) -> None:
    os.remove(path_of(log, number))
