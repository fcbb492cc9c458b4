"""What to buy for the board and the case."""

import csv
import io

from hardware.board.layout import Layout
from hardware.schematics.circuit import PICO, Circuit

BOARD_SCREW_MM, CASE_SCREW_MM = 6, 25


def parts_list(circuit: Circuit, layout: Layout) -> str:
    """As CSV, which shops import."""
    rows = [
        (ref, 1, part.name, part.makers_number)
        for ref, part in circuit.parts.items()
        if part.makers_number
    ]
    rows += [
        (PICO, 2, "Socket, 1 x 20, 2.54 mm pitch, 8.5 mm high", "Sullins PPTC201LFBN-RC"),
        ("", len(layout.board_screws), f"Screw, pan head, M3 x {BOARD_SCREW_MM}", "ISO 7045"),
        ("", len(layout.case_screws), f"Screw, countersunk, M3 x {CASE_SCREW_MM}", "ISO 7046"),
        ("", len(layout.case_screws), "Nut, M3", "ISO 4032"),
        ("BT1", 3, "AAA cell, alkaline or NiMH", "IEC LR03 or HR03"),
        ("", 1, "Foam tape, double-sided, 1 mm thick", ""),
        ("", 1, "Micro-USB cable that carries data", ""),
    ]
    text = io.StringIO()
    heading = ("Reference", "Quantity", "Part", "Maker's number or standard")
    csv.writer(text, lineterminator="\n").writerows([heading, *rows])
    return text.getvalue()
