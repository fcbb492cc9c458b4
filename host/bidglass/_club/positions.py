"""Recorded rounds as board files."""

from bidglass._club import Json
from bidglass._club.round_text import round_lines
from bidglass._formats.robots import notation, sides
from bidglass._formats.robots.board_file import read_board, write_board
from bidglass._formats.robots.entry import Entry
from bidglass._messages.errors import UserError
from bidglass._solver.laptop import LaptopSolver, solve
from shared_rules.robots.board import Position
from shared_rules.robots.packed import MAX_PUZZLES

_SECONDS_A_PUZZLE = 20


def round_position(match: Json, played: Json) -> Position:
    target = played.get("target")
    if match.get("board"):
        board = read_board(match["board"], "the history", "").position.board
    elif played.get("sides"):
        board = sides.board_of(played["sides"].split(), played["rules"]["barriers"])
    else:
        raise UserError(
            f"match {match['number']} is a {'race' if match['game'] == 'race' else 'quick game'}, "
            "and no board is known for it. Choose a refereed match."
        )
    position = Position(board)
    if played["robots"]:
        robots = ", ".join(map(" ".join, played["robots"].items()))
        position.robots = notation.parse_robots(board, robots)
    if target:
        where = target["cell"] or target["shape"]
        position.target = notation.parse_target(board, f"{target['color']} {where}")
    return position


def round_file(match: Json, played: Json) -> str:
    """A round as a board file, whose comments say how the round went."""
    name = f"Match {match['number']}, round {played['round']}"
    names = [player["name"] for player in match["players"]]
    position, notes = round_position(match, played), list(round_lines(names, played))
    notes += ["Played under must-ricochet: add --ricochet."] if played["rules"]["ricochet"] else []
    notes += [] if played["robots"] else ["The robots are not known: add --robots."]
    return write_board(Entry(name, position), "\n".join(notes))


def pack_file(match: Json) -> tuple[str, list[int]]:
    """A puzzle for each round; and the rounds that have none, as no shortest route was proven."""
    laptop, puzzles, left_out = LaptopSolver(), [], []
    for played in match["rounds"][:MAX_PUZZLES]:
        position = round_position(match, played)
        if not played["robots"]:
            raise UserError("a quick game's robots are not known. Name one round with --round.")
        length = None if played["rules"]["ricochet"] else played["best"]
        if not length:
            answer = solve(laptop, position, False, _SECONDS_A_PUZZLE)
            length = len(answer.route) if answer.proven and answer.route else None
        if length:
            puzzles.append((position, length))
        else:
            left_out.append(played["round"])
    if not puzzles:
        raise UserError(f"match {match['number']} has no round with a route. Choose another.")
    pack = Entry(f"Match {match['number']}", Position(puzzles[0][0].board), puzzles)
    return write_board(pack), left_out + [each["round"] for each in match["rounds"][MAX_PUZZLES:]]
