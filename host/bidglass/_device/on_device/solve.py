"""Runs the installed solver for the laptop, as the game would: same buffer, same slices."""

import gc
import time

from handheld.app import buffer_size

buffer = bytearray(buffer_size())

from shared_rules.robots.packed import unpack_position  # noqa: E402
from shared_rules.robots.route_search import RouteSearch  # noqa: E402
from shared_rules.robots.solver import Solver  # noqa: E402

solver = Solver(buffer)
_US_A_COLLECTION = 1_500_000  # the game collects as often while the sand runs


class Job:
    def __init__(self, packed: bytes, ricochet: bool) -> None:
        position = unpack_position(packed)
        gc.collect()  # as the game does after the gesture that draws a target
        began = time.ticks_us()
        self.search = RouteSearch(solver, position, ricochet)
        self.spent_us = self.longest_us = time.ticks_diff(time.ticks_us(), began)
        self._collect_at = _US_A_COLLECTION

    def work(self, ms: int) -> "tuple[object, ...]":
        """Works for up to `ms`, and reports."""
        search, spent, last = self.search, 0, time.ticks_us()
        while spent < ms * 1000 and not search.finished:
            search.step()
            now = time.ticks_us()
            took, last = time.ticks_diff(now, last), now
            spent += took
            if took > self.longest_us:
                self.longest_us = took
            # This counts for the total, but not as a slice.
            if self.spent_us + spent >= self._collect_at:
                self._collect_at += _US_A_COLLECTION
                gc.collect()
                last = time.ticks_us()
                spent += time.ticks_diff(last, now)
        self.spent_us += spent
        plain = search.without_ricochet if search.ricochet_costs() else None
        return (
            search.finished,
            search.route,
            search.proven,
            search.at_least,
            self.spent_us,
            plain,
            solver.steps,
        )
