"""The solver that turns to a sweep over all states, where its own search would take longer."""

import contextlib
import sys
import time
from collections.abc import Generator, Iterator
from math import comb
from typing import TYPE_CHECKING

from bidglass._solver.all_states import MOST_ROBOTS, Sweep
from bidglass._solver.wasm import equip
from shared_rules.robots.solver import Solver, layout
from shared_rules.robots.solver.follow import BOTH_AXES

if TYPE_CHECKING:
    from filelock import BaseFileLock

# A tab has no room for a sweep, and it pays for its whole buffer. A process pays for what it touches.
_IS_IN_A_TAB = sys.platform == "emscripten"
_BUFFER = (9 if _IS_IN_A_TAB else 65) * 1024 * 1024
_FEWEST_STEPS = 200_000  # a sweep of any size costs as much
_STEPS_WITH_A_ROUTE, _MOST_STEPS = 14_000_000, 60_000_000  # before a sweep
_WORTH_A_SWEEP = 16  # times those steps, as the likely cost of searching on
_LENGTHS_A_SWEEP = 3  # A further length adds a third to a sweep, but doubles a search.
_SMALL_SWEEP = 10_000_000  # states; these take a few megabytes, and need no turn
_WAIT_S = 0.05


def _lock() -> "BaseFileLock":
    import platformdirs  # Both are slow to import, and a browser has no use for them.
    from filelock import FileLock

    return FileLock(platformdirs.user_cache_path("bidglass") / "sweep.lock", blocking=False)


def _await_turn(turn: contextlib.ExitStack) -> Iterator[None]:
    """One large sweep runs at a time, whichever process it is in."""
    while True:
        try:
            turn.enter_context(_lock())
            return
        except TimeoutError:
            time.sleep(_WAIT_S)
            yield
        except OSError:
            return  # a home that cannot be written to is no reason to give no answer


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
        self.will_end = is_plain and robots <= MOST_ROBOTS and not _IS_IN_A_TAB
        if not self.will_end:
            yield from super()._deepen()
            return
        states = self._area * comb(self._area, robots - 1)
        yield from self._search_first(min(_FEWEST_STEPS + states // 2, _MOST_STEPS))
        if not self.proven:
            with contextlib.ExitStack() as turn:
                if not self.route and states > _SMALL_SWEEP:
                    yield from _await_turn(turn)
                yield from self._sweep()

    def _search_first(self, most_steps: int) -> Iterator[None]:
        """Searches before the sweep.

        It gives up sooner, between two lengths, if the lengths up to a known route would cost too
        much.
        """
        length = self.at_least
        for _ in super()._deepen():
            yield
            if self.steps > most_steps:
                return
            if self.route and self.at_least > length and self.steps > _STEPS_WITH_A_ROUTE:
                doublings = len(self.route) - self.at_least
                if self.steps << doublings >= _WORTH_A_SWEEP * _STEPS_WITH_A_ROUTE:
                    return
            length = self.at_least

    def _sweep(self) -> Iterator[None]:
        """With a known route, a sweep takes a few lengths at a time.

        The bound then rules out most states.
        """
        sweep = Sweep(self._position, self._teams[0], self.space)
        equip(self, _BUFFER)  # A new buffer frees the memory of the search's table.
        while not self.proven:
            known = len(self.route or ())
            longest = min(known, self.at_least + _LENGTHS_A_SWEEP) - 1 if known else None
            for _ in sweep.settle(longest):
                self.at_least = max(self.at_least, sweep.at_least)
                yield
            self.route = sweep.route or self.route
            self.at_least = max(self.at_least, sweep.at_least)
            self.proven = not self.route or len(self.route) == self.at_least
        self.has_swept = True
