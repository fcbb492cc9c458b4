"""The one folder that the workshop reads and writes. No name and no link leads out of it."""

import functools
import itertools
import os
import threading
from pathlib import Path

from bidglass._device import keeping
from bidglass._errors import UserError
from bidglass._formats.folder import (
    Content,
    Scan,
    UnsoundError,
    bytes_in,
    content_of,
    file_for,
    playable_files,
    unused,
)
from bidglass._formats.library import MAX_ITEMS
from bidglass._formats.lines import warnings_to
from bidglass._formats.rewriting import rewritten
from bidglass._formats.text import shorten, write_file

_BIN = ".removed"  # hidden, so that no sync sends it


class ChangedError(UserError):
    def __init__(self, path: Path) -> None:
        super().__init__(f"{path} has changed since it was opened. Open it again.")


@functools.lru_cache(2 * MAX_ITEMS)
def _cached(path: Path, stamp: object) -> Content | UserError:
    try:
        with warnings_to(lambda _: None):
            return content_of(bytes_in(path), path)
    except UserError as error:
        return error


def _stamp(path: Path) -> object:
    try:
        facts = path.stat()
    except OSError:
        return None
    return facts.st_ino, facts.st_size, facts.st_mtime_ns, facts.st_ctime_ns


def _name(content: Content | UserError) -> str:
    return "" if isinstance(content, dict | UserError) else content.name.casefold()


class BoardsFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self._writing = threading.Lock()

    def files(self) -> list[Path]:
        """It is made when the first is saved."""
        return playable_files(self.root, stays_inside=True) if os.path.exists(self.root) else []

    def name_of(self, path: Path) -> str:
        return path.relative_to(self.root).as_posix()

    def find(self, name: str | None) -> Path | None:
        """A page's name for a file is only ever compared, and never made into a path."""
        return next((path for path in self.files() if self.name_of(path) == name), None)

    def require(self, name: str) -> Path:
        if path := self.find(name):
            return path
        raise UserError(f"{self.root} has no file {shorten(name)}. Choose one from the list.")

    def contents(self) -> dict[Path, Content | UserError]:
        return {path: _cached(path, _stamp(path)) for path in self.files()}

    def free_name(self, wanted: str) -> str:
        taken = set(map(_name, self.contents().values()))
        names = itertools.chain([wanted], (f"{wanted} {number}" for number in itertools.count(2)))
        return next(name for name in names if name.casefold() not in taken)

    def new_path(self, name: str, kind: str) -> Path:
        return unused(file_for(name, f".{kind}", self.root))

    def objections(self, path: Path, content: Content) -> list[str]:
        """What a sync would say, if that file held this. A track's traps are named apart."""
        scan = Scan()
        for other, theirs in self.contents().items():
            may_clash = _name(theirs) == _name(content) and other != path
            if may_clash and not isinstance(theirs, UserError):
                scan.add(other, theirs)
        scan.errors.clear()
        scan.add(path, content)
        errors = (error for error in scan.errors if not isinstance(error, UnsoundError))
        return [str(error).removeprefix(f"{path}: ") for error in errors]

    def _unchanged(self, name: str | None, base: bytes | None) -> Path | None:
        """None if there is no such file any more."""
        path = self.find(name)
        if path and bytes_in(path) != base:
            raise ChangedError(path)
        return path

    def save(
        self, name: str | None, base: bytes | None, content: Content, title: str, kind: str
    ) -> tuple[Path, bytes]:
        """Into the file of that `name`, which was opened as `base`; or else into a new one."""
        with self._writing:
            existing = self._unchanged(name, base)
            path = existing or self.new_path(title, kind)
            data = rewritten(base, path, content)
            if existing and data == base:
                return path, data
            if existing and not os.access(path, os.W_OK):
                raise UserError(f"{path} is read-only. Make it writable, and save again.")
            write_file(path.resolve() if path.is_symlink() else path, data)
            return path, data

    def bin(self) -> Path:
        """Where what is removed, here or on the handheld, is kept."""
        if (folder := self.root / _BIN).is_symlink():
            raise UserError(f"{folder} is a link. Remove it, so that a folder can be made there.")
        return keeping.dated("removed", folder=folder)

    def remove(self, name: str, base: bytes) -> None:
        with self._writing:
            if path := self._unchanged(name, base):
                write_file(self.bin() / path.name, base)
                try:
                    path.unlink()
                except OSError as error:
                    raise UserError(
                        f"{path} cannot be removed: {error.strerror}. Make its folder writable."
                    ) from None
