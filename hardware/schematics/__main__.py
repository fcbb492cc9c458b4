"""`make schematics`: writes each build's schematic, netlist and wiring guide beside this file."""

from pathlib import Path

from bidglass._formats.text import write_file
from hardware.schematics.breadboard import breadboard_picture
from hardware.schematics.circuit import STICKS, reference_build
from hardware.schematics.netlist import checked_netlist
from hardware.schematics.schematic import magnetic_buzzer_svg, schematic_svg
from hardware.schematics.wiring import wiring_table

HERE = Path(__file__).parent


def write_all(folder: Path) -> None:
    for stick in STICKS:
        circuit = reference_build(stick)
        write_file(folder / stick / "wiring.svg", breadboard_picture(circuit).svg())
        for name, make in (
            ("wiring.md", wiring_table),
            ("schematic.svg", schematic_svg),
            ("bidglass.net", checked_netlist),
        ):
            (folder / stick / name).write_bytes(make(circuit).encode())
    write_file(folder / "magnetic-buzzer.svg", magnetic_buzzer_svg(reference_build(STICKS[0])))


if __name__ == "__main__":
    write_all(HERE)
