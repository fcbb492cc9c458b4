"""The file of everybody's tries. Each is a line of JSON: its `version`, 1, and the fields of a `Try`.

Lines are only ever added, so one that is damaged, or that a later release wrote, is passed over and stays.
"""

import dataclasses
import json
import os
import re
from datetime import date
from pathlib import Path

from bidglass._formats.lines import give_warning
from bidglass._messages.errors import UserError
from bidglass._practice.progress import Try

MOST_TRIES = 200_000
_VERSION = 1
_KEY = re.compile(r"[a-z]+/[-\w]+|[a-z]+(/[-a-z]+)?/[1-9]\d?/\d+")


def _try_in(line: bytes) -> Try | None:
    try:
        fields = json.loads(line)
        made = Try(**{field.name: fields[field.name] for field in dataclasses.fields(Try)})
        date.fromisoformat(made.date)
        numbers = made.at, made.moves or 0, made.shortest, made.hints, made.ms
        is_whole = isinstance(made.name, str) and all(type(each) is int for each in numbers)
        return (
            made
            if fields["version"] == _VERSION and is_whole and _KEY.fullmatch(made.puzzle)
            else None
        )
    except (ValueError, TypeError, LookupError, RecursionError):
        return None


def merged(ours: bytes, theirs: bytes) -> bytes:
    """Two diaries' lines, each once. They are put in order of time, as only a first try counts."""
    lines = dict.fromkeys(filter(bytes.strip, (*ours.splitlines(), *theirs.splitlines())))
    return b"\n".join(sorted(lines, key=lambda line: made.at if (made := _try_in(line)) else 0))


class Diary:
    def __init__(self, folder: Path) -> None:
        self._path = folder / "practice.jsonl"
        try:
            lines = self._path.read_bytes().splitlines() if self._path.exists() else []
        except OSError as error:
            raise UserError(
                f"{self._path} cannot be read: {error.strerror}. Mend or move it."
            ) from None
        found = [_try_in(line) for line in lines if line.strip()]
        self.tries = [each for each in found if each]
        if unread := len(found) - len(self.tries):
            give_warning(
                f"{self._path} has lines that this release cannot read ({unread}). They stay."
            )

    def add(self, made: Try) -> None:
        if len(self.tries) >= MOST_TRIES:
            raise UserError(
                f"{self._path} has {MOST_TRIES:,} tries. Move it away, and start again."
            )
        line = json.dumps({"version": _VERSION} | dataclasses.asdict(made))
        try:
            with self._path.open("a", encoding="utf-8") as file:
                file.write(f"\n{line}")  # first, as a power cut may have left half a line
                file.flush()
                os.fsync(file.fileno())
        except OSError as error:
            raise UserError(
                f"{self._path} cannot be written: {error.strerror}. Make room."
            ) from None
        self.tries.append(made)
