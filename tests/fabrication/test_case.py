"""The committed case against its code, and that each check sees what is wrong."""

import build123d as cad
import pytest
import trimesh

from hardware.case import PRINTS
from hardware.case.__main__ import faults_of, main
from hardware.case.files import mesh_of, on_the_bed
from hardware.case.fitting import fitting_faults
from hardware.case.measures import Measures
from hardware.case.mockups import block, rod
from hardware.case.printing import printing_faults, solid_of
from hardware.case.shapes import all_parts
from hardware.schematics.circuit import PICO

FIT = Measures()
STICK, SWITCH = FIT.survey.middle_of("JS1"), FIT.survey.middle_of("SW1")


@pytest.fixture(scope="module")
def solids():
    return all_parts(FIT)


@pytest.fixture(scope="module")
def meshes(solids):
    return {name: mesh_of(solid) for name, solid in solids.items()}


def test_the_case_passes_its_checks(meshes):
    assert faults_of(FIT, meshes) == []


def test_the_committed_files_are_this_case(solids, meshes):
    stepped = {part.label: part for part in cad.import_step(PRINTS / "case.step").children}
    assert stepped.keys() == solids.keys() == {path.stem for path in PRINTS.glob("*.stl")}
    for name, mesh in meshes.items():
        committed = trimesh.load_mesh(PRINTS / f"{name}.stl")
        assert committed.is_volume
        ours, theirs = solid_of(on_the_bed(name, mesh)), solid_of(committed)
        assert (ours - theirs).volume() + (theirs - ours).volume() < 1, "run 'make hardware'"
        assert stepped[name].volume == pytest.approx(solids[name].volume, abs=0.1)


def printed(solid):
    return printing_faults("part", on_the_bed("part", mesh_of(solid)))


def gate(span):
    return cad.Box(span + 6, 20, 10) - cad.Pos(0, 0, -3) * cad.Box(span, 20, 10)


def test_an_open_mesh_is_found(meshes):
    torn = meshes["cap"].submesh([range(1, len(meshes["cap"].faces))], append=True)
    assert printing_faults("cap", torn) == ["the cap is not one closed mesh"]


def test_a_thin_wall_is_found():
    def cup(wall):
        return cad.Box(20, 20, 10) - cad.Pos(8 - wall, 0, 3) * cad.Cylinder(2, 10)

    assert printed(cup(1.7)) == []
    assert printed(cup(1.5))[0].startswith("the part is only 1.5")


def test_an_overhang_and_a_long_bridge_are_found():
    shelf = cad.Box(4, 4, 10) + cad.Pos(3, 0, 4) * cad.Box(6, 4, 2)
    assert printed(gate(11)) == []
    for solid in (shelf, gate(13), cad.Cone(2, 9, 5) + cad.Pos(0, 0, 4.5) * cad.Cylinder(9, 4)):
        assert printed(solid)[0].startswith("the part needs a support")


@pytest.mark.parametrize(
    ("part", "lump", "fault"),
    [
        ("front", block((0, 30), 4, 4, 1, 8), "the front and the OLED cut into each other"),
        (
            "back",
            block((29.3, FIT.survey.middle_of(PICO)[1] + 5), 2, 2, -16, -12),
            "the back and the plug cut into each other",
        ),
        (
            "ring",
            rod(STICK, 9, 10, 12) - rod(STICK, 6.9, 0, 20),
            "at full tilt, the cap meets the ring",
        ),
        ("front", block(FIT.picture, 4, 4, 7, 9), "the front is in the way of the picture"),
        (
            "back",
            rod(FIT.bootsel, 2, FIT.floor - 2, FIT.floor),
            "the back is in the way of a paper clip on BOOTSEL",
        ),
        ("cap", rod(STICK, 2, 11, 14), "the cap is not sunk below its ring"),
        ("back", block((-15, 75), 4, 4, 4, 5), "the back cannot be lifted past the board"),
        ("back", block((0, 45), 4, 4, -23, -20), "the case is larger than 75 x 115 x 35 mm"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_lump_in_the_wrong_place_is_found(meshes, part, lump, fault):
    case = {name: solid_of(mesh) for name, mesh in meshes.items()}
    assert fault in fitting_faults(FIT, case | {part: case[part] + lump})


def test_a_switch_that_stands_out_is_found(meshes):
    shaved = block((SWITCH[0], -10), 200, 17, -99, 99)
    case = {name: solid_of(mesh) - shaved for name, mesh in meshes.items()}
    assert "the switch is not sunk into its wall" in fitting_faults(FIT, case)


@pytest.mark.parametrize(
    ("options", "width"),
    [("--clearance 0,6mm --picture-down 12", 61.2), ("--clearance 0.1 --oled-height 3", 60.2)],
)
def test_another_oled_and_printer_get_another_case(tmp_path, options, width):
    main([*options.split(), "--output", str(tmp_path / "my case")])
    front = trimesh.load_mesh(tmp_path / "my case/front.stl")
    assert front.is_volume
    assert front.extents[0] == pytest.approx(width, abs=0.01)


def test_an_oled_that_cannot_fit_gets_no_case(tmp_path):
    with pytest.raises(SystemExit, match=r"No case is written, as the .*OLED.* cut into each"):
        main(["--oled-length", "40", "--output", str(tmp_path / "case")])
    assert not (tmp_path / "case").exists()


@pytest.mark.parametrize("value", ["3", "-0.2", "nan", "inf", "wide"])
def test_a_bad_measure_is_named(value, capsys):
    with pytest.raises(SystemExit):
        main([f"--clearance={value}"])
    assert "--clearance" in capsys.readouterr().err.splitlines()[-1]
