"""MicroPython's buses and pins, in the shape that Adafruit's CircuitPython drivers expect."""

from machine import I2C, SPI, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.profiles import Profile


class _Unshared:
    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass


class I2cBus(_Unshared):
    def __init__(self, profile: "Profile") -> None:
        self._i2c = I2C(
            profile["bus"], sda=Pin(profile["sda"]), scl=Pin(profile["scl"]), freq=400_000
        )

    def writeto(self, address: int, data: bytes, start: int = 0, end: "int | None" = None) -> None:
        if not data:
            # The driver probes with an empty write, for which the chip bit-bangs the pins.
            data = b"\x80\xe3"  # the display's no-op
        self._i2c.writeto(address, memoryview(data)[start:end])

    def readfrom_into(self, address: int, data: bytearray) -> None:
        self._i2c.readfrom_into(address, data)


class SpiBus(_Unshared):
    def __init__(self, profile: "Profile") -> None:
        pins = {"sck": Pin(profile["sck"]), "mosi": Pin(profile["mosi"]), "miso": None}
        self.write = SPI(profile["bus"], 2_000_000, **pins).write  # type: ignore[call-overload]

    def configure(self, baudrate: int, polarity: int, phase: int) -> None:
        """Keeps to 2 MHz: the driver asks for 8, which is too fast for an SH1106."""


class OutputPin:
    def __init__(self, number: int) -> None:
        self._pin = Pin(number, Pin.OUT)

    def switch_to_output(self, value: int) -> None:
        self._pin.value(value)

    value = property(None, switch_to_output)
