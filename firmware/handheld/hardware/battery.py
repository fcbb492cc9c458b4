"""Where the power comes from, how much is left, and the chip's light sleep."""

from machine import ADC, Pin, lightsleep

from handheld.hardware.profiles import USB_POWER_PIN, VSYS_PIN

USB, UNKNOWN = -1, -2
LOW, FULL = 0, 3
_BARS_MV = (3000, 3300, 3700)  # VSYS on three AA cells, after the diode
_BELOW_RUNNING_MV = 1500  # the Pico could not be running on this: the pin is not VSYS


class Battery:
    def __init__(self, wired: bool) -> None:
        self._vsys = ADC(Pin(VSYS_PIN)) if wired else None
        self._usb = Pin(USB_POWER_PIN, Pin.IN) if wired else None

    def millivolts(self) -> int:
        if not self._vsys:
            return 0
        readings = [self._vsys.read_u16() for _ in range(6)]
        return (sum(readings[2:]) >> 2) * 9900 // 65535  # the first readings are low

    def level(self) -> int:
        """LOW to FULL, USB or UNKNOWN."""
        millivolts = self.millivolts()
        if not self._usb or millivolts < _BELOW_RUNNING_MV:
            return UNKNOWN
        return USB if self._usb.value() else sum(1 for bar in _BARS_MV if millivolts >= bar)

    def doze(self, ms: int) -> None:
        """Always timed, as a pin cannot wake the chip."""
        lightsleep(ms)
