"""Work that may take long. jobs.py runs each in a process of its own, and gets what it tells."""

import json
import os
import pickle
import sys
import threading
from collections.abc import Iterator

from bidglass._errors import UserError
from bidglass._formats.robots.entry import Entry
from bidglass._solver import generate
from bidglass._solver.cores import on_all_cores
from bidglass._solver.flaws import board_flaws
from bidglass._solver.laptop import LaptopSolver, Report, solve
from bidglass._table.drawings import flaw_json, puzzle_json, route_json
from bidglass._web import Json
from shared_rules.rng import Rng
from shared_rules.robots.board import Board, Position
from shared_rules.robots.route_search import RouteSearch

_LISTING_S = 60


def _tell(news: Json) -> None:
    print(json.dumps(news), flush=True)


def _best(position: Position, report: Report) -> Json:
    route = None if report.route is None else route_json(position, report.route)
    best = {"route": route, "isProven": report.proven, "atLeast": report.at_least}
    return best | ({"hasGivenUp": True} if report.gave_up else {})


def solve_each(positions: list[Position], ricochet: bool, seconds: float) -> None:
    def best(laptop: LaptopSolver, position: Position) -> Json:
        return _best(position, solve(laptop, position, ricochet, seconds))

    for news in on_all_cores(best, positions):
        _tell(news)


def solve_all(position: Position, ricochet: bool, most: int) -> None:
    """Tells how far it has got, and at last the shortest routes."""
    laptop = LaptopSolver()
    report = solve(laptop, position, ricochet, watch=lambda so_far: _tell(_best(position, so_far)))
    if report.proven and report.route:
        routes, is_complete, _ = laptop.list_routes(
            position, ricochet, len(report.route), most, _LISTING_S
        )
        drawn = [route_json(position, route) for route in routes or [report.route]]
        _tell(_best(position, report) | {"routes": drawn, "isComplete": is_complete})


def find_flaws(entry: Entry) -> None:
    def tracked(searches: Iterator[RouteSearch], total: int) -> Iterator[RouteSearch]:
        for done, search in enumerate(searches, 1):
            _tell({"problems": [], "share": done / total})
            yield search

    for flaw in board_flaws(entry, None, tracked):
        _tell({"problems": [flaw_json(flaw)]})


def make_puzzles(board: Board, count: int, fewest: int, most: int, robots: int, rng: Rng) -> None:
    for puzzle in generate.make_puzzles(board, count, fewest, most, robots, rng):
        _tell(puzzle_json(*puzzle))


def _end_with_the_server() -> None:
    os.read(sys.stdin.fileno(), 1)
    os._exit(0)


def main() -> None:
    job, arguments = pickle.load(sys.stdin.buffer)
    threading.Thread(target=_end_with_the_server, daemon=True).start()
    try:
        job(*arguments)
    except UserError as error:
        _tell({"refusal": str(error)})
