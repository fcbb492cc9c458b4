"""A stand-in for MicroPython's `machine`, wired to a simulated chip."""

import errno
import math
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING, Any

if TYPE_CHECKING:
    from bidglass._sim.virtual_pico import VirtualPico


def machine_module(chip: "VirtualPico") -> SimpleNamespace:
    class Pin:
        IN, OUT, PULL_UP = 0, 1, 1

        def __init__(self, number: int, mode: int = IN, pull: int | None = None) -> None:
            self.number = number

        def value(self, level: int | None = None) -> int:
            if level is not None:
                chip.pins[self.number] = bool(level)
            return chip.pins.get(self.number, True)

    class ADC:
        def __init__(self, pin: Pin) -> None:
            self._pin = pin.number

        def read_u16(self) -> int:
            return chip.readings.get(self._pin, 0)

    class PWM:
        def __init__(self, pin: Pin) -> None:
            self._pitch = 0

        def freq(self, pitch: int) -> None:
            self._pitch = pitch

        def duty_u16(self, duty: int) -> None:
            pitch = self._pitch if duty else 0
            if pitch != (chip.tones[-1][1] if chip.tones else 0):
                chip.tones.append((chip.now_ms, pitch))

    class I2C:
        def __init__(self, bus: int, **wiring: Any) -> None:
            pass

        def writeto(self, address: int, data: bytes) -> None:
            if not chip.display_connected or address != chip.profile["address"]:
                raise OSError(errno.EIO, "EIO")
            chip.panel.i2c_write(bytes(data))

        def readfrom_into(self, address: int, data: bytearray) -> None:
            self.writeto(address, b"")

    class SPI:
        def __init__(self, bus: int, rate: int, **wiring: Any) -> None:
            pass

        def write(self, data: bytes) -> None:
            if chip.display_connected and not chip.pins[chip.profile["cs"]]:
                chip.panel.write(bytes(data), is_data=chip.pins[chip.profile["dc"]])

    class Timer:
        def __init__(self, number: int) -> None:
            pass

        def init(self, period: int, callback: Callable[["Timer"], None]) -> None:
            chip.set_timer(period, lambda: callback(self))

        def deinit(self) -> None:
            chip.set_timer(math.inf, lambda: None)

    def soft_reset() -> None:
        raise SystemExit

    def lightsleep(ms: int) -> None:
        chip.slept_ms += ms
        chip.sleep(ms)

    parts = (Pin, ADC, PWM, I2C, SPI, Timer, soft_reset, lightsleep)
    return SimpleNamespace(**{part.__name__: part for part in parts})
