"""Some route, quickly: a beam search that gathers the robots round the target. It proves nothing.

A *layer* is a hash table of WIDTH states, in which each place keeps the best that came to it. So
there is no sorting, and a state that comes twice meets itself. A state is eight bytes: five cells,
the runner's axes, its score and its bound. The score adds how far each robot is from the target to
the bound. All of it lies where the other searches keep their lists.
"""

# mypy: no-warn-no-return

from shared_rules.robots.solver.bound import fits
from shared_rules.robots.solver.distances import all_flags
from shared_rules.robots.solver.follow import BOTH_AXES
from shared_rules.robots.solver.layout import (
    BEAM,
    BUDGET,
    CELLS,
    DISTANCE,
    DONE,
    FIRST_AXES,
    FOUND,
    LAYER,
    LENGTH,
    NEVER,
    OCCUPIED,
    PLACE,
    RAYS,
    ROBOTS,
    SEED,
    STARTS,
    TARGET,
    TASK,
    WALLS,
    WIDTH,
)
from shared_rules.robots.solver.slide import slide
from shared_rules.viper import inline, micropython, ptr8, ptr16, ptr32

MAX_LAYERS = 28
_CODES = RAYS + 1024  # u32: a random number for each cell
_PRICES = 4 * _CODES + 1024  # u8: what it scores to stand there
_PRINTS = _PRICES + 256  # u8: a byte of the hash of each state that has been expanded
# u8: two layers; then for each layer and place a u16 link, parent << 5 | slot << 2 | direction.
STATES = _PRINTS + 2048
BYTES_A_PLACE = 2 * 8 + 2 * MAX_LAYERS
_AXES, _SCORE, _BOUND = 5, 6, 7  # in a state
_BOUND_WEIGHT = 8


@inline
def _apart(first: int, second: int) -> int:
    return first - second if first > second else second - first


@micropython.viper
def start_beam(u8: ptr8, u32: ptr32, state: ptr32) -> object:
    """_PRINTS must be zeros, and both layers NEVER."""
    code, target = state[SEED], state[TARGET]
    for cell in range(256):
        code = (code * 1103 + 12345) & 0xFFFFF
        u32[_CODES + cell] = code ^ code >> 9
        across = _apart(cell & 15, target & 15)
        down = _apart(cell >> 4, target >> 4)
        moves = u8[DISTANCE + cell]
        u8[_PRICES + cell] = across + down + 2 * (moves if moves < 6 else 6)
    for slot in range(5):
        u8[STATES + slot] = u8[STARTS + slot]
    u8[STATES + _AXES], u8[STATES + _SCORE], u8[STATES + _BOUND] = state[FIRST_AXES], 0, 1
    state[LAYER] = state[PLACE] = 0
    state[TASK] = BEAM


@inline
def _code_of(u32: ptr32, slot: int, cell: int) -> int:
    """A robot's share of a state's hash. All helpers have the same codes."""
    return u32[_CODES + cell] * (1 if slot else 3)  # type: ignore[no-any-return]


@micropython.viper
def beam(u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32) -> object:
    """Looks for a route of at most LENGTH moves. When it is FOUND, its last link is in PLACE."""
    flags = all_flags()
    width, robots, budget = state[WIDTH], state[ROBOTS], state[BUDGET]
    layer, place = state[LAYER], state[PLACE]
    while budget > 0 and state[TASK] == BEAM:
        if place == width:
            layer, place = layer + 1, 0
            budget -= width >> 4
            if layer == state[LENGTH]:
                state[TASK] = DONE
                break
        parent = STATES + (((layer & 1) * width + place) << 3)
        place += 1
        if u8[parent + _SCORE] == NEVER:
            continue
        u8[parent + _SCORE] = NEVER  # free for the layer after next
        codes = prices = 0
        for slot in range(robots):
            cell = u8[CELLS + slot] = u8[parent + slot]
            code = _code_of(u32, slot, cell)
            codes, prices = codes + code, prices + u8[_PRICES + cell]
            u8[OCCUPIED + cell] = 1
        hashed = codes + u8[parent + _AXES]
        u8[_PRINTS + (hashed >> 8 & 2047)] = hashed & 255
        for move in range(4 * robots):
            slot, direction = move >> 2, move & 3
            origin = u8[parent + slot]
            if u8[WALLS + origin] >> direction & 1:
                continue
            budget -= 1
            u8[OCCUPIED + origin] = 0
            end, _heading, _bend = slide(u8, u32, slot, origin, direction)
            u8[OCCUPIED + origin] = 1
            if end == origin:
                continue
            axes, link = u8[parent + _AXES], (place - 1) << 5 | move
            if not slot:
                axes |= 1 << (direction & 1)
                if end == state[TARGET] and axes == BOTH_AXES:
                    state[TASK], place = FOUND, link
                    break
            old_code = _code_of(u32, slot, origin)
            new_code = _code_of(u32, slot, end)
            hashed = codes - old_code + new_code + axes
            if u8[_PRINTS + (hashed >> 8 & 2047)] == hashed & 255:
                continue
            new_place = (hashed & 0xFFFF) * width >> 16
            child = STATES + (((~layer & 1) * width + new_place) << 3)
            # A move seldom lowers the bound by more than one, so that is where to start trying.
            bound = u8[parent + _BOUND] - 1 or 1
            score = prices - u8[_PRICES + origin] + u8[_PRICES + end] + _BOUND_WEIGHT * bound
            u8[CELLS + slot] = end
            while score < u8[child + _SCORE]:
                budget -= 1
                is_enough = fits(u8, u32, robots, bound, flags)
                if is_enough:
                    u32[child >> 2], u8[child + 4] = u32[CELLS], u8[CELLS + 4]
                    u8[child + _AXES], u8[child + _SCORE], u8[child + _BOUND] = axes, score, bound
                    u16[(STATES >> 1) + (8 + layer) * width + new_place] = link
                bound, score = bound + 1, score + _BOUND_WEIGHT
            u8[CELLS + slot] = origin
        for slot in range(robots):
            u8[OCCUPIED + u8[parent + slot]] = 0
    state[LAYER], state[PLACE], state[BUDGET] = layer, place, budget
