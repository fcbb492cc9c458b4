"""An edit that is saved changes what was edited, and nothing else in the file."""

import copy
import random
import re
from pathlib import Path

import pytest

from bidglass._formats.folder.contents import content_of
from bidglass._formats.rewrite_file import rewritten
from bidglass._formats.text import DATA
from bidglass._table.asked import Asked
from bidglass._workshop.contents import Draft, content_json

SHIPPED = sorted([*DATA.glob("boards/*"), *DATA.glob("sections/*")])
BOARD = """\
Friday's board

# by the window
Name: Café  # not Tea
target: red circle  # hard

+---+---+---+---+
| R             |  # the top row
+   +   +   +   +
|    b/     | G |
+   +   +---+   +
|    g^  ###    |
+---+   +   +   +
|            ro |
+---+---+---+---+
# the end
"""


def page_content(data, name):
    return content_json(content_of(data, Path(name)), Path(name))


def saved(data, name, edit):
    content = page_content(data, name)
    edit(content)
    return rewritten(data, Path(name), Draft(Asked(content, "")).sound_content())


def add_a_wall(content):
    content["board"]["eastWalls"].append(1)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("end", ["\n", "\r\n"])
def test_one_wall_changes_one_line(encoding, end):
    wanted = BOARD.replace("| R             |", "| R     |       |").replace("\n", end)
    data = saved(BOARD.replace("\n", end).encode(encoding), "a.board", add_a_wall)
    assert data == wanted.encode(encoding if encoding == "utf-8-sig" else "utf-8")


@pytest.mark.parametrize(
    ("edit", "old", "new"),
    [
        ({"name": "Board #2"}, "Name: Café  #", "name: Board #2  #"),
        ({"target": None}, "target: red circle  # hard", "# hard"),
        ({"target": {"cell": 33, "color": 1}}, "red circle  #", "green triangle  #"),
    ],
)
def test_a_comment_stays_with_its_line(edit, old, new):
    data = saved(BOARD.encode(), "a.board", lambda content: content.update(edit))
    assert data.decode() == BOARD.replace(old, new)


def test_a_name_that_the_old_encoding_lacks_is_kept():
    data = saved(BOARD.encode("cp1252"), "a.board", lambda content: content.update(name="Кухня"))
    assert data.decode() == BOARD.replace("Name: Café", "name: Кухня")


def test_printed_sides_stay_until_they_are_drawn_on():
    text = b"name: Box\nsides: 1A 2B 3C 4D  # ours\n"
    robot = {"robots": [{"robot": 0, "cell": 0}]}
    assert saved(text, "a.board", lambda content: content.update(robot)) == text.replace(
        b"sides", b"robots: red A1\nsides"
    )
    drawn = saved(text, "a.board", lambda content: content["board"]["southWalls"].append(5))
    assert b"1A 2B 3C 4D" in drawn and b"# ours" in drawn and b"+---+" in drawn


def test_a_roster_keeps_its_comments():
    text = b"# Fridays\r\nAnn  # the host\r\n\r\nBob\r\nCy\r\n"
    names = {"names": ["Ann", "Cy", "Di"]}
    data = saved(text, "club.players", lambda content: content.update(names))
    assert data == b"# Fridays\r\nAnn  # the host\r\n\r\nCy\r\nDi\r\n"


def test_a_spreadsheets_list_keeps_its_header_and_its_other_columns():
    text = "Nr.;Name;Vorname;Telefon\r\n1;Weiß;Jörg;030 1\r\n2;Groß;Käthe;030 2\r\n"
    names = {"names": ["Käthe Groß", "Ann Lee", "Li; #1"]}
    data = saved(text.encode("cp1252"), "club.players", lambda content: content.update(names))
    assert data.decode().split("\r\n") == [
        "Nr.;Name;Vorname;Telefon",
        "2;Groß;Käthe;030 2",
        ";Lee;Ann;",
        '"";"#1";"Li;";""',
        "",
    ]


def edit_at_random(content, rng):
    if rows := content.get("rows"):
        at = rng.randrange(len(rows))
        rows[at : at + rng.randrange(2)] = ["".join(rng.choice("..#") for _ in rows[0])]
    elif content["puzzles"] and rng.random() < 0.5:
        del content["puzzles"][rng.randrange(len(content["puzzles"]))]
    else:
        board = content["board"]
        cell = rng.randrange(board["height"] - 1) * 16 + rng.randrange(board["width"] - 1)
        board[rng.choice(["eastWalls", "southWalls"])].append(cell)
    content["name"] = rng.choice([content["name"], "Another"])


@pytest.mark.parametrize("path", SHIPPED, ids=lambda path: path.name)
def test_no_comment_is_lost_over_many_edits(path):
    rng = random.Random(path.name)
    lines = path.read_text("utf-8").splitlines()
    data = "".join(f"{line}\n# note {n}\n" for n, line in enumerate(lines)).encode()
    notes = re.findall(rb"# note \d+", data)
    for _ in range(8):
        content = page_content(data, path.name)
        edit_at_random(content, rng)
        wanted = content_json(Draft(Asked(copy.deepcopy(content), "")).sound_content(), path)
        data = saved(data, path.name, lambda old, new=content: old.update(new))
        assert page_content(data, path.name) == wanted
        assert re.findall(rb"# note \d+", data) == notes and b"# was:" not in data
