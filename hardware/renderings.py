"""The manual's pictures of the handheld: closed, taken apart, and at each step of its soldering."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import trimesh
from PIL import Image, ImageDraw, ImageOps

from hardware.board.gerbers import SIDES, Artwork
from hardware.board.pictures import one_side
from hardware.case.measures import Measures
from hardware.case.mockups import Mockups, block
from hardware.studio import Camera, Studio

_SCREEN = Path(__file__).parents[1] / "docs/screens/glass.png"
_LIFTS = {
    "front": 102, "nuts": 70, "cap": 42, "ring": 24, "board's screws": -28, "cells": -36,
    "Pico": -44, "back": -98, "case's screws": -140,
}  # fmt: skip
_STEPS = (
    ("top", ("links", "resistor", "diode")),
    ("top", ("switch", "piezo", "stick", "stem")),
    ("top", ("OLED",)),
    ("bottom", ("sockets", "holder")),
    ("bottom", ("Pico", "cells")),
)
_QUALITY, _LABELS_WIDTH = 88, 140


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
        camera: Camera,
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
            return studio.picture(camera)

    def _taken_apart(self, camera: Camera) -> Image.Image:
        """Each part is named at its rightmost point."""
        view = self._take(self._parts, camera, _LIFTS)
        image = ImageOps.expand(view, (0, 0, _LABELS_WIDTH, 0), "white")
        pen = ImageDraw.Draw(image)
        for name, lift in (_LIFTS | {"board": 0}).items():
            whole = trimesh.util.concatenate([mesh for _, mesh in self._parts[name]])
            pixels = camera.pixels_of(whole.apply_translation((0, 0, lift)).vertices)
            x, y = pixels[pixels[:, 0].argmax()]
            pen.line((x + 3, y, view.width - 6, y), "gray")
            pen.text((view.width, y), name, "black", anchor="lm", font_size=19)
        return image

    def write_all(self, folder: Path) -> None:
        y = -self._fit.board.length / 2
        camera = Camera((80, y - 170, 330), (0, y, -4), (600, 660), 124)
        front = self._take(self._parts, camera, is_on=True)
        camera = Camera((-170, y + 190, 260), (0, y, 8), (600, 660), 128)
        back = self._take(self._parts, camera, is_turned_over=True)
        _side_by_side(front, back).save(folder / "handheld.jpg", quality=_QUALITY)
        apart = self._taken_apart(Camera((420, y - 300, 230), (0, y, -14), (520, 1080), 290))
        apart.save(folder / "exploded.jpg", quality=_QUALITY)
        fitted = ["board"]
        for number, (side, names) in enumerate(_STEPS, 1):
            fitted += names
            camera = Camera((20, y - 150, 380), (0, y, 0), (330, 440), 116)
            step = self._take(fitted, camera, is_turned_over=side == "bottom")
            step.save(folder / f"step-{number}.jpg", quality=_QUALITY)


def _side_by_side(left: Image.Image, right: Image.Image) -> Image.Image:
    whole = ImageOps.expand(left, (0, 0, right.width, 0))
    whole.paste(right, (left.width, 0))
    return whole
