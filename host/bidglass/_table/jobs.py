"""Work that may take long. Each job yields its news, and None wherever it can pause or be dropped.

A `Runner` keeps a job from holding up the game. The laptop's gives it a process, and a browser's
lets it take turns.
"""

import contextlib
from collections.abc import AsyncGenerator, Callable, Generator, Iterator
from functools import partial

from bidglass._formats.robots.entry import Entry
from bidglass._messages.errors import UserError
from bidglass._solver import generate
from bidglass._solver.cores import in_slices
from bidglass._solver.flaws import BoardCheck
from bidglass._solver.laptop import LaptopSolver, Report, reports
from bidglass._table import Json
from bidglass._table.scenes.drawings import flaw_json, puzzle_json, route_json
from shared_rules.rng import Rng
from shared_rules.robots.board import Board, Position

News = Generator[Json | None, None, None]
Job = Callable[[], News]
Runner = Callable[[Job], AsyncGenerator[Json, None]]  # closing what it returns ends the job

_LISTING_S = 60


def news_of(job: Job) -> News:
    try:
        yield from job()
    except UserError as error:
        yield {"refusal": str(error)}


def _best(position: Position, report: Report) -> Json:
    route = None if report.route is None else route_json(position, report.route)
    best = {"route": route, "isProven": report.proven, "atLeast": report.at_least}
    return best | ({"hasGivenUp": True} if report.gave_up else {})


def solve_each(positions: list[Position], ricochet: bool, seconds: float) -> News:
    def best(laptop: LaptopSolver, position: Position) -> Iterator[Json | None]:
        for report in reports(laptop, position, ricochet, seconds):  # noqa: B007
            yield None
        yield _best(position, report)

    yield from in_slices(best, positions)


def solve_all(position: Position, ricochet: bool, most: int) -> News:
    """Tells how far it has got, and at last the shortest routes."""
    laptop = LaptopSolver()
    for report in reports(laptop, position, ricochet):
        yield _best(position, report)
    if report.proven and report.route:
        for listed in laptop.listings(position, ricochet, len(report.route), most, _LISTING_S):  # noqa: B007
            yield None
        drawn = [route_json(position, route) for route in listed.routes or [report.route]]
        yield _best(position, report) | {"routes": drawn, "isComplete": listed.are_all}


def find_flaws(entry: Entry) -> News:
    check = BoardCheck(entry)
    yield {"problems": list(map(flaw_json, check.plain_flaws))}
    for done, flaw in enumerate(check.searched(), 1):
        yield {"problems": [flaw_json(flaw)] if flaw else [], "share": done / check.search_count}


def make_puzzles(board: Board, count: int, fewest: int, most: int, robots: int, rng: Rng) -> News:
    for puzzle in generate.sift_puzzles(board, count, fewest, most, robots, rng):
        yield puzzle and puzzle_json(*puzzle)


async def best_route(run: Runner, position: Position, ricochet: bool, seconds: float) -> Json:
    async with contextlib.aclosing(run(partial(solve_each, [position], ricochet, seconds))) as news:
        best = await anext(news)
    return {"route": None, "isProven": False, "atLeast": 0} if "refusal" in best else best
