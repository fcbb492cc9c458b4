"""The way to a display on SPI."""

from machine import SPI, Pin

from handheld.runtime.loan import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.stored.profiles import Profile


class SpiLink:
    def __init__(self, profile: "Profile") -> None:
        pins = {"sck": Pin(profile["sck"]), "mosi": Pin(profile["mosi"]), "miso": None}
        self._spi = SPI(profile["bus"], 2_000_000, **pins)  # type: ignore[call-overload]
        self._dc, self._reset, self._cs = [
            Pin(profile[name], Pin.OUT, value=1) for name in ("dc", "reset", "cs")
        ]

    def find(self, address: int) -> None:
        """There is nothing to look for, as a display on SPI cannot answer."""

    def start(self) -> None:
        with Loan():
            from handheld.hardware.oled_driver import start_on_spi

            start_on_spi(self._spi, self._dc, self._reset, self._cs)

    def _send(self, is_data: int, data: "bytes | memoryview") -> None:
        self._dc.value(is_data)
        self._cs.value(0)
        self._spi.write(data)
        self._cs.value(1)

    def send_commands(self, commands: bytes) -> None:
        self._send(0, commands)

    def send_columns(self, message: memoryview) -> None:
        """`message` is as for I2C, with a control byte before each command and before the data."""
        self._send(0, bytes((message[1], message[3], message[5])))
        self._send(1, message[7:])
