"""Rays, and tables of distances. They take a barrier for a free junction, so none depends on a colour.

A *ray* is a straight run to the next wall or barrier, in one word:

    bits 0-15 the cells on which a blocker could stand, by their place along the line
    16-19 the row or column, 20-21 the direction, 22-29 the cell on which it ends
"""

# Viper knows no "-> None", so a function without a result is marked "-> object".
# mypy: no-warn-no-return

from shared_rules.robots.board import EAST, NORTH, SOUTH, WEST
from shared_rules.robots.solver.layout import (
    BARRIERS,
    DISTANCE,
    LANES,
    NEVER,
    QUEUE,
    RAYS,
    RUN_IN,
    STEPS,
    WALLS,
)
from shared_rules.viper import inline, micropython, ptr8, ptr16, ptr32

EACH_BYTE = 0x01010101
FLAG_BIT = 6  # a word holds four costs below 64, and this bit of each byte catches a borrow
STANDING = -1  # as a direction: the robot need only get to the cell, and not stop against anything

# A *lane* is a stretch between two walls, and is known by its first cell.
_ROW_LANES, _COLUMN_LANES = LANES, LANES + 256
_ROW_COSTS, _COLUMN_COSTS = LANES // 4 + 128, LANES // 4 + 384
_FURTHEST, _WALLED_OFF = 62, 1 << 8


@inline
def all_flags() -> int:
    """FLAG_BIT in each byte. As a literal it would be too large for viper."""
    ones = EACH_BYTE
    return ones << FLAG_BIT


@inline
def least(first: int, second: int, flags: int) -> int:
    """The lesser of two words, byte by byte."""
    is_more = ((first | flags) - second) & flags
    return first ^ ((first ^ second) & (is_more - (is_more >> FLAG_BIT)))


@micropython.viper
def spread(u8: ptr8, u32: ptr32, table: int, move: int) -> object:
    """Lowers each cost to that of any other cell, plus the moves to it if a robot may stop anywhere.

    Each word is four tables at once, and `move` says what a move costs in each.
    """
    flags = all_flags()
    for cell in range(256):
        u32[_ROW_COSTS + cell] = u32[_COLUMN_COSTS + cell] = u32[table + cell]
    has_changed = True
    while has_changed:
        has_changed = False
        for cell in range(256):
            row = _ROW_COSTS + u8[_ROW_LANES + cell]
            column = _COLUMN_COSTS + u8[_COLUMN_LANES + cell]
            cost, toll = u32[table + cell], 0 if u8[BARRIERS + cell] else move
            if ((cost - u32[row]) | (cost - u32[column])) & ~toll:
                has_changed = True
                by_lane = least(u32[row], u32[column], flags)
                cost = least(cost, by_lane + toll, flags)
                u32[table + cell] = cost
                u32[row] = least(u32[row], cost, flags)
                u32[column] = least(u32[column], cost, flags)


@inline
def _trace_ray(u8: ptr8, u32: ptr32, cell: int, direction: int) -> None:
    """A ray is its neighbour's ray and one cell more, so the neighbour is traced first."""
    ray = cell << 22
    if not u8[WALLS + cell] >> direction & 1:
        ahead = cell + u32[STEPS + direction]
        if u8[BARRIERS + ahead] or u8[WALLS + ahead] >> direction & 1:
            ray = (
                (ahead << 2 | direction) << 4 | (cell >> 4 if direction & 1 else cell & 15)
            ) << 16
        else:
            ray = u32[RAYS + (ahead << 2) + direction]
            beyond = ahead + u32[STEPS + direction]
            if not u8[BARRIERS + beyond]:
                ray |= 1 << (beyond & 15 if direction & 1 else beyond >> 4)
    u32[RAYS + (cell << 2) + direction] = ray


@micropython.viper
def survey(u8: ptr8, u32: ptr32, target: int) -> object:
    """Fills RAYS, the lanes and DISTANCE."""
    for cell in range(256):
        for direction in range(4):
            here = 255 - cell if direction == EAST or direction == SOUTH else cell  # noqa: SIM109
            _trace_ray(u8, u32, here, direction)
        walls = u8[WALLS + cell]
        u8[_ROW_LANES + cell] = cell if walls >> WEST & 1 else u8[_ROW_LANES - 1 + cell]
        u8[_COLUMN_LANES + cell] = cell if walls >> NORTH & 1 else u8[_COLUMN_LANES - 16 + cell]
        u32[RUN_IN + cell] = _WALLED_OFF | _FURTHEST
    # Moves count in the lowest byte only, so the next one ends as 0 wherever the target can be reached.
    u32[RUN_IN + target] = 0
    spread(u8, u32, RUN_IN, 1)
    for cell in range(256):
        moves = u32[RUN_IN + cell]
        u8[DISTANCE + cell] = NEVER if moves & _WALLED_OFF else moves


@micropython.viper
def measure(u8: ptr8, u32: ptr32, u16: ptr16, table: int, goal: int, arrival: int) -> object:
    """The moves from each cell, if only walls stop the robot, until it stops on `goal`.

    That last move goes in the direction `arrival`, and stops there whether there is a wall or not.
    """
    for word in range(table >> 2, (table >> 2) + 64):
        u32[word] = -1  # NEVER, four times
    if arrival == STANDING:
        u8[table + goal] = 0
        directions = 15 if u8[BARRIERS + goal] else u8[WALLS + goal]
    else:
        directions = 1 << arrival
    # Breadth first and backwards. The queue is a ring, as a barrier costs nothing and goes first.
    head = tail = moves = 0
    while True:
        for direction in range(4):
            if not directions >> direction & 1:
                continue
            cell, step, behind = goal, u32[STEPS + direction], 1 << (direction ^ 2)
            while not u8[WALLS + cell] & behind:
                cell -= step
                if u8[BARRIERS + cell]:
                    if moves < u8[table + cell]:
                        head -= 1
                        u8[table + cell], u16[QUEUE + (head & 255)] = moves, cell
                    break
                if moves + 1 < u8[table + cell]:
                    u8[table + cell] = moves + 1
                    if u8[WALLS + cell]:
                        u16[QUEUE + (tail & 255)] = cell
                        tail += 1
        if head == tail:
            break
        goal = u16[QUEUE + (head & 255)]
        head += 1
        moves, directions = u8[table + goal], 15 if u8[BARRIERS + goal] else u8[WALLS + goal]
