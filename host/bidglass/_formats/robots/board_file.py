"""Bidglass's own board files. docs/reference/board-files.md describes them."""

from bidglass._formats.fields import Field, name_in
from bidglass._formats.robots import notation, sides
from bidglass._formats.robots.board_lines import PUZZLE, BoardLines
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.grid import read_grid, write_grid
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count
from shared_rules.robots.board import Position
from shared_rules.robots.packed import MAX_PUZZLES


def _layout(source: str, lines: BoardLines) -> Position:
    fields = lines.fields
    barriers = fields["barriers"].yes_or_no() if "barriers" in fields else True
    if "sides" in fields:
        with fields["sides"].blamed():
            if lines.grid:
                raise UserError("a board has sides or a drawing, not both. Remove one.")
            return Position(sides.board_of(sides.parse_sides(fields["sides"].value), barriers))
    if not lines.grid:
        raise UserError(
            f"{source} has no board. Draw one, or add a line like 'sides: 1A 2B 3C 4D'."
        )
    position = read_grid(lines.grid)
    if not barriers:
        position.board.barriers.clear()
    return position


def _puzzle(layout: Position, field: Field) -> tuple[Position, int]:
    with field.blamed():
        match = PUZZLE.fullmatch(field.value)
        if not match or not notation.words_of(match[1]):
            raise UserError(
                "a puzzle needs robots, a target and its length, like "
                "'red A1, blue C4; target red triangle; 7 moves'."
            )
        board = layout.board
        robots, target = (
            notation.parse_robots(board, match[1]),
            notation.parse_target(board, match[2]),
        )
        position = Position(board, robots, target)
        notation.check_puzzle(position)
    return position, int(match[3])


def read_board(text: str, source: str, default_name: str) -> Entry:
    lines = BoardLines.of(text, source)
    position, fields, puzzles = _layout(source, lines), lines.fields, lines.puzzles
    for field in lines.robots:
        with field.blamed():
            position.robots = notation.parse_robots(position.board, field.value, position.robots)
    if "target" in fields:
        with fields["target"].blamed():
            position.target = notation.parse_target(position.board, fields["target"].value)
            notation.check_target(position)
    if len(puzzles) > MAX_PUZZLES:
        raise puzzles[MAX_PUZZLES].error(f"a pack holds {MAX_PUZZLES} puzzles at most. Split it.")
    return Entry(
        name_in(fields, default_name),
        position,
        [_puzzle(position, each) for each in puzzles],
        fields["name"].line if "name" in fields else None,
    )


def puzzle_text(puzzle: Position, length: int) -> str:
    assert puzzle.target
    target = notation.target_text(puzzle.board, puzzle.target)
    return f"{notation.robots_text(puzzle.robots)}; target {target}; {count(length, 'move')}"


def write_board(entry: Entry, comment: str = "") -> str:
    position, board = entry.position, entry.position.board
    lines = ["format: bidglass board 1", "name: " + " ".join(entry.name.split())]
    if position.target:
        lines.append("target: " + notation.target_text(board, position.target))
    lines += ["", write_grid(position).rstrip("\n")]
    if entry.puzzles or comment:
        lines.append("")
    lines += [f"puzzle: {puzzle_text(*puzzle)}" for puzzle in entry.puzzles]
    lines += [f"# {line}" for line in comment.splitlines()]
    return "\n".join(lines) + "\n"
