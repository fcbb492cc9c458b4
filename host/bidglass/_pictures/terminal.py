"""Boards and tracks in colour, for the terminal."""

import itertools
import os

import typer

from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.robots.grid import LETTERS, printed_mark, write_grid
from bidglass._formats.robots.notation import Route, target_text
from bidglass._pictures.board import COLORS, traced
from bidglass._pictures.track import SPACES
from shared_rules.race.track import BLOCKED
from shared_rules.robots.board import STEPS, Position
from shared_rules.robots.moves import in_play
from shared_rules.robots.targets import cell_name

_ARROWS = dict(zip(STEPS, "↑→↓←", strict=True))


def _nearest(color: str) -> int:
    """The nearest of a terminal's 256 colours, which work everywhere, unlike true colours."""
    red, green, blue = (max(round((part - 55) / 40), 0) for part in bytes.fromhex(color[1:]))
    return 16 + 36 * red + 6 * green + blue


def _ink(text: str, color: str, bold: bool = False, reverse: bool = False) -> str:
    return typer.style(text, _nearest(color), bold=bold or None, reverse=reverse or None)


def _dim(text: str) -> str:
    return typer.style(text, dim=True)


def _mark(text: str, color: int, bold: bool = False, reverse: bool = False) -> str:
    return _ink(f"{text:>2}".ljust(3), COLORS[color], bold, reverse)


def show(view: str) -> None:
    """Prints it in colour on a terminal, and plain in a pipe."""
    typer.echo(view, color=False if os.environ.get("NO_COLOR") else None)


def board_view(position: Position, route: Route) -> str:
    """The board as its file draws it, with each move's number on the cell where it ends."""
    board = position.board
    cells: dict[int, str] = {}
    for cell in (*(target[0] for target in board.targets), *board.barriers):
        mark, color = printed_mark(board, cell)
        cells[cell] = _mark(mark, color or 0)
    if position.target:
        cell, color = position.target
        cells[cell] = _mark(printed_mark(board, cell)[0] or "[ ]", color, reverse=True)
    ends: dict[int, str] = {}
    for number, (robot, path) in enumerate(traced(position, route), 1):
        for cell, following in itertools.pairwise(path[1:]):
            cells.setdefault(cell, _mark(_ARROWS[following - cell], robot))
        end = path[-1]
        has_room_for_both = (
            len(ends.get(end, "")) == 1 and number < 10 and end not in position.robots
        )
        ends[end] = f"{ends[end]},{number}" if has_room_for_both else str(number)
        cells[end] = _mark(
            ends[end], robot, True, bool(position.target and position.target[0] == end)
        )
    for robot in in_play(position.robots):
        cell = position.robots[robot]
        mark = ends.get(cell) or printed_mark(board, cell)[0]
        cells[cell] = _mark(LETTERS[robot].upper() + mark, robot, bold=True, reverse=True)

    lines = [_dim("     " + "   ".join(chr(ord("A") + x) for x in range(board.width)))]
    for index, drawn in enumerate(write_grid(Position(board)).splitlines()):
        line = _dim(f"{index // 2 + 1:>2} ") if index % 2 else "   "
        for x in range(board.width + 1):
            post, inside = drawn[4 * x], drawn[4 * x + 1 : 4 * x + 4]
            line += _dim("·") if post == "+" else post.replace("|", "┃")
            marked = cells.get(index // 2 * 16 + x) if index % 2 and inside else None
            line += marked or inside.replace("-", "━")
        lines.append(line)
    if position.target:
        name, cell_text = target_text(board, position.target), cell_name(position.target[0])
        lines.append(f"Target: {name}" + ("" if name.endswith(cell_text) else f", on {cell_text}"))
    return "\n".join(lines)


def track_view(file: TrackFile) -> str:
    track = file.track
    lines = [] if file.is_section else ["    " + "finish".center(3 * track.lanes, "▚")]
    for row in reversed(range(track.rows)):
        marks = [track.at(lane, row) for lane in range(track.lanes)]
        spaces = (
            typer.style(
                f" {chr(mark)} ", "white" if mark == BLOCKED else "black", _nearest(SPACES[mark][1])
            )
            for mark in marks
        )
        lines.append(_dim(f"{row + file.is_section:>3} ") + "".join(spaces))
    return "\n".join(
        [*lines, _dim("    " + "".join(f" {lane + 1} " for lane in range(track.lanes)))]
    )
