"""The coach: a better program for a turn that has been driven."""

from shared_rules.race.drivers import HARD
from shared_rules.race.planner import Planner, Rehearsal
from shared_rules.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


class Coach(Planner):
    """Call `step` until it returns True, and then ask `better_than`."""

    def __init__(self, rehearsal: Rehearsal, seed: int) -> None:
        super().__init__(rehearsal, HARD, Rng(seed))
        self._rehearsal = rehearsal

    def better_than(self, driven: "Sequence[str]") -> "Sequence[str]":
        """A better program than the one that was driven, or an empty one if it has found none."""
        self._rehearsal.drive(driven)
        worth = self._rehearsal.worth()
        self._rehearsal.drive(self.program)
        return self.program if self._rehearsal.worth() > worth else ()
