"""What the simulator and the emulated Pico have in common: a chip with parts on its pins."""

from typing import Any, Protocol

from bidglass._sim.panel import Panel
from handheld.hardware.profiles import USB_POWER_PIN, VSYS_PIN

STICK_CENTRE = 32768


class Chip(Protocol):
    """Time stands still between calls of `run`."""

    profile: dict[str, Any]  # how it is wired: one of handheld.hardware.profiles.PROFILES
    panel: Panel
    tones: list[tuple[float, int]]  # (ms since power-on, pitch in Hz or 0), one for each change

    @property
    def now_ms(self) -> float: ...

    def run(self, ms: float) -> None: ...

    def set_pin(self, pin: int, high: bool) -> None: ...

    def set_adc(self, pin: int, reading: int) -> None:
        """`reading` is what read_u16() gives: 0 to 65535."""

    def connect_display(self, connected: bool) -> None:
        """A display that comes back has lost its state."""

    def power_cycle(self) -> None:
        """Cuts the power now and boots again from the same flash."""


def battery_reading(volts: float) -> int:
    return int(volts / 3 / 3.3 * 65535)


def resting_inputs(profile: dict[str, Any]) -> tuple[dict[int, bool], dict[int, int]]:
    """Pin levels and ADC readings with nobody touching the stick, on USB power."""
    switches = [
        profile[name] for name in ("click", "up", "down", "left", "right") if name in profile
    ]
    readings = {profile[axis]: STICK_CENTRE for axis in "xy" if axis in profile}
    return dict.fromkeys([*switches, USB_POWER_PIN], True), readings | {
        VSYS_PIN: battery_reading(4.7)
    }
