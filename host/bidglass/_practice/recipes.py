"""Drawing a fresh puzzle: of a level, or one that needs just one idea. A seed always gives the same."""

from collections.abc import Iterator
from typing import NamedTuple

from bidglass._formats.robots.notation import Route
from bidglass._formats.robots.sides import printed_board
from bidglass._practice import ideas
from bidglass._practice.shortest import Shortest
from bidglass._solver.generate import random_board
from shared_rules.rng import Rng
from shared_rules.robots.board import MAX_SIZE, Board, Position
from shared_rules.robots.printed import random_sides
from shared_rules.robots.targets import scatter


class Recipe(NamedTuple):
    size: int  # of the board
    robots: int
    fewest: int  # moves
    most: int


LEVELS = tuple(
    Recipe(*each)
    for each in (
        (8, 2, 2, 3), (8, 3, 3, 4), (10, 3, 4, 5), (12, 4, 5, 6), (16, 4, 6, 7),
        (16, 4, 7, 8), (16, 4, 8, 9), (16, 4, 9, 10), (16, 4, 10, 11), (16, 4, 11, 13),
    )
)  # fmt: skip
# Each idea's own levels. The last two ideas are rare on a large board, and would take long to find.
TECHNIQUES = {
    ideas.WALLS: (Recipe(6, 1, 1, 1), Recipe(8, 1, 2, 2), Recipe(10, 1, 3, 4)),
    ideas.BACKWARDS: (Recipe(8, 1, 3, 4), Recipe(10, 1, 4, 6), Recipe(16, 1, 6, 9)),
    ideas.BLOCK: (Recipe(7, 2, 2, 3), Recipe(8, 2, 4, 5), Recipe(12, 3, 6, 8)),
    ideas.DOUBLE_BLOCK: (Recipe(6, 3, 3, 5), Recipe(7, 3, 5, 7), Recipe(10, 4, 7, 9)),
    ideas.OUT_AND_BACK: (Recipe(6, 3, 4, 6), Recipe(7, 3, 6, 8), Recipe(7, 2, 8, 10)),
}
_TRIES_A_BOARD = 12


def _board(size: int, rng: Rng) -> Board:
    if size == MAX_SIZE:
        return printed_board(tuple(random_sides(rng)), False)
    board = random_board(size, size, rng)
    board.targets = []  # one target is enough for a beginner to look at
    return board


def _candidates(recipe: Recipe, rng: Rng, needs_a_block: bool) -> Iterator[Position]:
    """Only a block can stop a robot on a cell with no wall."""
    while True:
        board = _board(recipe.size, rng)
        cells = [cell for cell in board.open_cells() if not (needs_a_block and board.walls[cell])]
        for _ in range(_TRIES_A_BOARD):
            robots, cell = scatter(board, recipe.robots, rng), rng.choice(cells)
            if cell not in robots:
                yield Position(board, robots, (cell, rng.below(recipe.robots)))


def draw(recipe: Recipe, idea: str | None, seed: int, shortest: Shortest) -> tuple[Position, Route]:
    """With an `idea`, every shortest route needs it, and none needs a later lesson's."""
    needs_a_block = idea in (ideas.BLOCK, ideas.DOUBLE_BLOCK, ideas.OUT_AND_BACK)

    def fits(position: Position, route: Route) -> bool:
        if len(route) < recipe.fewest or (idea and ideas.idea_of(position, route) != idea):
            return False
        routes = shortest.every_route(position, len(route)) if idea else []
        return not idea or {ideas.idea_of(position, each) for each in routes} == {idea}

    candidates = _candidates(recipe, Rng(seed).fork(), needs_a_block)
    solved = ((each, shortest.route(each, recipe.most) or []) for each in candidates)
    return next(each for each in solved if fits(*each))
