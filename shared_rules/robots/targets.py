"""Drawing targets and robots at random, and telling the table where a target is."""

from shared_rules.rng import Rng
from shared_rules.robots.board import (
    ABSENT,
    ANY,
    COLOR_NAMES,
    SHAPE_NAMES,
    SILVER,
    STEPS,
    VORTEX,
    Board,
)
from shared_rules.robots.moves import in_play, runners
from shared_rules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    Target = tuple[int, int]

LOOSE = 256  # where no board is known, a chip's "cell" is this + 8 * colour + shape
_CENTRE = (0x77, 0x78, 0x87, 0x88)


def regions(board: Board) -> bytearray:
    """Labels each cell, so that two cells differ exactly if walls keep them apart."""
    labels, seen, walls = bytearray(256), bytearray(256), board.walls
    for first in range(256):
        if seen[first]:
            continue
        seen[first] = 1
        pending = [first]
        while pending:
            cell = pending.pop()
            labels[cell] = first
            for side in (0, 1, 2, 3):
                if not walls[cell] >> side & 1 and not seen[cell + STEPS[side]]:
                    seen[cell + STEPS[side]] = 1
                    pending.append(cell + STEPS[side])
    return labels


class Bag:
    """The targets of one board that make a round: not met already, and not walled off."""

    def __init__(self, board: Board) -> None:
        self._board = board
        self._regions = regions(board)

    def is_fair(self, robots: "tuple[int, ...]", target: "Target") -> bool:
        cell, color = target
        starts = [robots[runner] for runner in runners(robots, color)]
        if cell in starts or not self._board.can_hold(cell):
            return False
        return self._regions[cell] in [self._regions[start] for start in starts]

    def chips(
        self, robots: "tuple[int, ...]", used: "tuple[int, ...]", rng: Rng
    ) -> "Iterator[Target]":
        """The fair chips in random order, without those whose cell is in `used`."""
        pile = [chip for chip in self._board.targets if chip[0] not in used]
        while pile:
            target = pile.pop(rng.below(len(pile)))[:2]
            if self.is_fair(robots, target):
                yield target

    def cells(self, robots: "tuple[int, ...]", rng: Rng) -> "Iterator[Target]":
        """Every fair pair of a cell and a colour: random ones first, then all in order."""
        colors = [robot for robot in in_play(robots) if robot != SILVER]
        for attempt in range(512 * len(colors)):
            drawn = attempt - 256 * len(colors)
            if drawn < 0:
                drawn = rng.below(256 * len(colors))
            target = (drawn & 255, colors[drawn >> 8])
            if self.is_fair(robots, target):
                yield target


def loose_targets(are_chips: bool, used: "tuple[int, ...]", rng: Rng) -> "Iterator[Target]":
    """Targets for any printed board: its chips that are not `used`, or endless coloured cells."""
    while not are_chips:
        cell = rng.below(256)
        if cell not in _CENTRE:
            yield cell, rng.below(4)
    chips = [(LOOSE + 8 * (chip >> 2) + (chip & 3), chip >> 2) for chip in range(16)]
    chips.append((LOOSE + 8 * ANY + VORTEX, ANY))
    yield rng.choice([chip for chip in chips if chip[0] not in used] or chips)


def scatter(board: Board, count: int, rng: Rng) -> "tuple[int, ...]":
    """Up to `count` robots on random cells, off the printed targets where there is room."""
    printed = [target[0] for target in board.targets]
    cells = board.open_cells()
    plain = [cell for cell in cells if cell not in printed]
    cells = plain if len(plain) >= count else cells
    placed = [cells.pop(rng.below(len(cells))) for _ in range(min(count, len(cells)))]
    return tuple(placed + [ABSENT] * (5 - len(placed)))


def cell_name(cell: int) -> str:
    """As in a spreadsheet: A1 is the top left cell."""
    return f"{chr(65 + (cell & 15))}{(cell >> 4) + 1}"


def chip_name(color: int, shape: int) -> str:
    return "vortex" if shape == VORTEX else COLOR_NAMES[color] + " " + SHAPE_NAMES[shape]


def chip_shape(board: "Board | None", target: "Target") -> "int | None":
    if target[0] >= LOOSE:
        return target[0] & 7
    for cell, color, shape in board.targets if board else ():
        if cell == target[0] and color == target[1]:
            return shape
    return None


def chip_target(board: Board, color: int, shape: int) -> "Target | None":
    for chip in board.targets:
        if chip[1:] == (color, shape):
            return chip[:2]
    return None


@micropython.viper
def _nearest(marks: ptr8, count: int, cell: int) -> int:
    """The index of the mark from which the cell is easiest to find."""
    least = 999
    nearest = 0
    for index in range(count):
        across = (cell & 15) - (marks[index] & 15)
        down = (cell >> 4) - (marks[index] >> 4)
        cost = 2 if across != 0 and down != 0 else 0  # a straight line is easier to follow
        cost += across if across > 0 else 0 - across
        cost += down if down > 0 else 0 - down
        if cost < least:
            least = cost
            nearest = index
    return nearest


def landmark(board: "Board | None", cell: int) -> "tuple[int, int, tuple[int, int] | None]":
    """How far right and down a cell is from the nearest printed target, and that one's colour and
    shape. With None for those, it counts from the top left corner."""
    if not (board and board.targets):
        return cell & 15, cell >> 4, None
    marks = bytes([target[0] for target in board.targets])
    mark, color, shape = board.targets[_nearest(marks, len(marks), cell)]
    return (cell & 15) - (mark & 15), (cell >> 4) - (mark >> 4), (color, shape)
