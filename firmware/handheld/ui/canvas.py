"""The 128x64 picture. Text flips the pixels under it, so on a filled box it is dark.

A font is a 16-bit count; a 16-bit code and place for each glyph and for the end, sorted by code,
with all of ASCII first; then the glyphs, a byte a column. A place is an offset, with the number of
rows that the glyph reaches above the capitals in its top two bits.

Texts are taken apart as bytes: MicroPython looks for every new str among all the names it knows,
which takes a quarter of a millisecond.
"""

# mypy: no-warn-no-return

import framebuf

from shared_rules.viper import micropython, ptr8, ptr32, typed

LINE = 9  # two rows for accents, six for capitals and one for descenders
HINT_Y = 57
_ENDLESS = 9999


@micropython.viper
def _write(
    pixels: ptr8, font: ptr8, text: ptr8, length: int, x: int, y: int, scale: int, limit: int
) -> int:
    """Draws the UTF-8 that fits before `limit`, and returns the x after it. From y 64 on, it measures."""
    count = font[0] | font[1] << 8
    index = 0
    while index < length:
        code = text[index]
        index += 1
        if code >= 0xC0:
            code &= 0x1F if code < 0xF0 else 7
            while index < length and text[index] >> 6 == 2:
                code = code << 6 | text[index] & 63
                index += 1
        entry = code
        if code > 127:
            entry = 128
            above = count - 1
            while entry < above:
                middle = (entry + above) >> 1
                if (font[2 + 4 * middle] | font[3 + 4 * middle] << 8) < code:
                    entry = middle + 1
                else:
                    above = middle
        at = 2 + 4 * entry
        start = font[at + 2] | (font[at + 3] & 63) << 8
        end = font[at + 6] | (font[at + 7] & 63) << 8
        top = y - (font[at + 3] >> 6) * scale
        if (font[at] | font[at + 1] << 8) != code:
            start = 0
            end = 5
            top = y
        after = x + (end - start) * scale
        if after > limit:
            break
        if y >= 64:
            x = after
            start = end
        elif scale == 1 and end > 5 and x >= 0 and after <= 128 and top >= 0 and top <= 56:
            at = ((top >> 3) << 7) + x  # the usual case, which needs no check of the edges
            while start < end:
                column = font[start] << (top & 7)
                pixels[at] = pixels[at] ^ (column & 255)
                if column > 255:
                    pixels[at + 128] = pixels[at + 128] ^ (column >> 8)
                at += 1
                start += 1
            x = after
        while start < end:
            column = font[start]
            if end == 5:  # no glyph: a box with the code's bits in it, so that names still differ
                column = (code >> 6 * (start - 1)) & 63 | 64 if start & 3 else 127
            start += 1
            if scale > 1:
                tall = 0
                for bit in range(8):
                    if (column >> bit) & 1:
                        tall |= ((1 << scale) - 1) << (bit * scale)
                column = tall
            column = column << (top & 7)
            stop = x + scale
            while x < stop:
                if not x >> 7:
                    at = ((top >> 3) << 7) + x
                    rest = column
                    while rest and at < 1024:
                        if at >= 0:
                            pixels[at] = pixels[at] ^ (rest & 255)
                        rest >>= 8
                        at += 128
                x += 1
        x += scale
    return x


@micropython.viper
def _clear(words: ptr32) -> object:
    for index in range(256):
        words[index] = 0


class Canvas:
    """A text's y is the top of its capitals, and its `scale` is 1, 2 or 3."""

    def __init__(self, font: bytes) -> None:
        self._font = font
        self.pixels = bytearray(1024)
        self._words = typed(memoryview(self.pixels), "i")
        # box(x, y, width, height, lit)
        self.box = framebuf.FrameBuffer(self.pixels, 128, 64, framebuf.MONO_VLSB).fill_rect

    def clear(self) -> None:
        _clear(self._words)

    def frame(self, x: int, y: int, width: int, height: int) -> None:
        box = self.box
        box(x, y, width, 1, 1)
        box(x, y + height - 1, width, 1, 1)
        box(x, y, 1, height, 1)
        box(x + width - 1, y, 1, height, 1)

    def glyphs(self, codes: bytes, x: int, y: int, scale: int = 1, end: int = _ENDLESS) -> None:
        """Draws UTF-8, or icons of a byte each. What does not fit before `end` is left out."""
        _write(self.pixels, self._font, codes, len(codes), x, y, scale, end)

    def text(self, text: str, x: int, y: int, scale: int = 1) -> None:
        self.glyphs(text.encode(), x, y, scale)

    def _measure(self, codes: bytes) -> int:
        return _write(self.pixels, self._font, codes, len(codes), 0, 64, 1, _ENDLESS) - 1

    def width(self, text: str) -> int:
        return self._measure(text.encode())

    def centred(self, text: str, y: int, scale: int = 1, middle: int = 64, room: int = 128) -> None:
        """Draws a centred text, smaller than `scale` if it would be wider than `room`."""
        codes = text.encode()
        width = self._measure(codes)
        while scale > 1 and width * scale > room:
            scale, y = scale - 1, y + 3
        self.glyphs(codes, middle - (width * scale + 1) // 2, y, scale)

    def row(self, text: str, x: int, y: int, end: int = 128) -> None:
        """Text from x, cut to fit. Whatever follows a tab stands at the right end."""
        parts = text.encode().split(b"\t")
        if len(parts) > 1:
            end -= self._measure(parts[1])
            self.glyphs(parts[1], end, y)
            end -= 2
        self.glyphs(parts[0], x, y, 1, end)

    def _start_of(self, word: bytes, room: int) -> bytes:
        letters = word.decode()
        while self.width(letters) > room:
            letters = letters[:-1]
        return letters.encode()

    def wrap(self, text: str, room: int) -> list[str]:
        """Breaks between words, and inside one that is wider than a line."""
        lines: list[bytes] = []
        used = room = max(room, 12)  # a line must hold any one letter
        for word in text.encode().split(b" "):
            width = self._measure(word)
            while width > room:
                lines.append(self._start_of(word, room))
                word, used = word[len(lines[-1]) :], room
                width = self._measure(word)
            used += 4 + width
            if used > room:
                lines.append(word)
                used = width
            else:
                lines[-1] += b" " + word
        return [line.decode() for line in lines]

    def lines(self, lines: "list[str] | tuple[str, ...]", x: int, y: int, end: int = 128) -> None:
        """Rows, one below the other."""
        for line in lines:
            if line:
                self.row(line, x, y, end)
            y += LINE

    def banner(self, text: str) -> None:
        self.box(0, 54, 128, 1, 0)
        self.box(0, 55, 128, 9, 1)
        self.centred(text, HINT_Y)
