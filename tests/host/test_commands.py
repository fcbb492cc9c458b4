import json
import signal
import subprocess
import sys
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import load_positions
from bidglass._formats.text import DATA as SHIPPED
from shared_rules.race.controller import TILES, program_of, slide
from tests.support.boards import CORNER
from tests.support.generated import endless_position
from tests.support.oracle import Puzzle

GAME_ID = "0765+41+2E21BD0F+1C"
TOUR = SHIPPED / "boards" / "grand-tour.track"


@pytest.fixture
def corner(tmp_path):
    (tmp_path / "corner.board").write_text(CORNER)
    return tmp_path / "corner.board"


@pytest.fixture
def hard(tmp_path):
    (tmp_path / "hard.board").write_text(write_board(Entry("hard", endless_position())))
    return tmp_path / "hard.board"


def test_solve_prints_json(bidglass):
    answer = json.loads(bidglass("solve", GAME_ID, "--json").out)
    assert list(answer) == ["id", "moves", "proven", "at_least", "ms"]
    assert (len(answer["moves"]), answer["proven"], answer["at_least"]) == (5, True, 5)
    assert Puzzle.from_position(load_positions(GAME_ID)[0].position).accepts(answer["moves"])


def test_solve_shows_the_route_and_blames_must_ricochet(bidglass, corner):
    out = bidglass("solve", corner, "--target", "red D1", "--ricochet").out
    assert (
        "3 moves, the shortest" in out
        and "Without the must-ricochet rule it takes 1" in out
        and "→" in out
    )


def test_solve_tells_no_route_from_no_time(bidglass, corner, hard):
    none = json.loads(
        bidglass("solve", corner, "--robots", "red A1", "--target", "red C3", "--json").out
    )
    assert (none["moves"], none["proven"]) == (None, True)
    late = json.loads(bidglass("solve", hard, "--limit", 0.05, "--json").out)
    assert not late["proven"] and late["at_least"] > 2


@pytest.mark.skipif(sys.platform == "win32", reason="no SIGINT for a child")
def test_ctrl_c_stops_a_solve_with_what_is_known(hard):
    program = "import os, signal\nfrom bidglass import _cli\nfrom bidglass._solver.laptop import LaptopSolver\n"
    program += "work, calls = LaptopSolver.work, []\n"
    program += "def interrupted(self, ms):\n    answer = work(self, ms)\n"
    program += "    calls.append(ms)\n"
    program += (
        f"    if len(calls) == 3: os.kill(os.getpid(), {int(signal.SIGINT)})\n    return answer\n"
    )
    program += "signal.signal(signal.SIGINT, signal.default_int_handler)\n"
    program += "LaptopSolver.work = interrupted\n_cli.main()"
    done = subprocess.run(
        [sys.executable, "-c", program, "solve", hard, "--json"], capture_output=True, text=True
    )
    assert (done.returncode, done.stderr, json.loads(done.stdout)["proven"]) == (
        130,
        "Stopped.\n",
        False,
    )
    assert json.loads(done.stdout)["at_least"] > 7


@pytest.mark.parametrize(
    ("arguments", "status", "words"),
    [
        (("--bid", 2, "red E, red S"), 0, "Stands: arrived in 2, bid 2"),
        (("--bid", 3, "Red east, RED down"), 1, "Fails: arrived in 2, bid 3"),
        (("--bid", 3, "--official", "r E S"), 0, "Stands"),
        (("--bid", 3, "--no-exact", "red E, red S"), 0, "Stands"),
        (("--bid", 2, "red N, red E, red S"), 0, "Push 1, red N, goes nowhere"),
        (("--bid", 2, "red E"), 1, "stopped after 1"),
        (("--bid", 1, "--target", "red D1", "--ricochet", "red E"), 1, "must ricochet"),
    ],
)
def test_check(bidglass, corner, arguments, status, words):
    result = bidglass("check", corner, *arguments)
    assert result.status == status and words in result.out


@pytest.mark.parametrize(
    ("arguments", "words"),
    [
        (("solve", "nothing.board"), "no such file"),
        (("solve", TOUR), "Use it with 'bidglass race'"),
        (("solve", "."), "it is a folder"),
        (("solve", "0765+41+2E21+1C"), "no game ID"),
        (("solve", "1A 2B 3C 4D"), "has no robots"),
        (("solve", "1A 2B 3C 5D"), "four sides"),
        (("solve", GAME_ID, "--limit", "nan"), "--limit"),
        (("check", GAME_ID, "--bid", 2, "pink N"), "'pink' is no robot"),
        (("check", GAME_ID, "--bid", 2, "red sideways"), "no direction"),
        (("check", GAME_ID, "--bid", 2, "silver N"), "not in this position"),
        (("sim", "--headless", "--keys", "up jump"), "'jump' is no key"),
        (("sim", "--headless", "--keys", "wait:99999999"), "Shorten it"),
        (("boards", "new", "x", "--size", "3"), "from 4 to 16"),
        (("boards", "render", GAME_ID, "-o", "x.pdf"), ".svg or .png"),
        (("boards", "export", "1D 2A 3A 4A"), "--no-barriers"),
        (("race", "drive", TOUR, "--at", "1,0", "T T"), "only 1 of 'T'"),
        (("race", "drive", TOUR, "--at", "1,0", "F1 F1 F2 F2 L1 L2 R1 R2 B"), "at most 8"),
        (("race", "drive", TOUR, "--at", "6,0", "T"), "off the track"),
        (("race", "drive", TOUR, "--at", "1,0", "--batteries", 4, "T"), "holds 3"),
        (("race", "plan", TOUR, "--at", "1,0", "--controller", "F1 F2"), "all 16"),
        (("flash", "--profile", "nonesuch"), "no profile"),
        (("restore", TOUR), "no backup"),
    ],
)
def test_bad_input_gets_one_message(bidglass, arguments, words):
    bidglass(*arguments).refused(words)


def test_new_boards_pass_their_check_and_are_never_overwritten(bidglass):
    assert bidglass("boards", "new", "Empty one").out == f"Wrote {Path('boards/empty-one.board')}\n"
    for size in ("4", "9x5", "16"):
        bidglass("boards", "new", size, "--random", "--barriers", "--size", size, "--seed", 1)
    result = bidglass("boards", "check")
    assert (
        result.out.count(": ok") == 4
        and "16x16, 17 targets, 8 barriers" in result.out
        and "warning" not in result.out
    )
    bidglass("boards", "new", "empty ONE").refused("--force")


def test_a_file_that_an_editor_named_txt_is_not_missed(bidglass, corner):
    corner.rename(corner.with_suffix(".board.txt"))
    assert "4x4, 2 targets: ok" in bidglass("boards", "check", ".").out


def test_check_warns_of_unreachable_targets(bidglass, corner):
    corner.write_text(
        CORNER.replace(
            "+   +---+   +   +\n|            ro |", "+   +---+   +---+\n|       |    ro |"
        ).replace("|       |\n+   +---+   +---+", "|       |\n+   +---+---+---+")
    )
    assert "red circle on D4 is unreachable" in bidglass("boards", "check", corner).out


def test_the_shipped_files_pass_their_check(bidglass):
    result = bidglass("boards", "check", SHIPPED / "boards", SHIPPED / "sections")
    assert result.status == 0 and "warning" not in result.out


def test_import_and_export_are_inverse(bidglass):
    bidglass("boards", "import", GAME_ID.lower(), "-o", "x.board")
    assert bidglass("boards", "export", "x.board").out.strip() == GAME_ID
    dump = bidglass("boards", "export", "x.board", "--to", "dump").out
    assert bidglass("boards", "export", dump).out.strip() == GAME_ID


def test_a_name_stays_text(bidglass, corner):
    corner.write_text("name: ../<b>&[red]\x1b[2J é\n" + CORNER, encoding="utf-8")
    assert "../<b>&[red]\\x1b[2J é" in bidglass("boards", "show", corner).out
    assert bidglass("boards", "render", corner, "--solve").out == "Wrote b-red-2j-é.svg\n"
    texts = [
        node.text
        for node in ElementTree.parse("b-red-2j-é.svg").iter("{http://www.w3.org/2000/svg}text")
    ]
    assert (
        texts[0] == "../<b>&[red]\\x1b[2J é" and texts.count("2") == 3
    )  # a row's number, and the second move's on its arrow and in the list


@pytest.mark.parametrize("source", [GAME_ID, TOUR])
def test_render_png(bidglass, source):
    bidglass("boards", "render", source, "-o", "x.png")
    with Image.open("x.png") as image:
        assert min(image.size) > 700 and len(image.getcolors(100_000)) > 20


def test_a_pack_holds_puzzles_of_the_wanted_length(bidglass):
    bidglass(
        "boards",
        "puzzles",
        SHIPPED / "boards/first-steps.board",
        "--moves",
        "3-4",
        "--count",
        5,
        "--seed",
        1,
    )
    (pack,) = load_positions("boards/3-to-4-moves.board")
    assert len(pack.puzzles) == 5
    assert all(
        3 <= length == Puzzle.from_position(puzzle).shortest() <= 4
        for puzzle, length in pack.puzzles
    )


def test_race_drive(bidglass):
    Path("t.track").write_text("...\n...\no..\n...\n.%.\n...\n")
    report = json.loads(
        bidglass(
            "race",
            "drive",
            "t.track",
            "--at",
            "2,0",
            "--shields",
            2,
            "--other",
            "1,5",
            "- F2 R1 F1 M",
            "--json",
        ).out
    )
    assert [report[key] for key in ("lane", "row", "batteries", "shields", "finished")] == [
        1,
        4,
        3,
        1,
        False,
    ]
    assert report["others"][0]["batteries"] == 2
    assert "sides swapped" in bidglass("race", "drive", "t.track", "--at", "2,1", "l1").out


def test_race_plan_gives_slides_to_its_program(bidglass):
    report = json.loads(
        bidglass("race", "plan", TOUR, "--at", "3,0", "--controller", " ".join(TILES), "--json").out
    )
    tiles = list(TILES)
    assert all(slide(tiles, ("up", "right", "down", "left").index(way)) for way in report["slides"])
    assert program_of(tiles) == report["program"]
    driven = json.loads(
        bidglass("race", "drive", TOUR, "--at", "3,0", " ".join(report["program"]), "--json").out
    )
    assert driven["row"] == report["row"] > 15


def test_race_check_names_the_trap_and_sync_refuses_it(bidglass):
    Path("trap.track").write_text("...\n##.\n.#.\n#..\n...\n")
    result = bidglass("race", "check", "trap.track")
    assert result.status == 1 and "lane 1, row 2 is a trap" in result.out
    assert "Nothing was sent" in bidglass("sync", ".", "--port", "unused").err


def test_a_packs_picture_gives_the_length_of_the_route_that_it_draws(bidglass):
    pack = CORNER + "puzzle: red A1; target red D1; 7 moves\n"
    assert "in 1 move<" in bidglass("boards", "render", "-", "--solve", "-o", "-", stdin=pack).out
