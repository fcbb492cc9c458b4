"""Positions as JSON: one object a line, one indented object, or a list of them."""

import json
import re
from collections.abc import Iterator
from typing import Any

from bidglass._errors import UserError
from bidglass._formats import notation
from bidglass._formats.board_file import Entry
from bidglass._formats.text import Line
from shared_rules.robots.board import NO_ROBOTS, Board, Position

START = re.compile(r"^[ \t\ufeff]*(?=\{|\[\s*\{)", re.MULTILINE)
_BETWEEN = re.compile(r"[\s,`\[\]\ufeff\x1a]*")


def _object(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found = {key.strip().lower(): value for key, value in pairs}
    if len(found) < len(pairs):
        raise ValueError("a key is given twice")
    return found


def _whole(value: Any) -> int:
    if isinstance(value, str) and re.fullmatch(r"\s*[0-9]{1,3}\s*", value):
        return int(value)
    if isinstance(value, bool) or not isinstance(value, int | float) or value % 1:
        raise UserError("a cell is two whole numbers from 0 to 15, like [3, 8]. Correct it.")
    return int(value)


def _board(walls: Any) -> Board:
    digits = "".join(walls.split()) if isinstance(walls, str) else ""
    if not re.fullmatch(r"[0-9a-fA-F]{256}", digits):
        raise UserError('"walls" must be 256 hex digits in quotes, one for each cell.')
    board = Board()
    for cell, digit in enumerate(digits):
        if digit != "0":
            for side in range(4):
                if int(digit, 16) >> side & 1:
                    board.add_wall(cell, side)
    return board


def _position(record: dict[str, Any]) -> Position:
    board, listed, target = _board(record.get("walls")), record.get("robots"), record.get("target")
    if not isinstance(listed, dict) or not listed:
        raise UserError('"robots" must map colours to cells, like {"red": [3, 8]}.')
    robots: tuple[int, ...] = NO_ROBOTS
    for name, cell in listed.items():
        if not isinstance(cell, list) or len(cell) != 2:
            raise UserError('each robot needs a cell [x, y], like {"red": [3, 8]}.')
        at = notation.checked_cell(board, _whole(cell[0]), _whole(cell[1]))
        robots = notation.add_robot(board, robots, notation.parse_color(name), at)
    if not isinstance(target, dict) or not {"x", "y", "color"} <= target.keys():
        raise UserError('"target" must be like {"x": 3, "y": 8, "color": "red"}.')
    at = notation.checked_cell(board, _whole(target["x"]), _whole(target["y"]))
    position = Position(
        board, robots, (at, notation.parse_color(str(target["color"]), vortex=True))
    )
    notation.check_target(position)
    return position


def read_json(text: str, source: str) -> Iterator[Entry]:
    """Anything above the first object is taken for a title."""
    text = re.sub(r"\r*\n|\r", "\n", text).replace("\xa0", " ")
    decoder, start = json.JSONDecoder(object_pairs_hook=_object), START.search(text)
    at, counted, number, index = start.end() if start else 0, 0, 1, 0
    while (gap := _BETWEEN.match(text, at)) and (at := gap.end()) < len(text):
        number, counted, index = number + text.count("\n", counted, at), at, index + 1
        line = Line(source, number, "")
        try:
            record, at = decoder.raw_decode(text, at)
            if not isinstance(record, dict):
                raise UserError("a position is a JSON object in { }. Remove anything else.")
            name = record.get("id")
            yield Entry(f"#{index}" if name is None else str(name), _position(record))
        except json.JSONDecodeError as error:
            problem = f"this is not JSON ({error.msg}). Correct or remove it."
            raise Line(source, error.lineno, "").error(problem, error.colno - 1) from None
        except (ValueError, RecursionError) as error:
            raise line.error(f"this JSON cannot be read ({str(error)[:40]}). Correct it.") from None
        except UserError as error:
            raise line.error(str(error)) from None
