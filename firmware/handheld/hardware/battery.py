"""Where the power comes from, how much is left, and the chip's light sleep."""

from time import sleep_us

from machine import ADC, Pin, lightsleep, mem32

from shared_rules.stored.profiles import USB_POWER_PIN, VSYS_GATE_PIN, VSYS_PIN

USB, UNKNOWN = -1, -2
LOW, FULL = 0, 3
_BARS_MV = (3000, 3300, 3700)  # VSYS on three AA cells, after the diode
_BELOW_RUNNING_MV = 1500  # the Pico could not be running on this: the pin is not VSYS
_ABOVE_CELLS_MV = 4600
_SETTLING_US = 500
# The USB controller's SIE_STATUS. With a computer at the other end it is connected, and not suspended.
_USB_STATUS, _CONNECTED, _SUSPENDED = 0x50110050, 1 << 16, 1 << 4


class Battery:
    """A Pico W lets GP29 see VSYS only while GP25 is high, and only its radio can sense USB power."""

    def __init__(self, wired: bool) -> None:
        self._vsys = ADC(Pin(VSYS_PIN)) if wired else None
        self._gate = Pin(VSYS_GATE_PIN, Pin.OUT, value=0) if wired else None
        self._usb = None
        if self.millivolts(0) >= _BELOW_RUNNING_MV:
            self._gate, self._usb = None, Pin(USB_POWER_PIN, Pin.IN)

    def millivolts(self, gate: int = 1) -> int:
        if not self._vsys:
            return 0
        if self._gate:
            self._gate.value(gate)
            sleep_us(_SETTLING_US)
        readings = [self._vsys.read_u16() for _ in range(6)]
        if self._gate:
            self._gate.value(0)
        return (sum(readings[2:]) >> 2) * 9900 // 65535  # the first readings are low

    def level(self) -> int:
        """LOW to FULL, USB or UNKNOWN."""
        millivolts = self.millivolts()
        if millivolts < _BELOW_RUNNING_MV:
            return UNKNOWN
        if self._usb:
            is_usb = self._usb.value() == 1
        else:
            has_host = mem32[_USB_STATUS] & (_CONNECTED | _SUSPENDED) == _CONNECTED
            is_usb = has_host or millivolts >= _ABOVE_CELLS_MV
        return USB if is_usb else sum(1 for bar in _BARS_MV if millivolts >= bar)

    def doze(self, ms: int) -> None:
        """Always timed, as a pin cannot wake the chip."""
        lightsleep(ms)
