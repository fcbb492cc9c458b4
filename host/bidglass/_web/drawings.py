"""Boards, routes and tracks as the page draws them. static/types.js has their types."""

from bidglass._pictures.board import traced
from bidglass._web import Json
from shared_rules.race.track import Track
from shared_rules.robots.board import BOXED_IN, EAST, SOUTH, Board, Position, cell_at
from shared_rules.robots.moves import in_play
from shared_rules.robots.targets import LOOSE, cell_name, chip_shape

_LONGEST_NAME = 12  # beside a bid and a score


def shown_name(name: str, short: str) -> str:
    return short if short and len(name) > _LONGEST_NAME else name


def board_json(board: Board) -> Json:
    cells = [cell_at(x, y) for y in range(board.height) for x in range(board.width)]
    return {
        "width": board.width,
        "height": board.height,
        "eastWalls": [cell for cell in cells if board.has_wall(cell, EAST)],
        "southWalls": [cell for cell in cells if board.has_wall(cell, SOUTH)],
        "blocked": [cell for cell in cells if board.walls[cell] == BOXED_IN],
        "chips": [
            {"cell": cell, "color": color, "shape": shape} for cell, color, shape in board.targets
        ],
        "barriers": [
            {"cell": cell, "color": color, "slope": slope}
            for cell, (color, slope) in board.barriers.items()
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


def track_json(track: Track | None) -> list[str] | None:
    """Its rows' marks, from the start on."""
    if not track:
        return None
    marks = track.spaces.decode()
    return [marks[row * track.lanes :][: track.lanes] for row in range(track.rows)]
