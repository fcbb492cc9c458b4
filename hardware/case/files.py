"""The printed parts as meshes: in the case, on the printer's bed, and in files."""

import datetime
import math
from pathlib import Path
from typing import Any

import build123d as cad
import trimesh

_CHORD_MM, _CHORD_RADIANS = 0.02, 0.25


def mesh_of(solid: Any) -> Any:
    vertices, faces = solid.tessellate(_CHORD_MM, _CHORD_RADIANS)
    mesh = trimesh.Trimesh([tuple(vertex) for vertex in vertices], faces)
    mesh.update_faces(mesh.nondegenerate_faces())  # at the axis of what is turned
    return mesh


def on_the_bed(name: str, mesh: Any) -> Any:
    """The way up in which it is printed."""
    laid = mesh.copy()
    if name == "front":
        laid.apply_transform(trimesh.transformations.rotation_matrix(math.pi, (0, 1, 0)))
    return laid.apply_translation(-laid.bounds[0])


def write_all(solids: dict[str, Any], folder: Path) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    for name, solid in solids.items():
        on_the_bed(name, mesh_of(solid)).export(folder / f"{name}.stl")
        solid.label = name
    whole = cad.Compound(label="Bidglass case", children=list(solids.values()))
    cad.export_step(whole, folder / "case.step", timestamp=datetime.datetime(2000, 1, 1))
