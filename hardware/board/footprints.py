"""The footprints that KiCad 6 lacks. hardware/README.md names the sources of their measures."""

from dataclasses import dataclass

Box = tuple[float, float, float, float]  # left, top, right, bottom; in mm, with y down
PITCH = 2.54
PICO_ROWS_APART = 17.78
OLED_OUTLINE: Box = (-13.65, -1.5, 13.65, 26.3)


@dataclass(frozen=True)
class Footprint:
    pads: tuple[tuple[float, float, float, float], ...]  # x, y, diameter and drill, from pin 1
    courtyards: tuple[Box, ...]
    silk: tuple[Box, ...]  # lines, from one corner to the other
    body: Box

    def kicad_mod(self, name: str) -> str:
        def drawn(kind: str, box: Box, layer: str, width: float) -> str:
            ends = "(start {:g} {:g}) (end {:g} {:g})".format(*box)
            return f'(fp_{kind} {ends} (layer "{layer}") (width {width}))'

        font = '(layer "F.Fab") (effects (font (size 1 1) (thickness 0.15)))'
        items = [
            '(version 20211014) (generator bidglass) (layer "F.Cu") (attr through_hole)',
            f'(fp_text reference "REF**" (at 0 0) {font})',
            f'(fp_text value "{name}" (at 0 2) {font})',
            drawn("rect", self.body, "F.Fab", 0.1),
            *(drawn("rect", box, "F.CrtYd", 0.05) for box in self.courtyards),
            *(drawn("line", line, "F.SilkS", 0.15) for line in self.silk),
            *(
                f'(pad "{number}" thru_hole {"rect" if number == 1 else "circle"} (at {x:g} {y:g}) '
                f"(size {size} {size}) (drill {drill}) (layers *.Cu *.Mask))"
                for number, (x, y, size, drill) in enumerate(self.pads, 1)
            ),
        ]
        return f'(footprint "{name}"\n  ' + "\n  ".join(items) + "\n)\n"


def _frame(left: float, top: float, right: float, bottom: float) -> tuple[Box, ...]:
    across = [(left, y, right, y) for y in (top, bottom)]
    return (*across, *((x, top, x, bottom) for x in (left, right)))


def _pico() -> Footprint:
    """USB is up. Only its sockets need room on the board."""
    half, along = PICO_ROWS_APART / 2, [PITCH * (pin - 9.5) for pin in range(20)]
    pins = [(-half, y) for y in along] + [(half, -y) for y in along]
    sockets = tuple((x - 1.35, -25.7, x + 1.35, 25.7) for x in (-half, half))
    return Footprint(
        tuple((x, y, 1.6, 1.0) for x, y in pins),
        sockets,
        (*_frame(*sockets[0]), *_frame(*sockets[1]), *_frame(-4, -26, 4, -22)),
        (-10.5, -25.5, 10.5, 25.5),
    )


def _stick() -> Footprint:
    """Its middle legs are off the middle, so it fits only one way round."""
    side = [(-3.25, 2.0, 1.2), (0.45, 1.8, 1.0), (3.25, 2.0, 1.2)]
    return Footprint(
        (*((-5.15, *leg) for leg in side), *((5.15, *leg) for leg in reversed(side))),
        ((-6.4, -5.4, 6.4, 5.4),),
        ((-5, -5.1, 5, -5.1), (-5, 5.1, 5, 5.1)),
        (-5, -5, 5, 5),
    )


FOOTPRINTS = {
    "Pico_in_sockets": _pico(),
    "ALPS_SKQUCAA010": _stick(),
    "OLED_0.96in_I2C": Footprint(
        tuple((PITCH * (pin - 1.5), 0, 1.7, 1.0) for pin in range(4)),
        (OLED_OUTLINE,),
        _frame(*OLED_OUTLINE),
        OLED_OUTLINE,
    ),
    "Wire_links": Footprint(
        tuple((x, y, 1.8, 0.9) for y in (-PITCH, PITCH) for x in (-PITCH, PITCH)),
        ((-3.9, -3.9, 3.9, 3.9),),
        _frame(-3.9, -3.9, 3.9, 3.9),
        (-PITCH, -PITCH, PITCH, PITCH),
    ),
}
