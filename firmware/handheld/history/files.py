"""Reading the logs' files, and choosing which of their files must go."""

import os

from handheld.history.log import MOST_FILES, numbers, path_of
from shared_rules.stored.log_records import is_too_new, records_in
from shared_rules.stored.logs import BLOCK, FIRST_LINE, RESULTS, ROUNDS

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_RESULTS_FILES, _RESULTS_KEPT = 9, 200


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
    """In a full history: the next file's log and number, and whether it must go now."""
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
