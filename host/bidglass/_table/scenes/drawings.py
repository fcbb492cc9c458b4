"""Boards, routes and tracks as the page draws them. _web/static/types.js has their types."""

import itertools

from bidglass._formats.race.track_file import rows_of
from bidglass._messages.errors import Flaw
from bidglass._pictures.board import traced
from bidglass._table import Json
from shared_rules.race.track import Track
from shared_rules.robots.board import BOXED_IN, EAST, SOUTH, Board, Position, cell_at
from shared_rules.robots.moves import in_play, slide_path
from shared_rules.robots.targets import LOOSE, cell_name, chip_shape

_LONGEST_NAME = 12  # beside a bid and a score


def shown_name(name: str, short: str) -> str:
    return short if short and len(name) > _LONGEST_NAME else name


def board_json(board: Board) -> Json:
    """A board for the page. The walls of the border and of blocked cells go without saying."""
    cells = [cell_at(x, y) for y in range(board.height) for x in range(board.width)]
    marked = {*board.barriers, *(chip[0] for chip in board.targets)}
    blocked = [cell for cell in cells if board.walls[cell] == BOXED_IN and cell not in marked]
    implied = Board(board.width, board.height)
    for cell, side in itertools.product(blocked, range(4)):
        implied.add_wall(cell, side)
    own = bytes(ours & ~given for ours, given in zip(board.walls, implied.walls, strict=True))
    return {
        "width": board.width,
        "height": board.height,
        "eastWalls": [cell for cell in cells if own[cell] & 1 << EAST],
        "southWalls": [cell for cell in cells if own[cell] & 1 << SOUTH],
        "blocked": blocked,
        "chips": [
            {"cell": cell, "color": color, "shape": shape}
            for cell, color, shape in sorted(board.targets)
        ],
        "barriers": [
            {"cell": cell, "color": color, "slope": slope}
            for cell, (color, slope) in sorted(board.barriers.items())
        ],
    }


def robots_json(robots: tuple[int, ...]) -> list[Json]:
    return [{"robot": robot, "cell": robots[robot]} for robot in in_play(robots)]


def target_json(board: Board | None, target: tuple[int, int] | None) -> Json | None:
    if not target:
        return None
    cell = None if target[0] >= LOOSE else target[0]
    name = None if cell is None else cell_name(cell)
    return {"cell": cell, "name": name, "color": target[1], "shape": chip_shape(board, target)}


def route_json(position: Position, route: list[tuple[int, int]]) -> list[Json]:
    paths = zip(route, traced(position, route), strict=True)
    return [{"robot": robot, "way": way, "path": path} for (robot, way), (_, path) in paths]


def pushes_json(board: Board, robots: tuple[int, ...]) -> list[Json]:
    """Every move that can be made."""
    return [
        {"robot": robot, "way": way, "path": [robots[robot], *path]}
        for robot, way in itertools.product(in_play(robots), range(4))
        if (path := slide_path(board, robots, robot, way))
    ]


def track_json(track: Track | None) -> list[str] | None:
    return rows_of(track) if track else None


def start_json(position: Position) -> Json:
    target = position.target and dict(zip(("cell", "color"), position.target, strict=True))
    return {"robots": robots_json(position.robots), "target": target}


def puzzle_json(puzzle: Position, length: int) -> Json:
    return start_json(puzzle) | {"moves": length}


def flaw_json(flaw: Flaw) -> Json:
    return {"wording": flaw.wording, "facts": flaw.facts, "spot": flaw.spot}
