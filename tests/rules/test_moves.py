import pytest

from bidglass._formats.robots.notation import verdict_text
from bidglass._formats.robots.routes import parse_route
from shared_rules.robots import demonstration as outcomes
from shared_rules.robots.demonstration import Demonstration
from shared_rules.robots.moves import in_play, slide_path
from shared_rules.robots.targets import cell_name
from tests.support.boards import CORNER, open_board, position
from tests.support.generated import odd_position
from tests.support.oracle import COLORS, Puzzle

EMPTY = ". . . ."


def end_of(start, move):
    path = slide_path(start.board, start.robots, *parse_route(move)[0])
    return cell_name(path[-1]) if path else None


@pytest.mark.parametrize(
    ("rows", "move", "end"),
    [
        (("R . . .", EMPTY, EMPTY, EMPTY), "red E", "D1"),
        (("R . . G", EMPTY, EMPTY, EMPTY), "red E", "C1"),
        (("R . . S", EMPTY, EMPTY, EMPTY), "silver W", "B1"),
        (("R G . .", EMPTY, EMPTY, EMPTY), "red E", None),
        (("R . . .", EMPTY, EMPTY, EMPTY), "red N", None),
        ((EMPTY, "R g/ . .", EMPTY, EMPTY), "red E", "B1"),
        ((EMPTY, "R g\\ . .", EMPTY, EMPTY), "red E", "B4"),
        ((EMPTY, "R r/ . .", EMPTY, EMPTY), "red E", "D2"),  # its own colour
        ((". G . .", "R g/ . .", EMPTY, EMPTY), "red E", None),  # it would end on the barrier
        ((EMPTY, "R r/ G .", EMPTY, EMPTY), "red E", None),
        (("g/ R g\\ .", EMPTY, "g\\ . g/ .", EMPTY), "red E", None),  # it would circle for ever
        ((". g/ g\\ .", ". R g/ .", EMPTY, EMPTY), "red E", "B4"),  # across its own starting cell
    ],
)
def test_a_push(rows, move, end):
    assert end_of(open_board(*rows, target="any D4"), move) == end


def test_every_push_agrees_with_the_oracle():
    for seed in range(400):
        start = odd_position(seed)
        oracle = Puzzle.from_position(start)
        for robot in in_play(start.robots):
            for direction, side in enumerate("NESW"):
                path = slide_path(start.board, start.robots, robot, direction)
                end = (path[-1] & 15, path[-1] >> 4) if path else None
                color, cells = COLORS[robot], set(oracle.robots.values())
                assert end == oracle.slide(cells, color, oracle.robots[color], side), seed


def shown(start, route, bid, exact=True, ricochet=False):
    return Demonstration(start, bid, exact, ricochet, parse_route(route))


@pytest.mark.parametrize(
    ("route", "bid", "exact", "outcome", "reason"),
    [
        ("red E S", 2, True, outcomes.SUCCESS, "arrived in 2, bid 2"),
        ("red E S", 3, True, outcomes.TOO_SHORT, "arrived in 2, bid 3"),
        ("red E S", 3, False, outcomes.SUCCESS, "arrived in 2, bid 3"),
        (
            "blue S, red E S",
            3,
            True,
            outcomes.SUCCESS,
            "arrived in 3, bid 3",
        ),  # an idle move counts
        (
            "red N W E S",
            2,
            True,
            outcomes.SUCCESS,
            "arrived in 2, bid 2",
        ),  # pushes to nowhere do not
        ("red E W E S", 2, True, outcomes.USED_UP, "not there after 2, bid 2"),
        ("blue S E", 2, True, outcomes.USED_UP, "not there after 2, bid 2"),  # the wrong robot
    ],
)
def test_verdicts(route, bid, exact, outcome, reason):
    result = shown(position(CORNER), route, bid, exact)
    assert (result.outcome, verdict_text(result)) == (outcome, reason)


def test_sliding_across_the_target_does_not_reach_it():
    start = open_board("R . . .", EMPTY, EMPTY, EMPTY, target="red B1")
    assert shown(start, "red E", 1).outcome == outcomes.USED_UP


def test_any_robot_takes_the_vortex():
    start = open_board("R . . .", EMPTY, EMPTY, "S . . @", target="vortex")
    assert shown(start, "silver E", 1).outcome == outcomes.SUCCESS


def test_must_ricochet_lets_the_runner_stop_on_the_target_and_go_on():
    start = open_board("R . . .", EMPTY, EMPTY, EMPTY, target="red D1")
    assert verdict_text(shown(start, "red E", 1, ricochet=True)).startswith("must ricochet")
    assert shown(start, "red E", 3, ricochet=True).needs_ricochet()
    assert shown(start, "red E S N", 3, ricochet=True).outcome == outcomes.SUCCESS
    assert shown(start, "red E W E", 3, ricochet=True).outcome == outcomes.NO_RICOCHET


def test_must_ricochet_is_about_the_robot_that_finishes():
    start = open_board("R . . @", EMPTY, EMPTY, "G . . .", target="vortex")
    assert shown(start, "green N, red E", 2, ricochet=True).outcome == outcomes.NO_RICOCHET
