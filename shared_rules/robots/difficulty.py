"""Finding a position whose shortest route has a wanted length."""

from shared_rules.rng import Rng
from shared_rules.robots.board import Board, Position
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.solver import Solver
from shared_rules.robots.targets import scatter
from shared_rules.slices import Sliced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

_SLICES_EACH = 600  # more than this, and a position counts as hopeless


def random_positions(board: Board, robots: int, rng: Rng) -> "Iterator[Position]":
    """Endless random positions, with printed targets."""
    while True:
        cells = scatter(board, robots, rng)
        for _ in range(4):
            yield Position(board, cells, rng.choice(board.targets)[:2])


class DifficultySearch(Sliced):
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
            search = RouteSearch(self._solver, position, self._ricochet)
            for _ in range(_SLICES_EACH):
                slices -= 1
                yield
                if search.step() or search.at_least > most:
                    break
            miss = max(fewest - search.at_least, search.at_least - most, 0)
            if not (search.proven and search.route):
                miss += 20  # any round that is known to be solvable is better
            if miss < least_miss:
                least_miss, self.choice, self.fits = miss, position, not miss
                self.length = search.at_least
            if not miss or slices <= 0:
                return
