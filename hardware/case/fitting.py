"""Whether the case and its contents go together, and can be used and carried."""

import itertools
from collections.abc import Iterator
from typing import Any

from hardware.case import measures as m
from hardware.case.measures import Measures
from hardware.case.mockups import Mockups, block, rod, union

LARGEST = (75, 115, 35)
FULL_TILT = 8  # degrees: twice what closes a contact
_CLICK, _RECESS, _FAR = 0.2, 0.5, 60
_NOTHING = 0.001  # mm³, where two faces touch
Solids = dict[str, Any]


def size_of(case: Solids) -> list[float]:
    box = union([solid for name, solid in case.items() if name != "cap"]).bounding_box()
    return [box[axis + 3] - box[axis] for axis in range(3)]


def _met_by(solid: Any, others: Solids) -> list[str]:
    return [name for name, other in others.items() if (solid ^ other).volume() > _NOTHING]


def _without(solids: Solids, *names: str) -> Solids:
    return {name: solid for name, solid in solids.items() if name not in names}


def _at_rest(solids: Solids) -> Iterator[str]:
    for index, (name, solid) in enumerate(solids.items()):
        for other in _met_by(solid, dict(itertools.islice(solids.items(), index))):
            yield f"the {name} and the {other} cut into each other"


def _tilted(fit: Measures, solids: Solids) -> Iterator[str]:
    x, y = fit.survey.middle_of("JS1")
    lever = (solids["cap"] + solids["stem"]).translate((-x, y, -m.STEM_PIVOT))
    for way in range(0, 360, 45):
        leaning = lever.rotate((0, 0, -way)).rotate((FULL_TILT, 0, way))
        # The stem's foot moves inside the switch.
        pressed = leaning.translate((x, -y, m.STEM_PIVOT - _CLICK)) - rod(
            (x, y), 3.5, 0, m.STICK_BODY
        )
        for other in _met_by(pressed, _without(solids, "cap", "stem")):
            yield f"at full tilt, the cap meets the {other}"


def _within_reach(fit: Measures, solids: Solids) -> Iterator[str]:
    given, (x, y) = fit.given, fit.survey.middle_of("SW1")
    ways = {
        "the picture": block(
            fit.picture, given.picture_width, given.picture_length, given.oled_height, _FAR
        ),
        "the piezo's sound": rod(fit.survey.middle_of("BZ1"), 0.8, m.PIEZO_HEIGHT, _FAR),
        "a paper clip on BOOTSEL": rod(fit.bootsel, 0.8, -_FAR, fit.pico_face - 2.5),
        "a fingernail at the switch": block((x, y - 12.2), 9, 20, 0, 5) - solids["switch"],
    }
    for name, way in ways.items():
        for other in _met_by(way, solids):
            yield f"the {other} is in the way of {name}"


def _taken_apart(solids: Solids) -> Iterator[str]:
    """Each comes off in a straight line, once those before it are gone."""
    left = _without(solids, "plug", "case's screws")
    for name, way in (("back", -1), ("cells", -1), ("front", 1), ("cap", 1), ("ring", 1)):
        solid = left.pop(name)
        for mm in (0.5, 1.5, 3, 6, 12):
            for other in _met_by(solid.translate((0, 0, way * mm)), left):
                yield f"the {name} cannot be lifted past the {other}"


def _in_a_bag(case: Solids, slider: Any) -> Iterator[str]:
    """Something flat must meet the case first."""
    shell = union([*_without(case, "cap").values()]).bounding_box()
    if case["cap"].bounding_box()[5] > shell[5] - _RECESS:
        yield "the cap is not sunk below its ring"
    if slider.bounding_box()[4] > shell[4] - _RECESS / 2:
        yield "the switch is not sunk into its wall"


def fitting_faults(fit: Measures, case: Solids) -> list[str]:
    mockups = Mockups(fit)
    inside = {name: union([solid for _, solid in pieces]) for name, pieces in mockups.all().items()}
    solids = inside | case
    faults = [*_at_rest(solids), *_tilted(fit, solids), *_within_reach(fit, solids)]
    faults += [*_in_a_bag(case, mockups.slider()), *([] if faults else _taken_apart(solids))]
    if any(size > most for size, most in zip(size_of(case), LARGEST, strict=True)):
        faults.append("the case is larger than {} x {} x {} mm".format(*LARGEST))
    return list(dict.fromkeys(faults))
