"""One owner for a data folder. A second would write its games over the first one's."""

import contextlib
import json
import os
from collections.abc import Iterator
from pathlib import Path

import platformdirs

from bidglass._formats.text import write_file
from bidglass._messages.errors import UserError

_LOCK = "owner.lock"  # the system frees it when its process ends, however that happens
_NOTE = "owner.json"  # for the message alone: it counts only while the lock is held


def simulator_folder() -> Path:
    return platformdirs.user_data_path("bidglass") / "simulator"


class InUseError(UserError):
    """Another process has the folder. `address` is that process's page, if it has one."""

    def __init__(self, root: Path) -> None:
        try:
            note = json.loads((root / _NOTE).read_bytes())
        except (OSError, ValueError):
            note = {}
        self.address: str | None = note.get("address")
        where = f"at {self.address}" if self.address else "in a window or a terminal"
        process = f" (process {note['process']}, started in {note['folder']})" if note else ""
        super().__init__(
            f"Bidglass is running on {root} already, {where}{process}. "
            "Play there, or stop it first, or name another folder with --data."
        )


def note_owner(root: Path, address: str | None = None) -> None:
    note = {"process": os.getpid(), "folder": os.getcwd(), "address": address}
    write_file(root / _NOTE, json.dumps(note))


@contextlib.contextmanager
def owning(root: Path) -> Iterator[Path]:
    import filelock  # slow to import, and a command that only reads needs none

    with contextlib.ExitStack() as stack:
        try:
            root.mkdir(parents=True, exist_ok=True)
            stack.enter_context(filelock.FileLock(root / _LOCK, timeout=0))
        except filelock.Timeout:
            raise InUseError(root) from None
        except OSError as error:
            raise unwritable(root, error) from None
        note_owner(root)
        stack.callback((root / _NOTE).unlink, missing_ok=True)
        yield root


def unwritable(root: Path, error: OSError) -> UserError:
    return UserError(
        f"{root} cannot be written: {error.strerror}. Name another folder with --data."
    )
