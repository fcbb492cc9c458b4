"""What is soldered to a simulated chip. It knows nothing of the firmware's profile, which may be wrong."""

from dataclasses import dataclass

# The levels of GPIO pins, and what read_u16() gives on the analog ones.
Inputs = tuple[dict[int, bool], dict[int, int]]

VSYS_PIN, USB_POWER_PIN, VSYS_GATE_PIN = 29, 24, 25  # as the datasheets have them
GATED_OFF = 600  # what GP29 reads on a Pico W while GP25 is low
_FLOATING = 11_000  # an open analog input drifts to about half a volt
_TILTS = {"up": (0, -1), "right": (1, 0), "down": (0, 1), "left": (-1, 0)}


@dataclass(frozen=True)
class Oled:
    """`pins` are "sda" and "scl", or "sck", "mosi", "dc" and "cs". It rests while "reset" is not high."""

    controller: str
    pins: dict[str, int]
    address: int = 0x3C
    upside_down: bool = False


@dataclass(frozen=True)
class AnalogStick:
    """Held with its header to the left, a KY-023 reads lowest at the top left."""

    x: int
    y: int
    click: int
    quarter_turns: int = 0  # clockwise from there
    centre: tuple[int, int] = (32768, 32768)
    travel: tuple[float, float] = (0.95, 0.95)  # the share of the way from the centre to each rail

    def inputs(self, push: str | None) -> Inputs:
        across, down = _TILTS.get(push or "", (0, 0))
        for _ in range(self.quarter_turns):
            across, down = down, -across
        axes = zip((self.x, self.y), (across, down), self.centre, self.travel, strict=True)
        return {self.click: push != "click"}, {
            pin: round(centre + tilt * travel * (centre if tilt < 0 else 65535 - centre))
            for pin, tilt, centre, travel in axes
        }


@dataclass(frozen=True)
class Switches:
    """The pin that each push of the holder's thumb pulls to ground."""

    up: int
    right: int
    down: int
    left: int
    click: int

    def inputs(self, push: str | None) -> Inputs:
        return {pin: name != push for name, pin in vars(self).items()}, {}


@dataclass(frozen=True)
class Parts:
    oled: Oled
    stick: AnalogStick | Switches
    buzzer: int
    sensed_volts: float = 4.7  # what GP29 tells of VSYS
    is_wireless: bool = False  # a Pico W, whose GP24 does not tell of the USB cable

    def resting_inputs(self) -> Inputs:
        """The inputs on USB power, with nobody touching the stick.

        Open pins are taken to be pulled up.
        """
        levels, readings = self.stick.inputs(None)
        open_inputs = dict.fromkeys((26, 27, 28), _FLOATING)
        return (
            dict.fromkeys(range(30), True) | levels,
            open_inputs | readings | {VSYS_PIN: battery_reading(self.sensed_volts)},
        )


def battery_reading(volts: float) -> int:
    return int(volts / 3 / 3.3 * 65535)


# The build of hardware/schematics/analog.
REFERENCE = Parts(Oled("ssd1306", {"sda": 4, "scl": 5}), AnalogStick(x=26, y=27, click=22), 15)
