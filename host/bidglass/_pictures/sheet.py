"""A sheet of simple shapes, written as SVG. resvg makes a PNG of that."""

import importlib.util
import math
import unicodedata
from dataclasses import dataclass, field, replace
from html import escape
from pathlib import Path

from bidglass._formats.text import STANDARD
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import printable

Point = tuple[float, float]
# Real names first: resvg takes sans-serif for Arial, and draws no text where that is missing.
FONTS = "Arial, Helvetica, Liberation Sans, DejaVu Sans, sans-serif"
INK, PAPER = "#1d232b", "#ffffff"
_PRINTED_WIDTH_MM, _PRINTED_HEIGHT_MM = 190, 255  # fits both A4 and US Letter
_PNG_SCALE, _MOST_PIXELS = 2, 20_000_000
_SMALLEST_TITLE = 9


@dataclass(frozen=True)
class _Path:
    points: list[Point]
    fill: str | None
    stroke: str | None
    width: float


@dataclass(frozen=True)
class _Label:
    at: Point
    text: str
    size: float
    color: str


def regular(centre: Point, radius: float, corners: int, turn: float = 0) -> list[Point]:
    """A regular polygon with a corner at the top, turned by a part of a full turn."""
    angles = [math.tau * (corner / corners + turn) for corner in range(corners)]
    return [
        (centre[0] + radius * math.sin(angle), centre[1] - radius * math.cos(angle))
        for angle in angles
    ]


def _font_file() -> Path:
    """A font for a system that has none. pygame's has accents, Greek and Cyrillic."""
    pygame = importlib.util.find_spec("pygame")
    assert pygame and pygame.origin
    return Path(pygame.origin).with_name("freesansbold.ttf")


@dataclass
class Sheet:
    width: int
    height: int
    _shapes: list[_Path | _Label] = field(default_factory=list)

    def polygon(
        self, points: list[Point], fill: str | None, stroke: str | None = None, width: float = 1
    ) -> None:
        self._shapes.append(_Path([*points, points[0]], fill, stroke, width))

    def box(self, x: float, y: float, size: float, fill: str, stroke: str | None = None) -> None:
        self.polygon([(x, y), (x + size, y), (x + size, y + size), (x, y + size)], fill, stroke)

    def disc(
        self,
        centre: Point,
        radius: float,
        fill: str | None,
        stroke: str | None = None,
        width: float = 1,
    ) -> None:
        self.polygon(regular(centre, radius, 36), fill, stroke, width)

    def line(self, points: list[Point], color: str, width: float) -> None:
        self._shapes.append(_Path(points, None, color, width))

    def label(self, centre: Point, text: str, size: float, color: str = INK) -> None:
        self._shapes.append(
            _Label(centre, unicodedata.normalize("NFC", printable(text)), size, color)
        )

    def title(self, y: float, text: str, size: float) -> None:
        """Writes a title across the sheet.

        A long one is set smaller, and cut off if even that does not fit.
        """
        room = int(1.7 * self.width)
        most = room // _SMALLEST_TITLE
        text = text if len(text) <= most else text[: most - 3] + "..."
        self.label((self.width / 2, y), text, min(size, room // max(len(text), 1)))

    def paste(self, other: "Sheet", x: float, y: float) -> None:
        for shape in other._shapes:
            if isinstance(shape, _Label):
                self._shapes.append(replace(shape, at=(shape.at[0] + x, shape.at[1] + y)))
            else:
                self._shapes.append(
                    replace(shape, points=[(a + x, b + y) for a, b in shape.points])
                )

    def svg(self) -> str:
        mm = min(_PRINTED_WIDTH_MM / self.width, _PRINTED_HEIGHT_MM / self.height)
        lines = [
            f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {self.width} {self.height}" '
            f'width="{self.width * mm:.0f}mm" height="{self.height * mm:.0f}mm" font-family="{FONTS}" '
            'text-anchor="middle" stroke-linecap="round" stroke-linejoin="round">',
            f'<rect width="100%" height="100%" fill="{PAPER}"/>',
        ]
        for shape in self._shapes:
            if isinstance(shape, _Label):
                place = f'x="{shape.at[0]:.1f}" y="{shape.at[1] + shape.size * 0.36:.1f}"'
                lines.append(
                    f'<text {place} font-size="{shape.size}" fill="{shape.color}">{escape(shape.text)}</text>'
                )
            else:
                points = " ".join(f"{x:.1f},{y:.1f}" for x, y in shape.points)
                paint = f'fill="{shape.fill or "none"}" stroke="{shape.stroke or "none"}"'
                lines.append(f'<polyline points="{points}" {paint} stroke-width="{shape.width}"/>')
        return "\n".join([*lines, "</svg>\n"])

    def _png(self) -> bytes:
        from resvg_py import svg_to_bytes

        scale = min(_PNG_SCALE, math.sqrt(_MOST_PIXELS / self.width / self.height))
        return svg_to_bytes(
            self.svg(),
            background=PAPER,
            width=round(self.width * scale),
            dpi=96,
            font_files=[str(_font_file())],
            sans_serif_family="FreeSans",
        )

    def content_for(self, path: Path) -> str | bytes:
        if path.suffix.lower() not in (".svg", ".png") and str(path) != STANDARD:
            raise UserError(f"{path}: a picture's name must end in .svg or .png.")
        return self._png() if path.suffix.lower() == ".png" else self.svg()
