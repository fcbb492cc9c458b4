"""Finding a position whose shortest route has a wanted length."""

from shared_rules.robots.board import Position
from shared_rules.robots.solver import Solver
from shared_rules.robots.thinker import Thinker
from shared_rules.slices import Sliced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SLICES_EACH = 600  # more than this, and a position counts as hopeless


class Sieve(Sliced):
    """Tries positions until one takes `fewest` to `most` moves (0: no most), or `slices` are spent.

    `choice` is then that position or the nearest miss, `fits` says which, and `length`
    is what it takes at least. Work is counted in
    slices, not time, so both runtimes choose alike.
    """

    def __init__(
        self,
        solver: Solver,
        positions: "Iterator[Position]",
        ricochet: bool,
        fewest: int,
        most: int,
        slices: int,
    ) -> None:
        self.choice: Position | None = None
        self.fits = False
        self.length = 0
        self._solver, self._ricochet = solver, ricochet
        self._work = self._sift(positions, fewest, max(most or 99, fewest), slices)

    def _sift(
        self, positions: "Iterator[Position]", fewest: int, most: int, slices: int
    ) -> "Iterator[None]":
        least_miss = 999
        for position in positions:
            thinker = Thinker(self._solver, position, self._ricochet)
            for _ in range(_SLICES_EACH):
                slices -= 1
                yield
                if thinker.step() or thinker.at_least > most:
                    break
            miss = max(fewest - thinker.at_least, thinker.at_least - most, 0)
            if not (thinker.proven and thinker.route):
                miss += 20  # any round that is known to be solvable is better
            if miss < least_miss:
                least_miss, self.choice, self.fits = miss, position, not miss
                self.length = thinker.at_least
            if not miss or slices <= 0:
                return
