"""Help that teaches: hints one at a time, and where a try lost the shortest route."""

from bidglass._formats.robots.notation import Route
from bidglass._practice.ideas import steps_of
from bidglass._practice.puzzles import PACK_STEPS, Puzzle
from bidglass._practice.shortest import Shortest, after
from bidglass._solver.wasm import affordable
from bidglass._table import Json
from bidglass._table.scenes.drawings import route_json
from shared_rules.robots.targets import cell_name


def best_way_on(puzzle: Puzzle, moves: Route, shortest: Shortest) -> tuple[int, Route]:
    """Returns how many of the moves lie on a shortest route, and such a route.

    Once a move has left them all, no later one counts.
    """
    route, length = puzzle.route, len(puzzle.route)
    lost = min(len(moves), length) + 1
    kept = max(count for count in range(lost) if moves[:count] == route[:count])
    while lost - kept > 1:
        count = (kept + lost) // 2
        position = after(puzzle.position, moves[:count])
        rest = shortest.route(position, length - count, affordable(PACK_STEPS))
        if rest is None:
            lost = count
        else:
            kept, route = count, moves[:count] + rest
    return kept, route


def block_cells(puzzle: Puzzle) -> list[int]:
    """The cells on which the puzzle's route puts a block, in their order."""
    steps = steps_of(puzzle.position, puzzle.route)
    return [step.block_cell for step in steps if step.is_placed and step.block_cell is not None]


def hint(puzzle: Puzzle, taken: int, moves: Route, shortest: Shortest) -> Json:
    """The facts first, and then always the next move. `taken` counts the hints so far."""
    facts: list[Json] = [
        {"kind": "length", "length": len(puzzle.route)},
        {"kind": "movers", "robots": sorted({robot for robot, _ in puzzle.route})},
        *({"kind": "block", "cell": at, "name": cell_name(at)} for at in block_cells(puzzle)[-1:]),
    ]
    if taken < len(facts):
        return facts[taken]
    kept, route = best_way_on(puzzle, moves, shortest)
    kept = min(kept, len(route) - 1)
    return {"kind": "move", "kept": kept, "move": route_json(puzzle.position, route)[kept]}


def review(puzzle: Puzzle, moves: Route, shortest: Shortest) -> Json:
    """The `route` begins with the moves that were `kept`."""
    kept, route = best_way_on(puzzle, moves, shortest)
    return {"kept": kept, "route": route_json(puzzle.position, route)}
