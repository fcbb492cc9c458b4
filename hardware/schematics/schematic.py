"""The schematic. Each wire's ends are looked up in the circuit, so it cannot drift from it."""

from typing import Any

import schemdraw
from schemdraw import elements

from bidglass._pictures.sheet import FONTS
from hardware.schematics.circuit import HEADER, PICO, Circuit

_PICO_WIDTH, _MODULE_X, _MODULE_WIDTH, _PITCH = 6.0, 10.5, 3.6, 0.9
_RAILS = ("GND", "3V3")


def _box(drawing: Any, x: float, top: float, width: float, height: float, title: str) -> None:
    drawing.add(
        elements.Rect(corner1=(x, top - height), corner2=(x + width, top)).at((0, 0)).right()
    )
    _text(drawing, x + width / 2, top + 0.4, title, "center")


def _text(drawing: Any, x: float, y: float, text: str, align: str) -> None:
    drawing.add(
        elements.Label().at((x, y)).right().label(text, halign=align, valign="center", ofst=0)
    )


def _pico_pin(drawing: Any, circuit: Circuit, net: str, y: float, left: bool) -> None:
    number = circuit.pico_pin(net)
    _text(
        drawing,
        0.2 if left else _PICO_WIDTH - 0.2,
        y,
        HEADER[number - 1],
        "left" if left else "right",
    )
    _text(drawing, -0.4 if left else _PICO_WIDTH + 0.4, y + 0.25, str(number), "center")


def _rail(drawing: Any, net: str, x: float, y: float, reach: float) -> None:
    drawing.add(elements.Line().at((x, y)).to((x + reach, y)))
    symbol = elements.Ground() if net == "GND" else elements.Vdd().label(net)
    drawing.add(symbol.at((x + reach, y)).right())


def _module(drawing: Any, circuit: Circuit, ref: str, top: float) -> float:
    """Signals run straight across to the Pico, and power comes from the right. Returns the bottom."""
    part = circuit.parts[ref]
    pins = [(name, circuit.net_of((ref, number))) for number, (name, _) in enumerate(part.pins, 1)]
    signals = [pin for pin in pins if pin[1] not in _RAILS]
    height = _PITCH * (len(signals) + 0.6)
    _box(drawing, _MODULE_X, top, _MODULE_WIDTH, height, f"{ref}  {part.name}")
    for row, (name, net) in enumerate(signals):
        y = top - _PITCH * (row + 0.8)
        drawing.add(elements.Line().at((_PICO_WIDTH, y)).to((_MODULE_X, y)))
        _pico_pin(drawing, circuit, net, y, left=False)
        _text(drawing, _MODULE_X + 0.2, y, name, "left")
    for name, net in (pin for pin in pins if pin[1] in _RAILS):
        y = top - (height - 0.8 * _PITCH if net == "GND" else 0.8 * _PITCH)
        _text(drawing, _MODULE_X + _MODULE_WIDTH - 0.2, y, name, "right")
        _rail(drawing, net, _MODULE_X + _MODULE_WIDTH, y, 1)
    return top - height


def _chain(drawing: Any, circuit: Circuit, net: str, y: float) -> None:
    """Follows two-pin parts in series from one of the Pico's pins to ground."""
    symbols = {
        "D": lambda pin: elements.Schottky(reverse=circuit.pin_name(pin) == "K"),
        "SW": lambda pin: elements.Switch(),
        "BT": lambda pin: elements.Battery(reverse=circuit.pin_name(pin) == "-"),
        "R": lambda pin: elements.Resistor(),
        "BZ": lambda pin: elements.Crystal(),
    }
    _pico_pin(drawing, circuit, net, y, left=True)
    x, came_from = -0.8, PICO
    drawing.add(elements.Line().at((0, y)).to((x, y)))
    while net != "GND":
        ref, number = pin = next(pin for pin in circuit.nets[net] if pin[0] != came_from)
        symbol = symbols[ref.rstrip("0123456789")](pin).endpoints((x, y), (x - 3, y))
        drawing.add(symbol)
        _text(drawing, x - 1.5, y + 1.15, f"{ref}\n{circuit.parts[ref].name}", "center")
        if ref.startswith("BT"):
            _text(drawing, x - 0.75, y + 0.3, circuit.pin_name(pin), "center")
        x, came_from, net = x - 3, ref, circuit.net_of((ref, 3 - number))
    _rail(drawing, net, x, y, -0.2)


def _blank() -> Any:
    return schemdraw.Drawing(
        canvas="svg", show=False, font=FONTS, fontsize=12, bgcolor="white", margin=0.5
    )


def _svg(drawing: Any) -> str:
    return str(drawing.get_imagedata("svg").decode()) + "\n"


def magnetic_buzzer_svg(circuit: Circuit) -> str:
    """In place of the piezo and its resistor."""
    drawing = _blank()
    signal, supply = (circuit.pico_pin(net) for net in ("BUZZER", "3V3"))
    drawing.add(elements.Dot(open=True).label(f"Pico pin {signal} ({HEADER[signal - 1]})", "left"))
    drawing.add(elements.Resistor().right().label("1 kilohm"))
    transistor = drawing.add(elements.BjtNpn(circle=True).label("BC337", "right"))
    drawing.add(elements.Ground().at(transistor.emitter))
    foot = drawing.add(elements.Line().at(transistor.collector).up(0.8)).end
    coil = drawing.add(
        elements.Inductor2().up().dot().idot().label("Magnetic buzzer,\nwith + at the top")
    )
    drawing.add(elements.Resistor().up(2.4).label("47 ohm"))
    drawing.add(elements.Vdd().label(f"Pico pin {supply} (3V3)"))
    drawing.add(elements.Line().at(foot).right(1.6))
    drawing.add(elements.Schottky().up().label("1N5817,\nring at the top", "bottom"))
    drawing.add(elements.Line().to(coil.end))
    return _svg(drawing)


def schematic_svg(circuit: Circuit) -> str:
    drawing = _blank()
    bottom = _module(drawing, circuit, "JS1", _module(drawing, circuit, "DS1", -0.4) - 1.8)
    bottom = min(bottom, -8.6) - 0.3
    _box(drawing, 0, 0, _PICO_WIDTH, -bottom, f"{PICO}  {circuit.parts[PICO].name}")
    for net, y in (("3V3", -1.0), ("GND", -7.6)):
        _pico_pin(drawing, circuit, net, y, left=True)
        _rail(drawing, net, 0, y, -1.4)
    _chain(drawing, circuit, "VSYS", -3.2)
    _chain(drawing, circuit, "BUZZER", -6.0)
    return _svg(drawing)
