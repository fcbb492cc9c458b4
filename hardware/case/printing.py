"""Whether a mesh, as it lies on the bed, can be printed."""

from collections.abc import Iterator
from itertools import islice
from typing import Any

import numpy
import trimesh
from manifold3d import Manifold, Mesh64

LEAST_WALL, LONGEST_BRIDGE = 1.6, 12.0
_STEEPEST = numpy.sin(numpy.radians(45.01))  # of an overhang
_SAMPLES, _HAIR = 20_000, 0.01


def solid_of(mesh: Any) -> Any:
    return Manifold(Mesh64(numpy.array(mesh.vertices), mesh.faces.astype("uint64")))


def thinnest_wall(mesh: Any) -> tuple[float, Any]:
    """And where it is. Rays go straight in from every facet, and from seeded points all over."""
    points, faces = trimesh.sample.sample_surface(mesh, _SAMPLES, seed=1)
    points = numpy.vstack([mesh.triangles_center, points])
    normals = numpy.vstack([mesh.face_normals, mesh.face_normals[faces]])
    solid, thinnest, place = solid_of(mesh), float(mesh.scale), points[0]
    for point, normal in zip(points, normals, strict=True):
        if hits := solid.ray_cast(point - _HAIR * normal, point - thinnest * normal):
            thinnest, place = float(numpy.linalg.norm(point - hits[0].position)), point
    return thinnest, place


def _is_a_bridge(mesh: Any, faces: Any) -> bool:
    """Level, short, and with something to stand on at both ends."""
    corners = mesh.triangles[faces].reshape(-1, 3)
    low, high, solid = corners.min(axis=0), corners.max(axis=0), solid_of(mesh)
    below = (low + high) / 2 - (0, 0, 0.1)
    spans = [numpy.eye(3)[axis] * ((high - low)[axis] / 2 + 0.1) for axis in (0, 1)]
    return high[2] - low[2] < _HAIR and any(
        2 * span.sum() - 0.2 <= LONGEST_BRIDGE
        and all(solid.ray_cast(below, below + way * span) for way in (1, -1))
        for span in spans
    )


def _overhangs(mesh: Any) -> Iterator[Any]:
    is_steep = (mesh.face_normals[:, 2] < -_STEEPEST) & (mesh.triangles_center[:, 2] > _HAIR)
    touching = mesh.face_adjacency[is_steep[mesh.face_adjacency].all(axis=1)]
    for faces in trimesh.graph.connected_components(touching, nodes=numpy.flatnonzero(is_steep)):
        if not _is_a_bridge(mesh, faces):
            yield mesh.triangles_center[faces[0]]


def printing_faults(name: str, mesh: Any) -> list[str]:
    if not (mesh.is_volume and mesh.body_count == 1):
        return [f"the {name} is not one closed mesh"]
    faults = [f"the {name} needs a support at {at.round(1)}" for at in islice(_overhangs(mesh), 1)]
    wall, at = thinnest_wall(mesh)
    if wall < LEAST_WALL:
        faults.append(f"the {name} is only {wall:.2f} mm thick at {at.round(1)}")
    return faults
