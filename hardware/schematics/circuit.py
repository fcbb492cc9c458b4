"""The handheld's parts, and which of their pins are joined. KiCad's Python imports this too."""

from dataclasses import dataclass, replace
from typing import Any

# The Pico's header, from pin 1 beside the USB socket, anticlockwise.
HEADER = (
    "GP0", "GP1", "GND", "GP2", "GP3", "GP4", "GP5", "GND", "GP6", "GP7",
    "GP8", "GP9", "GND", "GP10", "GP11", "GP12", "GP13", "GND", "GP14", "GP15",
    "GP16", "GP17", "GND", "GP18", "GP19", "GP20", "GP21", "GND", "GP22", "RUN",
    "GP26", "GP27", "AGND", "GP28", "ADC_VREF", "3V3", "3V3_EN", "GND", "VSYS", "VBUS",
)  # fmt: skip
PICO = "U1"
STICKS = ("analog", "5way")
# By the order of the OLED's first two pins: which pads of the board's JP1 two wires join.
LINKS = {("GND", "VCC"): ((1, 3), (2, 4)), ("VCC", "GND"): ((1, 2), (3, 4))}

Pin = tuple[str, int]  # a part's reference and the pin's number


@dataclass(frozen=True)
class Part:
    """`pins` holds each pin's name and electrical type, from pin 1."""

    name: str
    footprint: str
    pins: tuple[tuple[str, str], ...]
    makers_number: str = ""


@dataclass
class Circuit:
    parts: dict[str, Part]
    nets: dict[str, list[Pin]]

    def pin_name(self, pin: Pin) -> str:
        return self.parts[pin[0]].pins[pin[1] - 1][0]

    def net_of(self, pin: Pin) -> str:
        return next(name for name, pins in self.nets.items() if pin in pins)

    def pico_pin(self, net: str) -> int:
        """The first of the header's pins on this net."""
        return next(number for part, number in self.nets[net] if part == PICO)


def _pico_pin_type(name: str) -> str:
    if name.startswith("GP"):
        return "BIDIR"
    return {"3V3": "PWROUT", "VBUS": "PWROUT", "VSYS": "PWRIN", "GND": "PWRIN"}.get(name, "PASSIVE")


def _module(name: str, *pins: tuple[str, str]) -> Part:
    return Part(
        name, f"Connector_PinHeader_2.54mm:PinHeader_1x{len(pins):02}_P2.54mm_Vertical", pins
    )


def _passive(*names: str) -> tuple[tuple[str, str], ...]:
    return tuple((name, "PASSIVE") for name in names)


def reference_build(stick: str) -> Circuit:
    power = (("GND", "PWRIN"), ("VCC", "PWRIN"))
    parts = {
        PICO: Part(
            "Raspberry Pi Pico",
            "Module:RaspberryPi_Pico_Common_THT",
            tuple((n, _pico_pin_type(n)) for n in HEADER),
        ),
        "DS1": _module("OLED 128x64", *power, ("SCL", "INPUT"), ("SDA", "BIDIR")),
        "BZ1": Part("Passive piezo", "Buzzer_Beeper:Buzzer_12x9.5RM7.6", _passive("+", "-")),
        "R1": Part(
            "220 ohm",
            "Resistor_THT:R_Axial_DIN0207_L6.3mm_D2.5mm_P10.16mm_Horizontal",
            _passive("1", "2"),
        ),
        "BT1": _module("3 x AA", ("+", "PWROUT"), ("-", "PWROUT")),
        "SW1": _module("Power switch", *_passive("1", "2")),
        # The cathode is what feeds VSYS, so the rules check sees it as a supply.
        "D1": Part(
            "1N5817",
            "Diode_THT:D_DO-41_SOD81_P10.16mm_Horizontal",
            (("K", "PWROUT"), ("A", "PASSIVE")),
        ),
    }
    nets: dict[str, list[Pin]] = {
        "GND": [(PICO, 38), ("BT1", 2), (PICO, 8), ("DS1", 1), (PICO, 18), ("BZ1", 2)],
        "3V3": [(PICO, 36), ("DS1", 2)],
        "SDA": [(PICO, 6), ("DS1", 4)],
        "SCL": [(PICO, 7), ("DS1", 3)],
        "BUZZER": [(PICO, 20), ("R1", 1)],
        "PIEZO": [("R1", 2), ("BZ1", 1)],
        "BATTERY": [("BT1", 1), ("SW1", 1)],
        "SWITCHED": [("SW1", 2), ("D1", 2)],
        "VSYS": [(PICO, 39), ("D1", 1)],
    }
    if stick == "analog":
        parts["JS1"] = _module(
            "Analog stick", *power, ("VRx", "OUTPUT"), ("VRy", "OUTPUT"), ("SW", "PASSIVE")
        )
        nets["GND"] += [(PICO, 33), ("JS1", 1)]
        nets["3V3"] += [("JS1", 2)]
        signals = {"X": (31, 3), "Y": (32, 4), "CLICK": (29, 5)}
    else:
        parts["JS1"] = _module(
            "5-way switch", *_passive("COM", "UP", "DOWN", "LEFT", "RIGHT", "MID")
        )
        nets["GND"] += [(PICO, 23), ("JS1", 1)]
        signals = {
            "UP": (24, 2),
            "DOWN": (25, 3),
            "LEFT": (26, 4),
            "RIGHT": (27, 5),
            "CLICK": (29, 6),
        }
    nets |= {name: [(PICO, ours), ("JS1", theirs)] for name, (ours, theirs) in signals.items()}
    return Circuit(parts, nets)


def board_build() -> Circuit:
    """The 5-way build, with parts that are soldered to a board in place of its modules."""
    circuit = reference_build("5way")
    parts, nets = circuit.parts, circuit.nets

    def choose(ref: str, footprint: str, makers_number: str, **changes: Any) -> None:
        old = parts[ref]
        parts[ref] = replace(old, footprint=footprint, makers_number=makers_number, **changes)
        numbers = {name: number for number, (name, _) in enumerate(parts[ref].pins, 1)}
        for pins in nets.values():
            pins[:] = [(ref, numbers[old.pins[n - 1][0]]) if r == ref else (r, n) for r, n in pins]

    choose(PICO, "bidglass:Pico_in_sockets", "Raspberry Pi SC0917 (Pico H)")
    choose("R1", parts["R1"].footprint, "Yageo CFR-25JB-52-220R")
    choose("D1", parts["D1"].footprint, "Vishay 1N5817-E3/54")
    choose("BZ1", "Buzzer_Beeper:Buzzer_TDK_PS1240P02BT_D12.2mm_H6.5mm", "TDK PS1240P02BT")
    choose("BT1", "Battery:BatteryHolder_Keystone_2479_3xAAA", "Keystone 2479", name="3 x AAA")
    choose(
        "SW1",
        "Button_Switch_THT:SW_CuK_OS102011MA1QN1_SPDT_Angled",
        "C&K OS102011MA1QN1",
        pins=(*parts["SW1"].pins, ("3", "NOCONNECT")),
    )
    choose(
        "JS1",
        "bidglass:ALPS_SKQUCAA010",
        "ALPS SKQUCAA010, or Adafruit 504",
        pins=_passive("UP", "LEFT", "DOWN", "COM", "RIGHT", "MID"),
    )
    choose(
        "DS1",
        "bidglass:OLED_0.96in_I2C",
        "HS96L03 (LCSC C5248080), or any 0.96-inch one with four pins for I2C",
    )

    parts["DS1"] = replace(parts["DS1"], pins=(*_passive("1", "2"), *parts["DS1"].pins[2:]))
    parts["JP1"] = Part("Two wire links", "bidglass:Wire_links", _passive("1", "2", "3", "4"))
    for rail, oled_pin, own_pad, rails_pad in (("GND", 1, 1, 3), ("3V3", 2, 4, 2)):
        nets[rail][nets[rail].index(("DS1", oled_pin))] = ("JP1", rails_pad)
        nets[f"OLED{oled_pin}"] = [("JP1", own_pad), ("DS1", oled_pin)]
    return circuit
