"""Bidglass's own board files. docs/boards.md describes them."""

import re
from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass, field

from bidglass._errors import UserError
from bidglass._formats import notation, sides
from bidglass._formats.grid import is_grid_line, read_grid, write_grid
from bidglass._formats.text import Field, Line, add_once, check_format, field_of, lines_of
from shared_rules.robots.board import Position
from shared_rules.robots.packed import MAX_PUZZLES

_KEYS = ("format", "name", "sides", "barriers", "robots", "target", "puzzle")
_PUZZLE = re.compile(r"([^;]*);\s*target\b([^;]*);\s*([0-9]{1,2})\s*moves?", re.IGNORECASE)


@dataclass
class Entry:
    """A named position, from any format. A pack also has puzzles, each with its length."""

    name: str
    position: Position
    puzzles: list[tuple[Position, int]] = field(default_factory=list)


@contextmanager
def _blaming(field: Field) -> Iterator[None]:
    try:
        yield
    except UserError as error:
        raise field.error(str(error)) from None


def _layout(source: str, fields: dict[str, Field], grid: list[Line]) -> Position:
    if "sides" in fields:
        barriers = fields["barriers"].yes_or_no() if "barriers" in fields else True
        with _blaming(fields["sides"]):
            if grid:
                raise UserError("a board has sides or a drawing, not both. Remove one.")
            return Position(sides.board_of(sides.parse_sides(fields["sides"].value), barriers))
    if not grid:
        raise UserError(f"{source} holds no board or position. 'bidglass boards new' makes one.")
    position = read_grid(grid)
    if "barriers" in fields and not fields["barriers"].yes_or_no():
        position.board.barriers.clear()
    return position


def _puzzle(layout: Position, field: Field) -> tuple[Position, int]:
    with _blaming(field):
        match = _PUZZLE.fullmatch(field.value)
        if not match or not match[1].strip():
            raise UserError("write it like 'red A1, blue C4; target red triangle; 7 moves'.")
        board = layout.board
        robots, target = (
            notation.parse_robots(board, match[1]),
            notation.parse_target(board, match[2]),
        )
        position = Position(board, robots, target)
        notation.check_target(position)
        if robots[min(target[1], 4)] == target[0] or (target[1] > 4 and target[0] in robots):
            raise UserError("this target is met already. Move the robot.")
    return position, int(match[3])


def read_board(text: str, source: str, default_name: str) -> Entry:
    fields: dict[str, Field] = {}
    puzzles: list[Field] = []
    grid: list[Line] = []
    stray: Line | None = None
    for line in lines_of(text, source):
        if is_grid_line(line):
            if stray:
                raise stray.error("a line inside the board starts with + or |. Add the border.")
            grid.append(line)
        elif line.text.lstrip().startswith("#"):
            continue
        elif found := field_of(line, _KEYS):
            if found.key == "puzzle":
                puzzles.append(found)
            else:
                add_once(fields, found)
                check_format(fields.get("format"), "board")
        elif grid and ":" in line.text:
            raise line.error(
                f"start this line with one of {', '.join(_KEYS)}, or with # for a comment."
            )
        elif grid:
            stray = stray or line
    position = _layout(source, fields, grid)
    if "robots" in fields:
        with _blaming(fields["robots"]):
            position.robots = notation.parse_robots(
                position.board, fields["robots"].value, position.robots
            )
    if "target" in fields:
        with _blaming(fields["target"]):
            position.target = notation.parse_target(position.board, fields["target"].value)
            notation.check_target(position)
    if len(puzzles) > MAX_PUZZLES:
        raise puzzles[MAX_PUZZLES].error(f"a pack holds {MAX_PUZZLES} puzzles at most. Split it.")
    name = fields["name"].value if "name" in fields else ""
    return Entry(name or default_name, position, [_puzzle(position, each) for each in puzzles])


def write_board(entry: Entry, comment: str = "") -> str:
    position, board = entry.position, entry.position.board
    lines = ["format: bidglass board 1", "name: " + " ".join(entry.name.split())]
    if position.target:
        lines.append("target: " + notation.target_text(board, position.target))
    lines += ["", write_grid(position).rstrip("\n")]
    if entry.puzzles or comment:
        lines.append("")
    for puzzle, length in entry.puzzles:
        assert puzzle.target
        robots, target = (
            notation.robots_text(puzzle.robots),
            notation.target_text(board, puzzle.target),
        )
        lines.append(f"puzzle: {robots}; target {target}; {length} moves")
    lines += [f"# {line}" for line in comment.splitlines()]
    return "\n".join(lines) + "\n"
