"""A position's tables of lower bounds, filled in short steps: each `yield` ends a slice."""

from array import array

from shared_rules.robots.board import SLASH, STEPS, Board
from shared_rules.robots.solver import tables
from shared_rules.robots.solver.search import STEPS_AT
from shared_rules.viper import fill, typed

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

_LINES_A_SLICE = 2


class Bounds:
    """`take(size)` hands out parts of the solver's buffer. `scratch` is used only while filling.

    Without `whole`, there is no room for the table: it is one row that rules out everything, and
    the bound for pairs, with every helper as near as can be, stands in as the textbook bound.
    """

    def __init__(
        self, take: "Callable[[int], memoryview]", scratch: memoryview, whole: bool
    ) -> None:
        self.whole = whole
        self.kernels: Any = tables  # the laptop may put compiled copies here
        self.table = take(128 * 256 if whole else 256)
        self.rays = typed(take(1024 * 4), "i")
        self._lanes = typed(take(512 * 2), "H")
        self.exits = take(256)
        self.barriers = take(256)
        self.distance = take(256)
        self.nearness = take(256)
        self._costs = take(256)
        self._unaided = take(256)
        self._scratch = typed(scratch[: tables.SCRATCH_SIZE * 2], "H")
        self.lines = array("i", [0] * STEPS_AT + list(STEPS))

    def mark_lines(self, robots: list[int]) -> None:
        """Sets the bitboard to the barriers and these cells."""
        lines = self.lines
        for line in range(STEPS_AT):
            lines[line] = 0
        for cell in robots + list(self._board.barriers):
            lines[cell >> 4] |= 1 << (cell & 15)
            lines[16 + (cell & 15)] |= 1 << (cell >> 4)

    def fill_textbook(self, board: Board, target: int) -> "Iterator[None]":
        """The runner's distance if it could stop anywhere."""
        self._board, self._target = board, target
        self.by_pairs = not self.whole
        fill(self.barriers, 0)
        for cell, (color, slope) in board.barriers.items():
            self.barriers[cell] = color << 2 | (1 if slope == SLASH else 3)
        self.mark_lines([])
        tables.trace_rays(self.rays, self.exits, board.walls, self.lines)
        yield
        tables.link_lanes(self._lanes, self.rays, self.barriers)
        self._measure_from({target: 0}, tables.UNREACHABLE)
        yield
        if not self.whole:
            fill(self.table, tables.FAR * 0x11)
            fill(self.nearness, 0x11)
        tables.store_textbook(typed(self.table, "I"), 128 * self.whole, self.distance, self._costs)

    def is_walled_off(self, cell: int) -> bool:
        """Valid between `fill_textbook` and `fill_blockers`."""
        return self._costs[cell] == tables.UNREACHABLE

    def fill_blockers(self) -> "Iterator[None]":
        """The runner gets home unaided, or some helper is the last thing that it stops against."""
        table, costs, unaided = self.table, self._costs, self._unaided
        fill(unaided, tables.FAR)
        unaided[self._target] = 0
        self.mark_lines([])
        while self.kernels.relax_unaided(unaided, self.rays, self._lanes, self.lines):
            yield
        # Beside a target in the open, a blocker with no wall must itself stop against a robot.
        walls = self._board.walls
        self.by_pairs = not walls[self._target]
        adrift = [cell for cell in self._around(self._target) if not walls[cell]]
        adrift = adrift if self.by_pairs else []

        fill(table, tables.FAR * 0x11)
        yield
        for blocker in range(256):
            if self._measure_runner(blocker):
                if blocker in adrift:  # here that robot is the runner; `nearness` has the others
                    backstops = {cell: costs[cell] for cell in self._around(blocker)}
                    self._measure_from(backstops, tables.FAR)
                self.kernels.lower_column(table, costs, blocker)
            if not blocker % _LINES_A_SLICE:
                yield
        for runner in range(256):
            self.kernels.load_row(costs, table, runner, unaided[runner])
            self.kernels.spread(costs, self._lanes, self._scratch, max(unaided[runner] - 1, 0))
            self.kernels.store_row(table, costs, runner)
            if not runner % _LINES_A_SLICE:
                yield
        for blocker in adrift:  # a helper that stands there already needs nothing to stop against
            self._measure_runner(blocker)
            self.kernels.lower_column(table, costs, blocker)
            yield
        fill(self.nearness, 0)
        for shift, cells in ((0, adrift), (4, [c for b in adrift for c in self._around(b)])):
            if cells:
                self._measure_from(dict.fromkeys(cells, 0), tables.NEAR)
                self.kernels.store_nearness(self.nearness, costs, shift)
                yield

    def _around(self, cell: int) -> list[int]:
        return [cell + STEPS[side] for side in range(4) if not self._board.has_wall(cell, side)]

    def _measure_from(self, seeds: dict[int, int], most: int) -> None:
        fill(self._costs, most)
        for cell, cost in seeds.items():
            self._costs[cell] = cost
        self.kernels.spread(self._costs, self._lanes, self._scratch, most - 1)

    def _measure_runner(self, blocker: int) -> bool:
        """The runner's cost from each cell, with its last stop against a helper at `blocker`."""
        if not self.kernels.seed_approaches(
            self._costs, self._unaided, self.rays, self.barriers, blocker
        ):
            return False
        self.kernels.spread(self._costs, self._lanes, self._scratch, tables.FAR)
        return True
