"""Finding slides that turn a scrambled controller into a program: weighted A*, as viper.

Only the program's tiles are followed. A node's key holds their cells, four bits each.
"""

from array import array

from shared_rules.race.controller import FIRST_SLOT, GAP
from shared_rules.slices import Sliced
from shared_rules.viper import const, fill, micropython, ptr8, ptr16, ptr32, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_NODES = const(2048)
_WEIGHT = const(5)
_COSTS = const(1024)
_MIDDLE_COST = const(256)  # costs count from the first node's, which no later one is far below
# Parts of `links`. Node 0 stands for none.
_PARENT = const(0)
_NEXT = const(_NODES)
_SEEN = const(2 * _NODES)
_FIRST = const(3 * _NODES)
_LINKS = const(_FIRST + _COSTS)
# Indices into `state`.
_COUNT = const(0)
_COST = const(1)
_NODE = const(2)
_FOLLOWED = const(3)
_GAP_HOME = const(4)

BUFFER_SIZE = _NODES * 5 + _LINKS * 2


@micropython.viper
def _expand(keys: ptr32, links: ptr16, gaps: ptr8, homes: ptr8, state: ptr32, budget: int) -> int:
    """Expands up to `budget` nodes. Returns 1 at the goal and -1 when full; else 0."""
    count = state[_COUNT]
    cost = state[_COST]
    followed = state[_FOLLOWED]
    while budget:
        budget -= 1
        while not links[_FIRST + cost]:
            cost += 1
        node = links[_FIRST + cost]
        links[_FIRST + cost] = links[_NEXT + node]
        state[_NODE] = node
        key = keys[node]
        gap = gaps[node] & 15
        tile = 0
        while tile < followed and (key >> (tile << 2)) & 15 == homes[tile]:
            tile += 1
        if tile == followed and (state[_GAP_HOME] < 0 or state[_GAP_HOME] == gap):
            return 1
        if count + 4 > _NODES:
            return -1
        parent_cost = cost
        for direction in range(4):
            x = (gap & 3) + (direction - 2 if direction & 1 else 0)
            y = (gap >> 2) + (0 if direction & 1 else 1 - direction)
            if (x | y) & 4:
                continue
            cell = y << 2 | x
            child = key
            child_cost = parent_cost + 1
            for tile in range(followed):
                if (key >> (tile << 2)) & 15 == cell:
                    child ^= (cell ^ gap) << (tile << 2)
                    home = homes[tile]
                    towards = (home & 3) - x if direction & 1 else (home >> 2) - y
                    child_cost += 0 - _WEIGHT if towards * (gap - cell) > 0 else _WEIGHT
            mixed = (child & 0xFFFF) * 5297 + ((child >> 16) & 0xFFFF) * 7793 + cell * 9973
            slot = _SEEN + ((mixed ^ (mixed >> 12)) & (_NODES - 1))
            known = links[slot]
            if known and keys[known] == child and gaps[known] & 15 == cell:
                continue
            links[slot] = count
            keys[count] = child
            gaps[count] = direction << 4 | cell
            links[_PARENT + count] = node
            links[_NEXT + count] = links[_FIRST + child_cost]
            links[_FIRST + child_cost] = count
            count += 1
            if child_cost < cost:
                cost = child_cost
    state[_COUNT] = count
    state[_COST] = cost
    return 0


def _apart(one: int, other: int) -> int:
    return abs((one & 3) - (other & 3)) + abs((one >> 2) - (other >> 2))


class Slider(Sliced):
    """Call `step` until it returns True. `slides` then holds directions for `controller.slide`."""

    def __init__(self, buffer: bytearray, controller: list[str], program: list[str]) -> None:
        self.slides: list[int] = []
        self._work = self._search(memoryview(buffer), controller, program)

    def _search(
        self, buffer: memoryview, controller: list[str], program: list[str]
    ) -> "Iterator[None]":
        keys, gaps = buffer[: _NODES * 4], buffer[_NODES * 4 : _NODES * 5]
        links = buffer[_NODES * 5 : BUFFER_SIZE]
        homes, cells, gap_home = bytearray(), [], -1
        for slot, tile in enumerate(program):
            home = FIRST_SLOT + slot
            if tile == GAP:
                gap_home = home
            else:
                free = [c for c in range(16) if controller[c] == tile and c not in cells]
                cells.append(min((_apart(cell, home), cell) for cell in free)[1])
                homes.append(home)
        cells += [0] * (8 - len(cells))
        keys[4:8] = bytes(cells[i] | cells[i + 1] << 4 for i in (0, 2, 4, 6))
        gaps[1] = controller.index(GAP)
        starts = []
        while True:
            starts.append(bytes(keys[4:8]))
            fill(links, 0)
            links[2 * (_FIRST + _MIDDLE_COST)] = 1
            state = array("i", (2, _MIDDLE_COST, 0, len(homes), gap_home))
            outcome = 0
            while not outcome:
                yield
                outcome = _expand(typed(keys, "I"), typed(links, "H"), gaps, homes, state, 60)
            node, known = state[_NODE], len(self.slides)
            # When the table is full, it drives on from the most promising node with an empty one.
            if outcome < 0 and bytes(keys[4 * node : 4 * node + 4]) in starts:
                # Starting from the same node again would never end.
                node = _NODES - 4 - len(starts)
            keys[4:8], gaps[1] = bytes(keys[4 * node : 4 * node + 4]), gaps[node] & 15
            while node > 1:
                self.slides.insert(known, gaps[node] >> 4)
                node = links[2 * node] | links[2 * node + 1] << 8
            if outcome > 0:
                return
