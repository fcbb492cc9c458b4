"""That KiCad's check, as `make hardware` runs it, sees what is wrong."""

import subprocess

import pytest

from hardware.board import KICAD, KICAD_PYTHON, has_kicad

pytestmark = pytest.mark.skipif(not has_kicad(), reason="needs KiCad 6")

SCRIPT = """
import sys
from dataclasses import replace
from pathlib import Path
from hardware.board.layout import Layout
from hardware.board.with_kicad import design_faults, lay_out
from hardware.schematics.circuit import board_build

ours = Layout()
print(*design_faults(lay_out(board_build(), replace(ours, {change}), Path(sys.argv[1]))))
"""


def report(folder, change):
    command = [KICAD_PYTHON, "-c", SCRIPT.format(change=change), folder]
    return subprocess.check_output(command, cwd=KICAD.parents[2], text=True).strip()


def test_the_board_has_no_fault(tmp_path):
    assert report(tmp_path, "") == ""


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ("tracks=ours.tracks[1:]", "[unconnected_items]"),
        ("track_width=0.6", "clearance 0.2000 mm"),
        ("case_screws=((0, 56),)", "[courtyards_overlap]"),
    ],
)
def test_a_faulty_layout_fails(tmp_path, change, fault):
    assert fault in report(tmp_path, change)
