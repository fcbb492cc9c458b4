"""The manual's pictures of the handheld: closed, taken apart, and at each step of its soldering."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import trimesh
from PIL import Image

from hardware.board.gerbers import SIDES, Artwork
from hardware.board.pictures import one_side
from hardware.case.measures import Measures
from hardware.case.mockups import Mockups, block
from hardware.studio import Studio, Vector

_SCREEN = Path(__file__).parents[1] / "docs/screens/glass.png"
_LIFTS = {
    "front": 78, "cap": 42, "ring": 24, "nuts": 24, "board's screws": -24, "cells": -34,
    "Pico": -34, "back": -76, "case's screws": -122,
}  # fmt: skip
_STEPS = (
    ("top", ("links", "resistor", "diode")),
    ("top", ("switch", "piezo", "stick", "stem")),
    ("top", ("OLED",)),
    ("bottom", ("sockets", "holder")),
    ("bottom", ("Pico", "cells")),
)
_QUALITY = 88


def _mesh(solid: Any) -> Any:
    mesh = solid.to_mesh()
    return trimesh.Trimesh(mesh.vert_properties, mesh.tri_verts)


def _face(mesh: Any, way: int) -> Any:
    """Its top or its bottom, a hair above itself."""
    face = mesh.submesh([mesh.face_normals[:, 2] * way > 0.99], append=True)
    return face.apply_translation((0, 0, 0.01 * way))


class Photographer:
    def __init__(self, fit: Measures, case: dict[str, Any], artwork: Artwork) -> None:
        self._fit = fit
        self._sides = {
            way: one_side(artwork, side) for way, side in zip((1, -1), SIDES, strict=True)
        }
        self._parts = {name: [(name, mesh)] for name, mesh in case.items()} | {
            name: [(material, _mesh(solid)) for material, solid in pieces]
            for name, pieces in Mockups(fit).all().items()
            if name != "plug"
        }

    def _take(
        self,
        names: Iterable[str],
        camera: tuple[Vector, Vector, tuple[int, int], float],
        lifts: dict[str, int] | None = None,
        is_on: bool = False,
        is_turned_over: bool = False,
    ) -> Image.Image:
        given = self._fit.given
        with TemporaryDirectory() as folder:
            studio = Studio(Path(folder), is_turned_over)
            for name in names:
                for material, mesh in self._parts[name]:
                    lift = (lifts or {}).get(name, 0)
                    studio.add(mesh.copy().apply_translation((0, 0, lift)), material)
            for way, image in self._sides.items():
                studio.paint(_face(self._parts["board"][0][1], way), image)
            if is_on:
                lit = block(
                    self._fit.picture,
                    given.picture_width,
                    given.picture_length,
                    0,
                    given.oled_height,
                )
                studio.paint(_face(_mesh(lit), 1), Image.open(_SCREEN), glows=True)
            return studio.picture(*camera)

    def write_all(self, folder: Path) -> None:
        y, every = -self._fit.board.length / 2, list(self._parts)
        front = self._take(every, ((80, y - 170, 330), (0, y, -4), (600, 660), 124), is_on=True)
        back = self._take(
            every, ((-170, y + 190, 260), (0, y, 8), (600, 660), 128), is_turned_over=True
        )
        _side_by_side([front, back]).save(folder / "handheld.jpg", quality=_QUALITY)
        apart = self._take(every, ((420, y - 300, 230), (0, y, -22), (620, 1000), 270), _LIFTS)
        apart.save(folder / "exploded.jpg", quality=_QUALITY)
        fitted = ["board"]
        for number, (side, names) in enumerate(_STEPS, 1):
            fitted += names
            camera = (20, y - 150, 380), (0, y, 0), (330, 440), 116
            step = self._take(fitted, camera, is_turned_over=side == "bottom")
            step.save(folder / f"step-{number}.jpg", quality=_QUALITY)


def _side_by_side(images: list[Image.Image]) -> Image.Image:
    whole = Image.new("RGB", (sum(image.width for image in images), images[0].height))
    for index, image in enumerate(images):
        whole.paste(image, (index * image.width, 0))
    return whole
