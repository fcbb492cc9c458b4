"""Pictures of meshes, path-traced by Mitsuba on a white ground."""

import itertools
from dataclasses import dataclass
from pathlib import Path
from typing import Any

import mitsuba
import numpy
import trimesh
from PIL import Image

mitsuba.set_variant("scalar_rgb")

Vector = tuple[float, float, float]
_COLORS = {
    "front": (0.05, 0.09, 0.19), "back": (0.05, 0.09, 0.19), "ring": (0.85, 0.5, 0.06),
    "cap": (0.75, 0.75, 0.72), "metal": (0.55, 0.56, 0.58), "black": (0.015, 0.015, 0.018),
    "glass": (0.003, 0.003, 0.004), "green": (0.02, 0.25, 0.07), "board": (0.02, 0.12, 0.04),
    "blue": (0.02, 0.08, 0.4), "white": (0.8, 0.8, 0.8), "beige": (0.65, 0.45, 0.22),
    "copper": (0.6, 0.25, 0.08),
}  # fmt: skip
_SAMPLES = 64


def _texture(image: Image.Image) -> dict[str, Any]:
    return {"type": "bitmap", "bitmap": mitsuba.Bitmap(numpy.array(image.convert("RGB")))}


@dataclass(frozen=True)
class Camera:
    """Up is z. Its picture is `height_mm` high at the target."""

    eye: Vector
    target: Vector
    size: tuple[int, int]
    height_mm: float

    @property
    def distance(self) -> float:
        return float(numpy.linalg.norm(numpy.subtract(self.eye, self.target)))

    @property
    def pose(self) -> Any:
        return mitsuba.ScalarTransform4f().look_at(self.eye, self.target, (0, 0, 1))

    def pixels_of(self, points: Any) -> Any:
        seen = trimesh.transform_points(points, numpy.array(self.pose.inverse().matrix))
        scale = self.distance * self.size[1] / self.height_mm
        return numpy.divide(self.size, 2) - scale * seen[:, :2] / seen[:, 2:]


class Studio:
    """`folder` is for its scratch files."""

    def __init__(self, folder: Path, is_turned_over: bool) -> None:
        self._turn = trimesh.transformations.rotation_matrix(numpy.pi * is_turned_over, (0, 1, 0))
        self._folder, self._shapes = folder, list[dict[str, Any]]()
        self._numbers = itertools.count()

    def _shape(self, mesh: Any, suffix: str, **surface: Any) -> None:
        mesh.apply_transform(self._turn)
        mesh.export(path := self._folder / f"{next(self._numbers)}.{suffix}")
        self._shapes.append({"type": suffix, "filename": str(path), **surface})

    def add(self, mesh: Any, material: str) -> None:
        color = {"type": "rgb", "value": _COLORS[material]}
        shine = 0.03 if material == "glass" else 0.25
        plastic = {"type": "roughplastic", "diffuse_reflectance": color, "alpha": shine}
        self._shape(trimesh.graph.smooth_shade(mesh, angle=0.4), "ply", bsdf=plastic)

    def paint(self, mesh: Any, image: Image.Image, glows: bool = False) -> None:
        """Stretches the image over a level mesh, as it is seen from the side that this faces."""
        low, high = mesh.bounds[:, :2]
        places = (mesh.vertices[:, :2] - low) / (high - low)
        if mesh.face_normals[0, 2] < 0:
            places[:, 0] = 1 - places[:, 0]
        mesh.visual = trimesh.visual.TextureVisuals(places)
        light = {"emitter": {"type": "area", "radiance": _texture(image)}}
        paint = {"bsdf": {"type": "diffuse", "reflectance": _texture(image)}}
        self._shape(mesh, "obj", face_normals=True, **(light if glows else paint))

    def picture(self, camera: Camera) -> Image.Image:
        sun = numpy.subtract(camera.target, camera.eye) / camera.distance + (0.5, 0.2, -0.5)
        scene = {
            "type": "scene",
            "integrator": {"type": "path", "max_depth": 3},
            "sky": {"type": "constant", "radiance": {"type": "rgb", "value": 1.0}},
            "sun": {
                "type": "directional",
                "direction": sun.tolist(),
                "irradiance": {"type": "rgb", "value": 1.6},
            },
            "sensor": {
                "type": "perspective",
                "fov": numpy.degrees(2 * numpy.arctan(camera.height_mm / 2 / camera.distance)),
                "fov_axis": "y",
                "to_world": camera.pose,
                "film": {"type": "hdrfilm", "width": camera.size[0], "height": camera.size[1]},
                "sampler": {"type": "ldsampler", "sample_count": _SAMPLES},
            },
        } | {f"shape {number}": shape for number, shape in enumerate(self._shapes)}
        light = mitsuba.render(mitsuba.load_dict(scene))
        bitmap = mitsuba.Bitmap(light).convert(
            component_format=mitsuba.Struct.Type.UInt8, srgb_gamma=True
        )
        return Image.fromarray(numpy.array(bitmap))
