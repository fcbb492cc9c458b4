"""The hot loop: one depth-limited search, as a single viper function with its own stack.

A call costs the Pico as much as two moves, so nothing here is split out. Robots sit in slots,
the runner in slot 0. An entry of the stack is a move:

    bits 0-7 where it lands, 8-15 where it starts, 16-18 slot, 19-20 direction,
    21 it met a barrier, 22-23 the axes that the runner has used, 24-29 moves left after it

A move that has been made stays on the stack with no moves left, to be taken back. So at any
time those entries are the route so far.
"""

from shared_rules.viper import const, micropython, ptr8, ptr32

# Indices into `state`.
TOP = const(0)
CUT_OFF = const(1)  # whether the depth limit has stopped anything
FOUND = const(2)
TARGET = const(3)
HELPERS = const(4)  # bit 4 of a byte for each helper, from slot 1 up
MOBILE = const(5)  # only slots below this move
FIRST_BUCKET = const(6)
BUCKETS = const(7)
ALIKE = const(8)  # helpers are interchangeable: there are no barriers
RICOCHET = const(9)
BY_PAIRS = const(10)  # `bounds` leaves some routes to `distance` and `nearness`
ROW_MASK = const(11)  # 127, or 0 where `bounds` has a single row
STATE_SIZE = const(12)

COLORS = const(8)  # cells[COLORS + slot] is that robot's colour
STEPS_AT = const(32)  # lines[STEPS_AT + direction] is the step to the next cell

BENT = const(1 << 21)
BOTH_AXES = const(3 << 22)
MAX_DEPTH = const(60)
STACK_SIZE = const(21 * MAX_DEPTH)

_EACH_BYTE = const(0x01010101)
_LOW_NIBBLES = const(0x0F0F0F0F)
_LOWEST_BIT = const(0x12131210)  # two bits for each 4-bit mask: the number of its lowest bit


@micropython.viper
def search(
    cells: ptr8,
    lines: ptr32,
    bounds: ptr8,
    rays: ptr32,
    exits: ptr8,
    barriers: ptr8,
    distance: ptr8,
    nearness: ptr8,
    stack: ptr32,
    keys: ptr32,
    depths: ptr8,
    state: ptr32,
    budget: int,
) -> int:
    """Generates about `budget` moves, or fewer if it ends, and returns what is left of it.

    `lines` is the bitboard: a 16-bit mask of robots and barriers for each row, then each column.
    `keys` and `depths` hold the visited states. tables.py describes the other buffers.
    """
    top = state[TOP]
    helpers = state[HELPERS]
    cut_off = state[CUT_OFF]
    free = pairs = within = pair_spare = pair_enough = 0
    while top and budget > 0:
        # Make the move on top of the stack, or take it back: the same toggles do both.
        top -= 1
        last = stack[top]
        last_to = last & 255
        last_from = (last >> 8) & 255
        last_slot = (last >> 16) & 7
        cells[last_slot] = cells[last_slot] ^ last_to ^ last_from
        lines[last_to >> 4] = lines[last_to >> 4] ^ (1 << (last_to & 15))
        lines[last_from >> 4] = lines[last_from >> 4] ^ (1 << (last_from & 15))
        column = (last_to & 15) + 16
        lines[column] = lines[column] ^ (1 << (last_to >> 4))
        column = (last_from & 15) + 16
        lines[column] = lines[column] ^ (1 << (last_from >> 4))
        left = last >> 24
        if not left:
            continue
        stack[top] = last & 0xFFFFFF
        top += 1

        # One byte for each helper: the bound if it is the runner's last blocker. Subtracting
        # from `limit` compares them all at once: bit 4 survives where a move is to spare.
        a = cells[1]
        b = cells[2]
        c = cells[3]
        d = cells[4]
        row = (state[ROW_MASK] & cells[0]) << 8
        shift = (cells[0] & 128) >> 5
        limit = (31 if left >> 4 else left + 15) * _EACH_BYTE
        needs = (
            bounds[row + a] | bounds[row + b] << 8 | bounds[row + c] << 16 | bounds[row + d] << 24
        )
        margin = limit - ((needs >> shift) & _LOW_NIBBLES)
        spare = margin & helpers
        enough = (margin + _EACH_BYTE) & helpers | spare

        # The bound for one helper as the blocker and another as its backstop. Distances are
        # single bits, so a product's lowest bit is their least sum, over four pairs at a time.
        if state[BY_PAIRS]:
            w = nearness[a] | nearness[b]
            x = nearness[c] | nearness[d]
            y = nearness[a] | nearness[c]
            z = nearness[b] | nearness[d]
            pairs = (
                (w & 15) * (x & 0xF0)
                | (x & 15) * (w & 0xF0)
                | (y & 15) * (z & 0xF0)
                | (z & 15) * (y & 0xF0)
            )
            within = (16 << (left if left < 22 else 22)) - 1
            w = pairs << distance[cells[0]]
            pair_spare = w & within
            pair_enough = w & (within << 1)
            if not (enough or pair_enough):
                cut_off = 1
                continue

        # Skip a state that has been searched this deep. With no move to spare, searching it
        # again is cheaper than looking it up. The key holds the helpers and the runner offsets
        # the bucket, so together they name the state exactly.
        if spare or pair_spare:
            w, x = a, b
            y, z = c, d
            if state[ALIKE]:
                if w > x:
                    w, x = x, w
                if y > z:
                    y, z = z, y
                if w > y:
                    w, y = y, w
                if x > z:
                    x, z = z, x
                if x > y:
                    x, y = y, x
            w = w << 8 | y
            x = x << 8 | z
            key = w << 16 | x
            entry = ((w * 8191 + x * 7331 + cells[0]) % state[BUCKETS] + state[FIRST_BUCKET]) << 1
            depth = (last & BOTH_AXES) >> 16 | left
            if keys[entry] == key and not (depths[entry] ^ depth) >> 6:
                if depths[entry] >= depth:
                    continue
            elif keys[entry + 1] == key and not (depths[entry + 1] ^ depth) >> 6:
                entry += 1
                if depths[entry] >= depth:
                    continue
            elif depths[entry] & 63 > depths[entry + 1] & 63:
                entry += 1
            keys[entry] = key
            depths[entry] = depth

        # The last move's line, and its span along that line, up to the cell that stopped it.
        along = 0x0F if last & (1 << 19) else 0xF0
        across = along ^ 255
        span_start = last_from & along
        span_end = (last_to & along) + lines[((last >> 19) & 3) + STEPS_AT]
        if last & BENT:
            last_slot = -1  # no rule compares with it
        child = (last & BOTH_AXES) + ((left - 1) << 24)

        # Pushed from the last slot to the first, so that they are searched in slot order.
        slot = state[MOBILE]
        while slot:
            slot -= 1
            if slot:
                mine = 16 << ((slot - 1) << 3)
                free = spare & ~mine | pair_spare  # the bound holds whatever this helper does
                if not (free or enough & mine or (pair_enough and nearness[cells[slot]] & 0xEE)):
                    cut_off = 1
                    continue
            origin = cells[slot]
            directions = exits[origin] & 15
            must_land = 0
            if slot < last_slot:
                # Of two moves that do not touch each other, the lower slot goes first. From
                # off the line, only a move towards the span can touch, or one that bends.
                offset = (origin & across) - (last_from & across)
                if offset:
                    touching = (exits[origin] & 0xF0) >> 4
                    must_land = across
                    beside = origin & along
                    if (beside - span_start) * (beside - span_end) <= 0:
                        touching |= (
                            (1 if offset > 0 else 4) if along & 1 else (8 if offset > 0 else 2)
                        )
                        if beside == span_start or beside == last_to & along:
                            must_land = 0
                    directions &= touching
            elif slot == last_slot and (slot or not state[RICOCHET]):
                directions &= 5 if along & 1 else 10  # going back gains nothing

            while directions:
                direction = (_LOWEST_BIT >> (directions << 1)) & 3
                directions ^= 1 << direction
                budget -= 1
                ray = rays[origin << 2 | direction]
                to = (ray >> 16) & 255
                move = child
                if lines[ray >> 24] & ray:
                    to = origin
                    heading = direction
                    while (exits[to] >> heading) & 1:
                        ahead = lines[heading + STEPS_AT] + to
                        if (lines[ahead >> 4] >> (ahead & 15)) & 1:
                            barrier = barriers[ahead]
                            if barrier:
                                move |= BENT
                                if barrier >> 2 != cells[slot + COLORS]:
                                    heading ^= barrier & 3
                            elif ahead != origin:
                                break
                            elif heading == direction:
                                to = origin  # it would circle for ever
                                break
                        to = ahead
                    if to == origin or barriers[to]:
                        continue
                if must_land and (to ^ last_from) & must_land and not move & BENT:
                    continue

                if not slot:
                    move |= (1 << 22) << (direction & 1)
                    if to == state[TARGET] and move & BOTH_AXES == BOTH_AXES:
                        stack[top] = direction << 19
                        state[TOP] = top + 1
                        state[FOUND] = 1
                        return budget
                    row = (state[ROW_MASK] & to) << 8
                    needs = (
                        bounds[row + a]
                        | bounds[row + b] << 8
                        | bounds[row + c] << 16
                        | bounds[row + d] << 24
                    )
                    free = (limit - ((needs >> ((to & 128) >> 5)) & _LOW_NIBBLES)) & helpers
                    if not (free or (pairs << distance[to]) & within):
                        cut_off = 1
                        continue
                elif not free and (bounds[row + to] >> shift) & 15 >= left:
                    nearer = (nearness[to] << 1) & nearness[origin] & 0xEE
                    if not (nearer and pair_enough):
                        cut_off = 1
                        continue
                if move >> 24:
                    stack[top] = (((direction << 3 | slot) << 8 | origin) << 8 | to) + move
                    top += 1
                else:
                    cut_off = 1
    state[TOP] = top
    state[CUT_OFF] = cut_off
    return budget
