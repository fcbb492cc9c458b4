"""A board and a position on it. A cell is one byte, y * 16 + x, whatever the board's size."""

NORTH, EAST, SOUTH, WEST = 0, 1, 2, 3
STEPS = (-16, 1, 16, -1)

RED, GREEN, BLUE, YELLOW, SILVER = 0, 1, 2, 3, 4
ANY = 5  # the colour of the vortex
COLOR_NAMES = ("red", "green", "blue", "yellow", "silver", "any")

CIRCLE, TRIANGLE, SQUARE, HEXAGON, VORTEX = 0, 1, 2, 3, 4
SHAPE_NAMES = ("circle", "triangle", "square", "hexagon", "vortex")

SLASH, BACKSLASH = 0, 1  # "/" joins a cell's south-west and north-east corners

MIN_SIZE, MAX_SIZE = 4, 16
BOXED_IN = 15  # all four walls
ABSENT = -1
NO_ROBOTS = (ABSENT,) * 5


def cell_at(x: int, y: int) -> int:
    return y << 4 | x


class Board:
    """Walls, printed targets and diagonal barriers.

    Bit `1 << side` of `walls[cell]` is a wall. The border is always set, and cells outside a
    small board are boxed in.
    """

    def __init__(self, width: int = MAX_SIZE, height: int = MAX_SIZE) -> None:
        self.width = width
        self.height = height
        inner = bytearray(width) + bytes([BOXED_IN]) * (16 - width)
        inner[0] = 1 << WEST
        inner[width - 1] = 1 << EAST
        self.walls = bytearray(bytes(inner) * height + bytes([BOXED_IN]) * (256 - 16 * height))
        for x in range(width):
            self.walls[x] |= 1 << NORTH
            self.walls[cell_at(x, height - 1)] |= 1 << SOUTH
        self.targets: list[tuple[int, int, int]] = []  # cell, colour, shape
        self.barriers: dict[int, tuple[int, int]] = {}  # cell: colour, slope

    def add_wall(self, cell: int, side: int) -> None:
        """Sets the wall as seen from both of its cells."""
        if not self.walls[cell] & 1 << side:
            self.walls[cell] |= 1 << side
            self.walls[cell + STEPS[side]] |= 1 << (side ^ 2)

    def has_wall(self, cell: int, side: int) -> bool:
        return bool(self.walls[cell] & 1 << side)

    def can_hold(self, cell: int) -> bool:
        """Whether a robot may stand on this cell."""
        return self.walls[cell] != BOXED_IN and cell not in self.barriers

    def open_cells(self) -> list[int]:
        return [cell for cell in range(256) if self.can_hold(cell)]


class Position:
    """A board, with robots and the round's target where there are any.

    `robots` has five cells, indexed by colour, with ABSENT for a robot that is not in play.
    `target` is (cell, colour).
    """

    def __init__(
        self,
        board: Board,
        robots: "tuple[int, ...]" = NO_ROBOTS,
        target: "tuple[int, int] | None" = None,
    ) -> None:
        self.board = board
        self.robots = robots
        self.target = target
