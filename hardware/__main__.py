"""`make hardware`: the board, the case and their pictures, each after its checks."""

import os
import subprocess
import sys
from pathlib import Path

from hardware.board import GERBERS, KICAD, KICAD_PYTHON, ORDER, has_kicad, pictures
from hardware.board.copper import copper_faults
from hardware.board.gerbers import Artwork
from hardware.board.parts_list import parts_list
from hardware.case import PRINTS
from hardware.case.__main__ import make_case
from hardware.case.measures import Measures
from hardware.renderings import Photographer
from hardware.schematics.circuit import Circuit, board_build
from hardware.schematics.netlist import checked_netlist, profile_faults
from shared_rules.stored.profiles import PROFILES

PICTURES = Path(__file__).parent / "pictures"


def _in_kicad() -> None:
    if not has_kicad():
        sys.exit(
            f"{KICAD_PYTHON} lacks KiCad 6's module. Install it and its footprints (on Debian 12 or Ubuntu 22.04: "
            "apt install kicad kicad-footprints), or name its Python in KICAD_PYTHON. 'make case' needs no KiCad."
        )
    if subprocess.run([KICAD_PYTHON, "-m", "hardware.board.with_kicad"]).returncode:
        sys.exit(1)


def _stop_at(faults: list[str]) -> None:
    if faults:
        sys.exit("\n".join(faults))


def _make_board(circuit: Circuit) -> Artwork:
    _stop_at(profile_faults(circuit, PROFILES["5way"]))
    netlist = checked_netlist(circuit)
    _in_kicad()
    fit, artwork = Measures(), Artwork.read(GERBERS)
    _stop_at(copper_faults(artwork, fit.survey, circuit, fit.board.clearance))
    print(
        f"copper: exactly the circuit's {len(circuit.nets)} nets, on the pins of the 5way profile"
    )
    (KICAD / "bidglass.net").write_bytes(netlist.encode())
    (ORDER / "parts.csv").write_bytes(parts_list(circuit, fit.board).encode())
    (ORDER / "print-at-100-percent.pdf").write_bytes(pictures.sheet_to_print(artwork))
    pictures.both_sides(artwork).quantize(64).save(PICTURES / "board.png")
    return artwork


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    artwork, fit = _make_board(board_build()), Measures()
    Photographer(fit, make_case(fit, Path(os.path.relpath(PRINTS))), artwork).write_all(PICTURES)


if __name__ == "__main__":
    main()
