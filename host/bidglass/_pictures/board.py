"""A board to print and play on, with a route as numbered arrows."""

import math
from collections.abc import Iterator

from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.notation import Route, route_text, target_text
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count
from bidglass._pictures.arrows import draw_arrows, draw_number
from bidglass._pictures.sheet import INK, PAPER, Point, Sheet, regular
from shared_rules.robots.board import (
    ABSENT,
    BOXED_IN,
    EAST,
    SLASH,
    SOUTH,
    VORTEX,
    Board,
    Position,
    cell_at,
)
from shared_rules.robots.moves import in_play, placed, slide_path

COLORS = ("#d7352b", "#2b9348", "#1f6fd0", "#d99a00", "#7d8794", "#8e44ad")
_LETTERS = "RGBYS"
_CELL, _MARGIN, _TITLE = 44, 34, 30
_LISTED, _LINE = 88, 24  # the room for a move in the list below the board
_FAINT, _LIT = "#cfccc2", "#fff27a"
_CORNERS = ((0, 0), (1, 0), (1, 1), (0, 1))
_OUTLINES = ((36, 0.0), (3, 0.0), (4, 0.125), (6, 0.0))  # corners and turn, by shape


def traced(position: Position, route: Route) -> Iterator[tuple[int, list[int]]]:
    """Each move's robot and its cells, from where it starts."""
    robots = position.robots
    for number, (robot, direction) in enumerate(route, 1):
        path = (
            slide_path(position.board, robots, robot, direction) if robots[robot] != ABSENT else []
        )
        if not path:
            raise UserError(
                f"move {number}, {route_text([(robot, direction)])}, is not possible. Correct the route."
            )
        yield robot, [robots[robot], *path]
        robots = placed(robots, robot, path[-1])


def _at(cell: int, right: float = 0.5, down: float = 0.5) -> Point:
    return _MARGIN + ((cell & 15) + right) * _CELL, _MARGIN + _TITLE + ((cell >> 4) + down) * _CELL


def _draw_marks(sheet: Sheet, board: Board) -> None:
    """Each colour also has its letter, for black-and-white printers and colour-blind players."""
    for cell, color, shape in board.targets:
        x, y = _at(cell)
        if shape == VORTEX:
            turns = [step / 12 for step in range(34)]
            spiral = [regular((x, y), 2 + 5 * turn, 1, turn)[0] for turn in turns]
            sheet.line(spiral, COLORS[color], 2.5)
        else:
            corners, turn = _OUTLINES[shape]
            y += 3 * (corners == 3)
            sheet.polygon(regular((x, y), 14 if corners > 6 else 17, corners, turn), COLORS[color])
            sheet.label((x, y), _LETTERS[color].lower(), 13, PAPER)
    for cell, (color, slope) in board.barriers.items():
        low, high = (0.84, 0.16) if slope == SLASH else (0.16, 0.84)
        sheet.line([_at(cell, 0.16, low), _at(cell, 0.84, high)], COLORS[color], 6)
        sheet.label(
            _at(cell, 1.1 - low if slope == SLASH else 0.76, 0.24),
            _LETTERS[color].lower(),
            12,
            COLORS[color],
        )


def _draw_cells(sheet: Sheet, position: Position) -> None:
    board = position.board
    right, bottom = _at(0, board.width, board.height)
    left, top = _at(0, 0, 0)
    sheet.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], "#faf8f2")
    for x in range(board.width):
        sheet.line([_at(x, 0, 0), _at(x, 0, board.height)], _FAINT, 1)
        sheet.label(_at(x, 0.5, -0.3), chr(ord("A") + x), 13)
    for y in range(board.height):
        sheet.line([_at(0, 0, y), _at(0, board.width, y)], _FAINT, 1)
        sheet.label(_at(cell_at(0, y), -0.38), str(y + 1), 13)
    cells = [cell_at(x, y) for y in range(board.height) for x in range(board.width)]
    for cell in cells:
        if board.walls[cell] == BOXED_IN:
            sheet.box(*_at(cell, 0, 0), _CELL, "#5b6470")
    if position.target:
        cell, color = position.target
        frame = [_at(cell, 0.08 + 0.84 * x, 0.08 + 0.84 * y) for x, y in _CORNERS]
        sheet.polygon(frame, _LIT, COLORS[color], 3)
    _draw_marks(sheet, board)
    sheet.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], None, INK, 5)
    for cell in cells:
        for side, is_inner in (
            (EAST, cell & 15 < board.width - 1),
            (SOUTH, cell >> 4 < board.height - 1),
        ):
            if is_inner and board.has_wall(cell, side):
                sheet.line([_at(cell, *_CORNERS[side]), _at(cell, *_CORNERS[side + 1])], INK, 5)


def _draw_robot(sheet: Sheet, cell: int, robot: int) -> None:
    """A pawn, which no chip looks like."""
    x, y = _at(cell)
    body = [(x - 7, y - 6), (x + 7, y - 6), (x + 13, y + 16), (x - 13, y + 16)]
    sheet.polygon(body, COLORS[robot], INK, 2)
    sheet.disc((x, y - 10), 7.5, COLORS[robot], INK, 2)
    sheet.label((x, y + 7), _LETTERS[robot], 14, PAPER)


def _list_moves(sheet: Sheet, route: Route, top: float, a_line: int) -> None:
    for index, move in enumerate(route):
        row, column = divmod(index, a_line)
        x, y = _MARGIN + 10 + column * _LISTED, top + row * _LINE
        draw_number(sheet, (x, y), index + 1, COLORS[move[0]])
        sheet.label((x + 42, y), route_text([move]), 13)


def board_sheet(name: str, position: Position, route: Route) -> Sheet:
    board, a_line = position.board, position.board.width * _CELL // _LISTED
    height = board.height * _CELL + 2 * _MARGIN + _TITLE
    sheet = Sheet(
        board.width * _CELL + 2 * _MARGIN, height + _LINE * math.ceil(len(route) / a_line)
    )
    sheet.title(22, name, 20)
    _draw_cells(sheet, position)
    robots = in_play(position.robots)
    for robot in robots:
        _draw_robot(sheet, position.robots[robot], robot)
    moves = [(COLORS[robot], list(map(_at, cells))) for robot, cells in traced(position, route)]
    draw_arrows(sheet, moves, [_at(position.robots[robot]) for robot in robots])
    _list_moves(sheet, route, height - 10, a_line)
    return sheet


def pack_sheet(pack: Entry, routes: list[Route]) -> Sheet:
    """Lays the pack's puzzles out in rows, on a sheet of about a page's proportions."""
    puzzles = []
    for number, ((puzzle, length), route) in enumerate(zip(pack.puzzles, routes, strict=True), 1):
        assert puzzle.target
        task = (
            f"{target_text(puzzle.board, puzzle.target)} in {count(len(route) or length, 'move')}"
        )
        puzzles.append(board_sheet(f"Puzzle {number}: {task}", puzzle, route))
    width, height = puzzles[0].width, max(puzzle.height for puzzle in puzzles)
    columns = max(round(math.sqrt(0.75 * len(puzzles) * height / width)), 1)
    top = 30 + 15 * columns
    sheet = Sheet(columns * width, top + math.ceil(len(puzzles) / columns) * height)
    sheet.title(top / 2, pack.name, top // 2)
    for index, drawn in enumerate(puzzles):
        sheet.paste(drawn, index % columns * width, top + index // columns * height)
    return sheet
