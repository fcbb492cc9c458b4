"""What a draft can start from: chance."""

from bidglass._formats.race.track_file import rows_of
from bidglass._messages.errors import UserError
from bidglass._solver import generate
from bidglass._table import Json
from bidglass._table.asked import Asked
from bidglass._table.scenes.drawings import board_json, start_json
from bidglass._workshop.contents import SIZES, entry_in
from shared_rules.race.track import MAX_LANES, MAX_ROWS, MIN_LANES, random_track
from shared_rules.robots.board import SILVER, Position
from shared_rules.robots.moves import in_play
from shared_rules.robots.targets import Bag, scatter


def random_board(asked: Asked) -> Json:
    size = asked.number("width", SIZES), asked.number("height", SIZES)
    return board_json(generate.random_board(*size, generate.seeded(), asked.flag("barriers")))


def random_round(asked: Asked) -> Json:
    """Another target; and robots, if it has none or is to `scatter` them."""
    # The round that it replaces may have faults.
    position, rng = entry_in(asked, with_faults=True).position, generate.seeded()
    board, robots, bag = position.board, position.robots, Bag(position.board)
    if asked.flag("scatter") or not in_play(robots):
        robots = scatter(board, 4 + (SILVER in in_play(robots)), rng)
    used = position.target[:1] if position.target else ()
    target = next(bag.chips(robots, used, rng), None) or next(bag.cells(robots, rng), None)
    if not target:
        raise UserError("these robots can reach no cell. Remove some walls, or add a robot.")
    return start_json(Position(board, robots, target))


def random_rows(asked: Asked) -> Json:
    lanes = asked.number("lanes", range(MIN_LANES, MAX_LANES + 1))
    rows, is_section = asked.number("rows", range(1, MAX_ROWS + 1)), asked.flag("isSection")
    return {"rows": rows_of(random_track(lanes, rows + is_section, generate.seeded()))[is_section:]}
