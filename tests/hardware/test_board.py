"""The committed board against the circuit, with neither KiCad nor a reader of Gerber files."""

import re

import pytest

from hardware.board import GERBERS, KICAD, ORDER
from hardware.board.footprints import FOOTPRINTS
from hardware.board.layout import Layout
from hardware.board.parts_list import parts_list
from hardware.board.survey import Survey, design_digest, file_digest
from hardware.schematics.circuit import LINKS, PICO, board_build, reference_build
from hardware.schematics.netlist import checked_netlist, profile_faults
from shared_rules.stored.profiles import PROFILES

STALE = "run 'make hardware'"


def test_the_board_is_on_the_pins_of_the_5way_profile():
    assert profile_faults(board_build(), PROFILES["5way"]) == []


def test_the_committed_files_were_made_from_this_circuit_and_layout():
    survey = Survey.load()
    assert survey.made_from == design_digest(board_build(), Layout()), STALE
    made = (KICAD / "bidglass.kicad_pcb", GERBERS)
    assert survey.files == {path.name: file_digest(path) for path in made}, STALE
    assert (ORDER / "parts.csv").read_text("utf-8") == parts_list(board_build(), Layout()), STALE
    for name, footprint in FOOTPRINTS.items():
        written = KICAD / "bidglass.pretty" / f"{name}.kicad_mod"
        assert written.read_text("utf-8") == footprint.kicad_mod(name), STALE


def test_the_committed_netlist_has_the_circuits_nets():
    def nets(netlist):
        return [re.findall(r'\((?:name|ref|pin) "(.*?)"', n) for n in netlist.split("(net\n")[1:]]

    committed = nets((KICAD / "bidglass.net").read_text("utf-8"))
    assert len(committed) == len(board_build().nets)
    assert committed == nets(checked_netlist(board_build())), STALE


def test_a_changed_circuit_or_layout_makes_the_files_stale():
    rewired = board_build()
    rewired.nets["BUZZER"][0] = (PICO, 19)
    designs = ((board_build(), Layout()), (rewired, Layout()), (board_build(), Layout(width=57)))
    assert len({design_digest(*design) for design in designs}) == 3


@pytest.mark.parametrize(("order", "links"), LINKS.items())
def test_with_its_links_in_the_board_is_the_breadboards_circuit(order, links):
    board, breadboard = board_build(), reference_build("5way")
    for link in links:
        rail, own = sorted(board.net_of(("JP1", pad)) for pad in link)
        board.nets[rail] += board.nets.pop(own)

    def named(circuit, pins):
        oled = {("DS1", number): name for number, name in enumerate(order, 1) if circuit is board}
        return {(pin[0], oled.get(pin, circuit.pin_name(pin))) for pin in pins if pin[0] != "JP1"}

    assert {net: named(board, pins) for net, pins in board.nets.items()} == {
        net: named(breadboard, pins) for net, pins in breadboard.nets.items()
    }


def test_the_picos_pins_run_anticlockwise_as_seen_from_the_back():
    """A mirrored footprint passes every electrical check, and shorts the Pico."""
    first, along, across = (Survey.load().pad((PICO, number)) for number in (1, 20, 40))
    # From the back x is reversed, and a drawing's y is down: the two cancel.
    turn = (along.x - first.x) * (across.y - first.y) - (along.y - first.y) * (across.x - first.x)
    assert turn == pytest.approx(19 * 2.54 * 17.78)


def test_every_part_has_a_makers_number_and_only_the_links_need_none():
    assert [ref for ref, part in board_build().parts.items() if not part.makers_number] == ["JP1"]
