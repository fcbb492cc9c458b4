"""Playing a position from Python."""

import json
import random

import pytest

import bidglass as api
from bidglass._formats.robots.entry import Entry
from tests.support.generated import odd_position
from tests.support.oracle import Puzzle

SMALL = api.Position(size=5, walls="D5 E, D3 N", robots="red A3, blue A5", target="red C3")


@pytest.mark.parametrize("seed", range(30))
def test_random_play_is_judged_as_the_oracle_does_and_a_position_is_rebuilt_from_its_facts(seed):
    start = odd_position(seed)
    position, route, rng = api.Position._of(Entry("odd", start)), [], random.Random(seed)
    facts = {
        key: getattr(position, key) for key in ("size", "walls", "barriers", "robots", "target")
    }
    assert api.Position(**facts) == position == position.replace(walls=position.walls)
    while len(route) < 12 and position.legal_moves and not position.is_solved:
        for push in ([color, way] for color in position.robots for way in "NESW"):
            if push not in position.legal_moves:
                with pytest.raises(api.InputError, match="goes nowhere"):
                    position.move(*push)
        route.append(rng.choice(position.legal_moves))
        position = position.move(*route[-1])
    assert position.is_solved == Puzzle.from_position(start).accepts(route)


def test_a_route_is_played_to_its_end():
    position = SMALL
    for move in api.solve(SMALL).moves:
        assert not position.is_solved
        position = position.move(*move)
    assert position.is_solved and position.robots == {"red": "C3", "blue": "D3"}
    assert SMALL.robots == {"red": "A3", "blue": "A5"} and not api.Position().is_solved
    assert SMALL.move("Red", "east") == SMALL.move("red", "E")
    assert SMALL.replace(target="any A5").is_solved and not SMALL.replace(target="red A5").is_solved


@pytest.mark.parametrize(
    ("move", "words"),
    [
        (("red", "W"), "goes nowhere"),
        (("green", "N"), "not in this position"),
        (("pink", "N"), "pink"),
        (("red", "X"), "X"),
        ((0, 1), "is no move"),
    ],
)
def test_a_bad_move_is_refused(move, words):
    with pytest.raises(api.InputError, match=f"(?i){words}"):
        SMALL.move(*move)


def test_new_walls_and_barriers_keep_the_rest():
    board = api.load("1A 2B 3C 4D").replace(robots="red A1", target="red triangle")
    assert len(board.chips) == 17 and f"red {board.chips['red triangle']}" == board.target
    bare = board.replace(walls=[])
    assert (bare.walls, bare.barriers, bare.chips) == (
        [],
        board.barriers,
        board.chips,
    ) and board.walls
    bent = board.replace(barriers="B1 blue \\")
    assert (bent.walls, bent.barriers, bent.robots) == (board.walls, ["B1 blue \\"], board.robots)
    for changes in (
        {"barriers": "A1 red /"},
        {"barriers": f"{board.chips['vortex']} red /"},
        {"walls": "A1 E S"},
        {"walls": 7},
    ):
        with pytest.raises(api.InputError):
            board.replace(**changes)
    assert board.replace(barriers="A1 red /", robots="red B2").robots == {"red": "B2"}


def test_a_random_position_has_its_length_and_follows_its_seed():
    drawn = [api.random_position(seed=seed, moves=(5, 7)) for seed in range(8)]
    assert len(set(drawn)) == 8 and drawn[1] == api.random_position(seed=1, moves=(5, 7))
    assert {len(api.solve(position).moves) for position in drawn} <= {5, 6, 7}
    assert len(api.solve(api.random_position(moves=11)).moves) == 11


@pytest.mark.parametrize(
    "arguments", [{"seed": -1}, {"seed": "1"}, {"moves": 0}, {"moves": (7, 5)}, {"moves": "5-7"}]
)
def test_a_bad_seed_or_length_is_refused(arguments):
    with pytest.raises(api.InputError):
        api.random_position(**arguments)


def test_check_prints_json(bidglass):
    asked = "check", "1A 2B 3C 4D", "--robots", "red A1", "--target", "red A2", "--json"
    result = bidglass(*asked, "--bid", "2", "red N, red E")
    printed = json.loads(result.out)
    assert result.status == 1 and printed.keys() == {"id", "stands", "reason", "notes"}
    assert printed["stands"] is False and "goes nowhere" in printed["notes"][0]
