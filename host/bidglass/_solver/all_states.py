"""Settles a position by a sweep over all its states: it finds a shortest route, or proves that there is none."""

from bisect import bisect_left
from collections.abc import Generator, Iterator, Sequence
from itertools import pairwise
from math import comb

from bidglass._formats.robots.notation import Route
from bidglass._solver.wasm import affordable, new_memory
from shared_rules.robots.board import ANY, Board, Position
from shared_rules.robots.moves import placed, slide_path
from shared_rules.robots.solver import layout, sweep
from shared_rules.robots.solver.workspace import Workspace

MOST_ROBOTS = 4
_WORDS_A_CREW, _SLICE = 16, 200_000
_LOGGED_EVERY = 3  # layers; the way back is searched between them
_FIRST_LOG = 8_000_000  # states; "no route" should not pay much for a way back
_ANY_LENGTH = 1 << 30

State = tuple[int, ...]  # the runner's cell, and then the helpers' in any order


def _rank(helpers: State) -> int:
    return sum(comb(cell, place) for place, cell in enumerate(sorted(helpers), 1))


def _is_in(log: Sequence[int], state: State) -> bool:
    wanted = _rank(state[1:]) << 8 | state[0]
    at = bisect_left(log, wanted)
    return at < len(log) and log[at] == wanted


def _slid(board: Board, state: State, slot: int, direction: int) -> State:
    path = slide_path(board, state, slot, direction)
    return placed(state, slot, path[-1]) if path else state


class _Layers:
    """The memory of one sweep, with `start` as its first layer, and room to log so many states."""

    def __init__(self, position: Position, start: State, tables: bytes, log_size: int) -> None:
        assert position.target
        board, self._helpers = position.board, len(start) - 1
        ranks = comb(board.open_cells()[-1] + 1, self._helpers)
        sets = sweep.CREWS + (ranks + 15 & ~15)
        self._log = sets + _WORDS_A_CREW * ranks
        self._memory = new_memory(4 * (self._log + log_size), sweep.sweep)
        u8, state = self._memory.buffer, self._memory.state
        u32 = self._u32 = u8.cast("i")
        u8[: len(tables)] = tables
        for cell in board.open_cells():
            u32[sweep.PAIRS + cell], u32[sweep.TRIPLES + cell] = comb(cell, 2), comb(cell, 3)
            for direction in range(4):
                (u8[sweep.ENDS + 4 * cell + direction],) = _slid(board, (cell,), 0, direction)
        state[sweep.SETS], state[sweep.RANKS], state[layout.ROBOTS] = sets, ranks, len(start)
        state[layout.TARGET], state[sweep.ANY_RUNS] = position.target[0], position.target[1] == ANY
        crew, rank = [*sorted(start[1:]), *[sweep.NOBODY] * (3 - self._helpers)], _rank(start[1:])
        packed = sum(cell << at * sweep.CELL_BITS for at, cell in enumerate(crew))
        u32[sweep.CREWS + rank] = packed | sweep.WAITING
        u8[4 * (sets + _WORDS_A_CREW * rank) + (start[0] >> 3)] = 1 << (start[0] & 7)
        self.logs: dict[int, Sequence[int]] = {}
        self.log_needed = 0

    def expand(self, layer: int, longest: int) -> Generator[None, None, bool]:
        """Makes the moves of all its states, unless one is on the target. It returns whether one is."""
        u8, state, first = self._memory.buffer, self._memory.state, self._log + self.log_needed
        is_logged = layer % _LOGGED_EVERY == 0
        state[sweep.LAYER], state[layout.LENGTH] = layer, longest
        state[sweep.LOG], state[sweep.LOG_END] = first, len(self._u32) * is_logged
        state[layout.TASK] = state[sweep.RANK] = state[sweep.HAS_GROWN] = 0
        while state[layout.TASK] < layout.DONE:
            yield
            state[layout.BUDGET] = affordable(_SLICE)
            self._memory.work(u8, self._u32, u8.cast("H"), state)
        if is_logged and state[layout.TASK] == layout.DONE:
            self.logs[layer] = self._u32[first : state[sweep.LOG]]
            self.log_needed += state[sweep.LOG] - first
        return bool(state[layout.TASK] == layout.FOUND)

    def has_grown(self) -> bool:
        return bool(self._memory.state[sweep.HAS_GROWN])

    def found(self) -> State:
        state = self._memory.state
        packed = self._u32[sweep.CREWS + state[sweep.RANK]]
        helpers = (packed >> at * sweep.CELL_BITS & 255 for at in range(self._helpers))
        return state[sweep.RUNNER], *helpers


def _earlier(board: Board, state: State, moves: int) -> Iterator[list[State]]:
    """Every run of states that leads to this one in so many moves."""
    if not moves:
        yield [state]
        return
    for slot in range(len(state)):
        for direction in range(4):
            # A move in that direction would end here.
            if not slide_path(board, state, slot, direction):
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
    """No route is shorter than `at_least`. After `settle`, `route` is a shortest one, or None.

    `team` has the runner first. `space` is that of a search that has measured its bound.
    """

    def __init__(self, position: Position, team: list[int], space: Workspace) -> None:
        self._position, self._tables = position, bytes(space.u8[: sweep.COPIED])
        self._start = tuple(position.robots[robot] for robot in team)
        self.at_least = 0
        self.route: Route | None = None

    def settle(self, longest: int | None = None) -> Iterator[None]:
        """It looks at routes of up to `longest` moves, or at all."""
        assert self._position.target
        # The bound needs to know the runner, and the sweep does not know which one takes the vortex.
        limit = _ANY_LENGTH if longest is None or self._position.target[1] == ANY else longest
        layers = _Layers(self._position, self._start, self._tables, _FIRST_LOG)
        self.at_least = 0
        while not (yield from layers.expand(self.at_least, limit)):
            if self.at_least == longest or not layers.has_grown():
                self.at_least = self.at_least if longest is None else longest + 1
                return
            self.at_least += 1
        end, needed = layers.found(), layers.log_needed
        if needed > _FIRST_LOG:
            del layers
            layers = _Layers(self._position, self._start, self._tables, needed)
            for layer in range(self.at_least):
                yield from layers.expand(layer, limit)
        states = [end]
        for layer, log in reversed(layers.logs.items()):
            runs = _earlier(
                self._position.board, states[0], self.at_least + 1 - len(states) - layer
            )
            states[:1] = next(run for run in runs if _is_in(log, run[0]))
            yield
        self.route = _route(self._position, states)
