"""The committed Gerber files against the circuit, and that the check sees what is wrong."""

from dataclasses import replace

import pytest
import shapely

from hardware.board import GERBERS
from hardware.board.copper import copper_faults
from hardware.board.gerbers import Artwork
from hardware.board.layout import Layout
from hardware.board.survey import Survey
from hardware.schematics.circuit import PICO, board_build

SURVEY = Survey.load()


@pytest.fixture(scope="module")
def artwork():
    return Artwork.read(GERBERS)


def faults(artwork, circuit=None):
    return copper_faults(artwork, SURVEY, circuit or board_build(), Layout().clearance)


def at(pin):
    pad = SURVEY.pad(pin)
    return shapely.Point(pad.x, pad.y)


def redrawn(artwork, layer, change):
    return replace(artwork, layers=artwork.layers | {layer: change(artwork.layers[layer])})


def test_the_copper_connects_exactly_the_circuits_nets(artwork):
    assert faults(artwork) == []


def test_the_board_is_at_most_100_mm_a_side_and_has_a_hole_for_every_leg(artwork):
    left, top, right, bottom = artwork.outline.bounds
    size = right - left, bottom - top
    assert size == pytest.approx((Layout().width, Layout().length), abs=0.02)
    assert max(size) <= 100
    assert len(artwork.plated) == sum(pad.is_plated for pad in SURVEY.pads)
    assert len(artwork.unplated) == sum(not pad.is_plated for pad in SURVEY.pads)


def test_a_cut_track_is_found(artwork):
    around = at(("BZ1", 1)).buffer(2).exterior.buffer(0.2)
    cut = redrawn(artwork, ("top", "copper"), lambda copper: copper - around)
    assert "the circuit has the net BZ1.1, R1.2; the copper has not" in faults(cut)


@pytest.mark.parametrize("side", ["top", "bottom"])
def test_a_short_is_found(artwork, side):
    bridge = shapely.LineString([at((PICO, 39)), at((PICO, 40))]).buffer(0.1)
    shorted = redrawn(artwork, (side, "copper"), lambda copper: copper | bridge)
    assert any(f.startswith("the copper has") and "U1.39, U1.40" in f for f in faults(shorted))


def test_a_narrow_gap_is_found(artwork):
    swollen = redrawn(artwork, ("top", "copper"), lambda c: c | at((PICO, 10)).buffer(1))
    assert [fault[:38] for fault in faults(swollen)][:1] == [
        "the top copper has too narrow a gap at"
    ]


def test_a_missing_hole_and_a_covered_pad_are_found(artwork):
    undrilled = [hole for hole in artwork.plated if not hole.contains(at(("D1", 1)))]
    assert "the circuit has the net D1.1, U1.39; the copper has not" in faults(
        replace(artwork, plated=undrilled)
    )
    covered = redrawn(artwork, ("bottom", "mask"), lambda bare: bare - at(("D1", 1)).buffer(2))
    assert faults(covered) == ["D1.1 is under the bottom solder mask"]


def test_a_circuit_that_has_moved_on_is_found(artwork):
    circuit = board_build()
    circuit.nets["BUZZER"][0] = (PICO, 19)
    assert "the circuit has the net R1.1, U1.19; the copper has not" in faults(artwork, circuit)
