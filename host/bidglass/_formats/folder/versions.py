"""Every version of the boards folder's files that the workshop has written, replaced or removed.

Version 1: the hidden folder .versions has a folder for each file, under that file's own path. In
it each version is a plain copy, named NUMBER_TIME_CAUSE_DIGEST and the file's ending.
"""

import contextlib
import datetime
import hashlib
import os
import re
import sys
from collections.abc import Iterator
from dataclasses import dataclass
from pathlib import Path

from bidglass._formats.folder.contents import bytes_in
from bidglass._formats.folder.files import SUFFIXES
from bidglass._formats.text import suffix_of, write_file
from bidglass._messages.errors import UserError

FOLDER = ".versions"  # hidden, so that no sync sends it
MOST = 1000  # of one file; beyond that the oldest goes
# The causes of a version: a save wrote it, it was found in the folder, it was an unsaved draft, or
# a handheld had it.
SAVED, FOUND, UNSAVED, HANDHELD = "saved", "found", "unsaved", "handheld"
_FORMAT = b"bidglass versions 1"
_TIME = "%Y-%m-%dT%H%M%SZ"
_NAME = re.compile(r"(\d+)_(\d{4}-\d\d-\d\dT\d{6}Z)_([a-z]+)_([0-9a-f]{16})\.\w+")


def digest_of(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]


def _locked(path: Path) -> contextlib.AbstractContextManager[object]:
    if sys.platform == "emscripten":  # one tab at a time owns a browser's files
        return contextlib.nullcontext()
    import filelock

    return filelock.FileLock(path)


@dataclass(frozen=True, order=True)
class Version:
    number: int
    time: str
    cause: str
    digest: str
    path: Path

    @property
    def iso_time(self) -> str:
        return f"{self.time[:13]}:{self.time[13:15]}:{self.time[15:]}"

    def read(self) -> bytes:
        return bytes_in(self.path)


class Versions:
    """A file goes by its path in the boards folder, as the workshop has listed or made it."""

    def __init__(self, root: Path) -> None:
        self._root, self._folder = root, root / FOLDER

    def _inside(self, path: Path) -> Path:
        wanted = Path(os.path.realpath(self._root), path.relative_to(self._root))
        if Path(os.path.realpath(path)) != wanted:
            raise UserError(
                f"{path} is behind a link. Remove the link, so that versions can be kept."
            )
        return path

    @contextlib.contextmanager
    def changing(self) -> Iterator[None]:
        """Hold this lock to change the boards folder, which another `bidglass web` may use too."""
        mark = self._inside(self._folder / "format")
        if not mark.exists():
            write_file(mark, _FORMAT + b"\n")
        if bytes_in(mark).strip() != _FORMAT:
            raise UserError(f"a later Bidglass keeps {self._folder}. Update Bidglass.")
        try:
            with _locked(self._inside(self._folder / "lock")):
                yield
        except OSError as error:
            raise UserError(
                f"{error.filename or self._root} cannot be changed: {error.strerror}. Make its folder writable."
            ) from None

    def files(self) -> list[str]:
        folders = (
            Path(folder) for folder, _, names in os.walk(self._inside(self._folder)) if names
        )
        names = (folder.relative_to(self._folder).as_posix() for folder in folders)
        return sorted(name for name in names if suffix_of(name) in SUFFIXES)

    def of(self, file: str) -> list[Version]:
        """The file's versions, the newest first."""
        paths = (
            path for path in self._inside(self._folder / file).glob("*") if not path.is_symlink()
        )
        named = ((_NAME.fullmatch(path.name), path) for path in paths)
        return sorted(
            (Version(int(m[1]), m[2], m[3], m[4], path) for m, path in named if m), reverse=True
        )

    def keep(self, file: str, data: bytes, cause: str, timestamp: float | None = None) -> None:
        """Keeps a version.

        One that is kept already becomes the newest, with the time and the cause that it had.
        """
        kept, digest, utc = self.of(file), digest_of(data), datetime.timezone.utc
        twin = next((each for each in kept if each.digest == digest), None)
        if twin and twin is kept[0]:
            return
        time = (
            datetime.datetime.fromtimestamp(timestamp, utc)
            if timestamp
            else datetime.datetime.now(utc)
        )
        facts = f"{twin.time}_{twin.cause}" if twin else f"{time:{_TIME}}_{cause}"
        number = kept[0].number + 1 if kept else 1
        path = self._folder / file / f"{number:05}_{facts}_{digest}{suffix_of(file)}"
        if twin:
            twin.path.rename(path)
            return
        write_file(path, data)
        for oldest in kept[MOST - 1 :]:
            oldest.path.unlink()
