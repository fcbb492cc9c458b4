"""The OLED, through Adafruit's driver: only what changed is sent, and a lost display comes back."""

from adafruit_ssd1306 import SSD1306_I2C, SSD1306_SPI

from handheld.hardware.buses import I2cBus, OutputPin, SpiBus
from shared_rules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.profiles import Profile

BRIGHT, DIM, OFF = 0xCF, 0x08, 0
_ADDRESSES = (0x3C, 0x3D)
_DATA_AT = 7  # in an I2C message: three commands with their control bytes, and one for the data


@micropython.viper
def _take_changes(shown: ptr8, picture: ptr8, page: int) -> int:
    """Copies one page, and returns first << 8 | end of the columns that differed; 0 for none."""
    first = 0
    end = 0
    for index in range(page << 7, (page + 1) << 7):
        if shown[index] != picture[index]:
            shown[index] = picture[index]
            if not end:
                first = index & 127
            end = (index & 127) + 1
    return first << 8 | end


class _I2cOled(SSD1306_I2C):  # type: ignore[misc]
    def __init__(self, bus: I2cBus, address: int) -> None:
        self._message = bytearray(b"\x80\0\x80\0\x80\0\x40" + bytes(128))
        super().__init__(128, 64, bus, addr=address)

    def show(self) -> None:
        """The driver's own sends whole frames, and not in a way that an SH1106 follows."""

    def send_commands(self, commands: bytes) -> None:
        self.i2c_device.write(b"\0" + commands)

    def send_columns(self, page: int, column: int, data: memoryview) -> None:
        message, end = self._message, _DATA_AT + len(data)
        message[1], message[3], message[5] = 0xB0 | page, column & 15, 0x10 | column >> 4
        message[_DATA_AT:end] = data
        self.i2c_device.write(message, end=end)


class _SpiOled(SSD1306_SPI):  # type: ignore[misc]
    def __init__(self, profile: "Profile") -> None:
        pins = [OutputPin(profile[name]) for name in ("dc", "reset", "cs")]
        super().__init__(128, 64, SpiBus(profile), *pins)

    def show(self) -> None:
        """As on I2C."""

    def _send(self, is_data: int, data: "bytes | memoryview") -> None:
        self.dc_pin.value = is_data
        with self.spi_device as spi:
            spi.write(data)

    def send_commands(self, commands: bytes) -> None:
        self._send(0, commands)

    def send_columns(self, page: int, column: int, data: memoryview) -> None:
        self._send(0, bytes((0xB0 | page, column & 15, 0x10 | column >> 4)))
        self._send(1, data)


class Display:
    """`profile` may be changed, followed by `connect`."""

    def __init__(self, profile: "Profile") -> None:
        self.profile = profile
        self._bus = None if "sck" in profile else I2cBus(profile)
        self._shown = memoryview(bytearray(1024))
        self._brightness = BRIGHT
        self._next_page = 0
        self.connect()

    def connect(self) -> None:
        self._oled: _I2cOled | _SpiOled | None = None
        self._margin = 2 if self.profile["driver"] == "sh1106" else 0
        wanted = self.profile["address"]
        for address in (wanted, sum(_ADDRESSES) - wanted):
            try:
                self._oled = _I2cOled(self._bus, address) if self._bus else _SpiOled(self.profile)
                break
            except (OSError, ValueError):
                pass
        if self._oled:  # the driver's own frame buffer would lie idle, so it holds what is shown
            shown = memoryview(self._oled.buffer)[-1024:]
            shown[:] = self._shown
            self._shown = shown
        self._configure()
        for page in range(8):
            self._send(page, 0, 128)

    def is_connected(self) -> bool:
        return self._oled is not None

    def _configure(self) -> None:
        """Everything that a display forgets when it loses power for a moment."""
        pump_and_mode = b"\xad\x8b" if self._margin else b"\x8d\x14\x20\x02"
        turn = b"\xa0\xc0" if self.profile["rotated"] else b"\xa1\xc8"
        light = bytes((0x81, self._brightness, 0xAF if self._brightness else 0xAE))
        try:
            if self._oled:
                self._oled.send_commands(pump_and_mode + turn + light)
        except OSError:
            self._oled = None

    def _send(self, page: int, first: int, end: int) -> None:
        try:
            if self._oled:
                data = self._shown[(page << 7) + first : (page << 7) + end]
                self._oled.send_columns(page, first + self._margin, data)
        except OSError:
            self._oled = None

    def show(self, picture: bytearray) -> None:
        for page in range(8):
            span = _take_changes(self._shown, picture, page)
            if span:
                self._send(page, span >> 8, span & 255)

    def set_brightness(self, brightness: int) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            self._configure()

    def heal(self) -> None:
        """Call it often. A dropout can pass unseen between two frames, so this keeps resending."""
        if not self._oled:
            self.connect()
        elif self._brightness:
            self._configure()
            self._next_page = (self._next_page + 1) & 7
            self._send(self._next_page, 0, 128)
