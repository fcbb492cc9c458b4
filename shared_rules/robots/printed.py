"""The printed game: four 8x8 sides make a board.

A side is drawn lying in the north-west. Its east and south edges are seams, not borders, so
it is kept as the north-west quarter of an otherwise empty 16x16 board.
"""

from shared_rules.rng import Rng
from shared_rules.robots.board import EAST, SOUTH, Board, cell_at

# In the order of DriftingDroids' side digits. The number is the group; D sides have barriers.
SIDE_NAMES = tuple(group + letter for letter in "ABCD" for group in "1234")
_CENTRE = cell_at(7, 7)
_OWN_WALLS = 1 << EAST | 1 << SOUTH  # a cell's other two are its neighbours', or the border


def free_groups(picked: list[int]) -> list[int]:
    """A board has one side of each group. Sides are known by their index in SIDE_NAMES."""
    return [group for group in range(4) if group not in [side & 3 for side in picked]]


def random_sides(rng: Rng) -> list[int]:
    groups = free_groups([])
    rng.shuffle(groups)
    return [group + 4 * rng.below(4) for group in groups]


def _turned(cell: int, quarter_turns: int) -> int:
    if quarter_turns & 1:
        cell = (cell & 15) << 4 | 15 - (cell >> 4)
    return 255 - cell if quarter_turns & 2 else cell


def lay_side(board: Board, side: Board, place: int, barriers: bool = True) -> None:
    """Adds a side to a 16x16 board, at place 0 to 3: NW, NE, SE, SW."""
    for y in range(8):
        for cell in range(y << 4, (y << 4) + 8):
            walls = 15 if cell == _CENTRE else side.walls[cell] & _OWN_WALLS
            if walls:
                turned = _turned(cell, place)
                for wall in range(4):
                    if walls >> wall & 1:
                        board.add_wall(turned, (wall + place) & 3)
    for cell, color, shape in side.targets:
        board.targets.append((_turned(cell, place), color, shape))
    if barriers:
        for cell, (color, slope) in side.barriers.items():
            board.barriers[_turned(cell, place)] = (color, slope ^ (place & 1))


def assemble(sides: list[Board], barriers: bool = True) -> Board:
    board = Board()
    for place, side in enumerate(sides):
        lay_side(board, side, place, barriers)
    board.targets.sort()
    return board
