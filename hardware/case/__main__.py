"""`make case`: a case for your own OLED and printer. It is written only if it passes every check."""

import argparse
import sys
from dataclasses import fields
from pathlib import Path
from typing import Any

from hardware.case.files import mesh_of, on_the_bed, write_all
from hardware.case.fitting import fitting_faults, size_of
from hardware.case.measures import Measures, Parameters
from hardware.case.printing import printing_faults, solid_of, thinnest_wall
from hardware.case.shapes import all_parts


def faults_of(fit: Measures, meshes: dict[str, Any]) -> list[str]:
    faults = [
        f for name, mesh in meshes.items() for f in printing_faults(name, on_the_bed(name, mesh))
    ]
    return faults or fitting_faults(fit, {name: solid_of(mesh) for name, mesh in meshes.items()})


def make_case(fit: Measures, folder: Path) -> dict[str, Any]:
    """Returns its meshes."""
    solids = all_parts(fit)
    meshes = {name: mesh_of(solid) for name, solid in solids.items()}
    if faults := faults_of(fit, meshes):
        sys.exit(
            f"No case is written, as {'; '.join(faults)}. Check the measures that you changed."
        )
    try:
        write_all(solids, folder)
    except OSError as error:
        sys.exit(
            f"{folder} cannot be written: {error.strerror}. Name another folder with --output."
        )
    width, length, depth = size_of({name: solid_of(mesh) for name, mesh in meshes.items()})
    wall = min(thinnest_wall(mesh)[0] for mesh in meshes.values())
    print(f"case: {length:.1f} x {width:.1f} x {depth:.1f} mm, in {folder}")
    print(f"case: closed meshes, walls of {wall:.2f} mm or more, no support, and nothing collides")
    return meshes


def millimetres(text: str) -> float:
    return float(text.lower().removesuffix("mm").replace(",", "."))


def main(words: list[str]) -> None:
    parser = argparse.ArgumentParser("make case", usage='make case OPTIONS="--clearance 0.4 ..."')
    parser.add_argument("--output", type=Path, default=Path("build/case"), metavar="FOLDER")
    flags = {each: "--" + each.name.replace("_", "-") for each in fields(Parameters)}
    for each, flag in flags.items():
        meaning = f"{each.metadata['meaning']} (usually {each.default:g})"
        parser.add_argument(
            flag, type=millimetres, default=each.default, metavar="MM", help=meaning
        )
    given = vars(parser.parse_args(words))
    for each, flag in flags.items():
        least, most = each.metadata["range"]
        if not least <= given[each.name] <= most:
            parser.error(f"{flag} is {given[each.name]:g}. Give it from {least} to {most} mm.")
    folder = given.pop("output")
    make_case(Measures(Parameters(**given)), folder)


if __name__ == "__main__":
    main(sys.argv[1:])
