import base64
import contextlib
import json
import struct
import zlib

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidglass._formats.folder.scan import scan_folder, shipped
from bidglass._formats.library import Item, pack_library, unpack_library
from bidglass._formats.pins import parse_pins
from bidglass._formats.race.track_file import TrackFile, load_track, parse_track, write_track
from bidglass._formats.robots import driftingdroids, sides
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.positions import load_positions, parse_positions
from bidglass._messages.errors import UserError
from shared_rules.race.track import random_track
from shared_rules.rng import Rng
from shared_rules.robots.board import COLOR_NAMES, SHAPE_NAMES, cell_at
from shared_rules.robots.packed import pack_position, unpack_position
from shared_rules.stored.profiles import PROFILES
from tests.support.boards import CORNER, position
from tests.support.generated import odd_position, printed_position
from tests.support.oracle import Puzzle
from tests.support.reference import DATA, needs_reference

GAME_ID = "0765+41+2E21BD0F+1C"
ASP = "% four by four\ndim(1). dim(2). dim(3). dim(4).\nbarrier(2,1,east).\n"
ASP += "pos(red,1,1). pos(blue,4,4).\ntarget(red,2,4). length(2).\n"
JSON = json.dumps({
    "id": "one", "walls": sides.board_of(["1A", "2A", "3A", "4A"]).walls.hex()[1::2],
    "robots": {"red": [0, 0], "blue": [3, 3]}, "target": {"x": 4, "y": 1, "color": "red"},
}) + "\n"  # fmt: skip
TRACK = "name: Short\n. . .\no % #\n~ + .\n"
DUMP = driftingdroids.write_dump(driftingdroids.read_id(GAME_ID))
WAYS_OF_SAVING = {
    "crlf": lambda text: text.replace("\n", "\r\n").encode(),
    "cr": lambda text: text.replace("\n", "\r").encode(),
    "bom": lambda text: text.encode("utf-8-sig"),
    "utf-16": lambda text: text.encode("utf-16"),
    "upper": lambda text: text.upper().encode(),
    "blank lines": lambda text: text.replace("\n", " \n\n").encode(),
    "indented": lambda text: (
        text.replace("\n", "\n  ").encode() if text[0] == "\n" else f"  {text}".encode()
    ),
    "title": lambda text: f"Café games: Friday night\n\n{text}".encode("cp1252"),
}
seeds = st.integers(0, 10**6)


def parsed(text):
    return parse_positions(text, "f", "f")[0].position


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
@pytest.mark.parametrize(
    "text", [CORNER, ASP, JSON, GAME_ID + "\n"], ids=["board", "asp", "json", "id"]
)
def test_a_position_reads_the_same_however_it_is_saved(text, way, tmp_path):
    (path := tmp_path / "file").write_bytes(WAYS_OF_SAVING[way](text))
    (entry,) = load_positions(str(path))
    assert pack_position(entry.position) == pack_position(parsed(text))


@pytest.mark.parametrize("way", WAYS_OF_SAVING)
def test_a_track_reads_the_same_however_it_is_saved(way, tmp_path):
    (path := tmp_path / "file").write_bytes(WAYS_OF_SAVING[way](TRACK))
    assert load_track(path).track.spaces == b"~+.o%#..."


@given(seeds)
def test_a_board_survives_its_text_and_its_packed_form(seed):
    original = odd_position(seed) if seed % 2 else printed_position(seed, barriers=True)
    for twin in (
        parsed(write_board(Entry("x", original))),
        unpack_position(pack_position(original)),
    ):
        assert (twin.robots, twin.target, vars(twin.board)) == (
            original.robots,
            original.target,
            vars(original.board),
        )


@given(seeds)
def test_a_printed_position_survives_export(seed):
    original = printed_position(seed, 4 + seed % 2)
    for text in (driftingdroids.write_id(original), driftingdroids.write_dump(original)):
        assert pack_position(parsed(text)) == pack_position(original)


@given(seeds)
def test_a_track_survives_its_text(seed):
    track = random_track(3 + seed % 6, 2 + seed % 99, Rng(seed))
    assert parse_track(write_track(TrackFile("x", track)), "f", "f").track.spaces == track.spaces


@pytest.mark.parametrize(
    "text", [CORNER, ASP, JSON, GAME_ID, DUMP, TRACK, "base: 5way\nbuzzer: 2\n"], ids=range(7)
)
@given(data=st.data())
def test_a_damaged_file_is_read_or_refused_and_never_crashes(text, data):
    for _ in range(data.draw(st.integers(1, 3))):
        at, cut = data.draw(st.integers(0, len(text))), data.draw(st.integers(0, 9))
        text = (
            text[:at]
            + data.draw(st.text('+-| \n\t.,:()[]{}"#@/RrgSo019İé²', max_size=4))
            + text[at + cut :]
        )
    for read in (parse_positions, parse_track, lambda text, source, _: parse_pins(text, source)):
        with contextlib.suppress(UserError):
            read(text, "f", "f")


def _dump_of(stream, size):
    text = base64.b64encode(struct.pack(">I", size) + stream).decode()
    return f"!DriftingDroids_game!{zlib.crc32(text.encode()):08X}!{text}!"


@given(st.integers(0, 1100), st.binary(min_size=1, max_size=4))
def test_a_dump_with_a_right_checksum_and_wrong_content_never_crashes(at, junk):
    content = driftingdroids._inflate(DUMP)
    content = content[: at % 40 if at % 2 else at] + junk + content[at + len(junk) :]
    with contextlib.suppress(UserError):
        parsed(_dump_of(zlib.compress(content), len(content)))


def test_a_zlib_bomb_is_refused():
    with pytest.raises(UserError, match="larger than any"):
        parsed(_dump_of(zlib.compress(bytes(50_000_000), 9), 1000))


def test_an_oversized_file_is_refused(tmp_path):
    with (path := tmp_path / "huge.board").open("wb") as file:
        file.truncate(2**30)
    with pytest.raises(UserError, match="over the limit"):
        load_positions(str(path))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("| B ", "| X ", "line 6, column 11: 'x' means nothing"),
        ("| B ", "| R ", "line 6, column 11: the red robot is placed twice"),
        ("g^ |", "g^| ", "line 8, column 8: '\\|' means nothing"),
        ("+   +---+", "+   +-- +", "line 9, column 6: between two posts"),
        ("ro |", "ro  |", "line 10, column 18: this line is longer"),
        ("red circle", "red square", "line 2, column 9: the board has 0 targets"),
        ("red circle", "red E1", "off the 4x4 board"),
        ("red circle", "green triangle", "that robot is missing"),
        (
            "ro |\n+---+---+---+---+",
            "ro |\n+---+---+---+---+\ngoal: red A1",
            "start this line with",
        ),
        ("target:", "traget:", "Did you mean 'target'"),
        ("target: red circle", "format: bidglass board 2", "Update Bidglass"),
        ("target: red circle", "sides: 1A 2A 3A 4A", "sides or a drawing"),
    ],
)
def test_errors_name_the_place_and_the_cause(old, new, message):
    with pytest.raises(UserError, match=message):
        position(CORNER.replace(old, new))


def test_a_mistyped_top_row_is_no_title():
    with pytest.raises(UserError, match="line 1, column 3: 'x' is no space"):
        parse_track("..x\n...\n...", "f", "f")


def test_asp_counts_from_one_and_sets_both_sides_of_a_wall():
    puzzle = Puzzle.from_position(parsed(ASP))
    assert (puzzle.robots, puzzle.target) == ({"red": (0, 0), "blue": (3, 3)}, (1, 3))
    assert {(1, 0, "E"), (2, 0, "W")} <= puzzle.walls and puzzle.shortest() == 2


def test_a_board_can_be_four_side_names():
    with_barriers, without = (
        parsed(f"sides: 1d, 2a, 3a, 4a\n{line}") for line in ("", "barriers: no")
    )
    assert (
        len(with_barriers.board.targets),
        len(with_barriers.board.barriers),
        without.board.barriers,
    ) == (17, 2, {})


def test_own_pins():
    profile = parse_pins(
        "My box\nbase: analog\nsda: GP2 # moved\nscl: 3\nup: 6\ndown: 7\nleft: 8\nright: 9\nrotated: yes",
        "f",
    )
    expected = PROFILES["5way"] | {
        "bus": 1,
        "sda": 2,
        "scl": 3,
        "up": 6,
        "down": 7,
        "left": 8,
        "right": 9,
        "rotated": True,
    }
    assert profile == expected


@pytest.mark.parametrize(
    ("text", "reset"),
    [
        ("reset: 6", 6),
        ("base: picoboy\nreset: 11", 11),
        ("base: picoboy\ndc: 11", 9),
        ("base: picoboy\nsda: 20\nscl: 21", None),
    ],
)
def test_a_reset_pin_goes_with_either_bus(text, reset):
    assert parse_pins(text, "f").get("reset") == reset


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("buzzer: 4", "both use GP4"),
        ("x: 5", "26, 27, 28"),
        ("sda: 2", "different buses"),
        ("up: 1", "give all of"),
        ("sck: 2\nmosi: 3\ndc: 6\ncs: 7", "needs its reset pin"),
        ("reset: 4", "both use GP4"),
    ],
)
def test_impossible_pins(text, message):
    with pytest.raises(UserError, match=message):
        parse_pins(text, "f")


def test_a_damaged_item_costs_only_itself():
    items = sorted(shipped("boards"), key=lambda item: item.kind)
    content = bytearray(pack_library(items))
    content[-1] ^= 1
    assert unpack_library(bytes(content)) == (items[:-1], 1)
    assert unpack_library(b"junk") == ([], 1)


def test_every_kind_of_item_comes_back_as_a_file(tmp_path):
    items = shipped("boards") + shipped("sections")
    for number, (suffix, text) in enumerate(map(Item.as_file, items)):
        (tmp_path / f"{number}{suffix}").write_text(text)
    assert scan_folder(tmp_path).items == items


@needs_reference
def test_every_driftingdroids_entry_imports_to_its_position():
    for record in map(json.loads, (DATA / "driftingdroids.jsonl").read_text().splitlines()):
        for text in filter(None, (record.get("game_id"), record["dump"])):
            assert Puzzle.from_position(parsed(text)).facts() == Puzzle.from_json(record).facts()


@needs_reference
def test_our_sides_are_the_printed_ones():
    for quadrant in json.loads((DATA / "quadrants.json").read_text())["quadrants"]:
        side = sides.side(quadrant["id"])
        targets = {
            (cell_at(t["x"], t["y"]), COLOR_NAMES.index(t["color"]), SHAPE_NAMES.index(t["shape"]))
            for t in quadrant["targets"]
        }
        barriers = {
            cell_at(b["x"], b["y"]): (COLOR_NAMES.index(b["color"]), "/\\".index(b["slope"]))
            for b in quadrant["barriers"]
        }
        assert (set(side.targets), side.barriers) == (targets, barriers)
    for record in map(json.loads, (DATA / "positions.jsonl").read_text().splitlines()[:200]):
        assert sides.board_of(record["quadrants"]).walls.hex()[1::2] == record["walls"]
