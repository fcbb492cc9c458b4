"""Settles a position by a sweep over all its states: it finds a shortest route, or proves that there is none."""

import zlib
from collections.abc import Callable, Generator, Iterator
from functools import cache
from itertools import pairwise
from math import comb

from bidglass._formats.robots.notation import Route
from bidglass._solver.wasm import new_memory
from shared_rules.robots.board import ABSENT, ANY, Board, Position
from shared_rules.robots.moves import placed, slide_path
from shared_rules.robots.solver import layout, sweep
from shared_rules.robots.solver.workspace import write_board

MOST_ROBOTS = 4
_BYTES_A_CREW = 64
_PIECE = 1 << 14  # bytes of the sets that are packed as one
_KEPT_EVERY = 3  # layers; the way back is searched between them

State = tuple[int, ...]  # the runner's cell, and then the helpers' in any order


def _rank(helpers: State) -> int:
    return sum(comb(cell, place) for place, cell in enumerate(sorted(helpers), 1))


def _place(state: State) -> tuple[int, int]:
    """Its byte in the even layers' set, and its bit there."""
    return _BYTES_A_CREW * _rank(state[1:]) + (state[0] >> 3), 1 << (state[0] & 7)


def _slid(board: Board, state: State, slot: int, direction: int) -> State:
    path = slide_path(board, state, slot, direction)
    return placed(state, slot, path[-1]) if path else state


class _Layers:
    """The memory of one sweep, with `start` as its first layer."""

    def __init__(self, position: Position, start: State) -> None:
        assert position.target
        board, self._helpers = position.board, len(start) - 1
        ranks = comb(board.open_cells()[-1] + 1, self._helpers)
        sets = sweep.CREWS + (ranks + 15 & ~15)
        self._memory = new_memory(4 * sets + _BYTES_A_CREW * ranks, sweep.sweep)
        u8, self.state = self._memory.buffer, self._memory.state
        u32 = self._u32 = u8.cast("i")
        self.sets = u8[4 * sets :]
        write_board(u8, board)
        for cell in board.open_cells():
            u32[sweep.PAIRS + cell], u32[sweep.TRIPLES + cell] = comb(cell, 2), comb(cell, 3)
            for direction in range(4):
                (u8[sweep.ENDS + 4 * cell + direction],) = _slid(board, (cell,), 0, direction)
        self.state[sweep.SETS], self.state[sweep.RANKS] = sets, ranks
        self.state[layout.TARGET] = position.target[0]
        self.state[sweep.ANY_RUNS] = position.target[1] == ANY
        crew = [*sorted(start[1:]), *[sweep.NOBODY] * (3 - self._helpers)]
        packed = sum(cell << at * sweep.CELL_BITS for at, cell in enumerate(crew))
        u32[sweep.CREWS + _rank(start[1:])] = packed | sweep.WAITING
        byte, bit = _place(start)
        self.sets[byte] = bit

    def expand(self, layer: int, budget: int) -> Generator[None, None, bool]:
        """Makes the moves of all its states, unless one is on the target. It returns whether one is."""
        u8, state = self._memory.buffer, self.state
        state[sweep.LAYER] = layer
        state[layout.TASK] = state[sweep.RANK] = state[sweep.HAS_GROWN] = 0
        while state[layout.TASK] < layout.DONE:
            yield
            state[layout.BUDGET] = budget
            self._memory.work(u8, self._u32, u8.cast("H"), state)
        return bool(state[layout.TASK] == layout.FOUND)

    def found(self) -> State:
        packed = self._u32[sweep.CREWS + self.state[sweep.RANK]]
        helpers = (packed >> at * sweep.CELL_BITS & 255 for at in range(self._helpers))
        return self.state[sweep.RUNNER], *helpers

    def kept(self) -> Generator[None, None, list[bytes]]:
        pieces = []
        for at in range(0, len(self.sets), _PIECE):
            pieces.append(zlib.compress(self.sets[at : at + _PIECE], 1))
            yield
        return pieces


def _finder(pieces: list[bytes]) -> Callable[[State], bool]:
    """Whether a state had been reached when these were kept."""
    unpacked = cache(lambda number: zlib.decompress(pieces[number]))

    def was_reached(state: State) -> bool:
        byte, bit = _place(state)
        piece, at = unpacked(byte // _PIECE), byte % _PIECE
        return bool((piece[at] | piece[at + _BYTES_A_CREW // 2]) & bit)

    return was_reached


def _earlier(board: Board, state: State, moves: int) -> Iterator[list[State]]:
    """Every run of states that leads to this one in so many moves."""
    if not moves:
        yield [state]
        return
    for slot in range(len(state)):
        for direction in range(4):
            if not slide_path(board, state, slot, direction):  # so such a move would end here
                for cell in slide_path(board, state, slot, direction ^ 2):
                    for run in _earlier(board, placed(state, slot, cell), moves - 1):
                        yield [*run, state]


def _route(position: Position, states: list[State]) -> Route:
    """The sweep does not know which helper is which, so the colours come from playing it."""
    robots, route = position.robots, []
    for before, after in pairwise(states):
        (origin,), (end,) = set(before) - set(after), set(after) - set(before)
        robot = robots.index(origin)
        moved = placed(robots, robot, end)
        route += [
            (robot, way) for way in range(4) if _slid(position.board, robots, robot, way) == moved
        ]
        robots = moved
    return route


class Sweep:
    """`team` has the runner first. While `settle` works, no route is shorter than `at_least`."""

    def __init__(self, position: Position, team: list[int], budget: int) -> None:
        self._position, self._budget = position, budget
        self._start = tuple(position.robots[robot] for robot in team)
        assert (
            ABSENT not in self._start and len(team) <= MOST_ROBOTS and not position.board.barriers
        )
        self.at_least = 0

    def _find_end(self) -> Generator[None, None, State | None]:
        layers = _Layers(self._position, self._start)
        while not (yield from layers.expand(self.at_least, self._budget)):
            if not layers.state[sweep.HAS_GROWN]:
                return None
            self.at_least += 1
        return layers.found()

    def _keep_layers(self) -> Generator[None, None, dict[int, list[bytes]]]:
        """A second sweep does it, so that "no route" does not pay for the way back."""
        layers, kept = _Layers(self._position, self._start), {}
        for layer in range(self.at_least):
            if layer % _KEPT_EVERY == 0:
                kept[layer] = yield from layers.kept()
            if layer + _KEPT_EVERY - layer % _KEPT_EVERY < self.at_least:
                yield from layers.expand(layer, self._budget)
        return kept

    def settle(self) -> Generator[None, None, Route | None]:
        if (end := (yield from self._find_end())) is None:
            return None
        kept, states = (yield from self._keep_layers()), [end]
        while kept:
            layer, pieces = kept.popitem()
            was_reached, moves = _finder(pieces), self.at_least + 1 - len(states) - layer
            runs = _earlier(self._position.board, states[0], moves)
            states[:1] = next(run for run in runs if was_reached(run[0]))
            yield
        return _route(self._position, states)
