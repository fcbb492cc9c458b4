"""The one rule: a line is understood, or is a comment, or is plainly prose."""

import json
import textwrap

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

import bidglass as api
from tests.support.boards import CORNER
from tests.support.damage import (
    DUMPS,
    IDS,
    SAMPLES,
    damages,
    outcome,
    pins,
    players,
    positions,
    track,
    verdict,
)

SIDES = "sides: 1D 2B 3C 4A\n"
ROBOTS = SIDES + "robots: red A1, green P1, blue A16\n"
PUZZLE = "puzzle: red B1, blue C1; target red circle; 4 moves\n"
PACK = CORNER + PUZZLE + PUZZLE.replace("B1", "D1")
ROWS = "o . # .\n. % . ~\n. . . .\n"
FACTS = "dim(1..4).\nbarrier(2,1,east).\npos(red,1,1).\ntarget(red,2,4).\n"
JSON = SAMPLES["json"].text
TYPED = [name for name in SAMPLES if name != "players"]  # there, any words are a name


@pytest.mark.parametrize("name", SAMPLES)
@settings(max_examples=150)
@given(data=st.data())
def test_damage_to_one_line_never_drops_data_in_silence(name, data):
    sample = SAMPLES[name]
    index = data.draw(st.sampled_from([n for n, line in enumerate(sample.lines) if line]))
    damaged = data.draw(st.sampled_from(list(damages(sample.lines[index]))))
    assert verdict(sample, index, damaged) in ("same", "named", "changed")


@pytest.mark.parametrize(
    ("read", "typed", "clean"),
    [
        (positions, ROBOTS.replace(" blue", "\n  blue"), ROBOTS),
        (positions, ROBOTS.replace(", blue", "\nblue\n"), ROBOTS),
        (positions, SIDES + "robots:\n- red A1\n- green P1  # left\n- blue A16.", ROBOTS),
        (positions, ROBOTS.replace(":", ""), ROBOTS),
        (positions, SIDES + "Robots red at A1 and green P1\nand blue on A16.", ROBOTS),
        (pins, "buzzer:\n14", "buzzer: 14"),
        (players, "Regulars\n========\nAnn", "Ann"),
        (positions, "1D 2B\u00a03C 4A", SIDES),
        (positions, SIDES + "barriers no", SIDES + "barriers: no"),
        (positions, "No barriers!\n" + SIDES, SIDES + "barriers: no"),
        (positions, PACK.replace("puzzle:", "puzzle", 1).replace("puzzle:", "puzzle;"), PACK),
        (positions, PACK.replace("puzzle:", "1. puzzle:", 1).replace("\npuzzle:", "\nPuzzle 2:"), PACK),
        (positions, PACK.replace("; ", ";\n    "), PACK),
        (positions, f"{CORNER}# started from {DUMPS[0]}\n# {{or {IDS[0]}}} dim(4).", CORNER),
        (positions, "Game: Friday night\nname: x" + CORNER, "name: x" + CORNER),
        (positions, CORNER.replace("---", "\u2014"), CORNER),
        (positions, CORNER.replace("---", "\u2013-"), CORNER),
        (positions, CORNER.replace("| R             |", "| R\t\t\t\t|"), CORNER),
        (positions, CORNER.replace("| R             |", "| R\t\t|"), CORNER),
        (positions, f"{IDS[0]}  (hard one)\n2. game ID: {IDS[1]}.", f"{IDS[0]}\n{IDS[1]}"),
        (positions, f"{IDS[0]}\n{textwrap.fill(DUMPS[0], 60)}", DUMPS[0]),
        (positions, FACTS.replace("barrier", "%* top\n+-+-+-+-+\npos(blue,2,2). *% barrier"), FACTS),
        (positions, FACTS.replace("1..4", "1;2;3;4").replace(",east", ",\neast"), FACTS),
        (positions, "#const n=4.\ndir(west,-1,0).\n" + FACTS.replace(".4", ".n").replace("east", "1,0"), FACTS),
        (positions, f"```json\n[{JSON.replace('}}', '}},')}]\n```", JSON),
        (track, f"#\n# my first track\n{ROWS}##########\n# 2024", ROWS),
        (track, ROWS + "name: x", "name: x\n" + ROWS),
        (pins, "sda 2\nSCL -> GP3\nbuzzer: 14", "sda: 2\nscl: 3\nbuzzer: 14"),
    ],
    ids=lambda value: "",
)  # fmt: skip
def test_what_is_beyond_doubt_is_read_as_meant(read, typed, clean):
    assert outcome(read, typed) == (read(clean), [])


@pytest.mark.parametrize(
    ("read", "text", "message"),
    [
        (positions, "blue D1, yellow A4" + CORNER, "line 1, column 1: start this line with 'robots:'"),
        (positions, "goal: red circle\n" + ROBOTS, "line 1, column 1: start this line with 'target:'"),
        (positions, "barier no\n" + SIDES, "line 1, column 1: unknown key 'barier'"),
        (positions, ROBOTS + "  yellow A16", "line 3, column 3: two robots stand on A16"),
        (positions, CORNER.replace("\n+---+", "\n+--+", 1), "line 3, column"),
        (positions, ROBOTS.replace(" blue", "\ngrene"), "line 3, column 1: 'grene' is no colour"),
        (positions, ROBOTS + "sliver D5", "line 3, column 1: 'sliver' is no colour"),
        (positions, PACK + "Ann's one (hard): " + PUZZLE[8:], "line 14, column 1: start this line"),
        (positions, "Diagonals: no\n" + SIDES, "line 1, column 1: start this line with 'barriers:'"),
        (positions, f"target: blue C8\n{IDS[0]}", "line 1, column 1: this format cannot change"),
        (positions, JSON.replace('"id"', "\u201cid\u201d"), "line 1, column 2: JSON needs straight"),
        (track, CORNER, "line 3, column 1: this is a board"),
        (pins, "base: 5way\nGP14: buzzer", "line 2, column 1: the key comes first"),
        (players, "1. Ann 2. Bob", "is not one name"),
        (players, "Ann\nBob is away until May.", "line 2"),
        (players, "Players: Ann, Bob\nCyril", "line 1, column 1: write each name alone"),
        (positions, JSON[1:], "line 1, column 1: a position starts with {"),
        (positions, JSON.replace("}}", "}", 1), "line 1, column"),
        (positions, FACTS.replace("dim", "barier(1,1,east).\ndim"), "line 1, column 1: unknown fact"),
        (positions, "wall(1,1,east).\n" + FACTS, "line 1, column 1: 'wall(1,1,east).' is no fact"),
        (positions, "dir(north,0,1).\n" + FACTS, "line 1, column 1: write it like dir(north,0,-1)"),
        (positions, f"{IDS[0][:-3]}\n{IDS[1]}", "line 1, column 1: that is no game ID"),
        (track, "0 . 0 .\n. 0 . 0\n" + ROWS, "line 1, column 1: '0' is no space"),
        (track, "# x . x\n" + ROWS, "line 1, column 3: 'x' is no space"),
        (track, "row 4: . . o .\n" + ROWS, "line 1, column 1: a row holds 4 marks"),
        (track, ". . o . finish\n" + ROWS, "line 1, column 1: a row holds 4 marks"),
        (pins, "piezo: 14\nsda: 2\nscl: 3", "line 1, column 1: write one 'key: value' a line"),
        (pins, "sda 2, scl 3\nbuzzer: 14", "line 1, column 1: write one 'key: value' a line"),
    ],
    ids=lambda value: "",
)  # fmt: skip
def test_what_only_looks_like_data_is_refused_at_its_line(read, text, message):
    found, said = outcome(read, text)
    assert found is None and len(said) == 1 and message in said[0]


@pytest.mark.parametrize("name", SAMPLES)
@pytest.mark.parametrize("comment", ["# a note", "# target: red A1", f"# {IDS[0]} {{ dim(4)."])
def test_comments_work_alike_in_every_format(name, comment):
    sample = SAMPLES[name]
    # A side's rows end anywhere, so they can have no comment.
    noted = [line if name == "side" else f"{line}  {comment}" for line in sample.lines]
    text = f"\n{comment}\n".join(["", *noted, ""])
    assert outcome(sample.read, text) == (sample.read(sample.text), [])


PROSE = (
    *("Ricochet Robots: Friday", "Target practice", "Puzzle 3 - 7 moves", "Solution: red N, red E"),
    *("Author: Ann", "24.12.2025", "Tested: yes", "FINISH", "Loop", "Tom + Ann + Joe", "Plan B2"),
    *("Puzzle (hard).", "Left over from the old box", "(Küche)", "See https://example.org/a?b=1"),
)


@pytest.mark.parametrize("name", TYPED)
def test_prose_is_a_title_above_the_data_and_gets_a_warning_among_it(name):
    read, (first, *rest) = SAMPLES[name].read, SAMPLES[name].lines
    clean = read(SAMPLES[name].text)
    for prose in PROSE:
        assert outcome(read, "\n".join([prose, "=========", first, *rest])) == (clean, [])
        found, (warning,) = outcome(read, "\n".join([first, prose, *rest]))
        assert found == clean and warning.startswith(f"f, line 2: '{prose}' is passed over")


@pytest.mark.parametrize(
    ("read", "text"),
    [
        (positions, "Blue robot starts on A4" + CORNER),
        (positions, "name: x barriers: no" + CORNER),
        (positions, f"{IDS[0]} (but with target blue C8)"),
        (players, "#1 Ann\nCyril"),
    ],
)
def test_a_first_line_that_may_be_data_gets_a_warning(read, text):
    found, (warning,) = outcome(read, text)
    assert found and warning.startswith("f, line 1: ")


@pytest.mark.parametrize(
    ("text", "name", "warns"),
    [
        ("Board #2", "Board #2", False),
        ("C# minor  # a note", "C# minor", False),
        ("Fish # chips", "Fish # chips", True),
    ],
)
def test_a_name_keeps_its_number_sign(text, name, warns):
    found, said = outcome(positions, f"name: {text}{CORNER}")
    assert (found["names"], bool(said)) == ([name], warns)


def test_clingos_targets_are_the_printed_ones():
    marks = "available_target(red,moon,5,2). available_target(green,sun,2,3).\n"
    marks += "available_target(yellow,star,7,4). available_target(blue,saturn,4,7)."
    printed = positions("1A 2A 3A 4A")["targets"]
    assert len(set(positions(f"dim(1..16).\n{marks}")["targets"]) & set(printed)) == 4


@pytest.mark.parametrize(
    "text",
    [
        "(define (problem p1)\n;; +--+--+--+\n(:init (at robot-1 cell-1-1)))",
        "board:16,16;\nmh0,0;\nmv3,1;\ntarget_red8,4;\nrobot_red3,4;\n",
        json.dumps({"walls": [{"x": 1, "y": 2}], "robots": []}, indent=1),
        "[[1, 2], [3, 4]]",
        "",
    ],
)
def test_a_foreign_file_is_told_what_we_read(bidglass, text):
    bidglass("solve", "-", stdin=text).refused("standard input", "Bidglass reads", "ASP", "dumps")


def test_rich_text_is_named(bidglass):
    for command in (("solve",), ("race", "check"), ("flash", "--profile")):
        bidglass(*command, "-", stdin="{\\rtf1\\ansi . . .}").refused("RTF", "plain text")


def test_a_command_prints_warnings_and_a_program_gets_pythons(bidglass, tmp_path):
    (path := tmp_path / "b.board").write_text(CORNER + "".join(f"note {n}\n" for n in range(30)))
    done = bidglass("solve", path, "--json")
    assert len(json.loads(done.out)["moves"]) == 2 and "line 12: 'note 0'" in done.err
    assert done.err.endswith("line 22: up to line 41, 20 more are passed over.\n")
    with pytest.warns(UserWarning, match="passed over"):
        api.load(path)
