"""The lower bound: the runner gets home alone, or it has a last block and goes home alone from there.

Five tables count moves that may stop anywhere. Each word has a byte for each direction of that last
block, which holds the least over all cells on which it could happen. A blocker's cell with no wall
at all is *adrift*: to stop there, a helper needs a robot of its own to stop against, its backstop.

    RUN_IN    the runner's moves into the block, and home
    PLACED    a helper's moves to a blocker's cell with a wall; 0 if it stands on an adrift one
    SLID_IN   a helper's moves to an adrift cell
    RUN_VIA   as RUN_IN, having first stood beside an adrift cell as the backstop
    BACKSTOP  a helper's moves to a cell beside one
"""

# mypy: no-warn-no-return

from shared_rules.robots.solver.distances import EACH_BYTE, FLAG_BIT, least
from shared_rules.robots.solver.layout import (
    ALONE,
    BACKSTOP,
    BARRIERS,
    CELLS,
    NEVER,
    PLACED,
    RUN_IN,
    RUN_VIA,
    SLID_IN,
    STEPS,
    WALLS,
)
from shared_rules.viper import inline, micropython, ptr8, ptr32

_FAR = 20  # or more. Three of these still fit below FLAG_BIT
_NORTH_AND_SOUTH = 5


@inline
def fits(u8: ptr8, u32: ptr32, robots: int, spare: int, flags: int) -> int:
    """Not 0 if `spare` moves may be enough for robots on CELLS.

    The costs are taken from `spare` in all four bytes at once, and a flag survives where they fit.
    """
    runner = u8[CELLS]
    surviving = flags
    if u8[ALONE + runner] > spare:
        allowed = flags + spare * (flags >> FLAG_BIT)
        direct, via = allowed - u32[RUN_IN + runner], allowed - u32[RUN_VIA + runner]
        surviving = 0
        blocker = robots - 1 if direct & flags else 0
        while blocker:
            cell = u8[CELLS + blocker]
            slid_in, backed = u32[SLID_IN + cell], direct - u32[BACKSTOP + cell]
            surviving |= direct - u32[PLACED + cell] | via - slid_in
            blocker = other = blocker - 1
            while other:  # either of two helpers may be the other's backstop
                cell = u8[CELLS + other]
                surviving |= direct - slid_in - u32[BACKSTOP + cell] | backed - u32[SLID_IN + cell]
                other -= 1
    return surviving & flags


@inline
def split_bound(
    u8: ptr8, u32: ptr32, robots: int, mover: int, flags: int
) -> "tuple[int, int, int, int]":
    """The bound while one robot moves and the others stay on CELLS, as four words.

    Three are what the others add to the cases that *name* the mover, for `named_fits`: to its RUN_IN
    or PLACED, its RUN_VIA or SLID_IN, and its BACKSTOP. The last is the least of all other cases.
    """
    blocking = slid_in = backstop = _FAR * EACH_BYTE  # the least that the other helpers need
    helper = robots - 1
    while helper:
        if helper != mover:
            cell = u8[CELLS + helper]
            its_slide, its_backstop = u32[SLID_IN + cell], u32[BACKSTOP + cell]
            paired = least(slid_in + its_backstop, backstop + its_slide, flags)
            blocking = least(blocking, paired, flags)
            blocking = least(blocking, u32[PLACED + cell], flags)
            slid_in = least(slid_in, its_slide, flags)
            backstop = least(backstop, its_backstop, flags)
        helper -= 1
    if mover:
        runner = u8[CELLS]
        direct, via = u32[RUN_IN + runner], u32[RUN_VIA + runner]
        adrift = least(via, direct + backstop, flags)
        backing = direct + slid_in
        unnamed = least(direct + blocking, via + slid_in, flags)
        if u8[ALONE + runner] < unnamed & 255:
            unnamed += u8[ALONE + runner] - (unnamed & 255)
    else:
        direct, adrift, backing = blocking, slid_in, 0
        unnamed = 3 * _FAR * EACH_BYTE  # every case names the runner
    return direct, adrift, backing, unnamed


@inline
def named_fits(
    u8: ptr8,
    u32: ptr32,
    mover: int,
    cell: int,
    direct: int,
    adrift: int,
    backing: int,
    spare: int,
    flags: int,
) -> int:
    """Not 0 if a case that names the mover fits, with it on this cell."""
    allowed = flags + spare * (flags >> FLAG_BIT)
    if mover:
        surviving = allowed - direct - u32[PLACED + cell] | allowed - adrift - u32[SLID_IN + cell]
        surviving |= allowed - backing - u32[BACKSTOP + cell]
    else:
        surviving = allowed - direct - u32[RUN_IN + cell] | allowed - adrift - u32[RUN_VIA + cell]
        if u8[ALONE + cell] <= spare:
            surviving = flags
    return surviving & flags  # type: ignore[no-any-return]


@inline
def moves_to_spare(costs: int, left: int, flags: int) -> int:
    """How many of the moves that are `left` lie beyond the least of four costs."""
    costs = least(costs, costs >> 16, flags)
    costs = least(costs, costs >> 8, flags)
    return left - (costs & 255)


@inline
def _seed_run_up(u8: ptr8, stop: int, direction: int, step: int) -> None:
    """The cells from which one move gets to `stop`. Behind one that is as cheap, all are."""
    cell = stop
    while not u8[WALLS + cell] >> (direction ^ 2) & 1:
        cell -= step
        moves = u8[ALONE + stop] + (0 if u8[BARRIERS + cell] else 1)
        if u8[4 * RUN_IN + 4 * cell + direction] <= moves:
            break
        u8[4 * RUN_IN + 4 * cell + direction] = moves
        if u8[BARRIERS + cell]:
            break


@micropython.viper
def seed_bound(u8: ptr8, u32: ptr32) -> object:
    """The cells at which each table's moves end, from ALONE. `spread` fills in all the others."""
    for word in range(RUN_IN, BACKSTOP + 256):
        u32[word] = _FAR * EACH_BYTE
    for stop in range(256):
        if u8[ALONE + stop] == NEVER or u8[BARRIERS + stop]:
            continue
        for direction in range(4):
            step = u32[STEPS + direction]
            blocker = stop + step
            if u8[WALLS + stop] & _NORTH_AND_SOUTH << (direction & 1) or u8[BARRIERS + blocker]:
                continue
            _seed_run_up(u8, stop, direction, step)
            if u8[WALLS + blocker]:
                u8[4 * PLACED + 4 * blocker + direction] = 0
                continue
            u8[4 * SLID_IN + 4 * blocker + direction] = 0
            for side in range(4):
                u8[4 * BACKSTOP + 4 * (blocker + u32[STEPS + side]) + direction] = 0


@micropython.viper
def join_bound(u8: ptr8) -> object:
    """The seeds that can be set only once the first three tables are spread."""
    for byte in range(4 * 256):
        if not u8[4 * BACKSTOP + byte]:
            u8[4 * RUN_VIA + byte] = u8[4 * RUN_IN + byte]
        if not u8[4 * SLID_IN + byte]:
            u8[4 * PLACED + byte] = 0
