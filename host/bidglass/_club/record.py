"""The record's file: one SQLite database, which several processes may use at once.

It has no write-ahead log, so between two changes that one file is the whole record.
"""

import contextlib
import datetime
import glob
import os
import secrets
import shutil
import sqlite3
from collections.abc import Iterator
from importlib.resources import files
from pathlib import Path

import platformdirs

from bidglass._club.club import Club
from bidglass._formats.lines import give_warning
from bidglass._messages.errors import UserError

FILE_NAME, OLD_FILE_NAME = "club.sqlite", "history.jsonl"
COPIES_KEPT = 10
_VERSION, _APPLICATION_ID = 1, int.from_bytes(b"BidG", "big")
_PATIENCE_S = 60


def usual_folder() -> Path:
    return platformdirs.user_data_path("bidglass")


def club_folder(data: Path | None) -> Path:
    """For the record and the laptop's own game. The top of a `data` folder is the simulator's."""
    return data / "club" if data else usual_folder()


def _connected(path: Path | str) -> contextlib.closing[sqlite3.Connection]:
    return contextlib.closing(sqlite3.connect(path, _PATIENCE_S, isolation_level=None))


def _has_content(path: Path) -> bool:
    if os.path.exists(path) and not os.path.isfile(path):
        raise UserError(f"{path} is not a file. Name the file of the club's record.")
    return os.path.exists(path) and path.stat().st_size > 0


def _is_database(path: Path) -> bool:
    """This asks SQLite, as opening and closing the file by ourselves would drop SQLite's locks."""
    if not _has_content(path):
        return False
    try:
        with _connected(path) as database:
            database.execute("PRAGMA schema_version")
    except sqlite3.DatabaseError as error:
        if "not a database" not in str(error):
            raise
        return False
    return True


def _lay_out(database: sqlite3.Connection) -> None:
    database.executescript(
        f"PRAGMA application_id = {_APPLICATION_ID}; PRAGMA user_version = {_VERSION}; BEGIN;"
        f"{(files(__package__) / 'schema.sql').read_text('utf-8')} COMMIT;"
    )
    Club(database).set_fact("id", secrets.token_hex(3))


class Record:
    """The file is made at the first change. Until then the record is empty."""

    def __init__(self, path: Path, old_path: Path | None = None) -> None:
        """`old_path` is where release 1.0.0 kept it, unless that is the same file."""
        self.path, self._old_path = path, old_path or path
        self.is_named = not old_path  # by --copy
        self.copies = path.with_name(f"{path.name}-copies") if path.name else path

    @classmethod
    def in_folder(cls, folder: Path) -> "Record":
        return cls(folder / FILE_NAME, folder / OLD_FILE_NAME)

    @property
    def exists(self) -> bool:
        return os.path.exists(self.path) or os.path.exists(self._old_path)

    def is_kept_in(self, path: Path) -> bool:
        return os.path.realpath(path) in map(os.path.realpath, (self.path, self._old_path))

    @contextlib.contextmanager
    def reading(self) -> Iterator[Club]:
        """A transaction for reading. All that is read inside it is of one moment."""
        if not self.exists:
            with _connected(":memory:") as database:
                _lay_out(database)
                yield Club(database)
            return
        with self._opened() as database:
            database.execute("BEGIN")
            yield Club(database)

    @contextlib.contextmanager
    def changing(self) -> Iterator[Club]:
        """A transaction for changing. All that is changed inside it is kept, or none of it."""
        with self._opened() as database:
            database.execute("BEGIN IMMEDIATE")
            club = Club(database)
            corrected_at = club.corrected_at
            yield club
            database.execute("COMMIT")
            if database.total_changes:
                self._keep_copy(club, is_corrected=club.corrected_at != corrected_at)

    @contextlib.contextmanager
    def _opened(self) -> Iterator[sqlite3.Connection]:
        with contextlib.ExitStack() as stack:
            try:
                if not _is_database(self.path):
                    self._create()
                database = stack.enter_context(_connected(self.path))
                self._require_ours(database)
                yield database
            except OSError as error:
                raise UserError(
                    f"{error.filename or self.path} cannot be used: {error.strerror}. "
                    "Make its folder writable, and make room on its disk."
                ) from None
            except sqlite3.DatabaseError as error:
                raise self._explained(error) from None

    def _require_ours(self, database: sqlite3.Connection) -> None:
        if database.execute("PRAGMA application_id").fetchone()[0] != _APPLICATION_ID:
            raise UserError(f"{self.path} is another program's database. Name another file.")
        if database.execute("PRAGMA user_version").fetchone()[0] > _VERSION:
            raise UserError(
                f"a later Bidglass wrote {self.path}. It is left as it is; update Bidglass."
            )

    def _explained(self, error: sqlite3.DatabaseError) -> UserError:
        if "locked" in str(error):
            return UserError(f"another program keeps {self.path} locked. Close it, and try again.")
        if isinstance(error, sqlite3.OperationalError) and "no such" not in str(error):
            advice = "Make it and its folder writable, and make room on its disk"
            return UserError(f"{self.path} cannot be used: {error}. Nothing was changed. {advice}.")
        return UserError(
            f"{self.path} is damaged: {error}. It is left as it is. {self._way_back()}"
        )

    def _way_back(self) -> str:
        if newest := max(self.copies.glob("*.sqlite"), default=None):
            return f"Move it away, and copy {newest} into its place."
        return "Move it away, and fetch from the handheld again."

    def _create(self) -> None:
        """Makes the file beside its place, so that a kill leaves the old file or the new."""
        import filelock  # Only a new record needs these imports.

        from bidglass._club import takeover

        path = Path(os.path.realpath(self.path))
        draft = path.with_name(f".{path.name}.part")
        path.parent.mkdir(parents=True, exist_ok=True)
        with filelock.FileLock(path.with_name(f".{path.name}.lock")), contextlib.ExitStack() as end:
            if _is_database(path):
                return  # another process was quicker
            old = self.path if _has_content(path) else self._old_path
            if path.exists() and self.copies.exists() and b"{" not in path.read_bytes()[:8]:
                raise UserError(f"{self.path} is damaged. It is left as it is. {self._way_back()}")
            end.callback(draft.unlink, missing_ok=True)
            draft.unlink(missing_ok=True)
            with _connected(draft) as database:
                database.execute("PRAGMA journal_mode = MEMORY")
                if _is_database(old):  # It was converted in place, under --copy.
                    with _connected(old) as converted:
                        converted.backup(database)
                else:
                    _lay_out(database)
                    database.execute("BEGIN")
                    if _has_content(old):
                        takeover.take_over(Club(database), old, old == self.path)
                    database.execute("COMMIT")
            if path.exists():
                shutil.copymode(path, draft)
            draft.replace(path)

    def _keep_copy(self, club: Club, is_corrected: bool) -> None:
        """Keeps a copy for each day with a change, and makes it again after each correction."""
        name = club.fact("id")  # A record that is begun anew must not replace the old one's copies.
        copy = self.copies / f"{datetime.date.today()}-{name}.sqlite"
        if copy.exists() and not is_corrected:
            return
        draft = self.copies / ".part"
        club.database.execute("BEGIN IMMEDIATE")  # This keeps other writers and copiers out.
        try:
            self.copies.mkdir(exist_ok=True)
            draft.unlink(missing_ok=True)
            with _connected(self.path) as source, _connected(draft) as target:
                target.execute("PRAGMA journal_mode = MEMORY")
                source.backup(target)
            shutil.copymode(self.path, draft)
            draft.replace(copy)
            for old in sorted(self.copies.glob(f"*-{glob.escape(name)}.sqlite"))[:-COPIES_KEPT]:
                old.unlink()
        except (OSError, sqlite3.OperationalError) as error:
            give_warning(
                f"the record has changed, but {copy} cannot be written: {error}. Make room."
            )
