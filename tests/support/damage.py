"""A valid file of each format, the ways to damage one of its lines, and the verdict on a reader."""

import json
import re
from collections.abc import Callable
from dataclasses import dataclass

from bidglass._formats.lines import warnings_to
from bidglass._formats.pins import parse_pins
from bidglass._formats.race.track_file import parse_track
from bidglass._formats.robots import driftingdroids, sides
from bidglass._formats.robots.positions import parse_positions
from bidglass._formats.roster.roster_file import parse_roster
from bidglass._formats.text import DATA
from bidglass._messages.errors import UserError
from shared_rules.robots.moves import in_play
from tests.support.boards import CORNER

PREFIXES = (
    "x",
    "x ",
    "1. ",
    "2) ",
    "- ",
    "> ",
    "* ",
    "note: ",
    "hello ",
    " ",
    "\t",
    '"',
    "// ",
    "0",
)
IDS = ("0765+41+2E21BD0F+1C", "0765+41+2E21BD0E+1C", "0765+41+2E20BD0F+1C")
DUMPS = [driftingdroids.write_dump(driftingdroids.read_id(each)) for each in IDS[:2]]


def _facts_of(position):
    board = position.board
    walls = [(cell, side) for cell in range(256) for side in range(4) if board.has_wall(cell, side)]
    robots = [(robot, position.robots[robot]) for robot in in_play(position.robots)]
    marks = {"targets": board.targets, "barriers": list(board.barriers.items())}
    return marks | {
        "walls": walls,
        "robots": robots,
        "target": [position.target] * bool(position.target),
    }


def positions(text):
    """Like the readers below, it gives a list of what it found for each kind of thing."""
    found = {"names": [], "puzzles": []}
    for entry in parse_positions(text, "f", ""):
        found["names"] += [entry.name] * bool(entry.name.strip(" #12"))
        found["puzzles"] += [length for _, length in entry.puzzles]
        for position in (entry.position, *(puzzle for puzzle, _ in entry.puzzles)):
            for kind, facts in _facts_of(position).items():
                found.setdefault(kind, []).extend(facts)
    return found


def track(text):
    file = parse_track(text, "f", "")
    kind = [file.is_section] * file.is_section
    return {"names": [file.name] * bool(file.name), "spaces": list(file.track.spaces), "kind": kind}


def side(text):
    board = sides.read_side(text, "f")
    return {"walls": list(board.walls), "targets": board.targets, "barriers": list(board.barriers)}


def pins(text):
    return {"pins": sorted(parse_pins(text, "f").items())}


def players(text):
    return {"names": list(parse_roster(text, "f"))}


def _json(name, red):
    walls = sides.board_of(["1A", "2A", "3A", "4A"]).walls.hex()[1::2]
    robots, target = {"red": red, "blue": [3, 3]}, {"x": 4, "y": 1, "color": "red"}
    return json.dumps({"id": name, "walls": walls, "robots": robots, "target": target}) + "\n"


@dataclass(frozen=True)
class Sample:
    read: Callable
    text: str

    @property
    def lines(self):
        return self.text.strip("\n").split("\n")


_PUZZLES = "".join(
    f"puzzle: red {cell}, blue C2; target red circle; 12 moves\n" for cell in ("B1", "C1")
)
SAMPLES = {
    "board": Sample(positions, f"format: bidglass board 1\nname: Back yard{CORNER}robots: green B1, yellow C1"),
    "bare board": Sample(positions, CORNER.replace("target: red circle", "robots: green B1") + "target: red D4"),
    "printed board": Sample(
        positions,
        "barriers: no\nname: Plain\nsides: 1D 2B 3C 4A\nrobots: red A1, green P1, blue A16\ntarget: red circle",
    ),
    "pack": Sample(positions, f"{_PUZZLES}name: Two{CORNER}{_PUZZLES}".replace("target: red circle\n", "")),
    "side": Sample(side, (DATA / "sides" / "1D.side").read_text("utf-8")),
    "track": Sample(track, "name: Back yard\n. + . .\no . # .\n# % . ~\n. . . ."),
    "bare track": Sample(track, "o o . o\n# . # o\n. . . .\n. o . #"),
    "packed track": Sample(track, "..o\n#..\no%.\n..."),
    "section": Sample(track, "format: bidglass section 1\n. + . . o\no . # . .\n. . . . ."),
    "pins": Sample(pins, "format: bidglass pins 1\nbase: 5way\nsda: 2\nscl: 3\nbuzzer: GP14\ndriver: sh1106"),
    "bare pins": Sample(pins, "x: 27\ny: 26\nrotated: yes\naddress: 0x3D\nbuzzer: 21"),
    "pins from a base": Sample(pins, "base: picoboy\nbattery: yes"),
    "players": Sample(players, "format: bidglass players 1\nAnn Lee\nJürgen\nMarkéta"),
    "json": Sample(positions, _json("one", [0, 0]) + _json("two", [1, 0]) + _json("three", [2, 0])),
    "asp": Sample(
        positions,
        "barrier(2,1,east).\npos(blue,4,4).\ndim(1..14).\nbarrier(3,3,south). barrier(1,2,east).\n"
        "pos(red,1,1).\ntarget(red,2,4).",
    ),
    "clingo": Sample(
        positions,
        "initial_pos(blue,4,4).\n#const n=14.\ndim(1..n).\nbarrier(2,1,1,0).\npos(red,1,1).\n"
        "available_target(red,moon,2,4).",
    ),
    "ids": Sample(positions, "\n".join(IDS)),
    "dumps": Sample(positions, "\n".join(DUMPS)),
}  # fmt: skip


def damages(line):
    """Every way to wrap it, drop a character, prefix it, or mistype its key."""
    yield from (f"{line[:at]}\n{line[at:]}" for at in range(1, len(line)))
    yield from (line[:at] + line[at + 1 :] for at in range(len(line)))
    yield from (prefix + line for prefix in PREFIXES)
    for key in re.finditer(r"""^[a-z_]+(?=[:(])|(?<=")\w+(?=":)|Drifting""", line):
        for at in range(*key.span()):
            head, letter, tail = line[:at], line[at], line[at + 1 :]
            yield from (head + typed + tail for typed in ("q", "g", "1", letter * 2, letter + " "))
            yield head + tail[0] + letter + tail[1:]


def outcome(read, text):
    """What it read, or None; and its messages."""
    said = []
    try:
        with warnings_to(said.append):
            return read(text), said
    except UserError as error:
        return None, [*said, str(error)]


def verdict(sample, index, damaged):
    """One of "same", "named" and "changed". Anything else fails."""

    def with_line(line):
        lines = sample.lines
        return outcome(sample.read, "\n".join([*lines[:index], line, *lines[index + 1 :]]))

    (whole, nothing_said), (found, said) = with_line(sample.lines[index]), with_line(damaged)
    assert whole and not nothing_said
    if found == whole:
        return "same"
    if "\n#" in damaged or not damaged:
        return "changed"  # into a comment, or a blank line
    named = {int(number) for text in said for number in re.findall(r"line (\d+)", text)}
    if named & set(range(index + 1, index + 2 + damaged.count("\n"))):
        return "named"
    if found is None:
        # The line is valid, and contradicts another; or it has become a comment.
        assert named and _is_valid_alone(sample.lines[index], damaged), (damaged, said)
        return "changed"
    assert found != with_line("")[0], f"{damaged!r} is dropped"
    lost = [kind for kind in whole if kind != "walls" and len(found[kind]) < len(whole[kind])]
    is_open_ended = sample.read is side and len(damaged) < len(sample.lines[index])
    assert is_open_ended or not lost, f"{damaged!r} loses {lost}"
    return "changed"


def _is_valid_alone(line, damaged):
    """A number has lost a digit, or a constant has become a comment or another constant."""
    return line.startswith("#const") or re.sub(r"\d+", "0", line) == re.sub(r"\d+", "0", damaged)
