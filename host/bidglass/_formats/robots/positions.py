"""Whatever a user gives as a position: a file in any format or its text, a game ID, a dump or four sides."""

import os
import re
from pathlib import Path

from bidglass._formats.lines import cleaned
from bidglass._formats.patterns import pattern
from bidglass._formats.robots import asp, driftingdroids, json_lines, sides
from bidglass._formats.robots.board_file import read_board
from bidglass._formats.robots.driftingdroids_file import (
    LOOKS_LIKE_DRIFTINGDROIDS,
    ids_in,
    read_ids_and_dumps,
)
from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import LARGEST_FILE, SMALL_FILE, name_of, read_text, shorten, stem_of
from bidglass._messages.errors import UserError
from shared_rules.robots.board import Position
from shared_rules.robots.moves import in_play

_FOUR_SIDES = pattern(r"\s*(\d[a-z]\b[\s,]*){2,}", re.IGNORECASE)
_OUR_FORMAT = pattern(r"^[^\w\n]*format\W{1,9}bidglass\s", re.IGNORECASE | re.MULTILINE)
_OUR_BOARD = pattern(r"^[ \t]*(\+[^\w+\n]+){3}|^[^\w\n]*sides\s*[:=]", re.IGNORECASE | re.MULTILINE)
_A_FILES_TEXT = pattern(r'[\r\n]|^\[?\s*\{\s*"|^sides\s*:|\bdim\s*\(\s*\d.*\.$', re.IGNORECASE)
_A_PATH = pattern(r"[/\\]|\.\w+$")


def parse_positions(text: str, source: str, name: str) -> list[Entry]:
    """The format is told from the content, its comments aside."""
    code = asp.without_comments(cleaned(text))[0]
    is_ours = _OUR_FORMAT.search(code)
    may_be_json = not is_ours and json_lines.LOOKS_LIKE_JSON.search(code)
    if may_be_json and (entries := json_lines.read_json(text, source)):
        return entries
    if len(text) > SMALL_FILE:
        raise UserError(
            f"{source} is over the limit of {SMALL_FILE // 1024} KB. Is it the right file?"
        )
    if not (is_ours or _OUR_BOARD.search(code)):
        if asp.LOOKS_LIKE_ASP.search(code):
            return [Entry(name, asp.read_asp(text, source))]
        may_be = LOOKS_LIKE_DRIFTINGDROIDS.search("".join(code.split())) or ids_in(code)
        if may_be and (entries := read_ids_and_dumps(text, source, name)):
            return entries
    return [read_board(text, source, name)]


def load_positions(argument: str) -> list[Entry]:
    if not os.path.exists(argument):
        if _A_FILES_TEXT.search(argument.strip()):
            return parse_positions(argument, "the text", "imported")
        if driftingdroids.DUMP_MARK in "".join(argument.split()):
            return parse_positions(argument, "the dump", "imported")
        if len(argument) < 200 and ids_in(argument) and not _A_PATH.search(argument):
            return read_ids_and_dumps(argument, shorten(argument), "imported") or _in_file(argument)
        if len(argument) < 100 and _FOUR_SIDES.fullmatch(argument):
            names = sides.parse_sides(argument)
            return [Entry(" ".join(names), Position(sides.board_of(names)))]
    return _in_file(argument)


def _in_file(name: str) -> list[Entry]:
    return parse_positions(read_text(Path(name), LARGEST_FILE), name_of(name), stem_of(name))


def rounds_of(entries: list[Entry]) -> list[Entry]:
    """What can be solved: each position, and each puzzle of a pack."""
    rounds = []
    for entry in entries:
        puzzles = [
            Entry(f"{entry.name} {n}", puzzle) for n, (puzzle, _) in enumerate(entry.puzzles, 1)
        ]
        rounds += puzzles or [entry]
    return rounds


def require_round(entry: Entry) -> None:
    if not in_play(entry.position.robots):
        raise UserError(
            f'{shorten(entry.name)} has no robots. Draw them in, or add --robots "red A1, ...".'
        )
    if not entry.position.target:
        raise UserError(
            f'{shorten(entry.name)} has no target. Add a target: line, or --target "red C4".'
        )


def select(entries: list[Entry], wanted: str | None) -> Entry:
    matching = [entry for entry in entries if wanted in (None, entry.name)]
    if len(matching) == 1:
        return matching[0]
    example = shorten(entries[0].name)
    if wanted is None:
        raise UserError(
            f"there are {len(entries)} positions. Pick one with --id, like --id {example}."
        )
    raise UserError(
        f"{len(matching)} positions are named {shorten(wanted)}. The first in the file is {example}."
    )
