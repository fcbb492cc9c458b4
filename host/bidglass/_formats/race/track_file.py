"""Track and section files. docs/reference/track-files.md describes them."""

import itertools
import re
from dataclasses import dataclass
from pathlib import Path

from bidglass._formats.fields import (
    FORMAT,
    Field,
    add_once,
    check_format,
    field_of,
    name_in,
    suspect_field,
)
from bidglass._formats.lines import Line, Suspicion, account_for, lines_of
from bidglass._formats.race import track_rows
from bidglass._formats.text import name_of, read_text, stem_of, suffix_of
from bidglass._messages.errors import Flaw, UserError
from bidglass._messages.terminal import count
from shared_rules.race.track import MAX_LANES, MAX_ROWS, MIN_LANES, Track, join

SUFFIXES = (".track", ".section")
_SHAPES = {"format": FORMAT, "name": None}


@dataclass
class TrackFile:
    name: str
    track: Track
    is_section: bool = False
    line: Line | None = None  # that gave it its name

    def problems(self) -> list[Flaw]:
        """What makes the track unsound.

        A section is judged as if a free start row came before it.
        """
        track = join([self.track]) if self.is_section else self.track
        if not track.start_lanes():
            return [Flaw("every space of the start row is blocked")]
        if self.is_section and not self.track.start_lanes():
            return [Flaw("every space of row 1 is blocked", (0, 0))]
        traps = track.traps()
        if all((lane, 0) in traps for lane in track.start_lanes()):
            lane, row = max(traps, key=lambda space: space[1])
            spot, facts = (lane, row - self.is_section), {"lane": lane + 1, "row": row}
            return [
                Flaw("lane {lane}, row {row} is a trap, and no car gets any further", spot, **facts)
            ]
        return [self._trap(*space) for space in traps]

    def _trap(self, lane: int, row: int) -> Flaw:
        # The trap has no row of its own, so this names what blocks it.
        if self.is_section and not row:
            return Flaw(
                "lane {lane}, row 1 traps a car that comes up to it", (lane, 0), lane=lane + 1
            )
        spot = lane, row - self.is_section
        return Flaw("lane {lane}, row {row} is a trap", spot, lane=lane + 1, row=row)


def _rows(lines: list[Line], fields: dict[str, Field]) -> list[tuple[Line, str]]:
    lanes = track_rows.usual_lanes(lines)
    rows, left_over = [], []
    for line in lines:
        if row := track_rows.row_in(line, lanes):
            rows.append((line, row))
        elif not track_rows.is_comment(line, lanes):
            left_over.append(line)

    def suspect(line: Line) -> Suspicion | None:
        return track_rows.suspect_row(line, lanes) or suspect_field(line, _SHAPES, fields)

    understood = [line for line, _ in rows] + [field.line for field in fields.values()]
    account_for(left_over, understood, suspect)
    usual = next((line for line, row in rows if len(row) == lanes), None)
    for line, row in rows:
        if not usual:
            raise line.error(
                f"this row has {count(len(row), 'lane')}. Give it {MIN_LANES} to {MAX_LANES}."
            )
        if len(row) != lanes:
            raise line.error(
                f"this row has {count(len(row), 'lane')}, and line {usual.number} has {lanes}. Make them equal."
            )
    return rows


def parse_track(text: str, source: str, default_name: str, is_section: bool = False) -> TrackFile:
    fields: dict[str, Field] = {}
    others: list[Line] = []
    for line in lines_of(text, source):
        if found := field_of(line, _SHAPES):
            add_once(fields, found)
        else:
            others.append(line)
    kinds = ("section", "track") if is_section else ("track", "section")
    is_section = check_format(fields.get("format"), *kinds) == "section"
    for line, below in itertools.pairwise(others):
        if (
            re.match(r"\s*(\+-+){4}", line.text)
            and re.match(r"\s*\|.*\|", below.text)
            and not fields.get("format")
        ):
            raise line.error("this is a board, not a track. Use it with 'bidglass boards'.")
    rows = _rows(others, fields)
    if not rows:
        raise UserError(
            f"{source} holds no track. Bidglass reads only its own: a line for each row, "
            f"with {' '.join(track_rows.MARKS)} for its spaces."
        )
    if len(rows) > MAX_ROWS - is_section:
        raise rows[0][0].error(f"there are {len(rows)} rows. Keep to {MAX_ROWS - is_section}.")
    track = Track(len(rows[0][1]), "".join(row for _, row in reversed(rows)).encode())
    named_at = fields["name"].line if "name" in fields else None
    return TrackFile(name_in(fields, default_name), track, is_section, named_at)


def looks_like_a_track(text: str) -> bool:
    """Tells a track by its content, for a file whose name does not say."""
    lines = list(lines_of(text, ""))
    for field in filter(None, (field_of(line, {"format": FORMAT}) for line in lines)):
        return any(suffix[1:] in field.value.lower() for suffix in SUFFIXES)
    lanes = track_rows.usual_lanes(lines)
    rows = [line for line in lines if len(track_rows.row_in(line, lanes)) == lanes]
    return 2 * sum("." in row.text for row in rows) > len(lines)


def load_track(path: Path) -> TrackFile:
    return parse_track(read_text(path), name_of(path), stem_of(path), suffix_of(path) == ".section")


def rows_of(track: Track) -> list[str]:
    """Each row's marks, from the start row on."""
    return [track.spaces[row * track.lanes :][: track.lanes].decode() for row in range(track.rows)]


def write_track(file: TrackFile) -> str:
    rows, kind = rows_of(file.track), "section" if file.is_section else "track"
    head = [f"format: bidglass {kind} 1", "name: " + " ".join(file.name.split()), ""]
    return "\n".join(head + [" ".join(row) for row in reversed(rows)]) + "\n"
