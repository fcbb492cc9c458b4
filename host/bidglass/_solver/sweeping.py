"""The solver that turns to a sweep over all states, once its own search has cost about as much."""

import contextlib
import time
from collections.abc import Generator, Iterator
from math import comb
from typing import TYPE_CHECKING

import platformdirs

from bidglass._solver.all_states import MOST_ROBOTS, Sweep
from bidglass._solver.wasm import affordable, equip
from shared_rules.robots.solver import Solver, layout
from shared_rules.robots.solver.follow import BOTH_AXES

if TYPE_CHECKING:
    from filelock import BaseFileLock

_BUFFER = 65 * 1024 * 1024  # only as much of it is touched as a position needs
_FEWEST_STEPS = 200_000  # a sweep of any size costs as much
_PATIENCE = 3  # times as long, where a route is known, as the search then nearly always ends
_SMALL_SWEEP = 10_000_000  # states; these take a few megabytes, and need no turn
_SLICE, _WAIT_S = 200_000, 0.05


def _lock() -> "BaseFileLock":
    from filelock import FileLock  # slow to import

    return FileLock(platformdirs.user_cache_path("bidglass") / "sweep.lock", blocking=False)


class SweepingSolver(Solver):
    """`will_end` says whether the position is one that a sweep can settle."""

    def __init__(self) -> None:
        equip(self, _BUFFER)
        self._reset(iter(()))

    def _reset(self, slices: Iterator[None]) -> None:
        super()._reset(slices)
        self.will_end = self.has_swept = False

    def stop(self) -> None:
        """A sweep that is cut short gives back its memory and its turn."""
        if isinstance(self._slices, Generator):
            self._slices.close()

    def _deepen(self) -> Iterator[None]:
        robots = len(self._teams[0])
        is_plain = self._state[layout.FIRST_AXES] == BOTH_AXES and not self._position.board.barriers
        self.will_end = is_plain and robots <= MOST_ROBOTS
        states, search = self._area * comb(self._area, robots - 1), super()._deepen()
        for _ in search:
            yield
            due = (_FEWEST_STEPS + states // 2) * (_PATIENCE if self.route else 1)
            if self.will_end and self.steps > due:
                break
        with contextlib.ExitStack() as turn:
            while self.will_end and not self.proven:
                if states < _SMALL_SWEEP or self._take_turn(turn):
                    del search
                    yield from self._sweep()
                    return
                if next(search, self) is self:  # it has no more lengths to try meanwhile
                    time.sleep(_WAIT_S)
                yield

    def _take_turn(self, turn: contextlib.ExitStack) -> bool:
        """One large sweep runs at a time, whichever process it is in."""
        try:
            turn.enter_context(_lock())
        except TimeoutError:
            return False
        except OSError:
            pass  # a home that cannot be written to is no reason to give no answer
        return True

    def _sweep(self) -> Iterator[None]:
        equip(self, _BUFFER)  # the search's table makes way
        sweep = Sweep(self._position, self._teams[0], affordable(_SLICE))
        work = sweep.settle()
        try:
            while not self.route or len(self.route) > self.at_least:
                next(work)
                self.at_least = max(self.at_least, sweep.at_least)
                yield
        except StopIteration as end:
            self.route, self.at_least = end.value, sweep.at_least
        self.proven = self.has_swept = True
