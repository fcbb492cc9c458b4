"""The handheld's font, from its drawing in data/font.txt."""

import struct
import unicodedata
from functools import cache
from itertools import zip_longest

from bidglass._formats.text import DATA

ASCENT = 2  # rows above the capitals, for accents

_Columns = tuple[int, ...]
_ROW_0, _ROW_6 = 1 << ASCENT, 1 << (ASCENT + 6)
_DOTLESS_I = 0x131
_DIRECT = 128  # the handheld finds these codes by index, without a search
_SENTINEL = 0xFFFF
_LIFT_SHIFT = 14


@cache
def glyphs() -> dict[int, tuple[int, ...]]:
    """Each code point's columns, with row -ASCENT in bit 0."""
    text = (DATA / "font.txt").read_text("utf-8")
    found: dict[int, _Columns] = {}
    lists: dict[str, list[str]] = {"compose:": [], "alike:": []}
    for block in text.split("\n\n"):
        lines = [line.split() for line in block.splitlines() if line and line[0] != ";"]
        while lines and lines[0][0] in lists:
            kind, *names = lines.pop(0)
            lists[kind] += names
        if lines:
            found |= _drawn(lines)
    for code in map(_code, lists["compose:"]):
        if code not in found:
            found[code] = _composed(code, found)
    for pair in lists["alike:"]:
        code, model = map(_code, pair.split("="))
        found.setdefault(code, found[model])
    # The drawing code cannot overstrike, so a lone accent would only cost memory.
    return {code: glyph for code, glyph in found.items() if not unicodedata.combining(chr(code))}


def packed_font() -> bytes:
    """As handheld/ui/canvas.py reads it: a count, (code, place) entries, a sentinel, the columns.

    A place is the offset of a glyph's first column, with the lift in its top two bits. Bit 0 of a
    column is row -lift, which lets a byte hold any 8 of the 10 rows.
    """
    font = dict.fromkeys(range(_DIRECT), ()) | glyphs()
    start = 2 + 4 * (len(font) + 1)
    table, body = struct.pack("<H", len(font)), b""
    for code, columns in sorted(font.items()):
        lift = _lift(columns)
        table += struct.pack("<HH", code, (start + len(body)) | lift << _LIFT_SHIFT)
        body += bytes(column >> (ASCENT - lift) for column in columns)
    return table + struct.pack("<HH", _SENTINEL, start + len(body)) + body


def _code(name: str) -> int:
    return ord(name) if len(name) == 1 else int(name, 16)


def _drawn(lines: list[list[str]]) -> dict[int, _Columns]:
    top = 0
    if lines[0][0] == "top:":
        top, lines = int(lines[0][1]), lines[1:]
    return {
        _code(name): tuple(
            sum((dot == "#") << y for y, dot in enumerate(column, ASCENT + top))
            for column in zip(*rows, strict=True)
        )
        for name, *rows in zip(*lines, strict=True)
    }


def _composed(code: int, drawn: dict[int, _Columns]) -> _Columns:
    letter, mark = map(ord, unicodedata.normalize("NFD", chr(code)))
    accent = drawn[mark]
    above = _ink(accent) < _ROW_0
    base = drawn[_DOTLESS_I if above and letter == ord("i") else letter]
    if above and not _ink(base) & _ROW_0:
        # On a small letter a flat accent comes down a row and still has a gap. Any other gives
        # up its gap only over a descender, where the glyph would span 9 rows.
        flat = _ink(accent).bit_count() == 1
        if flat or _ink(base) & _ROW_6:
            accent = tuple(column << 1 for column in accent)
    narrow, wide = sorted((base, accent), key=len)
    narrow = (0,) * ((len(wide) - len(narrow) + 1) // 2) + narrow
    columns = [a | b for a, b in zip_longest(narrow, wide, fillvalue=0)]
    # An accent's padding places it, and must not widen a narrow letter.
    inked = [x for x, column in enumerate(columns) if column]
    return tuple(columns[inked[0] : inked[-1] + 1])


def _ink(columns: _Columns) -> int:
    """The rows that have a pixel."""
    rows = 0
    for column in columns:
        rows |= column
    return rows


def _lift(columns: _Columns) -> int:
    ink = _ink(columns)
    return next((ASCENT - bit for bit in range(ASCENT) if ink >> bit & 1), 0)
