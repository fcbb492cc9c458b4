"""How a robot slides. A move is (robot, direction), and a route is a list of moves."""

from shared_rules.robots.board import ABSENT, ANY, SLASH, STEPS, Board


def deflect(direction: int, slope: int) -> int:
    return direction ^ 1 if slope == SLASH else direction ^ 3


def slide_path(board: Board, robots: "tuple[int, ...]", robot: int, direction: int) -> list[int]:
    """The cells that a pushed robot enters, in order; empty if the push is not a move."""
    walls, barriers = board.walls, board.barriers
    start = cell = robots[robot]
    pushed = direction
    path: list[int] = []
    while not walls[cell] & 1 << direction:
        ahead = cell + STEPS[direction]
        if ahead == start:
            if direction == pushed:
                return []  # it would circle for ever
        elif ahead in robots:
            break
        cell = ahead
        path.append(cell)
        if cell in barriers and barriers[cell][0] != robot:
            direction = deflect(direction, barriers[cell][1])
    return [] if cell == start or cell in barriers else path


def move_letter(robot: int, direction: int) -> str:
    """A move as it is saved.

    It is one letter, as every step of undo has its own copy of a route.
    """
    return chr(97 + 4 * robot + direction)


def move_of(letter: int) -> tuple[int, int]:
    return divmod(letter - 97, 4)


def placed(robots: "tuple[int, ...]", robot: int, cell: int) -> "tuple[int, ...]":
    return robots[:robot] + (cell,) + robots[robot + 1 :]


def in_play(robots: "tuple[int, ...]") -> list[int]:
    return [robot for robot, cell in enumerate(robots) if cell != ABSENT]


def runners(robots: "tuple[int, ...]", color: int) -> list[int]:
    """The robots that may take a target of this colour."""
    return [robot for robot in in_play(robots) if color in (ANY, robot)]
