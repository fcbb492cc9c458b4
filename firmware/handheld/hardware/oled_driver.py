"""Adafruit's CircuitPython driver, on MicroPython's buses. It is loaded only to start a display."""

from adafruit_ssd1306 import SSD1306_I2C, SSD1306_SPI

TYPE_CHECKING = False
if TYPE_CHECKING:
    from machine import I2C, SPI, Pin


class _Unshared:
    def try_lock(self) -> bool:
        return True

    def unlock(self) -> None:
        pass


class _I2cBus(_Unshared):
    def __init__(self, i2c: "I2C") -> None:
        self._i2c = i2c
        self.readfrom_into = i2c.readfrom_into

    def writeto(self, address: int, data: bytes, start: int = 0, end: "int | None" = None) -> None:
        if not data:
            # The driver probes with an empty write, for which the chip bit-bangs the pins.
            data = b"\x80\xe3"  # the display's no-op
        self._i2c.writeto(address, memoryview(data)[start:end])


class _SpiBus(_Unshared):
    def __init__(self, spi: "SPI") -> None:
        self.write = spi.write

    def configure(self, baudrate: int, polarity: int, phase: int) -> None:
        """Keeps to our rate: the driver asks for 8 MHz, which is too fast for an SH1106."""


class _OutputPin:
    def __init__(self, pin: "Pin") -> None:
        self._pin = pin

    def switch_to_output(self, value: int) -> None:
        self._pin.value(value)

    value = property(None, switch_to_output)


class _OnI2c(SSD1306_I2C):  # type: ignore[misc]
    def show(self) -> None:
        """The driver's own method sends whole frames, in a way that an SH1106 does not follow."""


class _OnSpi(SSD1306_SPI):  # type: ignore[misc]
    def show(self) -> None:
        """It is replaced for the same reason as on I2C."""


def start_on_i2c(i2c: "I2C", address: int, reset: "Pin | None") -> None:
    _OnI2c(128, 64, _I2cBus(i2c), addr=address, reset=reset and _OutputPin(reset))


def start_on_spi(spi: "SPI", dc: "Pin", reset: "Pin", cs: "Pin") -> None:
    _OnSpi(128, 64, _SpiBus(spi), _OutputPin(dc), _OutputPin(reset), _OutputPin(cs))
