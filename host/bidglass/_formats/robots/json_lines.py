"""Positions as JSON: one object a line, one indented object, or a list of them."""

import json
import re
from typing import Any

from bidglass._formats.fields import is_near
from bidglass._formats.lines import Line, Suspicion, account_for, cleaned
from bidglass._formats.patterns import pattern
from bidglass._formats.robots import notation
from bidglass._formats.robots.board_lines import suspect_board_line
from bidglass._formats.robots.entry import FORMATS_READ, Entry
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from shared_rules.robots.board import COLOR_NAMES, NO_ROBOTS, Board, Position
from shared_rules.robots.moves import in_play

LOOKS_LIKE_JSON = pattern(
    r'^[ \t]*(\[\s*)?\{\s*(["\u201c\u201e\x27]|$)|"walls"\s*:', re.MULTILINE | re.IGNORECASE
)
_BETWEEN = pattern(r"[\s,`\[\]]*")
_STRING_OR_COMMENT = pattern(r'("(?:[^"\\\n]|\\.)*"?)|#.*')
_PART_OF_A_POSITION = pattern(
    r"""["'](id|walls|robots|target)["']\s*:|"\s*:\s*["\[{]|\{\s*("|$)|[0-9a-f]{64}""", re.I
)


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
    if not isinstance(walls, str):
        raise UserError(
            f'this JSON is not ours, which has "walls" as 256 hex digits. {FORMATS_READ}'
        )
    digits = "".join(walls.split())
    if not re.fullmatch(r"[0-9a-fA-F]{256}", digits):
        raise UserError('"walls" must be 256 hex digits in quotes, one for each cell.')
    board = Board()
    for cell, walled in enumerate(bytes.fromhex("0" + "0".join(digits))):
        if missing := walled & ~board.walls[cell]:
            for side in range(4):
                if missing >> side & 1:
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


def _entry(record: dict[str, Any], index: int, line: Line) -> Entry:
    with line.blamed():
        position = _position(record)
    if "id" not in record:
        for key in [key for key in record if is_near(key, "id")][:1]:
            line.warn(f'{shorten(key)} is passed over. If it gives the name, write "id".')
    name = record.get("id")
    return Entry(f"#{index}" if name is None else str(name), position, line=line)


def _malformed(error: json.JSONDecodeError, start: Line) -> UserError:
    """What is missing at the end of a line is noticed on the next."""
    text, at = error.doc, error.pos
    before = len(text[:at].rstrip())
    if "\n" in text[before:at] and ("delimiter" in error.msg or text[at : at + 1] in "{"):
        at = before
    line = Line(start.source, text.count("\n", 0, at) + 1, "")
    begun = (
        "" if line.number == start.number else f" in the object that starts on line {start.number}"
    )
    problem = f"this is not JSON ({error.msg}{begun}). Correct or remove it."
    if text[at : at + 1] in ("\u201c", "\u201d", "\u201e", "'"):
        problem = 'JSON needs straight double quotes. Replace each of these with ".'
    elif "control character" in error.msg:
        problem = "a text in quotes is broken by a line's end or a tab. Keep each on one line."
    return line.error(problem, at - text.rfind("\n", 0, at) - 1)


def _suspect(line: Line) -> Suspicion | None:
    if _PART_OF_A_POSITION.search(line.text):
        return Suspicion(
            "a position starts with { and ends with }. Add that, or remove what is around it."
        )
    return suspect_board_line(line)


def read_json(text: str, source: str) -> list[Entry]:
    text = _STRING_OR_COMMENT.sub(lambda match: match[1] or "", cleaned(text))
    decoder = json.JSONDecoder(object_pairs_hook=_object)
    records: list[tuple[dict[str, Any], Line]] = []
    left_over: list[Line] = []
    at, counted, number = 0, 0, 1
    while (gap := _BETWEEN.match(text, at)) and (at := gap.end()) < len(text):
        number, counted = number + text.count("\n", counted, at), at
        line = Line(source, number, "")
        if text[at] != "{":
            end = text.find("\n", at) % (len(text) + 1)
            left_over.append(Line(source, number, text[at:end].rstrip()))
            at = end
            continue
        try:
            record, at = decoder.raw_decode(text, at)
        except json.JSONDecodeError as error:
            account_for(left_over, (), _suspect)  # Such a line may have misled the decoder.
            raise _malformed(error, line) from None
        except (ValueError, RecursionError) as error:
            raise line.error(f"this JSON cannot be read ({str(error)[:40]}). Correct it.") from None
        records.append((record, line))
    account_for(left_over, [line for _, line in records], _suspect)
    return [_entry(record, index, line) for index, (record, line) in enumerate(records, 1)]


def write_json(entry: Entry) -> str:
    """A small board lies at the top left, and the other cells are blocked."""
    position = entry.position
    if position.board.barriers:
        raise UserError("JSON holds no barriers. Add --no-barriers to leave them out.")
    assert position.target
    cells, (target, color) = position.robots, position.target
    return json.dumps(
        {
            "id": entry.name,
            "walls": position.board.walls.hex()[1::2],
            "robots": {COLOR_NAMES[n]: [cells[n] & 15, cells[n] >> 4] for n in in_play(cells)},
            "target": {"x": target & 15, "y": target >> 4, "color": COLOR_NAMES[color]},
        }
    )
