"""A real move, cell by cell: the rule of moves.py on the solver's tables."""

from shared_rules.robots.solver.layout import BARRIER, BARRIERS, COLORS, OCCUPIED, STEPS, WALLS
from shared_rules.viper import inline, ptr8, ptr32

UNBENT = -1
_FIRSTS = 0x12131210  # two bits for each set of directions


@inline
def first_of(ways: int) -> int:
    """The lowest direction that has its bit in `ways`."""
    return _FIRSTS >> 2 * ways & 3


@inline
def deflected(u8: ptr8, slot: int, barrier: int, direction: int) -> int:
    return direction if barrier >> 2 & 7 == u8[COLORS + slot] else direction ^ barrier & 3


@inline
def slide(u8: ptr8, u32: ptr32, slot: int, origin: int, heading: int) -> "tuple[int, int, int]":
    """Where it ends, which is `origin` for no move; its last direction; and UNBENT if it met no barrier.

    The robot must have been lifted off OCCUPIED.
    """
    cell, first_bend = origin, UNBENT
    while True:
        step, wall = u32[STEPS + heading], 1 << heading
        while not u8[WALLS + cell] & wall | u8[OCCUPIED + cell + step]:
            cell += step
        if u8[WALLS + cell] & wall or u8[OCCUPIED + cell + step] < BARRIER:
            break
        cell += step
        heading = deflected(u8, slot, u8[BARRIERS + cell], heading)
        if first_bend == UNBENT:
            first_bend = cell << 2 | heading
        elif first_bend == cell << 2 | heading:
            break  # it would circle for ever
    return origin if u8[BARRIERS + cell] else cell, heading, first_bend
