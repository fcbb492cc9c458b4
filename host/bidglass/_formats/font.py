"""The handheld's font, from its drawing in data/font.txt."""

import re
import struct
from functools import cache
from importlib.resources import files

from handheld.ui.icons import GLYPHS


@cache
def glyphs() -> dict[int, bytes]:
    """Each glyph's columns, the top pixel in bit 0."""
    text = (files("bidglass") / "data" / "font.txt").read_text("utf-8")
    found = {}
    for block in re.sub(r"(?m)^;.*\n", "", text).strip().split("\n\n"):
        names, *rows = (line.split() for line in block.strip().splitlines())
        for name, *drawing in zip(names, *rows, strict=True):
            code = ord(name) if len(name) == 1 else int(name, 16)
            columns = zip(*drawing, strict=True)
            found[code] = bytes(sum((dot == "#") << y for y, dot in enumerate(c)) for c in columns)
    return found


def packed_font() -> bytes:
    """As handheld/ui/canvas.py reads it."""
    drawn = [glyphs().get(code, b"") for code in range(GLYPHS)]
    offsets = [2 * (GLYPHS + 1)]
    for columns in drawn:
        offsets.append(offsets[-1] + len(columns))
    return struct.pack(f"<{len(offsets)}H", *offsets) + b"".join(drawn)
