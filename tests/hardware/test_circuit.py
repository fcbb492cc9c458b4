import re
from importlib.resources import files

import pytest
import resvg_py

from hardware.schematics.__main__ import HERE, write_all
from hardware.schematics.circuit import STICKS, reference_build
from hardware.schematics.netlist import MiswiredError, checked_netlist, profile_faults
from shared_rules.stored.profiles import PROFILES


@pytest.mark.parametrize("stick", STICKS)
def test_the_circuit_and_the_firmware_use_the_same_pins(stick):
    assert profile_faults(reference_build(stick), PROFILES[stick]) == []


def test_a_profile_with_other_pins_is_noticed():
    assert profile_faults(reference_build("5way"), PROFILES["5way"] | {"up": 3, "reset": 9}) == [
        "the circuit has reset on GPIO None, and the firmware on 9",
        "the circuit has up on GPIO 18, and the firmware on 3",
    ]


@pytest.mark.parametrize("stick", STICKS)
def test_the_rules_check_finds_nothing(stick):
    assert '(name "VSYS")' in checked_netlist(reference_build(stick))


def _short_circuit(nets):
    nets["GND"] += nets.pop("3V3")


def _loose_wire(nets):
    nets["SCL"].pop()


def _diode_the_wrong_way_round(nets):
    nets["VSYS"][1], nets["SWITCHED"][1] = nets["SWITCHED"][1], nets["VSYS"][1]


def _both_axes_on_one_pin(nets):
    nets["X"].append(nets.pop("Y")[1])


@pytest.mark.parametrize(
    "miswire", [_short_circuit, _loose_wire, _diode_the_wrong_way_round, _both_axes_on_one_pin]
)
def test_a_miswired_circuit_fails(miswire):
    circuit = reference_build("analog")
    miswire(circuit.nets)
    with pytest.raises(MiswiredError):
        checked_netlist(circuit)


def test_the_wiring_guides_are_up_to_date(tmp_path):
    """The schematic and the netlist are left out: their bytes depend on the libraries' versions."""
    write_all(tmp_path)
    guides = sorted(tmp_path.glob("*/wiring.*"))
    assert len(guides) == 4
    for guide in guides:
        assert guide.read_text() == (HERE / guide.relative_to(tmp_path)).read_text(), (
            "run 'make schematics'"
        )


@pytest.mark.parametrize("picture", sorted(str(p.relative_to(HERE)) for p in HERE.rglob("*.svg")))
def test_resvg_draws_the_labels(picture):
    """On a computer with one plain font, and none called "sans"."""
    fonts = {
        "skip_system_fonts": True,
        "font_files": [str(files("pygame") / "freesansbold.ttf")],
        "sans_serif_family": "FreeSans",
        "serif_family": "none",
    }
    svg = (HERE / picture).read_text("utf-8")
    unlabelled = re.sub(r"<text.*?</text>", "", svg, flags=re.DOTALL)
    drawn = [resvg_py.svg_to_bytes(each, width=400, dpi=96, **fonts) for each in (svg, unlabelled)]
    assert drawn[0] != drawn[1]
