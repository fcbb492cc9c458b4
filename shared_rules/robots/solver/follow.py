"""Looks for a real route of LENGTH moves that follows one plan. With no plan, it is the plain search.

Each block makes two *appointments*, the mover's and the blocker's, and each has a table of the moves
to it. The *stage* is the number of blocks done. Above FLOOR, the stack holds moves:

    bits 0-7 where it ends, 8-15 where it starts, 16-17 direction, 18-20 slot, 21 it counts as the
    plan's next block, 22-23 the axes that the runner has used, 24 it met a barrier, 25-30 moves left

A move that has been made stays on the stack with none left, to be taken back. So at any time those
entries are the route so far.
"""

# mypy: no-warn-no-return

from shared_rules.robots.solver.distances import STANDING, measure
from shared_rules.robots.solver.layout import (
    ALONE,
    APPOINTED,
    APPOINTMENTS,
    BLOCKS,
    BUDGET,
    CEILING,
    CELLS,
    CUT_OFF,
    FIRST_AXES,
    FLOOR,
    FOLLOW,
    FOUND,
    HOME,
    IDLE,
    LATER,
    LENGTH,
    LIST,
    NEXT_TABLES,
    OCCUPIED,
    OUT_OF_ROOM,
    PLAN,
    REVISIT,
    ROBOTS,
    RUNNER_KEY,
    STAGE,
    STAMP,
    STARTS,
    STEPS,
    TARGET,
    TASK,
    TOP,
    VISITED,
    VISITED_SLOTS,
    WALLS,
)
from shared_rules.robots.solver.memo import LEFT_BITS, entry_of, in_order, knows
from shared_rules.robots.solver.slide import UNBENT, first_of, slide
from shared_rules.viper import inline, micropython, ptr8, ptr16, ptr32

BOTH_AXES = 3
AXES_SHIFT, LEFT_SHIFT = 22, 25
_AS_BLOCK, _AXES, _BENT = 1 << 21, BOTH_AXES << AXES_SHIFT, 1 << 24
_NOBODY = 7  # the slot of the first entry, which moves nothing
_PLACE = 1023  # a block's stop and direction
_MEASURED = 1024  # keeps those from being 0
_PLACE_AND_MOVER = 0x1FFF
_STAMPS = 511
_MOST_MOVES = 2 * 20 + 1
_EAST_AND_WEST = 10
_STEPS_A_TABLE = 60


@inline
def _moves_to(u8: ptr8, stage: int, slot: int, cell: int) -> int:
    """The moves from this cell to the robot's next appointment."""
    return u8[(u8[NEXT_TABLES + (stage << 3) + slot] << 8) + cell]  # type: ignore[no-any-return]


@inline
def _forget_visits(u32: ptr32, state: ptr32) -> None:
    """Each plan's entries have their own stamp, so the table is wiped only when those run out."""
    if state[STAMP] == _STAMPS:
        state[STAMP] = 0
        for entry in range(state[VISITED_SLOTS]):
            u32[state[VISITED] + 2 * entry + 1] = 0
    state[STAMP] += 1


@micropython.viper
def appoint(u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32) -> object:
    """Fills NEXT_TABLES and LATER from the last stage to the first, and then starts to follow."""
    stage = state[STAGE]
    if stage == state[BLOCKS]:
        u32[LATER + stage] = 0
        for slot in range(5):
            u8[NEXT_TABLES + (stage << 3) + slot] = (IDLE if slot else state[HOME]) >> 8
    while stage and state[BUDGET] > 0:
        block, table = u16[PLAN - 1 + stage], APPOINTMENTS + ((stage - 1) << 9)
        stop, direction = block & 255, block >> 8 & 3
        mover, blocker, obstacle = block >> 10 & 7, block >> 13, stop + u32[STEPS + direction]
        if u16[APPOINTED + stage] != block & _PLACE | _MEASURED:
            u16[APPOINTED + stage] = block & _PLACE | _MEASURED
            measure(u8, u32, u16, table, stop, direction)
            measure(u8, u32, u16, table + 256, obstacle, STANDING)
            state[BUDGET] -= 2 * _STEPS_A_TABLE
        movers_way = _moves_to(u8, stage, mover, stop)
        blockers_way = _moves_to(u8, stage, blocker, obstacle)
        stage -= 1
        u32[LATER + stage] = u32[LATER + 1 + stage] + movers_way + blockers_way
        tables = NEXT_TABLES + (stage << 3)
        for slot in range(5):
            u8[tables + slot] = u8[tables + 8 + slot]
        u8[tables + mover], u8[tables + blocker] = table >> 8, (table >> 8) + 1
    state[STAGE] = stage
    if not stage:
        if state[HOME] == ALONE:  # the plain search keeps its visits from one length to the next
            _forget_visits(u32, state)
        for slot in range(5):
            u8[CELLS + slot] = u8[STARTS + slot]
        floor = state[TOP]
        u32[floor] = (
            state[LENGTH] << LEFT_SHIFT | state[FIRST_AXES] << AXES_SHIFT | _BENT | _NOBODY << 18
        )
        state[FLOOR], state[TOP], state[TASK] = floor, floor + 1, FOLLOW


@inline
def _was_visited(u8: ptr8, u32: ptr32, state: ptr32, stage: int, axes: int, left: int) -> bool:
    """Whether this state has been visited. If not, it is noted as visited now."""
    first, second, third = u8[CELLS + 1], u8[CELLS + 2], u8[CELLS + 3]
    fourth = u8[CELLS + 4]
    if state[RUNNER_KEY] == 1 and not state[BLOCKS]:
        first, second, third, fourth = in_order(first, second, third, fourth)
    low = (((axes << 5 | stage) << 8 | first) << 8 | second) << 8 | third
    high = ((state[STAMP] << 8 | fourth) << 8 | u8[CELLS]) << LEFT_BITS | left
    entry = entry_of(state[VISITED], state[VISITED_SLOTS], low, high)
    is_known = knows(u32, entry, low, high + state[REVISIT])
    if not is_known:
        u32[entry], u32[entry + 1] = low, high
    return is_known


@inline
def _lies_on(cell: int, start: int, end: int, direction: int) -> bool:
    """Whether a straight run from `start` to `end` has this cell."""
    off_the_line = (cell ^ start) & (0xF0 if direction & 1 else 15)
    return off_the_line == 0 and (cell - start) * (cell - end) <= 0


@inline
def _touch(u32: ptr32, last: int, origin: int, end: int, direction: int) -> bool:
    """Whether a straight move might go otherwise, or make the last one go otherwise, if it came first."""
    last_end, last_origin, last_direction = last & 255, last >> 8 & 255, last >> 16 & 3
    obstacle = end + u32[STEPS + direction]
    does_touch = origin == last_end + u32[STEPS + last_direction]
    if not does_touch:
        does_touch = _lies_on(end, last_origin, last_end, last_direction)
    if not does_touch:
        does_touch = _lies_on(last_origin, origin, obstacle, direction)
    return does_touch or last_end == obstacle  # type: ignore[no-any-return]


@micropython.viper
def follow(u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32) -> object:
    """Goes on until the budget is spent, a route is found, or the plan has none. It can go on after a find."""
    top, stage, budget = state[TOP], state[STAGE], state[BUDGET]
    robots = state[ROBOTS]
    while budget > 0:
        if top == state[FLOOR]:
            state[TASK] = LIST
            break
        # Make the move on top of the stack, or take it back: the same toggles do both.
        top -= 1
        last = u32[top]
        last_end, last_origin, last_slot = last & 255, last >> 8 & 255, last >> 18 & 7
        left = last >> LEFT_SHIFT
        u8[CELLS + last_slot] ^= last_end ^ last_origin
        u8[OCCUPIED + last_end] ^= last_slot + 1
        u8[OCCUPIED + last_origin] ^= last_slot + 1
        if last & _AS_BLOCK:
            stage += 1 if left else -1
        if not left:
            continue
        u32[top] = last ^ left << LEFT_SHIFT
        top += 1
        if not last_slot and last_end == state[TARGET] and last & _AXES == _AXES:
            state[TASK] = FOUND
            break
        if top + _MOST_MOVES > state[CEILING]:
            state[TASK] = OUT_OF_ROOM
            break

        budget -= 1
        slack = left - u32[LATER + stage]
        for slot in range(robots):
            moves = _moves_to(u8, stage, slot, u8[CELLS + slot])
            slack -= moves
        if slack < 0:
            state[CUT_OFF] = 1
            continue
        is_old = _was_visited(u8, u32, state, stage, last >> AXES_SHIFT & BOTH_AXES, left)
        if is_old:
            continue

        if last & _BENT:
            last_slot = -1  # no rule compares with it
        next_block = u16[PLAN + stage] if stage < state[BLOCKS] else -1
        slot = robots
        while slot:  # from the last slot to the first, so that they are searched in order
            slot -= 1
            origin, table = u8[CELLS + slot], u8[NEXT_TABLES + (stage << 3) + slot] << 8
            spare = slack + u8[table + origin] - 1  # for this robot's way, after one move
            if spare < 0:
                state[CUT_OFF] = 1
                continue
            ways = 15 ^ u8[WALLS + origin]
            if slot == last_slot and (slot or state[FIRST_AXES]):  # no going back
                ways &= _EAST_AND_WEST >> (last >> 16 & 1)
            u8[OCCUPIED + origin] = 0
            while ways:
                direction = first_of(ways)
                ways &= ways - 1
                budget -= 1
                end, heading, bend = slide(u8, u32, slot, origin, direction)
                if end == origin:
                    continue
                is_block = (next_block ^ (slot << 2 | heading) << 8 ^ end) & _PLACE_AND_MOVER == 0
                if is_block:
                    obstacle = u8[OCCUPIED + end + u32[STEPS + heading]]
                    is_block = obstacle == (next_block >> 13) + 1 and next_block >= 0
                if not is_block and u8[table + end] > spare:
                    state[CUT_OFF] = 1
                    continue
                move = (slot << 2 | direction) << 16 | origin << 8 | end | last & _AXES
                if bend != UNBENT:
                    move |= _BENT
                elif slot < last_slot and not (is_block and last & _AS_BLOCK):  # one order only
                    does_touch = _touch(u32, last, origin, end, direction)
                    if not does_touch:
                        continue
                if not slot:
                    move |= 1 << AXES_SHIFT << (direction & 1)
                    if end == state[TARGET] and move & _AXES == _AXES:
                        u32[top] = move | 1 << LEFT_SHIFT
                        top += 1
                        continue
                if left == 1:
                    state[CUT_OFF] = 1
                    continue
                move |= (left - 1) << LEFT_SHIFT
                if u8[table + end] <= spare:
                    u32[top] = move
                    top += 1
                if is_block:
                    u32[top] = move | _AS_BLOCK
                    top += 1
            u8[OCCUPIED + origin] = slot + 1
    state[TOP], state[STAGE], state[BUDGET] = top, stage, budget
