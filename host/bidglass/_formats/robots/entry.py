"""What every reader of positions gives."""

from dataclasses import dataclass, field

from bidglass._formats.lines import Line
from shared_rules.robots.board import Position

FORMATS_READ = (
    "Bidglass reads its own board files and JSON Lines, ASP competition facts, "
    "and DriftingDroids game IDs and dumps."
)


@dataclass
class Entry:
    """A named position. A pack also has puzzles, each with its length. `line` gave it its name."""

    name: str
    position: Position
    puzzles: list[tuple[Position, int]] = field(default_factory=list)
    line: Line | None = None


def facts_of(position: Position) -> tuple[object, ...]:
    """A value that is equal for equal positions."""
    board = position.board
    marks = frozenset(board.targets), frozenset(board.barriers.items())
    return board.width, board.height, bytes(board.walls), marks, position.robots, position.target
