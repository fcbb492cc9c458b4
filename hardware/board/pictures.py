"""Both sides of the board, and the sheet to print at 1:1, drawn from the Gerber files."""

import io
from typing import Any

import resvg_py
import shapely
from PIL import Image
from shapely import affinity

from bidglass._pictures.sheet import FONTS
from hardware.board.gerbers import SIDES, Artwork

_A4, _PRINT_DOTS_A_MM = (210, 297), 20
_ADVICE = (
    'Print at 100% ("actual size"), and check both rulers. Lay the sheet on foam, and push each',
    "part's legs through its dots. They must all meet. The OLED may overlap its frame by 1 mm.",
    "Bend the legs of D1 and R1 to suit. Two sockets take the Pico, but its own pins will do here.",
)


def _path(shape: Any, paint: str) -> str:
    rings = shapely.get_rings(shapely.get_parts(shape))
    steps = "".join("M" + " ".join(f"{x:.3f},{y:.3f}" for x, y in r.coords) + "z" for r in rings)
    return f'<path fill-rule="evenodd" {paint} d="{steps}"/>'


def _seen_from(side: str, shape: Any) -> Any:
    return shape if side == "top" else affinity.scale(shape, -1, 1, origin=(0, 0))


def _image(view: tuple[float, ...], body: list[str], dots_a_mm: float) -> Image.Image:
    svg = (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{" ".join(map(str, view))}" '
        f'font-family="{FONTS}" text-anchor="middle">{"".join(body)}</svg>'
    )
    png = resvg_py.svg_to_bytes(svg, width=round(view[2] * dots_a_mm), background="white")
    return Image.open(io.BytesIO(bytes(png))).convert("RGB")


def _in_colour(artwork: Artwork, side: str) -> list[str]:
    copper, bare, silk = (artwork.layers[side, use] for use in ("copper", "mask", "silk"))
    coats = (
        (artwork.outline, "#0d4a2a"),
        (copper, "#1a7040"),
        (copper & bare, "#d5d8dc"),
        (silk - bare, "white"),
        (shapely.union_all(artwork.plated + artwork.unplated), "#15181c"),
    )
    return [_path(_seen_from(side, shape), f'fill="{color}"') for shape, color in coats]


def _moved(x: float, y: float, body: list[str]) -> str:
    return f'<g transform="translate({x} {y})">{"".join(body)}</g>'


def _text(x: float, y: float, words: str, size: float = 3.6) -> str:
    return f'<text x="{x}" y="{y}" font-size="{size}">{words}</text>'


def one_side(artwork: Artwork, side: str) -> Image.Image:
    left, top, right, bottom = artwork.outline.bounds
    return _image((left, top, right - left, bottom - top), _in_colour(artwork, side), 16)


def both_sides(artwork: Artwork) -> Image.Image:
    *_, half, length = artwork.outline.bounds
    body = [
        _moved(x, 0, [*_in_colour(artwork, side), _text(0, length + 5, name, 3)])
        for side, name, x in zip(SIDES, ("Front", "Back"), (-half - 3, half + 3), strict=True)
    ]
    return _image((-2 * half - 6, -3, 4 * half + 12, length + 11), body, 10)


def sheet_to_print(artwork: Artwork) -> bytes:
    """A PDF on A4, of which US Letter shows all too."""
    line, holes = (
        'fill="none" stroke="black" stroke-width="0.15"',
        artwork.plated + artwork.unplated,
    )
    body = [_text(105, 28, "Bidglass: lay the parts on this before you order", 6)]
    body += [_text(105, 38 + 5.5 * row, words) for row, words in enumerate(_ADVICE)]
    for side, name, x in zip(SIDES, ("Front", "Back"), (70, 140), strict=True):
        coats = (
            (artwork.outline, line),
            (artwork.layers[side, "mask"], line),
            (artwork.layers[side, "silk"] | shapely.union_all(holes), 'fill="black"'),
        )
        drawn = [_path(_seen_from(side, shape), paint) for shape, paint in coats]
        body.append(_moved(x, 70, [*drawn, _text(0, -4, name, 5)]))
    ruler = f'<path {line} d="M0 0h100' + "".join(f"M{mm} 0v-3" for mm in range(0, 101, 10)) + '"/>'
    ruler += _text(50, 5, "100 mm")
    body += [_moved(55, 185, [ruler]), f'<g transform="translate(28 170) rotate(-90)">{ruler}</g>']
    page = _image((0, 0, *_A4), body, _PRINT_DOTS_A_MM).convert("1", dither=Image.Dither.NONE)
    pdf = io.BytesIO()
    page.save(pdf, "PDF", resolution=_PRINT_DOTS_A_MM * 25.4, creationDate=None, modDate=None)
    return pdf.getvalue()
