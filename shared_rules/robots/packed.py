"""Positions and puzzle packs as a few bytes: what the handheld stores.

Position, version 1: version, width, height; for each row a 16-bit mask of east walls and one of
south walls; a count, then (cell, colour << 4 | shape) for each target; a count, then (cell,
colour << 4 | slope) for each barrier; the placing.
Placing, 8 bytes: a mask of the robots in play, five cells, the target's cell and its colour
(255 for no target).
Puzzle pack, version 1: a position, then a placing and its shortest length for each puzzle.
"""

# mypy: no-warn-no-return

from shared_rules.robots.board import (
    ABSENT,
    ANY,
    EAST,
    MAX_SIZE,
    MIN_SIZE,
    NORTH,
    SOUTH,
    VORTEX,
    WEST,
    Board,
    Position,
)
from shared_rules.viper import micropython, ptr8

_VERSION = 1
_PLACING = 8
_NO_TARGET = 255
MAX_PUZZLES = 200


def _pack_placing(position: Position) -> bytes:
    mask = sum(1 << robot for robot, cell in enumerate(position.robots) if cell != ABSENT)
    cells = [max(cell, 0) for cell in position.robots]
    return bytes([mask] + cells + list(position.target or (0, _NO_TARGET)))


def _unpack_placing(board: Board, data: bytes, at: int) -> Position:
    if len(data) < at + _PLACING:
        raise ValueError("cut short")
    robots = tuple(data[at + 1 + robot] if data[at] >> robot & 1 else ABSENT for robot in range(5))
    color = data[at + 7]
    return Position(board, robots, (data[at + 6], color) if color <= ANY else None)


def pack_position(position: Position) -> bytes:
    board = position.board
    data = bytearray((_VERSION, board.width, board.height))
    for y in range(board.height):
        east = south = 0
        for x in range(board.width):
            walls = board.walls[y << 4 | x]
            east |= (walls >> EAST & 1) << x
            south |= (walls >> SOUTH & 1) << x
        data.extend(bytes((east & 255, east >> 8, south & 255, south >> 8)))
    barriers = [(cell,) + board.barriers[cell] for cell in board.barriers]
    for marks in (board.targets, barriers):
        data.append(len(marks))
        for cell, color, kind in sorted(marks):
            data.extend(bytes((cell, color << 4 | kind)))
    return bytes(data) + _pack_placing(position)


def _marks_end(data: bytes, at: int) -> int:
    if at >= len(data) or at + 2 * data[at] >= len(data):
        raise ValueError("cut short")
    return at + 1 + 2 * data[at]


def _marks(data: bytes, at: int) -> list[tuple[int, int, int]]:
    marks = [
        (data[i], data[i + 1] >> 4, data[i + 1] & 15)
        for i in range(at + 1, _marks_end(data, at), 2)
    ]
    for _, color, kind in marks:
        if color > ANY or kind > VORTEX:
            raise ValueError("unknown mark")
    return marks


def _placing_at(data: bytes) -> int:
    if len(data) < 3 or data[0] != _VERSION:
        raise ValueError("unknown version")
    if not (MIN_SIZE <= data[1] <= MAX_SIZE and MIN_SIZE <= data[2] <= MAX_SIZE):
        raise ValueError("impossible size")
    return _marks_end(data, _marks_end(data, 3 + 4 * data[2]))


@micropython.viper
def _add_inner_walls(walls: ptr8, data: ptr8, width: int, height: int) -> object:
    for y in range(height):
        for x in range(width):
            cell, at = y << 4 | x, 3 + 4 * y + (x >> 3)
            if x + 1 < width and (data[at] >> (x & 7)) & 1:
                walls[cell] = walls[cell] | 1 << EAST
                walls[cell + 1] = walls[cell + 1] | 1 << WEST
            if y + 1 < height and (data[at + 2] >> (x & 7)) & 1:
                walls[cell] = walls[cell] | 1 << SOUTH
                walls[cell + 16] = walls[cell + 16] | 1 << NORTH


def unpack_position(data: bytes) -> Position:
    """Raises ValueError for bytes that are no position of a known version."""
    placing_at = _placing_at(data)
    board = Board(data[1], data[2])
    _add_inner_walls(board.walls, data, board.width, board.height)
    at = 3 + 4 * board.height
    board.targets = _marks(data, at)
    for cell, color, slope in _marks(data, _marks_end(data, at)):
        board.barriers[cell] = (color, slope)
    return _unpack_placing(board, data, placing_at)


def pack_puzzles(puzzles: list[tuple[Position, int]]) -> bytes:
    """Packs (position, shortest length) pairs that share one board."""
    head = pack_position(Position(puzzles[0][0].board))
    return head + b"".join(_pack_placing(each) + bytes([length]) for each, length in puzzles)


def puzzle_count(data: bytes) -> int:
    return (len(data) - _placing_at(data) - _PLACING) // (_PLACING + 1)


def unpack_puzzle(data: bytes, index: int) -> tuple[Position, int]:
    at = _placing_at(data) + _PLACING + index * (_PLACING + 1)
    return _unpack_placing(unpack_position(data).board, data, at), data[at + _PLACING]
