"""The way to a display on I2C."""

from machine import I2C, Pin

from handheld.runtime.loan import Loan

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.stored.profiles import Profile

_ADDRESSES = (0x3C, 0x3D)
_NO_OP = b"\x80\xe3"


class I2cLink:
    def __init__(self, profile: "Profile") -> None:
        sda, scl = Pin(profile["sda"]), Pin(profile["scl"])
        self._i2c = I2C(profile["bus"], sda=sda, scl=scl, freq=400_000)
        self._reset = Pin(profile["reset"], Pin.OUT, value=1) if "reset" in profile else None

    def find(self, address: int) -> None:
        """Raises OSError if no display answers, there or at the other address."""
        other = sum(_ADDRESSES) - address
        # Each address is tried twice, as a write that follows a refused one can fail too.
        for self._address in (address, address, other, other):
            try:
                self._i2c.writeto(self._address, _NO_OP)
                return
            except OSError:
                pass
        raise OSError("no display")

    def start(self) -> None:
        with Loan():
            from handheld.hardware.oled_driver import start_on_i2c

            start_on_i2c(self._i2c, self._address, self._reset)

    def send_commands(self, commands: bytes) -> None:
        self._i2c.writeto(self._address, b"\0" + commands)

    def send_columns(self, message: memoryview) -> None:
        self._i2c.writeto(self._address, message)
