"""As much of MicroPython's `framebuf` as the firmware and the display driver use."""

from functools import cache

MONO_VLSB = 0


@cache
def _painter(mask: int, lit: bool) -> bytes:
    return bytes(byte | mask if lit else byte & ~mask for byte in range(256))


class FrameBuffer:
    def __init__(self, buffer: bytearray, width: int, height: int, layout: int) -> None:
        self.__buffer, self.__width, self.__height = buffer, width, height

    def fill(self, lit: int) -> None:
        self.fill_rect(0, 0, self.__width, self.__height, lit)

    def fill_rect(self, x: int, y: int, width: int, height: int, lit: int) -> None:
        left, right = max(x, 0), min(x + width, self.__width)
        top, bottom = max(y, 0), min(y + height, self.__height)
        if left >= right or top >= bottom:
            return
        rows = (1 << bottom) - (1 << top)
        for page in range(top >> 3, (bottom + 7) >> 3):
            span = slice(page * self.__width + left, page * self.__width + right)
            painter = _painter(rows >> 8 * page & 255, bool(lit))
            self.__buffer[span] = bytes(self.__buffer[span]).translate(painter)
