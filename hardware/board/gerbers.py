"""The Gerber and drill files, read back as shapes by gerbonara, with no help from KiCad."""

import math
import warnings
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import shapely
from gerbonara import LayerStack
from gerbonara import graphic_primitives as primitives
from shapely import affinity

SIDES = ("top", "bottom")
_ARC_STEPS = 24


def _arc_points(arc: Any) -> list[tuple[float, float]]:
    radius = math.hypot(arc.x1 - arc.cx, arc.y1 - arc.cy)
    start = math.atan2(arc.y1 - arc.cy, arc.x1 - arc.cx)
    sweep = (math.atan2(arc.y2 - arc.cy, arc.x2 - arc.cx) - start) % math.tau
    sweep = sweep - math.tau if arc.clockwise else sweep or math.tau
    angles = (start + sweep * step / _ARC_STEPS for step in range(_ARC_STEPS + 1))
    return [(arc.cx + radius * math.cos(a), arc.cy + radius * math.sin(a)) for a in angles]


def _shape(mark: Any) -> Any:
    if not mark.polarity_dark:
        raise ValueError("a Gerber file erases, which is not read here")
    match mark:
        case primitives.Circle():
            return shapely.Point(mark.x, mark.y).buffer(mark.r)
        case primitives.Line():
            return shapely.LineString([(mark.x1, mark.y1), (mark.x2, mark.y2)]).buffer(
                mark.width / 2
            )
        case primitives.Arc():
            return shapely.LineString(_arc_points(mark)).buffer(mark.width / 2)
        case primitives.Rectangle():
            box = shapely.box(-mark.w / 2, -mark.h / 2, mark.w / 2, mark.h / 2)
            return affinity.translate(
                affinity.rotate(box, mark.rotation, use_radians=True), mark.x, mark.y
            )
    return shapely.make_valid(shapely.Polygon(mark.outline)).buffer(0)


def _shapes(layer: Any) -> list[Any]:
    """With y down, as in layout.py."""
    marks = (mark for item in layer.objects for mark in item.to_primitives(unit="mm"))
    return [affinity.scale(_shape(mark), 1, -1, origin=(0, 0)) for mark in marks]


@dataclass
class Artwork:
    outline: Any
    layers: dict[tuple[str, str], Any]  # by side, and "copper", "mask" or "silk"
    plated: list[Any]
    unplated: list[Any]

    @classmethod
    def read(cls, archive: Path) -> "Artwork":
        with warnings.catch_warnings():
            warnings.simplefilter("ignore")  # of KiCad's way to write drill files
            stack = LayerStack.open(archive)
        layers = {
            (side, use): shapely.union_all(_shapes(stack[side, use]))
            for side in SIDES
            for use in ("copper", "mask", "silk")
        }
        edge = shapely.union_all(_shapes(stack.outline))
        pen = (edge.area / edge.exterior.length) / 2
        outline = shapely.Polygon(edge.exterior).buffer(-pen)
        return cls(outline, layers, _shapes(stack.drill_pth), _shapes(stack.drill_npth))
