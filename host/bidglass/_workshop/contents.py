"""A file's content as the page edits it, there and back. static/workshop/types.js has the types."""

import itertools
import re
import unicodedata
from dataclasses import dataclass
from pathlib import Path

from bidglass._formats.folder.contents import Content
from bidglass._formats.lines import LineError
from bidglass._formats.race.track_file import TrackFile, rows_of
from bidglass._formats.rewrite_file import tidy_name
from bidglass._formats.robots import notation
from bidglass._formats.robots.entry import Entry
from bidglass._formats.roster import roster_file
from bidglass._messages.errors import Flaw, UserError
from bidglass._table import Json
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.scenes.drawings import board_json, flaw_json, puzzle_json, start_json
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
from shared_rules.robots.moves import in_play, runners
from shared_rules.robots.packed import MAX_PUZZLES
from shared_rules.robots.targets import cell_name

KINDS = ("board", "track", "section", "players")  # as their files' endings
SIZES, ROBOTS = range(MIN_SIZE, MAX_SIZE + 1), range(SILVER + 1)
_CELLS, _COLORS, _LENGTHS = range(256), range(4), range(100)


def content_json(content: Content, path: Path) -> Json:
    if isinstance(content, dict):
        return {
            "kind": "players",
            "name": re.split(r"(?i)\.(players|csv|tsv)\b", path.name)[0],
            "names": list(content),
        }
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


@dataclass(frozen=True)
class RowFault:
    """A fault in a roster's row.

    It has the words of the roster's reader, which are not translated.
    """

    text: str
    spot: int

    def __str__(self) -> str:
        return self.text


def _cell_fault(board: Board, cell: int, puzzle: int | None) -> Flaw | None:
    """Why no robot or target can be there. The page cannot move those of a puzzle."""
    facts = {"cell": cell_name(cell), "puzzle": puzzle}
    if cell & 15 >= board.width or cell >> 4 >= board.height:
        if not puzzle:
            raise MalformedError("cell")
        return Flaw(
            "puzzle {puzzle} needs {cell}, which is off the board. Make the board larger, or remove the puzzle.",
            **facts,
        )
    if board.can_hold(cell):
        return None
    if puzzle and cell in board.barriers:
        return Flaw(
            "puzzle {puzzle} needs {cell}, which has a barrier. Take that away, or remove the puzzle.",
            cell,
            **facts,
        )
    if puzzle:
        return Flaw(
            "puzzle {puzzle} needs {cell}, which is walled in. Open a wall, or remove the puzzle.",
            cell,
            **facts,
        )
    return Flaw("{cell} is walled in. Open a wall, or move what is on it.", cell, **facts)


class Draft:
    """What the page has sent. With `faults`, no file could hold it, and `content` lacks those parts."""

    def __init__(self, asked: Asked) -> None:
        self.kind, self.name = asked.text("kind"), tidy_name(asked.text("name"))
        self.faults: list[Flaw | RowFault] = []
        readers = (self._entry, self._track, self._track, self._roster)
        if self.kind not in KINDS:
            raise MalformedError("kind")
        if not self.name:
            self.faults.append(Flaw("it has no name. Give it one."))
        self.content: Content = readers[KINDS.index(self.kind)](asked)

    @property
    def problems(self) -> list[Json]:
        return [flaw_json(each) if isinstance(each, Flaw) else vars(each) for each in self.faults]

    def sound_content(self) -> Content:
        if self.faults:
            raise UserError(self.faults[0])
        return self.content

    def _position(self, board: Board, asked: Asked, puzzle: int | None = None) -> Position:
        """The position, without any robot or target that cannot stay where it is."""
        position, faults = Position(board), []
        for each in asked.parts("robots"):
            robot, cell = each.number("robot", ROBOTS), each.number("cell", _CELLS)
            if fault := _cell_fault(board, cell, puzzle):
                faults.append(fault)
            else:
                position.robots = notation.add_robot(board, position.robots, robot, cell)
        if puzzle or asked.has("target"):
            target = asked.part("target")
            cell, color = target.number("cell", _CELLS), target.number("color", range(ANY + 1))
            has_runner = faults or not in_play(position.robots) or runners(position.robots, color)
            if fault := _cell_fault(board, cell, puzzle):
                faults.append(fault)
            elif not has_runner:
                faults.append(
                    Flaw(
                        "the target on {cell} is for a robot that is missing. Place it.",
                        cell,
                        cell=cell_name(cell),
                    )
                )
            elif not faults:
                position.target = cell, color
                (notation.check_puzzle if puzzle else notation.check_target)(position)
        self.faults += faults[: 1 if puzzle else None]
        return position

    def _entry(self, asked: Asked) -> Entry:
        board, puzzles = _board(asked.part("board")), asked.parts("puzzles")
        if len(puzzles) > MAX_PUZZLES:
            self.faults.append(
                Flaw("a pack holds {most} puzzles at most. Remove some.", most=MAX_PUZZLES)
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
        """Each row is taken as it was typed."""
        rows = [unicodedata.normalize("NFC", tidy_name(name)) for name in asked.texts("names")]
        if not any(rows):
            self.faults.append(Flaw("it has no player yet. Type a name."))
            return {}
        try:
            return roster_file.roster_of(rows)
        except LineError as error:
            self.faults.append(RowFault(error.problem, error.number - 1))
            return {}


def entry_in(asked: Asked, with_faults: bool = False) -> Entry:
    draft = Draft(asked.part("content"))
    entry = draft.content if with_faults else draft.sound_content()
    if not isinstance(entry, Entry):
        raise MalformedError("kind")
    return entry
