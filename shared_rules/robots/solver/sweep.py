"""Breadth first over all states of up to four robots, without barriers. Only the laptop has room for it.

The helpers are alike, so a state is the runner's cell and a *crew*: the helpers' cells in order,
with NOBODY for one that is missing. A crew's *rank* counts the crews before it. Each crew has two
sets of 256 bits for the runner's cell, one for the even layers and one for the odd. A state enters
the set of the layer that first reaches it, and the other set too once its moves have been made.

It has a buffer of its own, which begins as a copy of the search's, up to the end of the bound's tables.
"""

# mypy: no-warn-no-return

from shared_rules.robots.solver.bound import fits
from shared_rules.robots.solver.distances import all_flags
from shared_rules.robots.solver.layout import (
    BIT_NUMBERS,
    BUDGET,
    CELLS,
    DE_BRUIJN,
    DONE,
    FOUND,
    LENGTH,
    RAYS,
    ROBOTS,
    STEPS,
    TARGET,
    TASK,
    WALLS,
)
from shared_rules.robots.solver.slide import first_of
from shared_rules.viper import inline, micropython, ptr8, ptr16, ptr32

NOBODY = 256
CELL_BITS = 9  # in a packed crew
# Beside a crew: it has new states in an even layer. The next bit is for an odd one.
WAITING = 1 << 3 * CELL_BITS

# u8
COPIED = 4 * RAYS
# Under each runner of this crew and layer: _PRESENT, and its moves that end at a wall.
_WAYS = COPIED
_RUNNERS = _WAYS + 256  # their cells
ENDS = _RUNNERS + 256  # by cell << 2 | direction: where a move ends if only walls stop it
_TAKEN = ENDS + 1024  # 1 under each helper
_WORDS = _TAKEN + NOBODY + 1  # those of _FRONT that are not empty
_PRESENT = 16

# u32
_FRONT = RAYS + 512  # those runners, as a set
_BLOCKED = _FRONT + 8  # the ones that stand in a helper's way
PAIRS = _BLOCKED + 8  # by cell: how many can be made of the cells before it; 0 for NOBODY
TRIPLES = PAIRS + 512
CREWS = TRIPLES + 512  # by rank: the crew, packed, if it is WAITING

# The entries of `state`, after those that the search has too.
SETS = 5  # in u32: 16 words for each rank
RANKS, RANK, LAYER = 6, 7, 8
ANY_RUNS = 9  # whether a helper may take the target too
HAS_GROWN = 10  # whether this layer has made the moves of any state
RUNNER = 11  # of the state that is FOUND
# In u32: a layer's states in order, as rank << 8 | runner, as far as they fit.
LOG, LOG_END = 12, 13
_WORD_COUNT = 14

_STEPS_A_CREW = 30
_USEFUL_BOUND = 10  # with more moves to spare, it rules out too little to pay


@inline
def _ranked(u32: ptr32, first: int, second: int, cell: int) -> "tuple[int, int]":
    """The rank and the packed crew of two helpers that are in order, and one more."""
    lowest = cell if cell < first else first
    highest = cell if cell > second else second
    middle = first + second + cell - lowest - highest
    rank = lowest + u32[PAIRS + middle] + u32[TRIPLES + highest]
    return rank, (highest << CELL_BITS | middle) << CELL_BITS | lowest


@inline
def _add(u32: ptr32, u16: ptr16, state: ptr32, rank: int, crew: int, runner: int) -> None:
    """Adds one state to the next layer, unless it has been reached before."""
    row = 2 * state[SETS] + (rank << 5) + (runner >> 4)
    new = 1 << (runner & 15) & ~(u16[row] | u16[row + 16])
    following = ~state[LAYER] & 1
    u16[row + (following << 4)] |= new
    u32[CREWS + rank] |= (crew | WAITING << following) * int(new != 0)


@inline
def _list_words(u8: ptr8, u32: ptr32, state: ptr32) -> None:
    """Lists the words of _FRONT that are not empty, as most are."""
    count = 0
    for word in range(8):
        u8[_WORDS + count] = word
        count += int(u32[_FRONT + word] != 0)
    state[_WORD_COUNT] = count


@inline
def _add_unblocked(u8: ptr8, u32: ptr32, state: ptr32, rank: int, crew: int) -> None:
    """Adds a state for each runner of _FRONT that is not _BLOCKED."""
    following, added = ~state[LAYER] & 1, 0
    for number in range(state[_WORD_COUNT]):
        word = u8[_WORDS + number]
        at = state[SETS] + (rank << 4) + word
        new = u32[_FRONT + word] & ~(u32[_BLOCKED + word] | u32[at] | u32[at + 8])
        u32[at + (following << 3)] |= new
        u32[_BLOCKED + word] = 0
        added |= new
    # A branch here would make the laptop wait for each of those words to come from memory.
    u32[CREWS + rank] |= (crew | WAITING << following) * int(added != 0)


@inline
def _take_front(u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32, rank: int) -> int:
    """Fills _FRONT, _WAYS and _RUNNERS with this crew's states of this layer, and returns how many.

    It leaves out those from which the bound allows no route of LENGTH.
    """
    flags = all_flags()
    spare = state[LENGTH] - state[LAYER]
    ours = state[SETS] + (rank << 4) + ((state[LAYER] & 1) << 3)
    for word in range(8):
        u32[_FRONT + word] = u32[ours + word] & ~u32[(ours ^ 8) + word]
        u32[(ours ^ 8) + word] |= u32[ours + word]
    count = rows = 0
    for row in range(16):
        rows |= int(u16[2 * _FRONT + row] != 0) << row
    while rows:
        row = u8[BIT_NUMBERS + ((rows & -rows) * DE_BRUIJN >> 12 & 15)]
        rows &= rows - 1
        cells = u16[2 * _FRONT + row]
        while cells:
            cell = u8[CELLS] = (
                row << 4 | u8[BIT_NUMBERS + ((cells & -cells) * DE_BRUIJN >> 12 & 15)]
            )
            cells &= cells - 1
            is_in_time = 1
            if spare <= _USEFUL_BOUND:
                is_in_time = fits(u8, u32, state[ROBOTS], spare, flags)
            if not is_in_time:
                u16[2 * _FRONT + row] ^= 1 << (cell & 15)
                continue
            u8[_RUNNERS + count], u8[_WAYS + cell] = cell, _PRESENT | 15
            if state[LOG] + count < state[LOG_END]:
                u32[state[LOG] + count] = rank << 8 | cell
            count += 1
    state[LOG] += count
    return count


@inline
def _move_helper(
    u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32, rank: int, crew: int, helper: int
) -> None:
    """A runner in its way stops it early. It also stops that runner, should that come towards it."""
    origin = crew >> helper * CELL_BITS & 511
    first = crew >> (CELL_BITS if helper == 0 else 0) & 511
    second = crew >> (CELL_BITS if helper == 2 else 2 * CELL_BITS) & 511
    ways = 0 if origin == NOBODY else 15 ^ u8[WALLS + origin]
    while ways:
        direction = first_of(ways)
        ways &= ways - 1
        cell, step, end = origin, u32[STEPS + direction], u8[ENDS + (origin << 2 | direction)]
        while cell != end and not u8[_TAKEN + cell + step]:
            cell += step
            if u8[_WAYS + cell]:
                u8[_WAYS + cell] &= ~(1 << (direction ^ 2))
                _add(u32, u16, state, rank, crew, origin + step)
                u16[2 * _BLOCKED + (cell >> 4)] |= 1 << (cell & 15)
                new_rank, new_crew = _ranked(u32, first, second, cell - step)
                _add(u32, u16, state, new_rank, new_crew, cell)
        new_rank, new_crew = _ranked(u32, first, second, cell)
        _add_unblocked(u8, u32, state, new_rank, new_crew)


@inline
def _move_runners(
    u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32, rank: int, crew: int, count: int
) -> None:
    """Makes the runners' moves that no helper has stopped.

    Their ends gather in _FRONT, which is no longer needed.
    """
    for word in range(8):
        u32[_FRONT + word] = 0
    for at in range(count):
        cell = u8[_RUNNERS + at]
        ways, u8[_WAYS + cell] = u8[_WAYS + cell], 0
        for direction in range(4):
            end = u8[ENDS + (cell << 2 | direction)]
            u16[2 * _FRONT + (end >> 4)] |= (ways >> direction & 1) << (end & 15)
    _list_words(u8, u32, state)
    _add_unblocked(u8, u32, state, rank, crew)


@micropython.viper
def sweep(u8: ptr8, u32: ptr32, u16: ptr16, state: ptr32) -> object:
    """Goes on until the budget is spent, a state is FOUND on the target, or this layer is DONE."""
    waiting, target = WAITING << (state[LAYER] & 1), state[TARGET]
    while state[BUDGET] > 0:
        rank = state[RANK]
        while rank < state[RANKS] and not u32[CREWS + rank] & waiting:
            rank += 1
        if rank == state[RANKS]:
            state[TASK] = DONE
            break
        u32[CREWS + rank] ^= waiting
        crew = u32[CREWS + rank] & WAITING - 1
        for helper in range(3):
            u8[CELLS + 1 + helper] = crew >> helper * CELL_BITS & 255
        count = _take_front(u8, u32, u16, state, rank)
        state[RANK] = rank + 1
        state[BUDGET] -= _STEPS_A_CREW
        if not count:
            continue
        for helper in range(3):
            u8[_TAKEN + (crew >> helper * CELL_BITS & 511)] = 1
        if u8[_WAYS + target] or (state[ANY_RUNS] and u8[_TAKEN + target]):
            state[RUNNER] = target if u8[_WAYS + target] else u8[_RUNNERS]
            state[TASK], state[RANK] = FOUND, rank
            break
        _list_words(u8, u32, state)
        for helper in range(3):
            _move_helper(u8, u32, u16, state, rank, crew, helper)
        _move_runners(u8, u32, u16, state, rank, crew, count)
        for helper in range(3):
            u8[_TAKEN + (crew >> helper * CELL_BITS & 511)] = 0
        state[HAS_GROWN] = 1
