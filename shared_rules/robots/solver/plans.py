"""Lists every plan that costs at most LENGTH in the loose game, depth first.

A *block* is a move that ends against a robot, in one word:

    bits 0-7 where the mover stops, 8-9 its last direction, 10-12 its slot, 13-15 the blocker's

The stack holds blocks, each with the moves left after it from bit 16 on. A *node* of the path has
eight words in NODES: each slot's *anchor*, then its key and its entry in the barren table. An anchor
is the robot's start, or its cell in its last block. If it was the mover there it is *fresh*, and
bits 8-9 hold 1 + the axis on which it came.
"""

# mypy: no-warn-no-return

from shared_rules.robots.solver.bound import fits, moves_to_spare, named_fits, split_bound
from shared_rules.robots.solver.distances import all_flags
from shared_rules.robots.solver.layout import (
    APPOINT,
    BARREN,
    BARREN_SLOTS,
    BARRIERS,
    BIT_NUMBERS,
    BLOCKS,
    BOTTOM,
    BUDGET,
    CEILING,
    CELLS,
    DE_BRUIJN,
    DEPTH,
    DONE,
    FIRST_CHILD,
    FRUITFUL_DEPTH,
    LAST_TRAIL,
    LEFT,
    LENGTH,
    LIST,
    MARKS,
    MOST_BLOCKS,
    NODES,
    OUT_OF_ROOM,
    OWNERS,
    PASSED,
    PLAN,
    QUEUE,
    QUEUE_END,
    RAYS,
    REACHED,
    ROBOTS,
    RUNNER_KEY,
    STAGE,
    STARTS,
    STEPS,
    TAIL,
    TARGET,
    TASK,
    TOP,
    TRAIL,
    TRAILS,
    TRAILS_END,
    WALLS,
)
from shared_rules.robots.solver.memo import LEFT_BITS, entry_of, in_order, knows
from shared_rules.robots.solver.slide import UNBENT, deflected, first_of
from shared_rules.viper import inline, micropython, ptr8, ptr16, ptr32

_LEAVE = -1  # on the stack, below a node's blocks
_LOW, _HIGH, _ENTRY = 5, 6, 7  # in a node
_FIRST_WAYS = 0x5AF  # a nibble of directions for an anchor that is not fresh, and one for each axis
_STEPS_A_NODE = 4


@inline
def _enter(u8: ptr8, u32: ptr32, u16: ptr16, node: int, depth: int, block: int) -> None:
    """Sets the node's anchors. The root has no block."""
    for slot in range(5):
        u32[node + slot] = u32[node - 8 + slot] if depth else u8[STARTS + slot]
    if depth:
        stop, direction = block & 255, block >> 8 & 3
        u16[PLAN - 1 + depth] = block & 0xFFFF
        u32[node + (block >> 10 & 7)] = stop | (1 + (direction & 1)) << 8
        u32[node + (block >> 13 & 7)] = stop + u32[STEPS + direction]


@inline
def _is_known_as_barren(u32: ptr32, state: ptr32, node: int, left: int) -> bool:
    """It also notes the key in the node, as `_leave` needs it."""
    first, second, third = u32[node + 1], u32[node + 2], u32[node + 3]
    fourth = u32[node + 4]
    if state[RUNNER_KEY] == 1:
        first, second, third, fourth = in_order(first, second, third, fourth)
    low = (first << 10 | second) << 10 | third
    high = ((state[RUNNER_KEY] << 10 | fourth) << 10 | u32[node]) << LEFT_BITS | left
    entry = entry_of(state[BARREN], state[BARREN_SLOTS], low, high)
    u32[node + _LOW], u32[node + _HIGH], u32[node + _ENTRY] = low, high, entry
    return knows(u32, entry, low, high)


@inline
def _leave(u32: ptr32, state: ptr32, node: int, depth: int) -> None:
    """A node is barren only if no plan at all lies beneath it, whether that could be followed or not."""
    if depth < state[FRUITFUL_DEPTH]:
        state[FRUITFUL_DEPTH] = depth
    else:
        entry = u32[node + _ENTRY]
        u32[entry], u32[entry + 1] = u32[node + _LOW], u32[node + _HIGH]


@inline
def _slide_loosely(
    u8: ptr8, u32: ptr32, u16: ptr16, slot: int, ray: int, moves: int, trails: int
) -> "tuple[int, int]":
    """Returns where it ends, and the new end of TRAILS.

    Each ray that passes cells for the first time adds a *trail*: those cells and the ray's line and
    direction, with the slot in bits 22-24 and the robot's moves from bit 25 on.
    """
    origin, first_bend = ray >> 2, UNBENT
    while True:
        traced = u32[RAYS + ray]
        track = slot << 6 | traced >> 16 & 63
        passed = traced & 0xFFFF & ~u16[PASSED + track]
        if trails < TRAILS_END:
            u16[PASSED + track] |= passed
            u32[trails] = (moves << 9 | track) << 16 | passed
            trails += int(passed != 0)
        end = traced >> 22
        if not u8[BARRIERS + end]:
            break
        heading = deflected(u8, slot, u8[BARRIERS + end], ray & 3)
        ray = end << 2 | heading
        if u8[WALLS + end] >> heading & 1:
            break
        if ray == first_bend:
            end = origin  # it circles
            break
        if first_bend == UNBENT:
            first_bend = ray
    return end, trails


@inline
def _reach(
    u8: ptr8, u32: ptr32, u16: ptr16, node: int, robots: int, left: int, flags: int
) -> "tuple[int, int, int]":
    """Where each robot gets from its anchor, breadth first, as far as the bound allows.

    REACHED gets 1 + its moves. QUEUE gets each cell, with the slot in bits 8-10 and the directions worth
    trying from bit 11 on. Returns the ends of QUEUE and TRAILS, and the number of slides.

    An entry is written before it is known to count, as a laptop would often guess that branch wrong.
    """
    for slot in range(robots):
        u8[CELLS + slot] = u32[node + slot] & 255
    head = tail = QUEUE
    trails = TRAILS
    slides = 0
    for slot in range(robots):
        anchor, reached = u32[node + slot], REACHED + (slot << 8)
        direct, adrift, backing, unnamed = split_bound(u8, u32, robots, slot, flags)
        free = moves_to_spare(unnamed, left, flags)  # whatever it does with them
        cell = anchor & 255
        is_named = named_fits(u8, u32, slot, cell, direct, adrift, backing, left, flags)
        ways = _FIRST_WAYS >> (anchor >> 8 << 2) & 15 if is_named or free > 0 else 0
        u8[reached + cell], u16[tail] = 1, ways << 11 | slot << 8 | cell
        tail += 1
        while head < tail < QUEUE_END - 4:
            visit = u16[head]
            head += 1
            origin = visit & 255
            moves = u8[reached + origin]  # also those after the next one
            column, row = origin & 15, origin >> 4
            u16[MARKS + column] |= 1 << row
            u16[MARKS + 16 + row] |= 1 << column
            u8[OWNERS + origin] |= 1 << slot
            spare = left - moves
            ways = visit >> 11 & ~u8[WALLS + origin] if spare >= 0 else 0
            while ways:
                direction = first_of(ways)
                ray = origin << 2 | direction
                ways &= ways - 1
                slides += 1
                end, trails = _slide_loosely(u8, u32, u16, slot, ray, moves, trails)
                if not u8[reached + end]:
                    is_named = named_fits(u8, u32, slot, end, direct, adrift, backing, spare, flags)
                    leeway = 1 if is_named else free - moves
                    u8[reached + end] = moves + 1 if leeway >= 0 else 0
                    u16[tail] = (15 << 11 if leeway else 0) | slot << 8 | end
                    tail += int(leeway >= 0)
        if head < tail:
            trails = TRAILS_END  # either list is full
            break
    return tail, trails, slides


@inline
def _push_blocks(
    u8: ptr8,
    u32: ptr32,
    u16: ptr16,
    trail: int,
    robots: int,
    left: int,
    flags: int,
    top: int,
) -> "tuple[int, int]":
    """Pushes a block wherever a trail passes a cell that another robot has reached.

    Returns the new top, and the number of tries.
    """
    tries, line = 0, trail >> 16 & 31
    hits = trail & u16[MARKS + line]
    while hits:
        lowest = hits & -hits
        hits ^= lowest
        place = u8[BIT_NUMBERS + (lowest * DE_BRUIJN >> 12 & 15)]
        cell = (line & 15) << 4 | place if line & 16 else place << 4 | line
        mover = trail >> 22 & 7
        blockers = u8[OWNERS + cell] & ~(1 << mover)
        while blockers:
            lowest = blockers & -blockers
            blockers ^= lowest
            blocker = u8[BIT_NUMBERS + (lowest * DE_BRUIJN >> 12)]
            spare = left + 1 - (trail >> 25) - u8[(blocker << 8) + cell + REACHED]
            if spare < 0:
                continue
            tries += 1
            direction = trail >> 20 & 3
            stop = cell - u32[STEPS + direction]
            movers_anchor, blockers_anchor = u8[CELLS + mover], u8[CELLS + blocker]
            u8[CELLS + mover], u8[CELLS + blocker] = stop, cell
            is_worth_it = fits(u8, u32, robots, spare, flags)
            u8[CELLS + mover], u8[CELLS + blocker] = movers_anchor, blockers_anchor
            u32[top] = (((spare << 3 | blocker) << 3 | mover) << 2 | direction) << 8 | stop
            top += int(is_worth_it != 0)
    return top, tries


@inline
def _forget_reach(u8: ptr8, u32: ptr32, u16: ptr16, tail: int) -> None:
    while tail != QUEUE:
        tail -= 1
        visit = u16[tail]
        u8[REACHED + (visit & 2047)] = u8[OWNERS + (visit & 255)] = 0
    for pair in range(MARKS >> 1, (MARKS >> 1) + 16):
        u32[pair] = 0


@inline
def _reverse(u32: ptr32, first: int, last: int) -> None:
    while first < last:
        u32[first], u32[last] = u32[last], u32[first]
        first, last = first + 1, last - 1


@inline
def start_plans(u32: ptr32, state: ptr32) -> None:
    u32[state[BOTTOM]] = state[LENGTH] << 16
    state[TOP] = state[BOTTOM] + 1
    state[DEPTH] = state[FRUITFUL_DEPTH] = state[TRAIL] = 0
    state[TASK] = LIST


@micropython.viper
def list_plans(u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32) -> object:
    """Goes on until the budget is spent, all are listed, or there is a plan to follow."""
    flags = all_flags()
    top, depth, budget = state[TOP], state[DEPTH], state[BUDGET]
    robots, left = state[ROBOTS], state[LEFT]
    at, trails = state[TRAIL], state[LAST_TRAIL]
    while budget > 0 and state[TASK] == LIST:
        node = NODES + (depth << 3)
        if not at:  # open the next node
            if top == state[BOTTOM]:
                state[TASK] = DONE
                break
            top -= 1
            block = u32[top]
            if block == _LEAVE:
                depth -= 1
                _leave(u32, state, node - 8, depth)
                continue
            if depth > state[MOST_BLOCKS]:
                state[TASK] = OUT_OF_ROOM
                break
            left = block >> 16
            _enter(u8, u32, u16, node, depth, block)
            is_barren = _is_known_as_barren(u32, state, node, left)
            budget -= 1
            if is_barren:
                continue
            u32[top] = _LEAVE
            top += 1
            tail, trails, slides = _reach(u8, u32, u16, node, robots, left, flags)
            at, state[TAIL], state[FIRST_CHILD] = TRAILS, tail, top
            budget -= _STEPS_A_NODE + slides

        while at < trails and budget > 0:
            if trails == TRAILS_END or top + 64 > state[CEILING]:
                state[TASK] = OUT_OF_ROOM
                break
            trail = u32[at]
            at += 1
            u16[PASSED + (trail >> 16 & 511)] = 0
            top, tries = _push_blocks(u8, u32, u16, trail, robots, left, flags, top)
            budget -= tries
        if at < trails:
            break  # a large node goes on in the next slice

        _reverse(u32, state[FIRST_CHILD], top - 1)  # so that the cheapest come first
        has_fresh_helper = (u32[node + 1] | u32[node + 2] | u32[node + 3] | u32[node + 4]) >> 8
        if u8[REACHED + state[TARGET]] and not has_fresh_helper:
            state[BLOCKS] = state[STAGE] = depth
            state[FRUITFUL_DEPTH], state[TASK] = depth + 1, APPOINT
        _forget_reach(u8, u32, u16, state[TAIL])
        at, depth = 0, depth + 1
    state[TOP], state[DEPTH], state[BUDGET] = top, depth, budget
    state[TRAIL], state[LAST_TRAIL], state[LEFT] = at, trails, left
