"""A stand-in for MicroPython's `machine`, wired to a simulated chip."""

import errno
import math
from collections.abc import Callable
from types import SimpleNamespace
from typing import TYPE_CHECKING

from bidglass._sim.parts import GATED_OFF, USB_POWER_PIN, VSYS_GATE_PIN, VSYS_PIN

if TYPE_CHECKING:
    from bidglass._sim.virtual_pico import VirtualPico


def machine_module(chip: "VirtualPico") -> SimpleNamespace:
    oled, is_wireless = chip.parts.oled, chip.parts.is_wireless

    class Pin:
        IN, OUT, PULL_UP = 0, 1, 1

        def __init__(
            self, number: int, mode: int = IN, pull: int | None = None, value: int | None = None
        ) -> None:
            self.number = number
            self.value(value)

        def value(self, level: int | None = None) -> int:
            if level:
                chip.driven_high.add(self.number)
            elif level is not None:
                chip.driven_high.discard(self.number)
                if self.number == oled.pins.get("reset"):
                    chip.panel.power_on()
            return chip.pins[self.number] and not (is_wireless and self.number == USB_POWER_PIN)

    def reaches_display(**bus_pins: Pin) -> bool:
        is_awake = "reset" not in oled.pins or oled.pins["reset"] in chip.driven_high
        is_wired = all(oled.pins.get(name) == pin.number for name, pin in bus_pins.items())
        return chip.display_connected and is_awake and is_wired

    class ADC:
        def __init__(self, pin: Pin) -> None:
            self._pin = pin.number

        def read_u16(self) -> int:
            if is_wireless and self._pin == VSYS_PIN and VSYS_GATE_PIN not in chip.driven_high:
                return GATED_OFF
            return chip.readings.get(self._pin, 0)

    class PWM:
        def __init__(self, pin: Pin) -> None:
            self._pitch, self._is_heard = 0, pin.number == chip.parts.buzzer

        def freq(self, pitch: int) -> None:
            self._pitch = pitch

        def duty_u16(self, duty: int) -> None:
            pitch = self._pitch if duty and self._is_heard else 0
            if pitch != (chip.tones[-1][1] if chip.tones else 0):
                chip.tones.append((chip.now_ms, pitch))

    class I2C:
        def __init__(self, bus: int, sda: Pin, scl: Pin, freq: int) -> None:
            self._pins = {"sda": sda, "scl": scl}

        def writeto(self, address: int, data: bytes) -> None:
            if not reaches_display(**self._pins) or address != oled.address:
                raise OSError(errno.EIO, "EIO")
            chip.panel.i2c_write(bytes(data))

        def readfrom_into(self, address: int, data: bytearray) -> None:
            self.writeto(address, b"")

    class SPI:
        def __init__(self, bus: int, rate: int, sck: Pin, mosi: Pin, miso: None) -> None:
            self._pins = {"sck": sck, "mosi": mosi}

        def write(self, data: bytes) -> None:
            if reaches_display(**self._pins) and oled.pins["cs"] not in chip.driven_high:
                chip.panel.write(bytes(data), is_data=oled.pins["dc"] in chip.driven_high)

    class Timer:
        def __init__(self, number: int) -> None:
            pass

        def init(self, period: int, callback: Callable[["Timer"], None]) -> None:
            chip.set_timer(period, lambda: callback(self))

        def deinit(self) -> None:
            chip.set_timer(math.inf, lambda: None)

    class Registers:
        def __getitem__(self, address: int) -> int:
            """Only the USB status register exists.

            It says connected, and suspended once the cable is out.
            """
            return {0x50110050: 1 << 16 | (not chip.pins[USB_POWER_PIN]) << 4}[address]

    def soft_reset() -> None:
        raise SystemExit

    def lightsleep(ms: int) -> None:
        chip.slept_ms += ms
        chip.sleep(ms)

    parts = (Pin, ADC, PWM, I2C, SPI, Timer, soft_reset, lightsleep)
    return SimpleNamespace(mem32=Registers(), **{part.__name__: part for part in parts})
