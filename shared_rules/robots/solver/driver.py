"""Runs the search deeper and deeper, and decides when the better bound is worth its set-up."""

from array import array

from shared_rules.robots.board import Position
from shared_rules.robots.moves import in_play, runners
from shared_rules.robots.solver import search as kernel
from shared_rules.robots.solver.bounds import Bounds
from shared_rules.viper import fill, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Generator, Iterator

MIN_BUFFER = 27 * 1024
SLICE = 600  # moves; about 5 ms on a Pico

_ROOM_FOR_BLOCKERS = 58 * 1024
_QUICK_MOVES = 40_000  # what the textbook bound gets: about the cost of the better one
_QUICK_BUCKETS = 5003  # an easy position should not wait for a large table to be cleared
_SCOUT_AFTER = 1_500_000
_SCOUT_MOVES = 4_000  # for each helper at first, and ten times that after _SCOUT_AFTER
_BUCKET_BYTES = 10  # two keys and two depths


class Solver:
    """`start`, then `step` until it returns True or there is no more time.

    At any moment `at_least` is proven and `route` is the best known, or None. `proven` says that
    the answer is final: no shorter route, or none at all.
    """

    def __init__(self, buffer: bytearray, textbook: bool = False) -> None:
        """`textbook` keeps to the bound that ignores helpers, as a baseline for benchmarks."""
        if len(buffer) < MIN_BUFFER:
            raise ValueError("the buffer is too small")
        self._rest = memoryview(buffer)
        self._textbook = textbook or len(buffer) < _ROOM_FOR_BLOCKERS
        self._stack_bytes = self._take(kernel.STACK_SIZE * 4)
        self._stack = typed(self._stack_bytes, "i")
        self.bounds = Bounds(self._take, self._stack_bytes, len(buffer) >= _ROOM_FOR_BLOCKERS)
        self._cells = self._take(16)
        self._buckets = len(self._rest) // _BUCKET_BYTES
        self._keys = typed(self._take(self._buckets * 8), "I")
        self._depths = self._rest
        self._state = array("i", [0] * kernel.STATE_SIZE)
        self.search = kernel.search  # the laptop may put a compiled copy here
        self._reset(iter(()))

    def _take(self, size: int) -> memoryview:
        part, self._rest = self._rest[:size], self._rest[size:]
        return part

    def _reset(self, work: "Iterator[None]") -> None:
        self._work = work
        self.route: list[tuple[int, int]] | None = None
        self.at_least = 0
        self.proven = False
        self.moves_generated = 0

    def start(self, position: Position, ricochet: bool = False) -> None:
        assert position.target is not None
        self._position = position
        self._target, color = position.target
        self._runners = runners(position.robots, color)
        self._ricochet = ricochet
        self._reset(self._solve())

    def step(self, budget: int = SLICE) -> bool:
        """Does one slice of work, and returns whether there is nothing left to do."""
        self._budget = budget
        for _ in self._work:
            return False
        return True

    def _solve(self) -> "Iterator[None]":
        board, bounds = self._position.board, self.bounds
        starts = [self._position.robots[runner] for runner in self._runners]
        if self._target in starts and not self._ricochet:
            self.route, self.proven = [], True
            return
        self.at_least = 1
        yield from bounds.fill_textbook(board, self._target)
        if all(bounds.is_walled_off(cell) for cell in starts) or not board.can_hold(self._target):
            self.proven = True
            return
        self.at_least = max(min(bounds.distance[cell] for cell in starts), 1)
        self._forget(_QUICK_BUCKETS)
        yield
        if not (yield from self._deepen(_QUICK_MOVES, False)):
            if not self._textbook:
                yield from bounds.fill_blockers()
            yield from self._scout(_SCOUT_MOVES)
            if not (yield from self._deepen(_SCOUT_AFTER, True)):
                yield from self._scout(10 * _SCOUT_MOVES)
                yield from self._deepen(0, True)

    def _deepen(self, until: int, patient: bool) -> "Generator[None, None, bool]":
        """Tries one length after another; False if it paused after `until` moves (0: never).

        When `patient`, it pauses only between two lengths, so that no work is thrown away.
        """
        state = self._state
        while self.route is None or len(self.route) > self.at_least:
            if self.at_least > kernel.MAX_DEPTH:
                return True
            if until and self.moves_generated >= until:
                return False
            state[kernel.CUT_OFF] = 0
            for share, runner in enumerate(self._runners):
                # Where colours matter, each possible runner has its own part of the table.
                if self._position.board.barriers:
                    state[kernel.FIRST_BUCKET] = share * state[kernel.BUCKETS]
                order = self._slots(runner)
                yield from self._descend(order, len(order), self.at_least, 0 if patient else until)
                if state[kernel.FOUND]:
                    break
                if state[kernel.TOP]:
                    return False
            else:
                if not state[kernel.CUT_OFF]:
                    break  # every state has been seen, so there is no route
                self.at_least += 1
        self.proven = True
        return True

    def _scout(self, moves: int) -> "Iterator[None]":
        """Looks for any route that moves only the runner and one helper, to have one to show."""
        order = self._slots(self._runners[0])
        for _ in order[1:]:
            order.append(order.pop(1))
            self._forget(_QUICK_BUCKETS)
            until = self.moves_generated + moves
            for depth in range(self.at_least, len(self.route or ()) or kernel.MAX_DEPTH):
                yield from self._descend(order, 2, depth, until)
                if self._state[kernel.TOP]:
                    break
        self._forget(self._buckets)

    def _slots(self, runner: int) -> list[int]:
        return [runner] + [robot for robot in in_play(self._position.robots) if robot != runner]

    def _forget(self, buckets: int) -> None:
        buckets = min(buckets, self._buckets)
        fill(self._depths[: 2 * buckets], 0)
        shares = len(self._runners) if self._position.board.barriers else 1
        self._state[kernel.FIRST_BUCKET] = 0
        self._state[kernel.BUCKETS] = buckets // shares

    def _descend(self, order: list[int], mobile: int, depth: int, until: int) -> "Iterator[None]":
        """One search with these robots in the slots. The stack ends empty if it saw everything."""
        state, bounds = self._state, self.bounds
        cells = [self._position.robots[robot] for robot in order]
        bounds.mark_lines(cells)
        # An empty slot reads as a helper on cell 0 that is on no line. That can only lower a
        # bound, and a lone runner needs one, as the table is read by helper.
        for slot in range(5):
            self._cells[slot] = cells[slot] if slot < len(order) else 0
        self._cells[kernel.COLORS : kernel.COLORS + len(order)] = bytes(order)
        state[kernel.HELPERS] = 0x10101010 >> 8 * (5 - max(len(order), 2))
        state[kernel.MOBILE] = mobile
        state[kernel.TARGET] = self._target
        state[kernel.ALIKE] = not self._position.board.barriers
        state[kernel.RICOCHET] = self._ricochet
        state[kernel.BY_PAIRS] = bounds.by_pairs
        state[kernel.ROW_MASK] = 127 * bounds.whole
        state[kernel.FOUND] = 0
        state[kernel.TOP] = 1
        # The root is a move from cell 0 to itself, marked so that no rule compares with it.
        root = kernel.BENT | (0 if self._ricochet else kernel.BOTH_AXES)
        self._stack_bytes[:4] = (depth << 24 | root).to_bytes(4, "little")
        while state[kernel.TOP] and not state[kernel.FOUND]:
            budget = min(self._budget, until - self.moves_generated) if until else self._budget
            if budget <= 0:
                return
            self.moves_generated += budget - self.search(
                self._cells, bounds.lines, bounds.table, bounds.rays, bounds.exits,
                bounds.barriers, bounds.distance, bounds.nearness,
                self._stack, self._keys, self._depths, state, budget,
            )  # fmt: skip
            yield
        if state[kernel.FOUND]:
            stack = self._stack_bytes
            made = [stack[at + 2] for at in range(4, 4 * state[kernel.TOP], 4) if not stack[at + 3]]
            self.route = [(order[move & 7], move >> 3 & 3) for move in made]
