"""Reading text off a display's pixels, so that tests see only what a player sees."""

from array import array
from functools import cache, lru_cache

from bidglass._formats.font import ASCENT, glyphs
from bidglass._sim.screen import as_braille, columns

CAP_HEIGHT = 6


@cache
def _template(text, scale, rows):
    bits = [column for letter in text for column in (*glyphs()[ord(letter)], 0)][:-1]
    first = ASCENT + CAP_HEIGHT - rows
    tall = (
        sum(((1 << scale) - 1) << scale * row for row in range(rows) if column >> first + row & 1)
        for column in bits
    )
    return [column for column in tall for _ in range(scale)]


def _words(values):
    """The top bit keeps a match from starting in the middle of a word."""
    return array("I", [value | 1 << 31 for value in values]).tobytes()


@lru_cache(maxsize=24)
def _bands(pixels, height):
    """Each horizontal band of that height, with a word for each column."""
    mask, bits = (1 << height) - 1, columns(pixels)
    return b"\0\0\0\0".join(_words([each >> y & mask for each in bits]) for y in range(65 - height))


def shows(pixels, text, highlighted=False):
    """Whether the text is there, in any size, dark on light or (unless `highlighted`) as usual."""
    has_accents = any(column & 3 for letter in text for column in glyphs()[ord(letter)])
    rows = CAP_HEIGHT + ASCENT * has_accents
    for scale in (1, 2, 3):
        template, mask = _template(text, scale, rows), (1 << rows * scale) - 1
        for flip in (mask,) if highlighted else (0, mask):
            if _words([column ^ flip for column in template]) in _bands(pixels, rows * scale):
                return True
    return False


def drawn(pixels):
    return "\n" + "\n".join(as_braille(pixels))
