"""A board to print and play on, with a route as numbered arrows."""

import itertools
import math
from collections.abc import Iterator

from bidglass._errors import UserError
from bidglass._formats.notation import Route, route_text
from bidglass._pictures.sheet import INK, PAPER, Point, Sheet, regular
from shared_rules.robots.board import ABSENT, BOXED_IN, SLASH, VORTEX, Board, Position, cell_at
from shared_rules.robots.moves import in_play, placed, slide_path

COLORS = ("#d7352b", "#2b9348", "#1f6fd0", "#d99a00", "#7d8794", "#8e44ad")
_LETTERS = "RGBYS"
_CELL, _MARGIN, _TITLE = 44, 34, 30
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


def _draw_route(sheet: Sheet, position: Position, route: Route) -> None:
    badges: list[tuple[Point, int]] = []
    for robot, cells in traced(position, route):
        # Arrows keep to their right, so that one coming back does not cover another.
        (x0, y0), (x1, y1) = _at(cells[0]), _at(cells[1])
        aside = ((y0 - y1) / _CELL * 6, (x1 - x0) / _CELL * 6)
        points = [(x + aside[0], y + aside[1]) for x, y in map(_at, cells)]
        (px, py), (x, y) = points[-2:]
        dx, dy = (x - px) / _CELL, (y - py) / _CELL
        points[-1] = (x - 12 * dx, y - 12 * dy)
        sheet.line(points, COLORS[robot], 3.5)
        head = [(x - 14 * dx + side * dy, y - 14 * dy - side * dx) for side in (7, -7)]
        sheet.polygon([(x, y), *head], COLORS[robot], PAPER)
        spots = [((a[0] + b[0]) / 2, (a[1] + b[1]) / 2) for a, b in itertools.pairwise(points)]
        spots = spots[len(spots) // 2 :] + spots[: len(spots) // 2]
        clear = [spot for spot in spots if all(math.dist(spot, other) > 17 for other, _ in badges)]
        badges.append(((clear or spots)[0], robot))
    for number, (spot, robot) in enumerate(badges, 1):
        sheet.disc(spot, 8.5, PAPER, COLORS[robot], 2)
        sheet.label(spot, str(number), 11)


def board_sheet(name: str, position: Position, route: Route) -> Sheet:
    board = position.board
    sheet = Sheet(board.width * _CELL + 2 * _MARGIN, board.height * _CELL + 2 * _MARGIN + _TITLE)
    sheet.label((sheet.width / 2, 22), name, min(20, 1.7 * sheet.width // max(len(name), 1)))
    cells = [cell_at(x, y) for y in range(board.height) for x in range(board.width)]
    for cell in cells:
        sheet.box(
            *_at(cell, 0, 0),
            _CELL,
            "#5b6470" if board.walls[cell] == BOXED_IN else "#faf8f2",
            "#cfccc2",
        )
    for x in range(board.width):
        sheet.label(_at(x, 0.5, -0.3), chr(ord("A") + x), 13)
    for y in range(board.height):
        sheet.label(_at(cell_at(0, y), -0.38), str(y + 1), 13)
    _draw_marks(sheet, board)
    corners = ((0, 0), (1, 0), (1, 1), (0, 1), (0, 0))
    for cell in cells:
        for side in range(4):
            if board.has_wall(cell, side):
                sheet.line([_at(cell, *corners[side]), _at(cell, *corners[side + 1])], INK, 5)
    if position.target:
        cell, color = position.target
        sheet.polygon(
            [_at(cell, 0.12 + 0.76 * x, 0.12 + 0.76 * y) for x, y in corners],
            None,
            COLORS[color],
            2.5,
        )
    _draw_route(sheet, position, route)
    for robot in in_play(position.robots):
        sheet.disc(_at(position.robots[robot]), 12.5, COLORS[robot], INK, 2.5)
        sheet.label(_at(position.robots[robot]), _LETTERS[robot], 15, PAPER)
    return sheet
