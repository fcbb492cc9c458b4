"""Whatever a user gives as a position: a file in any format, a game ID, a dump or four sides."""

import os
import re
from collections.abc import Callable
from pathlib import Path

from bidglass._errors import UserError
from bidglass._formats import asp, driftingdroids, json_lines, sides
from bidglass._formats.board_file import Entry, read_board
from bidglass._formats.text import SMALL_FILE, Line, lines_of, read_text, shorten
from shared_rules.robots.board import Position
from shared_rules.robots.moves import in_play

LARGEST_FILE = 8 * 1024 * 1024
_FOUR_SIDES = re.compile(r"\s*(\d[a-z]\b[\s,]*){2,}", re.IGNORECASE)


def _located(read: Callable[[str], Position], text: str, where: str) -> Position:
    try:
        return read(text)
    except UserError as error:
        raise UserError(f"{where}: {error}") from None


def _game_ids(lines: list[Line]) -> list[Entry]:
    entries: list[Entry] = []
    for line in lines:
        if driftingdroids.LOOKS_LIKE_ID.fullmatch(line.text) or (entries and line.text[0] != "#"):
            position = _located(
                driftingdroids.read_id, line.text, f"{line.source}, line {line.number}"
            )
            entries.append(Entry("".join(line.text.upper().split()), position))
    return entries


def parse_positions(text: str, source: str, name: str) -> list[Entry]:
    """The format is told from the content."""
    if json_lines.START.search(text.replace("\r", "\n")):
        return list(json_lines.read_json(text, source))
    if len(text) > SMALL_FILE:
        raise UserError(
            f"{source} is over the limit of {SMALL_FILE // 1024} KB. Is it the right file?"
        )
    dumps = "".join(text.split()).split(driftingdroids.DUMP_MARK)[1:]
    if dumps:
        names = [name if len(dumps) == 1 else f"{name} {index + 1}" for index in range(len(dumps))]
        marked = [driftingdroids.DUMP_MARK + dump for dump in dumps]
        return [
            Entry(n, _located(driftingdroids.read_dump, d, source))
            for n, d in zip(names, marked, strict=True)
        ]
    lines = [line for line in lines_of(text, source) if len(line.text) < 100]
    if not any(line.text.lstrip().startswith("+-") for line in lines):
        if asp.LOOKS_LIKE_ASP.search(text):
            return [Entry(name, asp.read_asp(text, source))]
        if entries := _game_ids(lines):
            return entries
    return [read_board(text, source, name)]


def load_positions(argument: str) -> list[Entry]:
    if not os.path.exists(argument):
        if driftingdroids.DUMP_MARK in "".join(argument.split()):
            return parse_positions(argument, "the dump", "imported")
        if len(argument) < 100 and driftingdroids.LOOKS_LIKE_ID.fullmatch(argument):
            return [
                Entry(
                    argument.strip(), _located(driftingdroids.read_id, argument, shorten(argument))
                )
            ]
        if len(argument) < 100 and _FOUR_SIDES.fullmatch(argument):
            names = sides.parse_sides(argument)
            return [Entry(" ".join(names), Position(sides.board_of(names)))]
    path = Path(argument)
    return parse_positions(read_text(path, LARGEST_FILE), argument, path.stem)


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
