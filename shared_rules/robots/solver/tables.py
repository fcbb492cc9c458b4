"""The viper functions that prepare a search: rays, lanes and the table of lower bounds.

A *ray* is a slide on walls alone: bits 0-15 the cells that it enters, as a mask of its line;
16-23 where it stops; 24-28 which line. It is 0 against a wall. `exits[cell]` has a bit for each
direction with no wall, and four bits higher one for each whose ray meets a barrier.
`barriers[cell]` is 0, or the colour << 2 with the bits that flip in a deflected direction.
Here `lines`, the bitboard, holds only the barriers.

A *lane* is a stretch between two walls; a barrier joins the two lanes that cross on it. Entry
`cell * 2 + axis` of `lanes` names the next entry of the same lane, in a ring. A robot that could
stop anywhere gets to any cell of its two lanes in one move.

`bounds` holds four bits for each pair of a runner's cell r and a helper's cell h, in byte
`(r & 127) << 8 | h`: the low half for r below 128. FAR stands for that many moves or more.

`distance[cell]` is the stop-anywhere distance to the target. `nearness[cell]` has two nibbles of
one bit each: bit n says that a blocker's cell (low) or a backstop's (high) is n such moves away.
"""

# Viper knows no "-> None", so a function without a result is marked "-> object".
# mypy: no-warn-no-return

from shared_rules.viper import const, micropython, ptr8, ptr16, ptr32

FAR = const(15)
UNREACHABLE = const(255)
NEAR = const(3)  # the most that `nearness` can say

_NONE = const(0xFFFF)
_HEADS = const(512)  # in `scratch`, after two links for each cell
_VISITED = const(768)
SCRATCH_SIZE = const(1280)


@micropython.viper
def trace_rays(rays: ptr32, exits: ptr8, walls: ptr8, lines: ptr32) -> object:
    """Each ray is its neighbour's and one cell more, so each is traced after that neighbour."""
    for cell in range(256):
        exits[cell] = walls[cell] ^ 15
    for cell in range(256):
        for direction in range(4):
            forwards = (direction + 1) & 2  # east and south
            here = 255 - cell if forwards else cell
            ray = 0
            if not (walls[here] >> direction) & 1:
                step = 1 if direction & 1 else 16
                ahead = here + step if forwards else here - step
                ray = rays[ahead << 2 | direction]
                if not ray:
                    line = here >> 4 if direction & 1 else 16 + (here & 15)
                    ray = line << 24 | ahead << 16
                ray |= 1 << (ahead & 15 if direction & 1 else ahead >> 4)
                if lines[ray >> 24] & ray:
                    exits[here] = exits[here] | 16 << direction
            rays[here << 2 | direction] = ray


@micropython.viper
def link_lanes(lanes: ptr16, rays: ptr32, barriers: ptr8) -> object:
    for cell in range(256):
        for axis in range(2):
            following = cell
            if rays[cell << 2 | (2 - axis)]:  # south or east
                following += 1 if axis else 16
            elif rays[cell << 2 | (3 * axis)]:  # at the end, back to the start
                following = (rays[cell << 2 | (3 * axis)] >> 16) & 255
            lanes[cell << 1 | axis] = following << 1 | axis
    for cell in range(256):
        if barriers[cell]:
            upright = cell << 1
            entry = lanes[upright]
            while entry >> 1 != cell:
                entry = lanes[entry]
            if entry == upright:  # two rings still: swapping links makes them one
                entry = lanes[upright]
                lanes[upright] = lanes[upright + 1]
                lanes[upright + 1] = entry


@micropython.viper
def spread(costs: ptr8, lanes: ptr16, scratch: ptr16, limit: int) -> object:
    """Lowers each cost to the least of (another cell's cost + stop-anywhere moves to it).

    Dijkstra with a linked list for each cost. Costs from `limit` up are not passed on.
    """
    for cost in range(limit + 1):
        scratch[_HEADS + cost] = _NONE
    for cell in range(256):
        scratch[_VISITED + cell + cell] = 0
        scratch[_VISITED + cell + cell + 1] = 0
        cost = costs[cell]
        if cost < limit:
            scratch[cell] = scratch[_HEADS + cost]
            scratch[_HEADS + cost] = cell
    for cost in range(1, limit + 1):
        link = scratch[_HEADS + cost - 1]
        while link != _NONE:
            for axis in range(2):
                entry = (link & 255) << 1 | axis
                while not scratch[_VISITED + entry]:
                    scratch[_VISITED + entry] = 1
                    cell = entry >> 1
                    if costs[cell] > cost:
                        costs[cell] = cost
                        scratch[cell + 256] = scratch[_HEADS + cost]
                        scratch[_HEADS + cost] = cell + 256
                    entry = lanes[entry]
            link = scratch[link]


@micropython.viper
def relax_unaided(unaided: ptr8, rays: ptr32, lanes: ptr16, lines: ptr32) -> int:
    """One round of finding each cell's distance on walls alone. Returns whether any shrank.

    A slide that meets a barrier may end at any wall of its lane.
    """
    changed = 0
    for index in range(1024):
        ray = rays[index]
        if not ray:
            continue
        best = unaided[(ray >> 16) & 255]
        if lines[ray >> 24] & ray:
            first = (index >> 2) << 1 | (index & 1)
            entry = lanes[first]
            while 1:
                side = (entry >> 1) << 2 | (entry & 1)
                if not (rays[side] and rays[side + 2]) and unaided[entry >> 1] < best:
                    best = unaided[entry >> 1]
                if entry == first:
                    break
                entry = lanes[entry]
        if best + 1 < unaided[index >> 2]:
            unaided[index >> 2] = best + 1
            changed = 1
    return changed


@micropython.viper
def seed_approaches(costs: ptr8, unaided: ptr8, rays: ptr32, barriers: ptr8, blocker: int) -> int:
    """The cost of each cell from which the runner slides into `blocker` and goes home unaided.

    Returns whether there is any.
    """
    seeded = 0
    for cell in range(256):
        costs[cell] = FAR
    for direction in range(4):
        if not rays[blocker << 2 | direction]:
            continue
        step = (1 if direction & 1 else 16) * (((direction + 1) & 2) - 1)
        cell = blocker + step
        cost = unaided[cell]
        if cost >= FAR or barriers[cell]:
            continue
        while rays[cell << 2 | direction]:
            cell += step
            if barriers[cell]:
                costs[cell] = cost  # so that the whole of its lane costs one more
                break
            costs[cell] = cost + 1
        seeded = 1
    return seeded


@micropython.viper
def lower_column(bounds: ptr8, costs: ptr8, helper: int) -> object:
    for runner in range(128):
        low = bounds[runner << 8 | helper] & 15
        high = bounds[runner << 8 | helper] >> 4
        if costs[runner] < low:
            low = costs[runner]
        if costs[runner + 128] < high:
            high = costs[runner + 128]
        bounds[runner << 8 | helper] = high << 4 | low


@micropython.viper
def store_nearness(nearness: ptr8, costs: ptr8, shift: int) -> object:
    for cell in range(256):
        nearness[cell] = nearness[cell] | 1 << (costs[cell] + shift)


@micropython.viper
def load_row(costs: ptr8, bounds: ptr8, runner: int, limit: int) -> object:
    row = (runner & 127) << 8
    shift = (runner & 128) >> 5
    for helper in range(256):
        cost = (bounds[row + helper] >> shift) & 15
        costs[helper] = cost if cost < limit else limit


@micropython.viper
def store_row(bounds: ptr8, costs: ptr8, runner: int) -> object:
    row = (runner & 127) << 8
    shift = (runner & 128) >> 5
    keep = 0xF0 >> shift
    for helper in range(256):
        bounds[row + helper] = bounds[row + helper] & keep | costs[helper] << shift


@micropython.viper
def store_textbook(bounds: ptr32, rows: int, distance: ptr8, costs: ptr8) -> object:
    """The bound that ignores helpers: each row holds the runner's own distance throughout."""
    for cell in range(256):
        distance[cell] = costs[cell] if costs[cell] < FAR else FAR
    for runner in range(rows):
        pair = (distance[runner] | distance[runner + 128] << 4) * 0x01010101
        for index in range(runner << 6, (runner + 1) << 6):
            bounds[index] = pair
