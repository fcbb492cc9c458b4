"""Saving an edited board, track or roster into the file that it came from, with nothing lost."""

import contextlib
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from bidglass._formats.fields import FORMAT, Field, comment_after_name, field_of
from bidglass._formats.folder.contents import Content, content_of
from bidglass._formats.lines import Line, cleaned, lines_of, warnings_to
from bidglass._formats.patch_text import Patch, Statement
from bidglass._formats.race import track_rows
from bidglass._formats.race.track_file import TrackFile, rows_of, write_track
from bidglass._formats.robots import notation
from bidglass._formats.robots.board_file import puzzle_text, write_board
from bidglass._formats.robots.board_lines import BoardLines
from bidglass._formats.robots.entry import Entry, facts_of
from bidglass._formats.robots.grid import comments_beside, read_grid, write_grid
from bidglass._formats.roster import roster_file
from bidglass._formats.roster.respellings import respellings
from bidglass._formats.text import SMALL_FILE, decoded
from bidglass._messages.errors import UserError
from shared_rules.robots.board import NO_ROBOTS, Position


def tidy_name(name: str) -> str:
    """The name as one line of a file can hold it."""
    letters = (" " if unicodedata.category(c) in ("Cc", "Cs") else c for c in cleaned(name))
    return " ".join("".join(letters).split())


def written(content: Content) -> str:
    if isinstance(content, dict):
        return roster_file.write_roster(list(content))
    return write_board(content) if isinstance(content, Entry) else write_track(content)


def facts_in(content: Content) -> object:
    """A value that is equal for contents that say the same."""
    if isinstance(content, dict):
        return list(content)
    if isinstance(content, TrackFile):
        return tidy_name(content.name), rows_of(content.track), content.is_section
    puzzles = [(puzzle.robots, puzzle.target, length) for puzzle, length in content.puzzles]
    return tidy_name(content.name), facts_of(content.position), puzzles


def _statement(words: str, *fields: Field | None) -> list[Statement]:
    """Empty if the file has none of these."""
    lines = [line for each in fields if each for line in (each.line, *each.wrapped_into)]
    return [Statement(words, lines, [line.comment for line in lines])] if lines else []


def _patch_name(patch: Patch, fields: dict[str, Field], first: Line, old: str, new: str) -> int:
    """Returns the number of the line after which other fields belong."""
    top = fields["format"].line.number if "format" in fields else first.number - 1
    named = [fields["name"].line] if "name" in fields else []
    if tidy_name(old) != new:
        statements = [Statement("", [line], [comment_after_name(line)]) for line in named]
        patch.exchange(statements, [f"name: {new}"], top)
    return named[0].number if named else top


def _robots_line(position: Position) -> list[str]:
    return [f"robots: {notation.robots_text(position.robots)}"] * (position.robots != NO_ROBOTS)


def _target_line(position: Position) -> list[str]:
    target = position.target
    return [f"target: {notation.target_text(position.board, target)}"] if target else []


def _patch_drawing(patch: Patch, lines: BoardLines, old: Position, new: Position) -> None:
    before, after = write_grid(old).splitlines(), write_grid(new).splitlines()
    if before == after and not lines.grid:
        return
    if new.board.barriers and not old.board.barriers:
        patch.exchange(_statement("", lines.fields.get("barriers")), [])
    if sides := lines.fields.get("sides"):
        patch.exchange(_statement("", sides), [f"# It began as the sides {sides.value}.", *after])
        return
    if read_grid(lines.grid).board.barriers != old.board.barriers and before != after:
        raise UserError("a new drawing would lose the barriers that are switched off.")
    rows = zip(before, lines.grid, comments_beside(lines.grid), strict=True)
    statements = [Statement(words, [line], [comment]) for words, line, comment in rows]
    patch.exchange(statements, after, by_place=True)


def _patch_board(patch: Patch, text: str, old: Entry, new: Entry) -> None:
    lines = BoardLines.of(text, "")
    fields, was, now = lines.fields, old.position, new.position
    if not (lines.grid or "sides" in fields):
        raise UserError("it is another program's format.")
    layout = lines.grid or [fields["sides"].line, *fields["sides"].wrapped_into]
    top = _patch_name(patch, fields, layout[0], old.name, new.name)
    target = _statement("".join(_target_line(was)), fields.get("target"))
    patch.exchange(target, _target_line(now), top)
    if lines.robots or not lines.grid:
        robots = _statement("".join(_robots_line(was)), *lines.robots)
        patch.exchange(robots, _robots_line(now), top)
        was, now = Position(was.board), Position(now.board)
    _patch_drawing(patch, lines, was, now)
    puzzles = [
        _statement(f"puzzle: {puzzle_text(*puzzle)}", field)[0]
        for puzzle, field in zip(old.puzzles, lines.puzzles, strict=True)
    ]
    wanted = [f"puzzle: {puzzle_text(*puzzle)}" for puzzle in new.puzzles]
    patch.exchange(puzzles, [""] * bool(wanted and not puzzles) + wanted, layout[-1].number)


def _patch_track(patch: Patch, text: str, old: TrackFile, new: TrackFile) -> None:
    fields: dict[str, Field] = {}
    rows, lanes = [], old.track.lanes
    for line in lines_of(text, ""):
        if field := field_of(line, {"format": FORMAT, "name": None}):
            fields[field.key] = field
        elif row := track_rows.row_in(line, lanes):
            rows.append(Statement(" ".join(row), [line], [track_rows.comment_after(line, lanes)]))
    _patch_name(patch, fields, rows[0].lines[0], old.name, new.name)
    patch.exchange(rows, [" ".join(row) for row in reversed(rows_of(new.track))], by_place=True)


def _patch_roster(patch: Patch, text: str, new: list[str], renamed: dict[str, str]) -> None:
    """Whoever is renamed keeps the other cells of their row."""
    roster = roster_file.Roster(text, "")
    rows = [
        Statement(roster.row_for(name, row), row.lines, [row.comment])
        for name, row in roster.rows.items()
    ]
    renamed = respellings(list(roster.rows), new) | renamed
    own = {renamed[name]: row for name, row in roster.rows.items() if name in renamed} | roster.rows
    patch.exchange(rows, [roster.row_for(name, own.get(name)) for name in new])


def _patched(
    text: str, old: Content, new: Content, is_thorough: bool, renamed: dict[str, str]
) -> str:
    patch = Patch(text, is_thorough)
    if isinstance(old, Entry) and isinstance(new, Entry):
        _patch_board(patch, text, old, new)
    elif isinstance(old, TrackFile) and isinstance(new, TrackFile):
        _patch_track(patch, text, old, new)
    elif isinstance(new, dict):
        _patch_roster(patch, text, list(new), renamed)
    return patch.text()


def _versions(data: bytes, path: Path, new: Content, renamed: dict[str, str]) -> Iterator[bytes]:
    """Ways to write the file, from the least change to the most. All are UTF-8."""
    text, encoding = decoded(data, str(path))
    # Excel needs the byte order mark that it wrote.
    encoding = encoding if encoding == "utf-8-sig" else "utf-8"
    yield text.encode(encoding)
    for is_thorough in (False, True):
        with contextlib.suppress(UserError):
            patched = _patched(text, content_of(data, path), new, is_thorough, renamed)
            yield patched.encode(encoding, errors="replace")
    before = "".join(f"# was: {line.text}\n" for line in lines_of(text, ""))
    yield f"{written(new)}\n{before}".encode(errors="replace")


def rewritten(
    data: bytes | None, path: Path, new: Content, renamed: dict[str, str] | None = None
) -> bytes:
    """What to write to `path` for it to hold `new`, if that began as `data`."""
    with warnings_to(lambda _: None):
        for version in (
            _versions(data, path, new, renamed or {}) if data else [written(new).encode()]
        ):
            with contextlib.suppress(UserError):
                fits = version == data or len(version) <= SMALL_FILE
                if fits and facts_in(content_of(version, path)) == facts_in(new):
                    return version
    raise UserError(
        f"{path} could not be read again as it is here, so it is not written. "
        "Shorten its comments, or give it a plainer name."
    )
