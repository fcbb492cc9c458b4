"""Pushing the robots of a draft."""

from bidglass._table import Json
from bidglass._table.asked import Asked
from bidglass._table.scenes.drawings import pushes_json, route_json
from bidglass._workshop.contents import ROBOTS, entry_in
from shared_rules.robots.demonstration import SUCCESS, Demonstration
from shared_rules.robots.moves import placed

_WAYS = range(4)


def push(asked: Asked) -> Json:
    """The route so far, how it stands, and where each push from there would lead."""
    position = entry_in(asked).position
    moves = [
        (move.number("robot", ROBOTS), move.number("way", _WAYS)) for move in asked.parts("moves")
    ]
    route, robots = route_json(position, moves), position.robots
    for move in route:
        robots = placed(robots, move["robot"], move["path"][-1])
    has_arrived = needs_ricochet = False
    if position.target:
        shown = Demonstration(position, len(moves) + 1, False, asked.flag("ricochet"), moves)
        has_arrived, needs_ricochet = shown.outcome == SUCCESS, shown.needs_ricochet()
    return {
        "route": route,
        "pushes": [] if has_arrived else pushes_json(position.board, robots),
        "hasArrived": has_arrived,
        "needsRicochet": needs_ricochet,
    }
