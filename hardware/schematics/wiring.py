"""The wiring guide: one wire a row."""

from collections.abc import Iterator

from hardware.schematics.circuit import PICO, Circuit, Pin

_PIN_NAMES = {"K": "cathode (the ring)", "A": "anode", "1": "one end", "2": "other end"}
_SWITCH_LEGS = {("SW1", 1): "either outer leg", ("SW1", 2): "middle leg"}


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
    name = _SWITCH_LEGS.get(pin, circuit.pin_name(pin))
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
        + "![The Pico on a breadboard, wired to each part](wiring.svg)\n\n| From | To |\n|---|---|\n"
        + "\n".join(rows)
        + "\n"
    )
