"""Seeded positions, for tests and for benchmarks without the reference data."""

import itertools
import random

from bidglass._formats.library import Item
from bidglass._formats.robots.sides import board_of
from bidglass._solver.generate import random_board
from shared_rules.rng import Rng
from shared_rules.robots.board import ABSENT, ANY, SOUTH, Board, Position, cell_at
from shared_rules.robots.packed import pack_position
from shared_rules.stored.library import BOARDS


def odd_position(seed):
    """Any size, walls and barriers anywhere, one to five robots; often there is no route."""
    rng = random.Random(seed)
    while True:
        board = Board(*(rng.choice((4, 4, 5, 5, 6, 7, 9, 16)) for _ in "wh"))
        cells = [cell_at(x, y) for x in range(board.width) for y in range(board.height)]
        for _ in range(int(len(cells) * rng.choice((0, 0.1, 0.2, 0.4, 0.8)))):
            board.add_wall(rng.choice(cells), rng.randrange(4))
        for cell in rng.sample(cells, rng.choice((0, 0, 1, 3, len(cells) // 5))):
            board.barriers[cell] = (rng.randrange(4), rng.randrange(2))
        if len(board.open_cells()) >= 6:
            break
    colors = rng.sample(range(5), rng.choice((1, 2, 2, 3, 3, 4, 5)))
    placed = dict(zip(colors, rng.sample(board.open_cells(), len(colors)), strict=True))
    color = rng.choice([color for color in colors if color < 4] * 2 + [ANY])
    robots = tuple(placed.get(robot, ABSENT) for robot in range(5))
    return Position(board, robots, (rng.choice(board.open_cells()), color))


def plain_position(seed):
    """As `odd_position`, but small, and of a kind that a sweep can settle."""
    for attempt in itertools.count(1000 * seed):
        position = odd_position(attempt)
        board, robots = position.board, 5 - position.robots.count(ABSENT)
        if robots <= 4 and not board.barriers and (board.width * board.height) ** robots < 5e6:
            break
    return position


def printed_position(seed, robots=4, any_cell=False, barriers=False):
    rng = random.Random(seed)
    board = board_of([group + rng.choice("ABCD") for group in rng.sample("1234", 4)], barriers)
    target = (
        (rng.choice(board.open_cells()), rng.randrange(4))
        if any_cell
        else rng.choice(board.targets)[:2]
    )
    cells = rng.sample([cell for cell in board.open_cells() if cell != target[0]], robots)
    return Position(board, tuple(cells + [ABSENT] * (5 - robots)), target)


def deep_position(seed):
    """Four robots and barriers, on a printed board or a smaller one; a quarter have the vortex."""
    rng = random.Random(seed)
    if seed % 2:
        board = random_board(rng.randint(7, 12), rng.randint(7, 12), Rng(seed), barriers=True)
    else:
        board = board_of([group + rng.choice("ABDD") for group in rng.sample("1234", 4)], True)
    while not board.barriers or rng.random() < 0.5:
        board.barriers[rng.choice(board.open_cells())] = (rng.randrange(4), rng.randrange(2))
    *cells, target = rng.sample(board.open_cells(), 5)
    return Position(
        board, (*cells, ABSENT), (target, ANY if rng.random() < 0.25 else rng.randrange(4))
    )


def hard_position():
    """It keeps a Pico's solver busy for more than a minute."""
    return printed_position(66, any_cell=True)


def shut_out(robots):
    """It would take six robots to stop on this target, far along a corridor."""
    board = Board()
    for x in range(4, 16):
        board.add_wall(cell_at(x, 0), SOUTH)
    cells = [cell_at(0, 1), cell_at(2, 8), cell_at(1, 4), cell_at(15, 15), cell_at(9, 9)][:robots]
    return Position(board, (*cells, *[ABSENT] * (5 - robots)), (cell_at(9, 0), 0))


def endless_position():
    """It keeps a laptop's solver busy until its limit of work."""
    return shut_out(5)


def slow_position():
    """It keeps a Pico's solver busy for a few seconds. With its shortest length."""
    return printed_position(22, any_cell=True), 17


def many_boards(count):
    boards = (random_board(16, 16, Rng(seed)) for seed in range(count))
    return [
        Item(BOARDS, f"Board {n:03}", pack_position(Position(board)))
        for n, board in enumerate(boards)
    ]


HARD_BOARD = [Item(BOARDS, "Hard", pack_position(hard_position()))]
ONTO_HARD_BOARD = "up down down click click click click"
