"""The breadboard's picture. Each wire is one of the wiring table's."""

from bidglass._pictures.sheet import INK, PAPER, Point, Sheet
from hardware.schematics.circuit import HEADER, PICO, Circuit, Pin
from hardware.schematics.wiring import wires

_MIDDLE, _PITCH = 560, 27
_METAL, _GOLD, _BLUE = "#aeb4bd", "#e3b341", "#1f4f9f"
_RAILS = {"GND": INK, "3V3": "#d7352b"} | dict.fromkeys(("VSYS", "SWITCHED", "BATTERY"), "#e8590c")
_SIGNALS = ("#1f6fd0", "#1a9850", "#8e44ad", "#0aa2b0", "#c99700")
Ends = dict[Pin, Point]


def _panel(sheet: Sheet, left: float, top: float, right: float, bottom: float, fill: str) -> None:
    sheet.polygon([(left, top), (right, top), (right, bottom), (left, bottom)], fill, INK)


def _pico(sheet: Sheet) -> Ends:
    """A wire begins at a free hole in its pin's row."""
    _panel(sheet, _MIDDLE - 172, 70, _MIDDLE + 172, 690, "#f3efe4")
    _panel(sheet, _MIDDLE - 110, 100, _MIDDLE + 110, 652, "#1f7a46")
    _panel(sheet, _MIDDLE - 32, 84, _MIDDLE + 32, 134, _METAL)
    sheet.label((_MIDDLE, 108), "USB", 13)
    sheet.label((_MIDDLE, 715), "The Pico on a breadboard, with its chips up", 15)
    ends: Ends = {}
    for number, name in enumerate(HEADER, 1):
        side, y = (-1 if number <= 20 else 1), 92 + _PITCH * min(number, 41 - number)
        pin, *holes = (_MIDDLE + side * _PITCH * column for column in (3.5, 4.5, 5.5))
        for x in holes:
            sheet.box(x - 4, y - 4, 8, "#8d897e")
        sheet.disc((pin, y), 10, _GOLD)
        sheet.label((pin, y), str(number), 11)
        sheet.label((_MIDDLE + side * 52, y), name, 11, PAPER)
        ends[PICO, number] = (holes[1], y)
    return ends


def _module(sheet: Sheet, circuit: Circuit, ref: str, x: float, top: float, fill: str) -> Ends:
    part = circuit.parts[ref]
    _panel(sheet, x - 125, top, x + 125, top + 170, fill)
    sheet.label((x, top + 186), part.name, 15)
    ends = {}
    for number, (name, _) in enumerate(part.pins, 1):
        ends[ref, number] = at = (x + 40 * (number - (len(part.pins) + 1) / 2), top + 14)
        sheet.disc(at, 9, _GOLD)
        sheet.label((at[0], top + 36), name, 11, PAPER)
    return ends


def _display(sheet: Sheet, circuit: Circuit) -> Ends:
    ends = _module(sheet, circuit, "DS1", 190, 340, _BLUE)
    _panel(sheet, 80, 392, 300, 500, "#0b0f14")
    sheet.label((190, 430), "Go by the names on yours:", 14, "#9fdcff")
    sheet.label((190, 455), "GND and VCC may swap", 14, "#9fdcff")
    return ends


def _stick(sheet: Sheet, circuit: Circuit) -> Ends:
    ends = _module(sheet, circuit, "JS1", 930, 600, "#2b313a")
    _panel(sheet, 880, 656, 980, 756, _METAL)
    sheet.disc((930, 706), 42 if "X" in circuit.nets else 18, INK)
    return ends


def _axial(sheet: Sheet, name: str, x: float, y: float, body: str, rings: tuple[str, ...]) -> None:
    sheet.line([(x - 45, y), (x + 45, y)], _METAL, 3)
    _panel(sheet, x - 24, y - 9, x + 24, y + 9, body)
    for index, color in enumerate(rings):
        _panel(sheet, x - 18 + 10 * index, y - 9, x - 12 + 10 * index, y + 9, color)
    sheet.label((x, y - 22), name, 14)


def _sound(sheet: Sheet, circuit: Circuit) -> Ends:
    _axial(sheet, circuit.parts["R1"].name, 300, 632, "#dcc49a", ("red", "red", "brown", _GOLD))
    for y in (578, 632):
        sheet.line([(150, y), (200, y)], _METAL, 3)
    sheet.disc((135, 605), 46, INK)
    sheet.disc((135, 605), 6, _METAL)
    sheet.label((135, 668), circuit.parts["BZ1"].name, 15)
    return {
        ("R1", 1): (345, 632),
        ("R1", 2): (255, 632),
        ("BZ1", 1): (200, 632),
        ("BZ1", 2): (200, 578),
    }


def _power(sheet: Sheet, circuit: Circuit) -> Ends:
    _axial(sheet, circuit.parts["D1"].name, 815, 146, INK, (PAPER,))
    sheet.label((815, 107), "ring to the Pico", 13)
    for x in (895, 915, 935):  # the middle leg and either other one
        sheet.line([(x, 110), (x, 130)], _METAL, 3)
    _panel(sheet, 883, 88, 947, 112, _METAL)
    _panel(sheet, 917, 72, 935, 88, INK)
    sheet.label((915, 56), circuit.parts["SW1"].name, 15)
    _panel(sheet, 985, 90, 1145, 205, "#2b313a")
    for row in range(3):
        _panel(sheet, 1012, 97 + 35 * row, 1135, 127 + 35 * row, "#c77b3a")
    for sign, y in (("+", 146), ("-", 173)):
        sheet.label((999, y), sign, 20, PAPER)
    sheet.label((1065, 222), circuit.parts["BT1"].name, 15)
    ends = {
        ("D1", 1): (770, 146),
        ("D1", 2): (860, 146),
        ("SW1", 2): (915, 130),
        ("SW1", 1): (935, 130),
    }
    return {**ends, ("BT1", 1): (985, 146), ("BT1", 2): (985, 173)}


def _way(one: Point, other: Point) -> list[Point]:
    """Along its row, and then up or down; to the other side, it goes round the Pico."""
    if (one[0] < _MIDDLE) != (other[0] < _MIDDLE):
        out, top = (one[0] + 36, one[1] - 14), 40
        return [one, out, (out[0], top), (other[0], top), other]
    return [one, (other[0], one[1]), other]


def breadboard_picture(circuit: Circuit) -> Sheet:
    sheet = Sheet(1170, 810)
    ends = _pico(sheet)
    for draw in (_display, _stick, _sound, _power):
        ends |= draw(sheet, circuit)
    for index, (net, one, other) in enumerate(wires(circuit)):
        if one[0] == "SW1":  # whose legs point down
            one, other = other, one
        color, way = _RAILS.get(net, _SIGNALS[index % len(_SIGNALS)]), _way(ends[one], ends[other])
        sheet.line(way, PAPER, 8)
        sheet.line(way, color, 4)
        for end in (way[0], way[-1]):
            sheet.disc(end, 5.5, color)
    return sheet
