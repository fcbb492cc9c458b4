"""The file that keeps the laptop's own game.

Version 1 is JSON: the `version`; the `match`, as `HostedMatch.stored` gives it; when that was last
`played_at`; and any earlier matches that are still `unfiled`, as the club's record was out of reach.
"""

import json
import os
from collections.abc import Callable
from pathlib import Path
from typing import TypeVar

from bidglass._errors import UserError
from bidglass._formats.folder import unused
from bidglass._formats.lines import give_warning
from bidglass._formats.text import LARGEST_FILE, read_bytes, write_file
from bidglass._table import Json

FILE_NAME = "game.json"
_VERSION = 1
_Opened = TypeVar("_Opened")


def save(path: Path, match: Json, played_at: float, unfiled: list[Json]) -> None:
    content = {"version": _VERSION, "match": match, "played_at": played_at, "unfiled": unfiled}
    write_file(path, json.dumps(content, separators=(",", ":")))


def load(path: Path, take_up: Callable[[Json], _Opened]) -> _Opened | None:
    """A file that `take_up` cannot use is put aside, so that the next save does not replace it."""
    if not os.path.exists(path):
        return None
    try:
        content = json.loads(read_bytes(path, LARGEST_FILE))
        if content["version"] > _VERSION:
            raise UserError(f"a later Bidglass wrote {path}. It is left as it is; update Bidglass.")
        return take_up(content)
    except (ValueError, TypeError, LookupError, AttributeError, AssertionError, RecursionError):
        aside = path.rename(unused(path.with_stem(f"{path.stem}-damaged")))
        give_warning(f"the saved game is damaged, and is kept as {aside}. Start a new game.")
        return None
