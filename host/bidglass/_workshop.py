"""Making boards and puzzle packs, and finding a board's faults."""

from collections import Counter
from collections.abc import Iterator

from bidglass import _solving
from bidglass._errors import UserError
from bidglass._formats.entry import Entry
from bidglass._formats.notation import target_text
from shared_rules.rng import Rng
from shared_rules.robots.board import ANY, EAST, SOUTH, VORTEX, Board, Position, cell_at
from shared_rules.robots.difficulty import DifficultySearch
from shared_rules.robots.moves import in_play, runners
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.targets import Bag, cell_name, chip_name, regions, scatter

_CELLS_A_TARGET = 15
_CHECK_SLICES, _PUZZLE_SLICES = 400, 60_000


def random_board(width: int, height: int, rng: Rng, barriers: bool = False) -> Board:
    """As on the printed boards: a centre block, stubs on the edges, targets in lone corners."""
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


def make_puzzles(
    board: Board, count: int, fewest: int, most: int, robots: int, rng: Rng
) -> Iterator[tuple[Position, int]]:
    laptop, bag, seen = _solving.LaptopSolver(), Bag(board), set()

    def candidates() -> Iterator[Position]:
        for _ in range(5000):
            cells = scatter(board, robots, rng)
            # Printed targets are rarely far away, so long puzzles need any cell.
            on_chips = board.targets and rng.below(12) >= fewest - 7
            target = next(bag.chips(cells, (), rng) if on_chips else bag.cells(cells, rng), None)
            if target and (cells, target) not in seen:
                seen.add((cells, target))
                yield Position(board, cells, target)

    for _ in range(count):
        search = DifficultySearch(laptop.solver, candidates(), False, fewest, most, _PUZZLE_SLICES)
        while not search.step():
            pass
        if not search.choice or not search.fits:
            raise UserError(
                f"this board gave too few puzzles of {fewest} to {most} moves. Ask for shorter or fewer ones."
            )
        yield search.choice, search.length


def _brief_look(laptop: _solving.LaptopSolver, position: Position) -> RouteSearch:
    search = RouteSearch(laptop.solver, position, False)
    any(search.step() for _ in range(_CHECK_SLICES))
    return search


def warnings_for(entry: Entry, laptop: _solving.LaptopSolver) -> Iterator[str]:
    board, robots = entry.position.board, entry.position.robots
    labels = regions(board)
    sizes = Counter(labels[cell] for cell in board.open_cells())
    if len(board.open_cells()) < 5:
        yield "there is hardly room for the robots"
    marks = [(cell, color, chip_name(color, shape)) for cell, color, shape in board.targets]
    for name, times in Counter(name for _, _, name in marks).items():
        if times > 1:
            yield f"the {name} is there {times} times, so its chip is ambiguous"
    if entry.position.target and entry.position.target not in [mark[:2] for mark in marks]:
        marks.append((*entry.position.target, "target"))
    for cell, color, name in marks:
        starts = [labels[robots[runner]] for runner in runners(robots, color)]
        starts = starts or [label for label, _ in sizes.most_common(1)]
        if not board.can_hold(cell) or labels[cell] not in starts:
            yield f"the {name} on {cell_name(cell)} is unreachable: it is walled off"
        elif in_play(robots) and runners(robots, color):
            search = _brief_look(laptop, Position(board, robots, (cell, color)))
            if search.proven and search.route is None:
                yield f"the {name} on {cell_name(cell)} is unreachable: these robots cannot stop there"
        elif not board.walls[cell]:
            yield f"the {name} on {cell_name(cell)} has no wall beside it, so it is unreachable without a blocker"
    for number, (puzzle, length) in enumerate(entry.puzzles, 1):
        search = _brief_look(laptop, puzzle)
        if search.at_least > length or (search.proven and len(search.route or ()) != length):
            assert puzzle.target
            yield f"puzzle {number} ({target_text(board, puzzle.target)}) does not take {length} moves"
