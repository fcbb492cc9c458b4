"""A route as numbered arrows, of which none covers another."""

import itertools
import math

from bidglass._pictures.sheet import PAPER, Point, Sheet

_LANES = (-5, 5, -14, 14, 0, -9.5, 9.5)  # from the middle of a cell, in the order of use
_HEAD, _NUMBER, _ROBOT = 11, 8.5, 14  # an arrowhead's length, and two radii
_SPOTS_A_STEP = 6
_MOST_SPREAD = 40  # moves; placing the numbers of more would take seconds


def draw_number(sheet: Sheet, at: Point, number: int, color: str) -> None:
    sheet.disc(at, _NUMBER, PAPER, color, 2)
    sheet.label(at, str(number), 11)


def _in_lanes(paths: list[list[Point]]) -> list[list[Point]]:
    """Moves that share a step or their last cell run side by side."""
    users: dict[frozenset[Point], list[float]] = {}
    shifted = []
    for path in paths:
        steps = [*map(frozenset, itertools.pairwise(path)), frozenset(path[-1:])]
        taken = [lane for step in steps for lane in users.get(step, ())]
        lane = min(_LANES, key=taken.count)
        for step in steps:
            users.setdefault(step, []).append(lane)
        shifted.append([(x + lane, y + lane) for x, y in path])
    return shifted


def _towards(start: Point, end: Point, distance: float) -> Point:
    share = distance / math.dist(start, end)
    return start[0] + share * (end[0] - start[0]), start[1] + share * (end[1] - start[1])


def _spots_on(path: list[Point]) -> list[Point]:
    return [
        _towards(start, end, math.dist(start, end) * part / _SPOTS_A_STEP)
        for start, end in itertools.pairwise(path)
        for part in range(_SPOTS_A_STEP)
    ]


def _place_numbers(paths: list[list[Point]], robots: list[Point]) -> list[Point]:
    """Puts each number on its own arrow, near the middle and where it hides least.

    Short arrows choose first.
    """
    spots, placed = [_spots_on(path) for path in paths], dict[int, Point]()
    if len(paths) > _MOST_SPREAD:
        return [each[len(each) // 2] for each in spots]

    def harm(move: int, index: int) -> float:
        def overlap(points: list[Point], reach: float) -> float:
            return sum(max(reach - math.dist(spots[move][index], point), 0) for point in points)

        return (
            100 * overlap(list(placed.values()), 2 * _NUMBER + 2)
            + 10 * overlap([path[-1] for path in paths], _NUMBER + _HEAD)
            + 5 * overlap(robots, _NUMBER + _ROBOT)
            + overlap(lines, _NUMBER + 4)
            + abs(index / len(spots[move]) - 0.5)
        )

    for move in sorted(range(len(paths)), key=lambda move: len(paths[move])):
        lines = [spot for other in spots if other is not spots[move] for spot in other]
        best = min(range(len(spots[move])), key=lambda index: harm(move, index))
        placed[move] = spots[move][best]
    return [placed[move] for move in range(len(paths))]


def draw_arrows(sheet: Sheet, moves: list[tuple[str, list[Point]]], robots: list[Point]) -> None:
    """Each move is its colour and the middles of its cells. `robots` are where those are drawn."""
    paths = _in_lanes([cells for _, cells in moves])
    for (color, cells), path in zip(moves, paths, strict=True):
        start = _towards(path[0], path[1], _ROBOT) if cells[0] in robots else path[0]
        (x, y), (a, b) = path[-1], _towards(path[-1], path[-2], _HEAD)
        sheet.line([start, *path[1:-1], (a, b)], color, 3)
        wings = [(a + side * (y - b), b - side * (x - a)) for side in (0.5, -0.5)]
        sheet.polygon([(x, y), *wings], color, PAPER)
    for number, spot in enumerate(_place_numbers(paths, robots), 1):
        draw_number(sheet, spot, number, moves[number - 1][0])
