"""Reading text off a display's pixels, so that tests see only what a player sees."""

from functools import lru_cache

from bidglass._formats.font import glyphs
from bidglass._sim.screen import as_braille, columns

CAP_HEIGHT = 6


def _template(text, scale):
    bits = b"\0".join(glyphs()[ord(letter)] for letter in text)
    tall = (
        sum(((1 << scale) - 1) << scale * row for row in range(CAP_HEIGHT) if column >> row & 1)
        for column in bits
    )
    return [column for column in tall for _ in range(scale)]


@lru_cache(maxsize=12)
def _bands(pixels, scale):
    """Each horizontal band of a line's height, as a string with a character for each column."""
    mask, bits = (1 << CAP_HEIGHT * scale) - 1, columns(pixels)
    return "\U0010ffff".join(
        "".join([chr(column >> y & mask) for column in bits]) for y in range(59)
    )


def shows(pixels, text, highlighted=False):
    """Whether the text is there, in any size, dark on light or (unless `highlighted`) as usual."""
    for scale in (1, 2, 3):
        template, mask = _template(text, scale), (1 << CAP_HEIGHT * scale) - 1
        for flip in (mask,) if highlighted else (0, mask):
            if "".join(chr(column ^ flip) for column in template) in _bands(pixels, scale):
                return True
    return False


def drawn(pixels):
    return "\n" + "\n".join(as_braille(pixels))
