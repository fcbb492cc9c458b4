"""The one folder that the workshop and the club read and write. No name and no link leads out of it.

Every change goes through `_put`, which first keeps what it replaces among the file's versions.
"""

import contextlib
import functools
import itertools
import os
from pathlib import Path

from bidglass._formats.folder import versions
from bidglass._formats.folder.contents import Content, UnsoundError, bytes_in, content_of, item_of
from bidglass._formats.folder.files import file_for, playable_files, unused
from bidglass._formats.folder.scan import Scan
from bidglass._formats.library import MAX_ITEMS, Item, Key
from bidglass._formats.lines import warnings_to
from bidglass._formats.rewrite_file import facts_in, rewritten
from bidglass._formats.roster import roster_file
from bidglass._formats.text import shorten, suffix_of, write_file
from bidglass._messages.errors import UserError


class ConflictError(Exception):
    """The file has changed since the draft was opened.

    Both the file and the draft are among its versions now.
    """

    def __init__(self, path: Path, data: bytes) -> None:
        self.path, self.data = path, data


def read_quietly(data: bytes, path: Path) -> Content | UserError:
    try:
        with warnings_to(lambda _: None):
            return content_of(data, path)
    except UserError as error:
        return error


@functools.lru_cache(2 * MAX_ITEMS)
def _cached(path: Path, stamp: object) -> Content | UserError:
    try:
        return read_quietly(bytes_in(path), path)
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


def _item(path: Path, content: Content | UserError) -> Item | None:
    with contextlib.suppress(UserError):
        return None if isinstance(content, UserError) else item_of(path, content)
    return None


def _says(data: bytes, path: Path, content: Content) -> bool:
    theirs = read_quietly(data, path)
    return not isinstance(theirs, UserError) and facts_in(theirs) == facts_in(content)


class BoardsFolder:
    def __init__(self, root: Path) -> None:
        self.root = root
        self.versions = versions.Versions(root)

    def files(self) -> list[Path]:
        """The folder's playable files. There are none until the first save has made the folder."""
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

    def _by_key(self) -> dict[Key, Path]:
        items = ((_item(path, content), path) for path, content in self.contents().items())
        return {item.key: path for item, path in items if item}

    def _namesake(self, content: Content, title: str, kind: str) -> Path | None:
        """The file that a handheld could not tell from this one."""
        item = _item(file_for(title, f".{kind}"), content)
        return self._by_key().get(item.key) if item else None

    def _put(self, path: Path, data: bytes | None) -> None:
        """Writes the file, or removes it for None.

        The new content is kept as a version too, as another program may replace it.
        """
        name = self.name_of(path)
        old = bytes_in(path) if path.exists() else None
        if old is not None and data not in (None, old) and not os.access(path, os.W_OK):
            raise UserError(f"{path} is read-only. Make it writable, and save again.")
        if old is not None:
            self.versions.keep(name, old, versions.FOUND, path.stat().st_mtime)
        if data is None:
            path.unlink()
        elif data != old:
            self.versions.keep(name, data, versions.SAVED)
            write_file(path.resolve() if path.is_symlink() else path, data)

    def save(
        self,
        name: str | None,
        base: bytes | None,
        content: Content,
        title: str,
        kind: str,
        is_copy: bool = False,
    ) -> tuple[Path, bytes]:
        """Saves into the file of that `name`, which was opened as `base`; or else into a new one."""
        with self.versions.changing():
            own = None if is_copy else self.find(name)
            path = own or (None if is_copy else self._namesake(content, title, kind))
            if path and (present := bytes_in(path)) != base:
                if not _says(present, path, content):
                    self.versions.keep(
                        self.name_of(path), rewritten(base, path, content), versions.UNSAVED
                    )
                    self._put(path, present)
                    raise ConflictError(path, present)
                base = present
            path = path or self.new_path(title, kind)
            self._put(path, data := rewritten(base, path, content))
            return path, data

    def rosters(self) -> dict[Path, list[str]]:
        """The names in each .players file that can be read. It gives no warnings about them."""
        with warnings_to(lambda _: None):
            paths = [path for path in self.files() if suffix_of(path) == roster_file.SUFFIX]
        contents = ((path, _cached(path, _stamp(path))) for path in paths)
        return {path: list(content) for path, content in contents if isinstance(content, dict)}

    def change_roster(self, path: Path, roster: dict[str, str], renamed: dict[str, str]) -> None:
        with self.versions.changing():
            self._put(path, rewritten(bytes_in(path), path, roster, renamed))

    def keep_draft(self, name: str, base: bytes | None, content: Content) -> None:
        """Keeps the draft of a file that is about to be removed, or replaced by an earlier version."""
        with self.versions.changing():
            if path := self._known(name):
                self.versions.keep(name, rewritten(base, path, content), versions.UNSAVED)

    def keep_items(self, items: list[Item]) -> None:
        """Keeps the items that a handheld is about to lose, each with the file that it came from."""
        with self.versions.changing():
            paths = self._by_key()
            for item in items:
                suffix, text = item.as_file()
                path = paths.get(item.key) or file_for(item.name, suffix, self.root)
                kept = (
                    read_quietly(each.read(), path) for each in self.versions.of(self.name_of(path))
                )
                if item not in (_item(path, content) for content in kept):
                    self.versions.keep(self.name_of(path), text.encode(), versions.HANDHELD)

    def remove(self, name: str) -> None:
        with self.versions.changing():
            if path := self.find(name):
                self._put(path, None)

    def removed(self) -> list[str]:
        """The files that are gone, but have versions."""
        present = set(map(self.name_of, self.files()))
        return [
            name for name in self.versions.files() if name not in present and self.versions.of(name)
        ]

    def _known(self, name: str) -> Path | None:
        return self.find(name) or (self.root / name if name in self.versions.files() else None)

    def earlier(self, name: str) -> list[versions.Version]:
        """The file's versions, except the one that it holds now."""
        path = self.find(name)
        present = versions.digest_of(bytes_in(path)) if path else None
        kept = self.versions.of(name) if self._known(name) else []
        return [each for each in kept if each.digest != present]

    def bring_back(self, name: str, digest: str) -> tuple[Path, bytes]:
        with self.versions.changing():
            kept = self.versions.of(name) if self._known(name) else []
            if not (wanted := [each for each in kept if each.digest == digest]):
                raise UserError(f"{shorten(name)} has no such version. Choose one from the list.")
            path = self.find(name) or unused(self.root / name)
            if not path.resolve().is_relative_to(self.root.resolve()):
                raise UserError(f"{path} would lie outside the folder. Remove the link above it.")
            self._put(path, data := wanted[0].read())
            return path, data
