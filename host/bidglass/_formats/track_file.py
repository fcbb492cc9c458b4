"""Track and section files. docs/race.md describes them."""

import re
from dataclasses import dataclass
from pathlib import Path

from bidglass._errors import UserError
from bidglass._formats.text import (
    Field,
    Line,
    add_once,
    check_format,
    field_of,
    lines_of,
    read_text,
    shorten,
    suffix_of,
)
from shared_rules.race.track import MAX_LANES, MAX_ROWS, MIN_LANES, SPACES, Track, join

SUFFIXES = (".track", ".section")
_MARKS = SPACES.decode()


@dataclass
class TrackFile:
    name: str
    track: Track
    is_section: bool = False

    def problems(self) -> list[str]:
        """What makes it unsound. A section is judged behind a free start row."""
        track = join([self.track]) if self.is_section else self.track
        if not track.start_lanes():
            return ["every space of the start row is blocked"]
        return [f"lane {lane + 1}, row {row} is a trap" for lane, row in track.traps()]


def _marks(line: Line) -> str:
    return "".join(line.text.lower().replace("…", "...").split())


def _is_title(line: Line) -> bool:
    """A row with a typing error must not pass for a title, so a title is mostly other signs."""
    marks = _marks(line)
    others = sum(mark not in _MARKS for mark in marks)
    return bool(re.match(r"\s*\w[\w -]*:", line.text)) or (others >= 2 and 2 * others >= len(marks))


def parse_track(text: str, source: str, default_name: str, is_section: bool = False) -> TrackFile:
    fields: dict[str, Field] = {}
    rows: list[Line] = []
    for line in lines_of(text, source):
        if not rows and (found := field_of(line, ("format", "name"))):
            add_once(fields, found)
        elif rows or not _is_title(line):
            rows.append(line)
    kinds = ("section", "track") if is_section else ("track", "section")
    is_section = check_format(fields.get("format"), *kinds) == "section"
    if not rows:
        raise UserError(f"{source} holds no track. Draw one line for each row, with {_MARKS}.")
    if len(rows) > MAX_ROWS - is_section:
        raise rows[0].error(f"there are {len(rows)} rows. Keep to {MAX_ROWS - is_section}.")
    lanes = len(_marks(rows[0]))
    for line in rows:
        if wrong := re.search(rf"[^\sO…{re.escape(_MARKS)}]", line.text):
            raise line.error(
                f"{shorten(wrong[0])} is no space. Use one of {' '.join(_MARKS)}", wrong.start()
            )
        if not MIN_LANES <= lanes <= MAX_LANES:
            raise line.error(f"this row has {lanes} lanes. Give it {MIN_LANES} to {MAX_LANES}.")
        if len(_marks(line)) != lanes:
            raise line.error(
                f"this row has {len(_marks(line))} lanes, the top row {lanes}. Make them equal."
            )
    track = Track(lanes, "".join(_marks(line) for line in reversed(rows)).encode())
    name = fields["name"].value if "name" in fields else ""
    return TrackFile(name or default_name, track, is_section)


def load_track(path: Path) -> TrackFile:
    return parse_track(read_text(path), str(path), path.stem, suffix_of(path) == ".section")


def write_track(file: TrackFile) -> str:
    track, kind = file.track, "section" if file.is_section else "track"
    rows = [track.spaces[row * track.lanes :][: track.lanes].decode() for row in range(track.rows)]
    head = [f"format: bidglass {kind} 1", "name: " + " ".join(file.name.split()), ""]
    return "\n".join(head + [" ".join(row) for row in reversed(rows)]) + "\n"
