"""Adding to the history's two logs, which shared_rules/stored/logs.py describes."""

import os

from handheld.storage.autosave import Autosave
from shared_rules.stored.logs import BLOCK, FIRST_LINE, framed, numbers_in
from shared_rules.stored.paths import DATA

MOST_FILES = 31  # one more is begun before one is dropped, which makes 128 KB


def path_of(log: str, number: int) -> str:
    return f"{DATA}/{log}-{number}.log"


def numbers(log: str) -> list[int]:
    return numbers_in(os.listdir(DATA), log)


def opened(autosave: Autosave, log: str) -> "Log":
    """Opens a log for adding. Nothing is added to a file of another version."""
    names = [name for name in os.listdir(DATA) if "-" in name and name.endswith(".log")]
    last, size = ([0] + numbers_in(names, log))[-1], BLOCK
    if last:
        with open(path_of(log, last), "rb") as file:
            if file.read(len(FIRST_LINE)) in (FIRST_LINE, b""):
                size = max(file.seek(0, 2), len(FIRST_LINE))
    return Log(autosave, log, last, size, MOST_FILES - len(names))


class Log:
    """`number` and `size` are those of the log's last file. The history has `spare` files left."""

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
