"""The wiring guide: one wire a row, and a picture of the header."""

from collections.abc import Iterator

from bidglass._pictures.sheet import INK, PAPER, Sheet
from hardware.schematics.circuit import HEADER, PICO, Circuit, Pin

_COLORS = {"GND": INK, "3V3": "#d7352b", "VSYS": "#e8590c"}
_SIGNAL, _BOARD, _GOLD = "#1f6fd0", "#1f7a46", "#e3b341"
_PIN_NAMES = {"K": "cathode (the ring)", "A": "anode", "1": "one end", "2": "other end"}


def wires(circuit: Circuit) -> Iterator[tuple[str, Pin, Pin]]:
    """Each part's pin is wired to the Pico's pin listed last before it, or else the net's first."""
    for net, pins in circuit.nets.items():
        source = pins[0]
        for pin in pins[1:]:
            if pin[0] == PICO:
                source = pin
            else:
                yield net, source, pin


def _described(circuit: Circuit, pin: Pin) -> str:
    name = circuit.pin_name(pin)
    if pin[0] == PICO:
        return f"Pico pin {pin[1]} ({name})"
    return f"{circuit.parts[pin[0]].name}: {_PIN_NAMES.get(name, name)}"


def wiring_table(circuit: Circuit) -> str:
    ordered = sorted(
        wires(circuit), key=lambda wire: (wire[1][0] != PICO, wire[1][1] * (wire[1][0] == PICO))
    )
    rows = [
        f"| {_described(circuit, one)} | {_described(circuit, other)} |"
        for _, one, other in ordered
    ]
    head = f"# Wiring: {circuit.parts['JS1'].name.lower()}\n\nMade by `make schematics` from `circuit.py`.\n\n"
    return (
        head
        + "![The header, seen from above](wiring.svg)\n\n| From | To |\n|---|---|\n"
        + "\n".join(rows)
        + "\n"
    )


def wiring_picture(circuit: Circuit) -> Sheet:
    sheet, middle = Sheet(900, 640), 450
    sheet.polygon(
        [(middle + x, y) for x, y in ((-115, 50), (115, 50), (115, 620), (-115, 620))], _BOARD
    )
    sheet.polygon(
        [(middle + x, y) for x, y in ((-32, 34), (32, 34), (32, 84), (-32, 84))], "#c5cad1", INK
    )
    sheet.label((middle, 60), "USB", 13)
    sheet.label((middle, 16), "Seen from above, with the chips towards you", 14)
    for number, name in enumerate(HEADER, 1):
        side, y = (-1, 52 + 27 * number) if number <= 20 else (1, 52 + 27 * (41 - number))
        ends = [(net, other) for net, one, other in wires(circuit) if one == (PICO, number)]
        if ends:
            color = _COLORS.get(ends[0][0], _SIGNAL)
            text = ", ".join(_described(circuit, other) for _, other in ends)
            sheet.line([(middle + side * 101, y), (middle + side * 150, y)], color, 4)
            sheet.label((middle + side * (162 + 3.3 * len(text)), y), text, 12, color)
        sheet.disc((middle + side * 101, y), 10, _GOLD)
        sheet.label((middle + side * 101, y), str(number), 11)
        sheet.label((middle + side * 60, y), name, 11, PAPER)
    return sheet
