"""A JSON file that is kept between two runs: the game, a finished match, the seats or the door.

Each is at version 1, and its owner says what else it holds.
"""

import json
import os
import struct
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bidglass._formats.folder.files import unused
from bidglass._formats.lines import give_warning
from bidglass._formats.text import LARGEST_FILE, read_bytes, write_file
from bidglass._messages.errors import UserError
from bidglass._table import Json

EVENING_S = 12 * 3600  # what is older belongs to another evening
_VERSION = 1
_DAMAGE = (
    ValueError,
    TypeError,
    LookupError,
    AttributeError,
    AssertionError,
    RecursionError,
    struct.error,
)
_Opened = TypeVar("_Opened")


def save(path: Path, **content: object) -> None:
    write_file(path, json.dumps({"version": _VERSION} | content, separators=(",", ":")))


class DamagedError(UserError):
    pass


def opened(data: bytes, source: object, take_up: Callable[[Json], _Opened]) -> _Opened:
    try:
        content = json.loads(data)
        if content["version"] > _VERSION:
            raise UserError(
                f"a later Bidglass wrote {source}. It is left as it is; update Bidglass."
            )
        return take_up(content)
    except _DAMAGE:
        raise DamagedError(f"{source} is damaged. Use another copy of it.") from None


def load(path: Path, take_up: Callable[[Json], _Opened]) -> _Opened | None:
    """A file that `take_up` cannot use is put aside, so that the next save does not replace it."""
    if not os.path.exists(path):
        return None
    try:
        return opened(read_bytes(path, LARGEST_FILE), path, take_up)
    except DamagedError:
        aside = path.rename(unused(path.with_stem(f"{path.stem}-damaged")))
        give_warning(f"{path} is damaged, and is kept as {aside.name}. Bidglass starts without it.")
        return None
