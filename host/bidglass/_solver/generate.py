"""Making boards and puzzle packs."""

import random
from collections.abc import Iterator
from contextlib import closing

from bidglass._messages.errors import UserError
from bidglass._solver.cores import on_all_cores
from bidglass._solver.laptop import LaptopSolver
from bidglass._solver.wasm import affordable
from shared_rules.rng import Rng
from shared_rules.robots.board import ANY, EAST, SOUTH, VORTEX, Board, Position, cell_at
from shared_rules.robots.targets import Bag, scatter

_CELLS_A_TARGET = 15
_STEPS_A_CANDIDATE = 420_000  # one that takes more is passed over
_MOST_MISSES, _MOST_STEPS = 5000, 200_000_000  # between two puzzles
_AHEAD = 16
LONGEST_PUZZLE = 14  # moves


def seeded(seed: int | None = None) -> Rng:
    return Rng(random.getrandbits(30) if seed is None else seed).fork()


def random_board(width: int, height: int, rng: Rng, barriers: bool = False) -> Board:
    """Makes a board like the printed ones.

    It has a centre block, stubs on the edges, and targets in lone corners.
    """
    board = Board(width, height)
    taken: set[tuple[int, int]] = set()
    if min(width, height) >= 10:
        taken = {
            (x, y) for x in ((width - 1) // 2, width // 2) for y in ((height - 1) // 2, height // 2)
        }
        for x, y in taken:
            for side in range(4):
                board.add_wall(cell_at(x, y), side)
    for length, side, edges in ((width, EAST, (0, height - 1)), (height, SOUTH, (0, width - 1))):
        halves = (
            [(1, length // 2 - 1), (length // 2, length - 2)] if length >= 10 else [(1, length - 2)]
        )
        for edge in edges:
            for first, end in halves:
                along = first + rng.below(end - first)
                board.add_wall(cell_at(along, edge) if side == EAST else cell_at(edge, along), side)
    chips = [(n % 4, (n + n // 4) % 4) for n in range(16)] + [(ANY, VORTEX)]
    chips = chips[: max(width * height // _CELLS_A_TARGET, 2)]
    slopes = [(n % 4, rng.below(2)) for n in range(width * height // 32 if barriers else 0)]
    spots = [(x, y) for y in range(1, height - 1) for x in range(1, width - 1)]
    rng.shuffle(spots)
    for x, y in spots:
        cell, corner = cell_at(x, y), rng.below(4)
        if any(abs(x - u) <= 1 and abs(y - v) <= 1 for u, v in taken):
            continue
        if chips:
            board.targets.append((cell, *chips.pop(0)))
            board.add_wall(cell, corner)
            board.add_wall(cell, (corner + 1) % 4)
        elif slopes:
            board.barriers[cell] = slopes.pop()
        taken.add((x, y))
    board.targets.sort()
    return board


def _candidates(board: Board, fewest: int, robots: int, rng: Rng) -> Iterator[Position]:
    """Random positions, each only once. They end when chance brings no new one."""
    bag, seen, misses = Bag(board), set(), 0
    while misses < _MOST_MISSES:
        cells, misses = scatter(board, robots, rng), misses + 1
        # Printed targets are rarely far away, so long puzzles need any cell.
        on_chips = board.targets and rng.below(12) >= fewest - 7
        target = next(bag.chips(cells, (), rng) if on_chips else bag.cells(cells, rng), None)
        if target and (cells, target) not in seen:
            seen.add((cells, target))
            misses = 0
            yield Position(board, cells, target)


def sift_puzzles(
    board: Board, count: int, fewest: int, most: int, robots: int, rng: Rng, jobs: int | None = None
) -> Iterator[tuple[Position, int] | None]:
    """Yields each puzzle with its length, and None for each miss.

    The same seed gives the same puzzles on any number of cores.
    """

    def measure(laptop: LaptopSolver, position: Position) -> tuple[Position, int, int]:
        search = laptop.look(position, _STEPS_A_CANDIDATE, most)
        return position, len(search.route or ()) * search.proven, laptop.solver.steps

    misses = spent = 0
    candidates = _candidates(board, fewest, robots, rng)
    with closing(on_all_cores(measure, candidates, jobs, _AHEAD)) as measured:
        for position, length, steps in measured:
            misses, spent = misses + 1, spent + steps
            yield (position, length) if (fits := fewest <= length <= most) else None
            if fits:
                count, misses, spent = count - 1, 0, 0
            if not count or misses == _MOST_MISSES or spent > affordable(_MOST_STEPS):
                break
    if count:
        raise UserError(
            f"this board gave too few puzzles of {fewest} to {most} moves. Ask for shorter or fewer ones."
        )
