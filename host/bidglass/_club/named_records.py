"""Where the records are that --copy has named, so that a sync finds the one that a handheld follows.

Version 1: a file of JSON for each, called after its id, with `version` and `path`.
"""

import contextlib
import json
import os
from pathlib import Path

from bidglass._club.record import Record, usual_folder
from bidglass._formats.text import write_file
from bidglass._messages.errors import UserError

_FOLDER = "named-records"


def remember(record: Record) -> None:
    with record.reading() as club:
        note = usual_folder() / _FOLDER / f"{club.fact('id').encode().hex()}.json"
    content = json.dumps({"version": 1, "path": os.path.abspath(record.path)})
    with contextlib.suppress(UserError, OSError):  # a sync then asks for --copy
        if not note.exists() or note.read_text() != content:
            write_file(note, content)


def find(record_id: str) -> Record | None:
    with contextlib.suppress(UserError, OSError, ValueError, LookupError):
        note = usual_folder() / _FOLDER / f"{record_id.encode().hex()}.json"
        with (record := Record(Path(json.loads(note.read_bytes())["path"]))).reading() as club:
            return record if club.fact("id") == record_id else None
    return None
