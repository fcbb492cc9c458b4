"""What a display shows, as a picture or as characters."""

from PIL import Image

DARK, LIT = (6, 10, 18), (170, 225, 255)
_BRAILLE_DOTS = ((1, 2, 4, 64), (8, 16, 32, 128))


def columns(pixels: bytes) -> list[int]:
    """Each column as a number, the top pixel in bit 0."""
    return [int.from_bytes(pixels[x::128], "little") for x in range(128)]


def picture(pixels: bytes, scale: int = 4, margin: int = 3) -> Image.Image:
    """The screen as a picture, with a dark margin as on the real display."""
    image = Image.new("P", (128 + 2 * margin, 64 + 2 * margin))
    image.putpalette((*DARK, *LIT))
    dots = bytes(pixels[(y >> 3) * 128 + x] >> (y & 7) & 1 for y in range(64) for x in range(128))
    image.paste(Image.frombytes("P", (128, 64), dots), (margin, margin))
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def as_blocks(pixels: bytes) -> list[str]:
    """128 by 32 characters."""
    return ["".join(" ▀▄█"[column >> y & 3] for column in columns(pixels)) for y in range(0, 64, 2)]


def as_braille(pixels: bytes) -> list[str]:
    """64 by 16 characters."""
    bits = columns(pixels)

    def cell(x: int, y: int) -> str:
        lit = (
            _BRAILLE_DOTS[i][j] for i in range(2) for j in range(4) if bits[x + i] >> (y + j) & 1
        )
        return chr(0x2800 + sum(lit))

    return ["".join(cell(x, y) for x in range(0, 128, 2)) for y in range(0, 64, 4)]
