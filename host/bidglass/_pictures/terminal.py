"""Boards and tracks in colour, for the terminal."""

import itertools

from rich.text import Text

from bidglass._formats.grid import LETTERS, printed_mark, write_grid
from bidglass._formats.notation import Route, target_text
from bidglass._formats.track_file import TrackFile
from bidglass._pictures.board import COLORS, traced
from bidglass._pictures.track import SPACES
from shared_rules.race.track import BLOCKED
from shared_rules.robots.board import STEPS, Position
from shared_rules.robots.moves import in_play
from shared_rules.robots.targets import cell_name

_ARROWS = dict(zip(STEPS, "↑→↓←", strict=True))


def board_view(position: Position, route: Route) -> Text:
    """The board as its file draws it, with each move's number on the cell where it ends."""
    board = position.board
    cells: dict[int, tuple[str, str]] = {}
    for cell in (*(target[0] for target in board.targets), *board.barriers):
        mark, color = printed_mark(board, cell)
        cells[cell] = (mark, COLORS[color or 0])
    if position.target:
        cell, color = position.target
        cells[cell] = (cells.get(cell, ("[ ]",))[0], f"reverse {COLORS[color]}")
    ends: dict[int, tuple[str, str]] = {}
    for number, (robot, path) in enumerate(traced(position, route), 1):
        for cell, following in itertools.pairwise(path[1:]):
            cells.setdefault(cell, (_ARROWS[following - cell], COLORS[robot]))
        is_target = position.target and position.target[0] == path[-1]
        both = f"{ends[path[-1]][0]},{number}" if path[-1] in ends else ""
        label = both if len(both) == 3 and path[-1] not in position.robots else str(number)
        ends[path[-1]] = (label, f"bold {'reverse ' if is_target else ''}{COLORS[robot]}")
    cells |= ends
    for robot in in_play(position.robots):
        cell = position.robots[robot]
        mark = ends[cell][0] if cell in ends else printed_mark(board, cell)[0]
        cells[cell] = (LETTERS[robot].upper() + mark, f"bold reverse {COLORS[robot]}")

    letters = "   ".join(chr(ord("A") + x) for x in range(board.width))
    view = Text().append(f"     {letters}\n", "dim")
    for index, line in enumerate(write_grid(Position(board)).splitlines()):
        view.append(f"{index // 2 + 1:>2} " if index % 2 else "   ", "dim")
        for x in range(board.width + 1):
            post, inside = line[4 * x], line[4 * x + 1 : 4 * x + 4]
            mark, style = (
                cells.get(index // 2 * 16 + x, ("", "")) if index % 2 and inside else ("", "")
            )
            view.append(post.replace("|", "┃").replace("+", "·"), "dim" if post == "+" else "")
            view.append(f"{mark:>2}".ljust(3) if mark else inside.replace("-", "━"), style)
        view.append("\n")
    if position.target:
        name, cell_text = target_text(board, position.target), cell_name(position.target[0])
        view.append(f"Target: {name}" + ("" if name.endswith(cell_text) else f", on {cell_text}"))
    view.rstrip()
    return view


def track_view(file: TrackFile) -> Text:
    track = file.track
    view = Text("" if file.is_section else "    " + "finish".center(3 * track.lanes, "▚") + "\n")
    for row in reversed(range(track.rows)):
        view.append(f"{row + file.is_section:>3} ", "dim")
        for lane in range(track.lanes):
            mark = track.at(lane, row)
            view.append(
                f" {chr(mark)} ", f"{'white' if mark == BLOCKED else 'black'} on {SPACES[mark][1]}"
            )
        view.append("\n")
    return view.append("    " + "".join(f" {lane + 1} " for lane in range(track.lanes)), "dim")
