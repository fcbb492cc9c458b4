"""The daily puzzle and the lessons, as the oracle sees them. The tests take a few, and `make soak` many."""

import collections
import time
from datetime import date, timedelta

from bidglass._formats.robots.entry import facts_of
from bidglass._practice.daily import daily
from bidglass._practice.puzzles import Puzzles
from bidglass._practice.recipes import TECHNIQUES
from bidglass._practice.shortest import Shortest
from bidglass._solver.laptop import LaptopSolver, solve
from tests.support.oracle import DELTAS, Puzzle, named

_FOR_THE_ORACLE = 5  # moves; a longer proof would take it minutes


def _runner_gets_there_alone(puzzle):
    runner, stops = puzzle.color, [puzzle.robots[puzzle.color]]
    others = [cell for color, cell in puzzle.robots.items() if color != runner]
    for cell in stops:
        stops += {puzzle.slide(others, runner, cell, side) for side in "NESW"} - {None, *stops}
    return puzzle.target in stops


def check_days(first, count):
    """Returns the lengths of each weekday, and the longest time that one took to make."""
    shortest, laptop, seen = Shortest(), LaptopSolver(), set()
    lengths, slowest, before = collections.defaultdict(set), 0, 0
    for day in (first + timedelta(n) for n in range(count)):
        began = time.process_time()
        position, route = daily(day, shortest)
        slowest, puzzle = max(slowest, time.process_time() - began), Puzzle.from_position(position)
        report = solve(laptop, position)
        assert report.proven and len(report.route) == len(route) and puzzle.accepts(named(route))
        assert len(route) > _FOR_THE_ORACLE or puzzle.shortest() == len(route), day
        assert day.weekday() < 2 or not _runner_gets_there_alone(puzzle), day
        assert day.weekday() == 0 or len(route) >= before, day
        assert facts_of(position) not in seen, day
        seen.add(facts_of(position))
        lengths[day.weekday()].add(before := len(route))
    assert lengths[0] == {4} and lengths[6] == {12}
    return lengths, slowest


Slide = collections.namedtuple("Slide", "robot start cells block")


def _slides(puzzle, route):
    """`block` is the robot that ends one, where no wall does."""
    robots, slides = dict(puzzle.robots), []
    for robot, side in route:
        start = robots[robot]
        end = robots[robot] = puzzle.slide(robots.values(), robot, start, side)
        way, ahead = (
            puzzle.way(robot, start, side)[0],
            tuple(map(sum, zip(end, DELTAS[side], strict=True))),
        )
        block = None if way[-1] == end else next(c for c in robots if robots[c] == ahead)
        slides.append(Slide(robot, start, way[: way.index(end) + 1], block))
    return slides


def _ideas_in(puzzle, route):
    slides, runner, found = _slides(puzzle, route), puzzle.color, set()

    def distance(cell):
        return abs(cell[0] - puzzle.target[0]) + abs(cell[1] - puzzle.target[1])

    if not any(each.block for each in slides):
        leads_away = any(distance(each.cells[-1]) > distance(each.start) for each in slides)
        found.add("backwards" if leads_away else "walls")
    for at, each in enumerate(slides):
        if each.block != runner and each.block in [earlier.robot for earlier in slides[:at]]:
            found.add("block" if each.robot == runner else "double-block")
        passers = [later.robot == runner for later in slides[at + 1 :] if each.start in later.cells]
        if each.robot == runner and False in passers and True in passers[passers.index(False) :]:
            found.add("out-and-back")
    return found


def check_lesson(idea, count):
    """No shortest route does without the idea, and none needs a later one. Returns how many there were."""
    puzzles, later, routes = Puzzles(dict), [*TECHNIQUES][[*TECHNIQUES].index(idea) + 1 :], 0
    for seed in range(count):
        drawn = puzzles.find(f"lesson/{idea}/{1 + seed % 3}/{seed}")
        puzzle = Puzzle.from_position(drawn.position)
        assert puzzle.shortest() == len(drawn.route), drawn.key
        for route in puzzle.routes(len(drawn.route)):
            found, routes = _ideas_in(puzzle, route), routes + 1
            assert idea in found and not found & set(later), drawn.key
    return routes


def ten_years():
    lengths, slowest = check_days(date(2026, 12, 1), 3653)
    assert slowest <= 2
    curve = ", ".join("/".join(map(str, sorted(lengths[day]))) for day in range(7))
    return f"3,653 days, all different and proven; moves from Monday on: {curve}; the slowest took {slowest:.2f} s"
