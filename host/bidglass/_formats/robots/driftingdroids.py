"""DriftingDroids' game IDs and dumps. Neither can hold barriers."""

import base64
import binascii
import io
import struct
import zlib

from bidglass._formats.patterns import pattern
from bidglass._formats.robots import notation, sides
from bidglass._messages.errors import UserError
from shared_rules.robots.board import (
    ANY,
    CIRCLE,
    MAX_SIZE,
    MIN_SIZE,
    NO_ROBOTS,
    SILVER,
    VORTEX,
    Board,
    Position,
    cell_at,
)
from shared_rules.robots.moves import in_play
from shared_rules.robots.printed import SIDE_NAMES
from shared_rules.robots.targets import chip_shape

DUMP_MARK = "!DriftingDroids_game!"
NO_ID = "that is no game ID. One looks like 0765+41+2E21BD0F+1C."
ID = pattern(r"([0-9a-f]{4})\+([1-5])([0-3f])\+((?:[0-9a-f]{2}){1,5})\+([0-9a-f]{2})")
_DUMP = pattern(r"([0-9A-Fa-f]{8})!([A-Za-z0-9+/=]+)!")
_LARGEST_DUMP = 4096  # a 16x16 board with a target on every cell takes 2,605 bytes
_COPY_AGAIN = "Copy it from DriftingDroids again, whole."


def read_id(text: str) -> Position:
    match = ID.fullmatch("".join(text.lower().split()))
    if not match or len(match[4]) != 2 * int(match[2]):
        raise UserError(NO_ID)
    board = sides.board_of([SIDE_NAMES[int(digit, 16)] for digit in match[1]], barriers=False)
    robots: tuple[int, ...] = NO_ROBOTS
    for color, cell in enumerate(bytes.fromhex(match[4])):
        robots = notation.add_robot(board, robots, color, cell)
    position = Position(
        board, robots, (int(match[5], 16), ANY if match[3] == "f" else int(match[3]))
    )
    if int(match[5], 16) not in [target[0] for target in board.targets]:
        raise UserError(f"the ID's target {match[5].upper()} is no printed one. {_COPY_AGAIN}")
    notation.check_target(position)
    return position


def _exportable_robots(position: Position) -> tuple[int, ...]:
    if position.board.barriers:
        raise UserError("DriftingDroids knows no barriers. Add --no-barriers to leave them out.")
    colors = in_play(position.robots)
    if not colors or colors != list(range(len(colors))):
        raise UserError(
            "DriftingDroids needs robots, in the order red, green, blue, yellow, silver. Give them with --robots."
        )
    return position.robots[: len(colors)]


def write_id(position: Position) -> str:
    robots, names = _exportable_robots(position), sides.recognise(position.board)
    if not names or not position.target or chip_shape(position.board, position.target) is None:
        raise UserError(
            "a game ID needs printed sides and a printed target. Use --to dump instead."
        )
    cell, color = position.target
    digits = "".join(f"{SIDE_NAMES.index(name):X}" for name in names)
    goal = "F" if color == ANY else color
    return f"{digits}+{len(robots)}{goal}+{bytes(robots).hex().upper()}+{cell:02X}"


def _inflate(text: str) -> bytes:
    match = _DUMP.match("".join(text.split()).partition(DUMP_MARK)[2])
    if not match or zlib.crc32(match[2].encode()) != int(match[1], 16):
        raise UserError(f"the dump is cut short or altered. {_COPY_AGAIN}")
    packed = base64.b64decode(match[2], validate=True)
    size = int.from_bytes(packed[:4], "big")
    content = zlib.decompressobj().decompress(packed[4:], _LARGEST_DUMP + 1)
    if max(size, len(content)) > _LARGEST_DUMP:
        raise UserError("the dump is larger than any 16x16 board. Use a smaller board.")
    if len(content) != size:
        raise ValueError("wrong length")
    return content


def _parse_dump(stream: io.BytesIO) -> Position:
    def take(layout: str) -> tuple[int, ...]:
        return struct.unpack(">" + layout, stream.read(struct.calcsize(">" + layout)))

    version, width, height, count = take("BiiB")
    if version:
        raise UserError(f"the dump has version {version}; only version 0 can be read.")
    if not (MIN_SIZE <= width <= MAX_SIZE and MIN_SIZE <= height <= MAX_SIZE and count <= 5):
        raise UserError(
            f"the dump has {count} robots on {width}x{height}. Use up to 5 on 4x4 to 16x16."
        )
    board = Board(width, height)

    def cell_of(index: int) -> int:
        return notation.checked_cell(board, index % width, index // width)

    def take_target() -> tuple[int, int, int] | None:
        index, color, shape = take("iBB")
        if index == -1:
            return None
        if SILVER <= color < 255 or (shape >= VORTEX and color != 255):
            raise ValueError("unknown target")
        return (cell_of(index), ANY, VORTEX) if color == 255 else (cell_of(index), color, shape)

    cells = [cell_of(index) for index in take(f"{count}i")]
    take("4B")
    for side in range(4):
        for index, wall in enumerate(take(f"{width * height}B")):
            if wall:
                board.add_wall(cell_of(index), side)
    marks = [take_target() for _ in range(take("i")[0])]
    board.targets = sorted({mark[0]: mark for mark in marks if mark}.values())
    active = take_target()
    robots: tuple[int, ...] = NO_ROBOTS
    for color, cell in enumerate(cells):
        robots = notation.add_robot(board, robots, color, cell)
    position = Position(board, robots, active[:2] if active else None)
    notation.check_target(position)
    return position


def read_dump(text: str) -> Position:
    try:
        return _parse_dump(io.BytesIO(_inflate(text)))
    except (ValueError, struct.error, zlib.error, binascii.Error):
        raise UserError(f"the dump is damaged. {_COPY_AGAIN}") from None


def write_dump(position: Position) -> str:
    board, robots = position.board, _exportable_robots(position)
    names, targets = sides.recognise(board), list(board.targets)

    def index(cell: int) -> int:
        return (cell & 15) + (cell >> 4) * board.width

    def packed_target(cell: int, color: int, shape: int) -> bytes:
        return struct.pack(">iBB", index(cell), 255 if color == ANY else color, shape)

    active = struct.pack(">iBB", -1, 0, 0)
    if position.target:
        shape = chip_shape(board, position.target)
        if shape is None:  # its active target is always one of the board's
            shape, names = VORTEX if position.target[1] == ANY else CIRCLE, None
            targets = [mark for mark in targets if mark[0] != position.target[0]]
            targets.append((*position.target, shape))
        active = packed_target(*position.target, shape)
    cells = [cell_at(x, y) for y in range(board.height) for x in range(board.width)]
    content = b"".join(
        (
            struct.pack(
                f">BiiB{len(robots)}i",
                0,
                board.width,
                board.height,
                len(robots),
                *map(index, robots),
            ),
            bytes(map(SIDE_NAMES.index, names or SIDE_NAMES[:4])),
            bytes(board.has_wall(cell, side) for side in range(4) for cell in cells),
            struct.pack(">i", len(targets)),
            *(packed_target(*target) for target in targets),
            active,
            bytes([names is None]),
        )
    )
    text = base64.b64encode(struct.pack(">I", len(content)) + zlib.compress(content, 9)).decode()
    return f"{DUMP_MARK}{zlib.crc32(text.encode()):08X}!{text}!"
