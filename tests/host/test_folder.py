"""The folder of boards: what `boards check` and `sync` say of it, and that their advice works."""

import json
import os
import subprocess
import sys
import zipfile
from pathlib import Path
from xml.etree import ElementTree

import pytest
from PIL import Image

import bidglass as api
from bidglass._cli import boards_pull
from bidglass._device.backup import load_backup
from bidglass._formats.folder.scan import scan_folder, shipped, with_examples
from bidglass._formats.library import MAX_ITEMS, Item
from bidglass._formats.race.track_file import load_track
from bidglass._formats.text import DATA
from tests.support.boards import CORNER
from tests.support.damage import IDS

NO_PICO = ("--port", "unused")
ALL_TARGETS = "\n".join(["+---" * 16 + "+", "|ro " * 16 + "|"] * 17).rpartition("\n")[0]


def write(files):
    for name, text in files.items():
        Path(name).parent.mkdir(parents=True, exist_ok=True)
        Path(name).write_text(text, "utf-8")


def sync_accepts(bidglass, *arguments):
    """It gets as far as looking for the Pico."""
    return "unused does not exist" in bidglass("sync", *arguments, *NO_PICO).err


@pytest.mark.parametrize(
    ("files", "message", "mended"),
    [
        (
            {"a.board": "name: X" + CORNER, "b.board": "\nname: x" + CORNER},
            "b.board, line 2: 'x' is also the name of boards/a.board, line 1. Write another name on this line",
            {"b.board": "\nname: y" + CORNER},
        ),
        (
            {"a.board": CORNER, "b/a.board": CORNER},
            "Give the file another name",
            {"b/a.board": None, "b/b.board": CORNER},
        ),
        (
            {"a.track": f"name: {'é' * 51}\n...\n..."},
            "a.track, line 1: its name is over 100 bytes. Write a shorter name on this line",
            {"a.track": f"name: {'é' * 50}\n...\n..."},
        ),
        (
            {"a.board": "\n".join(IDS[:2])},
            "a.board, line 2, column 1: this is a second position. Give each a .board file",
            {"a.board": IDS[0], "b.board": IDS[1]},
        ),
        ({"notes.txt": ""}, "boards holds no .board, .track", {"a.board": CORNER}),
        (
            {"a.board": ALL_TARGETS},
            "takes 255 targets or barriers. Remove one",
            {"a.board": ALL_TARGETS.replace("ro", "  ", 1)},
        ),
        (
            {f"{c}.players": "\n".join(f"{c}{n}" for n in range(21)) for c in "ab"},
            "b.players: with it, the rosters hold 42 names",
            {"b.players": "Bert"},
        ),
    ],
    ids=lambda value: "",
)
def test_check_says_what_sync_says_and_the_advice_works(bidglass, files, message, mended):
    write({f"boards/{name}": text for name, text in files.items()})
    checked, synced = bidglass("boards", "check"), bidglass("sync", *NO_PICO)
    assert checked.status == synced.status == 2 and message in checked.err.replace(os.sep, "/")
    assert synced.err.removesuffix("Nothing was sent.\n") == checked.err
    for name, text in mended.items():
        write({f"boards/{name}": text}) if text else Path("boards", name).unlink()
    assert bidglass("boards", "check").status == 0 and sync_accepts(bidglass)


def test_files_that_are_named_one_by_one_are_checked_together(bidglass):
    write({"a.board": "name: X" + CORNER, "b.board": "name: X" + CORNER})
    assert bidglass("boards", "check", "a.board", "./a.board").status == 0
    bidglass("boards", "check", "a.board", "b.board").refused("also the name")


@pytest.mark.skipif(sys.platform == "win32", reason="links need a privilege")
def test_hidden_folders_are_ignored_and_linked_ones_followed(bidglass):
    junk = (".history/a", ".Trash-1000/files/a", ".ipynb_checkpoints/a-checkpoint", "~$a", "._a")
    write({f"boards/{name}.board": "junk" for name in junk})
    write({"boards/a.board": CORNER, "boards/c.borad": CORNER, "club/b.board": CORNER})
    for name, target in (("club", "../club"), ("again", "../club"), ("loop", ".")):
        Path("boards", name).symlink_to(target)
    done = bidglass("boards", "check")
    assert (done.status, done.out.count(": ok")) == (0, 2) and "end its name in .board" in done.err
    assert [item.name for item in scan_folder(Path("boards")).items] == ["a", "b"]


def test_a_prune_with_no_folder_is_refused_before_the_pico_is_touched(bidglass):
    bidglass("sync", "--prune", *NO_PICO).refused("no folder 'boards'", "boards pull")
    Path("boards").mkdir()
    bidglass("sync", "--prune", *NO_PICO).refused("holds no")
    assert sync_accepts(bidglass, "boards", "--prune")


def test_the_examples_stay_in_the_simulator_beside_a_first_board(bidglass):
    bidglass("boards", "new", "Mine", "--random")
    bidglass("sim", "--headless", "--data", "sim")
    library = Path("sim/bidglass/data/synced.lib").read_bytes()
    assert all(name in library for name in (b"Mine", b"First steps", b"Grand tour"))


def test_an_example_gives_way():
    examples = shipped("boards")
    own = [Item(examples[0].kind, examples[0].name.upper(), b"mine")]
    assert with_examples(own, examples) == own + examples[1:]
    full = [Item(0, str(number), b"") for number in range(MAX_ITEMS - 1)]
    assert len(with_examples(full, examples)) == MAX_ITEMS


def test_each_board_gets_a_pack_of_its_own(bidglass):
    def make(*arguments):
        return bidglass("boards", "puzzles", *arguments, "--moves", 2, "--count", 1)

    assert make("1A 2A 3A 4A").out == f"Wrote {Path('boards/2-moves.board')}\n"
    assert make("1B 2A 3A 4A").out == f"Wrote {Path('boards/1b-2a-3a-4a-2-moves.board')}\n"
    assert make().status == make("1C 2A 3A 4A", "-o", "boards/c.board").status == 0
    make("1B 2A 3A 4A").refused("add --force")
    assert make("1B 2A 3A 4A", "--force").status == 0
    assert len(scan_folder(Path("boards")).items) == 4 and sync_accepts(bidglass)


def test_race_new_knows_the_built_in_sections_and_writes_sections(bidglass):
    bidglass("race", "new", "X", "--section", "Bathroom", "--section", "toy box")
    bathroom = load_track(DATA / "sections/bathroom.section").track
    assert (
        load_track(Path("boards/x.track"))
        .track.spaces[bathroom.lanes :]
        .startswith(bathroom.spaces)
    )
    bidglass("race", "new", "Y", "--section", "attic").refused("bathroom, book-pile")
    bidglass("race", "new", "S", "-o", "boards/s.section", "--rows", 6)
    section = load_track(Path("boards/s.section"))
    assert (section.is_section, section.track.rows, section.problems()) == (True, 6, [])
    assert bidglass("race", "new", "Z", "--section", "s").status == 0


def test_pull_finds_a_file_for_each_of_many_nameless_boards(bidglass, monkeypatch):
    board = shipped("boards")[0]
    items = [Item(board.kind, chr(0x1F300 + number), board.data) for number in range(260)]
    monkeypatch.setattr(boards_pull, "_on_device", lambda port: items)
    assert bidglass("boards", "pull").out.count("Wrote") == 260
    assert scan_folder(Path("boards")).items == items


def test_pictures_of_a_pack_an_accent_and_a_long_name(bidglass):
    def drawn(name):
        bidglass("boards", "render", "-", "-o", "x.png", stdin=f"name: {name}{CORNER}")
        return Image.open("x.png").tobytes()

    assert len({drawn(name) for name in ("Küche", "Kuche", "Kýche", "K" * 900)}) == 4
    svg = bidglass("boards", "render", DATA / "boards/warm-up.board", "-o", "-").out
    texts = [node.text for node in ElementTree.fromstring(svg).findall("{*}text")]
    assert sum(text.startswith("Puzzle") for text in texts) == texts.count("R") == 24


def test_no_move_of_a_picture_lies_on_another():
    position = api.load("1A 2B 3D 4C").replace(robots="red A1, blue C4", target="red circle")
    svg = position.svg("blue W N, red E S E S E, blue E S")
    arrows = [
        {tuple(map(float, point.split(","))) for point in line.get("points").split()}
        for line in ElementTree.fromstring(svg).findall("{*}polyline")
        if line.get("stroke-width") == "3" and line.get("fill") == "none"
    ]
    assert len(arrows) == 9 and not arrows[4] & arrows[7] and not arrows[5] & arrows[8]


def test_scripts_pipe_positions_routes_and_tracks(bidglass):
    line = bidglass("boards", "export", "-", "--to", "json", stdin=CORNER).out
    assert len(json.loads(bidglass("solve", "-", "--json", stdin=line).out)["moves"]) == 2
    assert bidglass("check", "-", "--bid", 2, "red", "R", "D.", stdin=line).status == 0
    assert (
        bidglass("check", f"game ID: {IDS[0]}", "--bid", 5, "-", stdin="gS gE\ngN gE gN").status
        == 0
    )
    pack = bidglass("boards", "export", DATA / "boards/warm-up.board", "--to", "JSON").out
    assert len(pack.splitlines()) == 24
    made = bidglass("race", "new", "T", "-o", "-", "--lanes", 3).out
    assert "3 lanes, 40 rows" in bidglass("boards", "check", "-", stdin=made).out
    assert bidglass("race", "drive", "-", "--at", "1,0", "-", "F2", stdin="...\n" * 4).status == 0
    assert (
        "10x10"
        in bidglass(
            "boards",
            "check",
            "-",
            stdin=bidglass("boards", "new", "x", "--size", "10\u00d710", "-o", "-").out,
        ).out
    )
    assert not list(Path().iterdir())


@pytest.mark.parametrize(
    ("source", "advice", "following"),
    [
        ("1A 2B 3C 4A", '--robots "red A1', ("--robots", "red A1", "--target", "red C4")),
        (f"{IDS[0]} {IDS[1]}", f"--id '{IDS[0]}'", ("--id", IDS[0])),
    ],
)
def test_the_advice_on_options_works(bidglass, source, advice, following):
    bidglass("check", source, "--bid", 1, "red S").refused(advice)
    assert bidglass("check", source, "--bid", 1, "red S", *following).out.startswith("Fails")


def test_a_command_that_reads_a_file_imports_nothing_slow(tmp_path):
    program = (
        "import sys\nfrom bidglass._cli import main\ntry: main()\nfinally: print(*sys.modules)"
    )
    words = [sys.executable, "-c", program, "boards", "export", IDS[0]]
    loaded = set(subprocess.run(words, capture_output=True, text=True, check=True).stdout.split())
    assert not loaded & {"rich", "PIL", "serial", "babel", "pydantic", "importlib.metadata"}


BACKUP = {"settings.0": b"bidglass 1 0 0\n{}", "synced.lib": b"BGL1"}


def zipped(entries):
    with zipfile.ZipFile("b.zip", "w") as archive:
        for name, content in entries.items():
            archive.writestr(name, content)
    return Path("b.zip")


@pytest.mark.parametrize("folder", ["data\\", "backup/data/", "My backup\\DATA\\", "./data/", ""])
def test_a_backup_that_was_zipped_again(bidglass, folder):
    left = {"__MACOSX/data/._settings.0": b"x", ".DS_Store": b"x", "backup/": b""}
    entries = {folder + name: content for name, content in BACKUP.items()}
    assert (
        load_backup(zipped(entries | left | {"backup/format": b"bidglass backup 1\r\n"})) == BACKUP
    )


@pytest.mark.parametrize(
    ("entries", "message"),
    [
        ({"format": b"bidglass backup 1\n", "data/settings.txt": b"x"}, "Nothing was changed"),
        ({"server.log": b"started"}, "Nothing was changed"),
        ({"a/data/settings.0": b"bidglass ", "b/data/settings.0": b"bidglass "}, "twice"),
        ({"x/format": b"bidglass backup 2\n"} | BACKUP, "Update Bidglass"),
    ],
)
def test_what_is_no_backup_touches_nothing(bidglass, entries, message):
    bidglass("restore", zipped(entries), *NO_PICO).refused(message)
