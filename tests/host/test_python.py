"""The interface for programs, and its manual."""

import json
import multiprocessing
import pickle
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path
from xml.etree import ElementTree

import pytest

import bidglass as api
from bidglass import InputError, Position
from bidglass._api import answers
from bidglass._formats.robots.entry import Entry
from tests.support.boards import CORNER
from tests.support.generated import deep_position, hard_position, odd_position, printed_position
from tests.support.oracle import Puzzle

ROOT = Path(__file__).parents[2]
GAME = "0765+41+2E21BD0F+1C"
OPEN = Position(size=4, robots="red A1, blue D1", target="red D4")


def public(position):
    return Position._of(Entry("test", position))


def test_the_picture_of_the_solvers_example_is_current():
    example = Position(
        size=5, walls="D5 E, D3 N", robots="red A3, blue A5", target="red C3", name="Example"
    )
    picture = example.svg(api.solve(example).moves)
    assert (ROOT / "docs/pictures/solver-example.svg").read_text("utf-8") == picture


def test_an_answer_is_what_the_command_prints(bidglass):
    record = json.loads(bidglass("solve", GAME, "--json", "--all").out)
    answer = api.solve_all(api.load(GAME))
    assert all(getattr(answer, key) == record[key] for key in record.keys() - {"id", "ms"})
    assert {"moves", "proven", "at_least", "routes", "complete"} <= record.keys()


def test_loading_takes_paths_packs_and_sides(tmp_path):
    (tmp_path / "a.board").write_text(CORNER)
    assert api.load(tmp_path / "a.board") == api.load(str(tmp_path / "a.board"))
    pack = ROOT / "host/bidglass/data/boards/warm-up.board"
    puzzles = api.load_all(pack)
    assert len(set(puzzles)) == 24 and api.load(pack, "Warm-up 3") == puzzles[2]
    board = api.load("1A 2B 3C 4D")
    assert (board.robots, board.target, board.size) == ({}, None, (16, 16))
    assert api.solve(board.replace(robots={"red": "A1"}, target="red P1"), limit=5).proven


@pytest.mark.parametrize(
    ("call", "words"),
    [
        (lambda: api.load("nowhere.board"), "nowhere.board"),
        (lambda: api.load(7), "no text"),
        (lambda: api.load(ROOT / "host/bidglass/data/boards/warm-up.board"), "load_all"),
        (lambda: Position(size=17), "no size"),
        (lambda: Position(walls=["C4"]), "no direction"),
        (lambda: Position(walls=[("C4", "N")]), "no text"),
        (lambda: Position(size=4, walls="E1 N"), "off the 4x4 board"),
        (lambda: Position(barriers="C4 silver /"), "no barrier"),
        (lambda: Position(barriers="C4 red /", robots="red C4"), "barrier"),
        (lambda: Position(robots={"red": (0, 0)}), "no text"),
        (lambda: Position(robots="red A1", target="blue B2"), "missing"),
        (lambda: api.solve(GAME), "no position"),
        (lambda: api.solve(Position(robots="red A1")), "no target"),
        (lambda: Position(barriers="C4 red /, C4 blue /"), "C4 has two barriers"),
        (lambda: Position(size="16"), "^the text '16' is no size"),
        (lambda: OPEN.replace(target="red F9"), "F9 is off"),
        (lambda: OPEN.replace(target="vortex"), "like 'any C4'"),
        (lambda: api.solve(OPEN, progress=True), "a function"),
        (lambda: api.solve(OPEN, limit=0), "above 0"),
        (lambda: api.solve(OPEN, limit=float("nan")), "above 0"),
        (lambda: api.solve(OPEN, limit="10"), "above 0"),
        (lambda: api.solve_all(OPEN, most=0), "above 0"),
        (lambda: api.check(OPEN, None), "no route"),
        (lambda: api.check(OPEN, "red sideways"), "no direction"),
        (lambda: api.check(OPEN, ["red N"]), "no move"),
        (lambda: api.check(OPEN, "green N"), "not in this position"),
        (lambda: api.check(OPEN, "red S", bid=0), "above 0"),
        (lambda: OPEN.svg("red N"), "not possible"),
    ],
)
def test_bad_input_is_an_input_error(call, words):
    with pytest.raises(InputError, match=words):
        call()


def test_the_verdict_follows_the_rules_that_are_asked_for():
    straight = OPEN.replace(target="red A4")
    assert api.check(straight, [("red", "S")]) and not api.check(straight, "red S", bid=2)
    assert api.check(straight, "red S", bid=2, exact=False).reason == "arrived in 1, bid 2"
    assert not api.check(straight, "red S", official=True)
    assert "goes nowhere" in api.check(straight, "red N, red S", bid=1).notes[0]
    there = OPEN.replace(target="red A1")
    assert api.check(there, api.solve(there).moves) and not api.check(there, [], ricochet=True)


def test_a_notebook_draws_positions_and_answers_and_names_stay_text():
    position = Position(size=(5, 4), robots="red A1", target="red E4", name="<b>&")
    pictures = [
        ElementTree.fromstring(each._repr_svg_()) for each in (position, api.solve(position))
    ]
    assert "<b>&" in pictures[0].itertext() and len(pictures[1]) > len(pictures[0])


def test_calls_in_turn_share_one_buffer_and_threads_disturb_nothing():
    positions = [public(printed_position(seed)) for seed in range(8)]
    alone = [api.solve(position) for position in positions]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(api.solve, positions)) == alone == pickle.loads(pickle.dumps(alone))
    idle = list(answers._idle)
    assert [api.solve(position) for position in positions] == alone and answers._idle == idle


def test_a_solve_inside_another_ones_progress_disturbs_nothing():
    outer, inner = public(printed_position(5)), Position(size=4, robots="red A1", target="red D4")
    assert api.solve(outer, progress=lambda _: api.solve(inner)) == api.solve(outer)
    late = api.solve(public(hard_position()), limit=0.15, progress=lambda _: api.solve(inner))
    assert late.at_least > 5


@pytest.mark.skipif(sys.platform != "linux", reason="it forks")
def test_a_process_that_is_forked_during_a_solve_can_solve():
    position, found = public(printed_position(5)), []

    def fork(_):
        with multiprocessing.get_context("fork").Pool(1) as pool:
            found.append(pool.apply_async(api.solve, [position]).get(30))

    assert api.solve(position, progress=fork) == found[0]


def test_a_limit_gives_a_bound_and_reports_on_the_way():
    reports = []
    answer = api.solve_all(public(hard_position()), limit=0.01, progress=reports.append)
    assert (
        not (answer.proven or answer.complete or answer.routes)
        and answer.at_least == reports[-1].at_least > 0
    )


def _by_robot(route):
    return tuple(sorted(map(tuple, route), key=lambda move: move[0]))


@pytest.mark.parametrize(
    ("generate", "seeds", "least"), [(odd_position, 150, 15), (deep_position, 40, 2)]
)
def test_all_routes_are_the_oracles_but_for_how_robots_take_turns(generate, seeds, least):
    with_several = 0
    for seed in range(seeds):
        position, ricochet = generate(seed), seed % 3 == 0
        oracle = Puzzle.from_position(position)
        if (length := oracle.shortest(ricochet, 2500)) in (None, "unknown", 0) or length > 7:
            continue
        answer = api.solve_all(public(position), ricochet, most=1000)
        assert answer.complete and all(oracle.accepts(route, ricochet) for route in answer.routes)
        expected = set(map(_by_robot, oracle.routes(length, ricochet)))
        assert sorted(map(_by_robot, answer.routes)) == sorted(expected), seed
        with_several += len(expected) > 1
    assert with_several >= least


def test_the_list_stops_at_its_limit_and_says_so(bidglass):
    both = OPEN.replace(robots="red A1")
    lists = [api.solve_all(both, most=most) for most in (1, 2)]
    assert [(len(each.routes), each.complete) for each in lists] == [(1, False), (2, True)]
    Path("a.board").write_text(CORNER)
    arguments = ("solve", "a.board", "--robots", "red A1", "--target", "red A1", "--ricochet")
    assert "in all:\n  1. red" in bidglass(*arguments, "--all").out
    assert "--most lists more" in bidglass(*arguments, "--most", 1).out
    bidglass(*arguments, "--all", "--port", "x").refused("--port")


def test_importing_it_loads_nothing_heavy():
    program = "import sys, bidglass; sys.exit(bool({'wasmtime', 'PIL', 'typer', 'pygame'} & set(sys.modules)))"
    subprocess.run([sys.executable, "-c", program], check=True)
