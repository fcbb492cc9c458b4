"""The 128x64 picture. Text flips the pixels under it, so on a filled box it is dark.

A font is a 16-bit offset for each glyph and one for the end, then the glyphs: a byte a column.
"""

import framebuf

from shared_rules.viper import micropython, ptr8

HINT_Y = 57


@micropython.viper
def _write(pixels: ptr8, font: ptr8, text: ptr8, length: int, x: int, y: int, scale: int) -> int:
    """Returns the x after the text. With y at 64 or more, it only measures."""
    for index in range(length):
        code = text[index] << 1
        start = font[code] | font[code + 1] << 8
        end = font[code + 2] | font[code + 3] << 8
        if y >= 64:
            x += (end - start) * scale
            start = end
        while start < end:
            column = font[start]
            start += 1
            if scale > 1:
                tall = 0
                for bit in range(8):
                    if (column >> bit) & 1:
                        tall |= ((1 << scale) - 1) << (bit * scale)
                column = tall
            column = column << (y & 7)
            stop = x + scale
            while x < stop:
                if not x >> 7:
                    at = ((y >> 3) << 7) + x
                    rest = column
                    while rest and at < 1024:
                        if at >= 0:
                            pixels[at] = pixels[at] ^ (rest & 255)
                        rest >>= 8
                        at += 128
                x += 1
        x += scale
    return x


class Canvas:
    """A `scale` is 1, 2 or 3. Capitals are 6 pixels tall, and a line of text takes 8."""

    def __init__(self, font: bytes) -> None:
        self._font = font
        self.pixels = bytearray(1024)
        # box(x, y, width, height, lit)
        self.box = framebuf.FrameBuffer(self.pixels, 128, 64, framebuf.MONO_VLSB).fill_rect

    def clear(self) -> None:
        self.box(0, 0, 128, 64, 0)

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        box = self.box
        box(x, y, width, 1, 1)
        box(x, y + height - 1, width, 1, 1)
        box(x, y, 1, height, 1)
        box(x + width - 1, y, 1, height, 1)

    def glyphs(self, codes: bytes, x: int, y: int, scale: int = 1) -> None:
        _write(self.pixels, self._font, codes, len(codes), x, y, scale)

    def text(self, text: str, x: int, y: int, scale: int = 1) -> int:
        """ASCII and icons only. Returns the x after it."""
        return _write(self.pixels, self._font, text.encode(), len(text), x, y, scale)

    def width(self, text: str, scale: int = 1) -> int:
        return _write(self.pixels, self._font, text.encode(), len(text), 0, 64, scale) - scale

    def centred(self, text: str, y: int, scale: int = 1, middle: int = 64) -> None:
        """Smaller than `scale` if it would not fit."""
        width = self.width(text)
        while scale > 1 and width * scale > 128:
            scale, y = scale - 1, y + 3
        self.text(text, middle - width * scale // 2, y, scale)

    def row(self, text: str, x: int, y: int, end: int = 128) -> None:
        """Text from x, cut to fit. Whatever follows a tab stands at the right end."""
        if "\t" in text:
            text, value = text.split("\t")
            end -= self.width(value)
            self.text(value, end, y)
            end -= 2
        while text and self.width(text) > end - x:
            text = text[:-1]
        self.text(text, x, y)

    def paragraph(self, text: str, x: int, y: int, end: int = 128) -> int:
        """Wraps between words. Returns the y after it."""
        at = x
        for word in text.split(" "):
            if at > x and at + self.width(word) > end:
                at, y = x, y + 8
            at = self.text(word, at, y) + 3
        return y + 8

    def banner(self, text: str) -> None:
        self.box(0, 54, 128, 1, 0)
        self.box(0, 55, 128, 9, 1)
        self.centred(text, 56)
