import itertools

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidglass._firmware import languages
from bidglass._firmware.messages import Message
from bidglass._formats.race.notation import parse_program
from bidglass._formats.robots.notation import route_text
from bidglass._formats.robots.routes import parse_route
from bidglass._messages.errors import UserError
from shared_rules.robots.board import ABSENT, COLOR_NAMES

FIVE, FOUR = (0, 1, 2, 3, 4), (0, 1, 2, 3, ABSENT)


def short(text, robots=FIVE):
    return " ".join(COLOR_NAMES[r][0] + "NESW"[way] for r, way in parse_route(text, robots))


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("gE gN", "gE gN"),
        ("RU, RR, SS", "rN rE sS"),
        ("red D R D right", "rS rE rS rE"),
        ("red S R S R", "rS rE rS rE"),
        ("red DRD.", "rS rE rS"),
        ("r S, s E, r E S E", "rS sE rE rS rE"),
        ("R S, S E, R E S E", "rS sE rE rS rE"),
        ("r S s E r E S E", "rS sE rE rS rE"),
        ("g u r d", "gN rS"),
        ("g U r r b L", "gN rE bW"),
        ("g U R D, b L", "gN gE gS bW"),
        ("blue N r E", "bN rE"),
        ("blue N, R E", "bN rE"),
        ("red, N, r, E", "rN rE"),
        ("Solution: red down then right (2 moves)", "rS rE"),
        ("red N SE", "rN rS rE"),
        ("red N S E", "rN rS rE"),
        ('"Red up, then blue left."', "rN bW"),
        ("1. red-N 2) blue: W  # the best", "rN bW"),
        ("red ↑ → | blue -> west", "rN rE bW"),
        ('[["silver", "S"], ["red", "E"]]', "sS rE"),
    ],
)
def test_routes_as_people_write_them(text, moves):
    assert short(text) == moves


@pytest.mark.parametrize("text", ["r n s e", "red N, S E", "red D, R D", "blue U r D", "g D R D"])
def test_what_is_still_unclear_is_refused(text):
    with pytest.raises(UserError, match="could be"):
        short(text)


def test_without_the_silver_robot_s_is_south():
    assert short("r n s e", FOUR) == short("red N, S E", FOUR) == "rN rS rE"


@pytest.mark.parametrize("text", ["blu N", "gren N", "red news", "red", "N", "any N"])
def test_a_typo_is_no_route(text):
    with pytest.raises(UserError, match="route"):
        short(text)


@given(
    st.lists(st.tuples(st.integers(0, 4), st.integers(0, 3)), min_size=1, max_size=9),
    st.sampled_from(["NESW", "URDL"]),
    st.sampled_from([1, 9]),
    st.sampled_from(["", " "]),
    st.sampled_from([" ", ", "]),
    st.sampled_from([str, str.upper, str.lower]),
)
def test_a_route_is_read_right_or_refused_in_every_style(route, ways, letters, glue, gap, case):
    text = gap.join(COLOR_NAMES[robot][:letters] + glue + ways[way] for robot, way in route)
    assert parse_route(route_text(route), FIVE) == route
    try:
        assert parse_route(case(text), FIVE) == route
    except UserError:
        assert (letters, glue, gap) == (1, " ", " ") and case is not str


@pytest.mark.parametrize(
    "text",
    [
        "Solution 1/2\n1:  ↓  green South\n2:  ←  green West rebound\n3:  ↑  yellow North\n",
        "1:  ↓  green South\n2:  ←  green West\n3:  ↑  yellow North\n\ngreen: S W\nyellow: N\n",
        "1:  ↓  grün Süd\r\n2:  ←  grün West Abpraller\r\n3:  ↑  gelb Nord\r\n\r\ngrün: S W\r\ngelb: N",
        "1: gS (0,0) -> (0,4)\n2: gW (0,4) -> (0,1) rebound\n3: yN (3,3) -> (3,0)",
        "found a solution with 3 moves\n> Move Green to Down\n> Move Green to Left\n> Move Yellow to Up",
        "Move  Robot   Direction\n 1  Green  Down\n 2  Green  Left\n 3  Yellow Up\nTime: 0.2 s",
        "3\nG d\nG l\nY u\n",
        "Move 1: green down from A1 to A5\nMove 2: green left to B5\nMove 3: yellow robot up",
        "Answer: 1\nmove(yellow,0,-1,3) move(green,0,1,1) move(green,-1,0,2)\nSATISFIABLE",
        "go(green,south,1). go(green,west,2). go(yellow,north,3).",
        '{"id": "red E", "moves": [["green", "S"], ["green", "W"], ["yellow", "N"]], "proven": true}',
        "| R  |\nBoard #2: 3 moves, the shortest (1 ms): green S, green W, yellow N",
        "grün runter, grün links, gelb hoch",
        "GRUEN nach unten, dann nach links und Gelb nach oben.",
        "zelený dolů, zelený doleva, žlutý nahoru",
        "zelena na jih a pak vlevo, zluta sever",
        "grün S W, gelb N",
    ],
)
def test_routes_as_solvers_print_them_and_in_the_handhelds_languages(text):
    assert short(text) == "gS gW yN"


@pytest.mark.parametrize("code", languages.installed())
def test_the_words_on_the_handhelds_screens_make_a_route(code):
    def word(english):
        return languages.installed()[code].forms(Message(english))[0]

    for ways in (("UP", "RIGHT", "DOWN", "LEFT"), ("North", "East", "South", "West")):
        route = list(itertools.product(range(5), range(4)))
        text = ", ".join(f"{word(COLOR_NAMES[robot])} {word(ways[way])}" for robot, way in route)
        assert parse_route(text, FIVE) == route


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("zelený S", "more than one direction"),
        ("gelb U", "more than one direction"),
        ("1:  →  red West", "two ways"),
        ("1:  →  red East\n1:  ↓  red South", "one route"),
        ("1:  →  red East\nblue north", "one route"),
        ("go(red,east,1) go(red,west,1)", "one route"),
        ("2 red up", "'2' is no"),
        ("red up\nblu lft\nred down", "'blu' is no"),
        ("rot obn", "'obn' is no"),
    ],
)
def test_no_part_of_a_printed_route_is_guessed_or_dropped(text, cause):
    with pytest.raises(UserError, match=cause):
        short(text)


def test_a_program_may_be_quoted_and_end_in_a_full_stop():
    assert parse_program("'f2, +, L1'. # go") == ["F2", "+", "L1"]


@pytest.mark.parametrize(
    ("text", "moves"),
    [
        ("red right → red down → red left", "rE rS rW"),
        ("red E → red S → blue W", "rE rS bW"),
        ("red → up, blue → left", "rN bW"),
        ("red up → left → blue down", "rN rW bS"),
        ("gE→gN→bW", "gE gN bW"),
        ("red → blue → green up", "rE bE gN"),
        ("r → b → r →", "rE bE rE"),
        ("red ↑ → blue ←", "rN rE bW"),
    ],
)
def test_an_arrow_that_only_joins_words_is_no_push(text, moves):
    assert short(text, FOUR) == moves


@pytest.mark.parametrize("flags", [(), ("--json",)])
def test_an_answer_with_no_route_or_several_is_named_as_such(bidglass, flags):
    position = "1A 2B 3C 4D", "--robots", "red A1", "--target"
    none = bidglass("solve", *position, "red G7", *flags).out
    bidglass("check", *position, "red G7", "-", "--bid", 3, stdin=none).refused("has no route")
    one = bidglass("solve", *position, "red A2", "--robots", "red A1, blue A3", *flags).out
    bidglass("check", *position, "red A2", "-", "--bid", 3, stdin=one * 2).refused("2 positions")
