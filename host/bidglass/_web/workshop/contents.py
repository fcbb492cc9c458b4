"""A file's content as the page edits it, there and back. static/workshop/types.js has the types."""

import contextlib
import itertools
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from bidglass._errors import UserError
from bidglass._formats import roster_file
from bidglass._formats.folder import Content
from bidglass._formats.lines import LineError, warnings_to
from bidglass._formats.race.track_file import TrackFile, rows_of
from bidglass._formats.rewriting import tidy_name
from bidglass._formats.robots import notation
from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import shorten
from bidglass._web import Json
from bidglass._web.drawings import board_json, puzzle_json, start_json
from bidglass._web.workshop.asked import Asked, MalformedError
from shared_rules.race.track import MAX_LANES, MAX_ROWS, MIN_LANES, SPACES, Track
from shared_rules.robots.board import (
    ANY,
    EAST,
    MAX_SIZE,
    MIN_SIZE,
    SILVER,
    SOUTH,
    VORTEX,
    Board,
    Position,
)
from shared_rules.robots.packed import MAX_PUZZLES

KINDS = ("board", "track", "section", "players")  # as their files' endings
SIZES, ROBOTS = range(MIN_SIZE, MAX_SIZE + 1), range(SILVER + 1)
_CELLS, _COLORS, _LENGTHS = range(256), range(4), range(100)


def content_json(content: Content, path: Path) -> Json:
    if isinstance(content, dict):
        return {"kind": "players", "name": path.name.partition(".")[0], "names": list(content)}
    if isinstance(content, TrackFile):
        kind = "section" if content.is_section else "track"
        return {"kind": kind, "name": content.name, "rows": rows_of(content.track)}
    return {
        "kind": "board",
        "name": content.name,
        "board": board_json(content.position.board),
        **start_json(content.position),
        "puzzles": [puzzle_json(*puzzle) for puzzle in content.puzzles],
    }


def _board(asked: Asked) -> Board:
    board = Board(asked.number("width", SIZES), asked.number("height", SIZES))
    unmarked = set(board.open_cells())
    for key, sides in (("eastWalls", [EAST]), ("southWalls", [SOUTH]), ("blocked", range(4))):
        for cell, side in itertools.product(asked.numbers(key, _CELLS), sides):
            board.add_wall(cell, side)

    def cell_of(mark: Asked) -> int:
        if (cell := mark.number("cell", _CELLS)) not in unmarked:
            raise MalformedError("cell")
        unmarked.remove(cell)
        return cell

    for chip in asked.parts("chips"):
        shape = chip.number("shape", range(VORTEX + 1))
        color = ANY if shape == VORTEX else chip.number("color", _COLORS)
        board.targets.append((cell_of(chip), color, shape))
    for barrier in asked.parts("barriers"):
        mark = barrier.number("color", _COLORS), barrier.number("slope", range(2))
        board.barriers[cell_of(barrier)] = mark
    return board


class Draft:
    """What the page has sent. With `faults`, no file could hold it, and `content` lacks those parts."""

    def __init__(self, asked: Asked) -> None:
        self.kind, self.name = asked.text("kind"), tidy_name(asked.text("name"))
        self.faults: list[Json] = []
        readers = (self._entry, self._track, self._track, self._roster)
        if self.kind not in KINDS:
            raise MalformedError("kind")
        if not self.name:
            self.faults.append({"text": "it has no name. Give it one."})
        self.content: Content = readers[KINDS.index(self.kind)](asked)

    def sound_content(self) -> Content:
        if self.faults:
            raise UserError(self.faults[0]["text"])
        return self.content

    @contextlib.contextmanager
    def _noting(self, cell: int, puzzle: int | None) -> Iterator[None]:
        try:
            yield
        except UserError as error:
            where = f"puzzle {puzzle}: " if puzzle else ""
            self.faults.append({"text": f"{where}{error}", "spot": cell})

    def _position(self, board: Board, asked: Asked, puzzle: int | None = None) -> Position:
        position = Position(board)
        for each in asked.parts("robots"):
            robot, cell = each.number("robot", ROBOTS), each.number("cell", _CELLS)
            with self._noting(cell, puzzle):
                position.robots = notation.add_robot(board, position.robots, robot, cell)
        if puzzle or asked.has("target"):
            target = asked.part("target")
            position.target = target.number("cell", _CELLS), target.number("color", range(ANY + 1))
            with self._noting(position.target[0], puzzle):
                (notation.check_puzzle if puzzle else notation.check_target)(position)
        return position

    def _entry(self, asked: Asked) -> Entry:
        board, puzzles = _board(asked.part("board")), asked.parts("puzzles")
        if len(puzzles) > MAX_PUZZLES:
            self.faults.append(
                {"text": f"a pack holds {MAX_PUZZLES} puzzles at most. Remove some."}
            )
        return Entry(
            self.name,
            self._position(board, asked),
            [
                (self._position(board, puzzle, number), puzzle.number("moves", _LENGTHS))
                for number, puzzle in enumerate(puzzles, 1)
            ],
        )

    def _track(self, asked: Asked) -> TrackFile:
        rows, is_section = asked.texts("rows"), self.kind == "section"
        lanes, spaces = set(map(len, rows)), "".join(rows).encode(errors="replace")
        has_size = len(lanes) == 1 and MIN_LANES <= min(lanes) <= MAX_LANES
        if not has_size or len(rows) > MAX_ROWS - is_section or set(spaces) - set(SPACES):
            raise MalformedError("rows")
        return TrackFile(self.name, Track(min(lanes), spaces), is_section)

    def _roster(self, asked: Asked) -> dict[str, str]:
        """The page's rows are read as a file's lines."""
        rows = [unicodedata.normalize("NFC", tidy_name(name)) for name in asked.texts("names")]
        if not any(rows):
            self.faults.append({"text": "it has no player yet. Type a name."})
            return {}
        try:
            with warnings_to(lambda _: None):
                shown = roster_file.parse_roster("\n".join(rows), "the roster")
        except LineError as error:
            self.faults.append({"text": error.problem, "spot": error.number - 1})
            return {}
        except UserError as error:
            self.faults.append({"text": str(error)})
            return {}
        self.faults += [
            {
                "text": f"{shorten(name)} would not be read as a name. Leave out its signs.",
                "spot": row,
            }
            for row, name in enumerate(rows)
            if name and name not in shown
        ]
        return shown


def entry_in(asked: Asked) -> Entry:
    entry = Draft(asked.part("content")).sound_content()
    if not isinstance(entry, Entry):
        raise MalformedError("kind")
    return entry
