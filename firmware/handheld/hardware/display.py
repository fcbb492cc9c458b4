"""The OLED: only what changed is sent, and a lost display comes back."""

from shared_rules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.stored.profiles import Profile

BRIGHT, DIM, OFF = 0xCF, 0x08, 0
# The two controllers cannot be told apart, so each gets both set-ups and passes over the other's.
_SH1106_SET_UP = b"\xae\xad\x8b"  # its charge pump may be switched on only while it is dark
_SSD1306_SET_UP = b"\x8d\x14\x20\x02"  # the charge pump, and page mode
_DATA_AT = 7  # in an I2C message: three commands with their control bytes, and one for the data
_WHOLE_PAGE, _NEXT_PAGE = 128, 128 << 16 | 128  # as spans: first << 16 | end
_WORTH_SKIPPING = 20  # unchanged columns that take longer to send than a new message does


@micropython.viper
def _take_change(shown: ptr8, picture: ptr8, index: int) -> int:
    """Copies the next run that differs, within one page. Returns its span, or 0."""
    while index < 1024 and shown[index] == picture[index]:
        index += 1
    if index == 1024:
        return 0
    first = index
    end = index
    while index >> 7 == first >> 7 and index - end < _WORTH_SKIPPING:
        if shown[index] != picture[index]:
            shown[index] = picture[index]
            end = index + 1
        index += 1
    return first << 16 | end


@micropython.viper
def _compose(message: ptr8, shown: ptr8, span: int, margin: int) -> int:
    """Writes the message that sends a span of one page: its address, and its columns.

    Returns the message's length.
    """
    first, length = span >> 16, _DATA_AT
    column = (first & 127) + margin
    message[1] = 0xB0 | first >> 7
    message[3] = column & 15
    message[5] = 0x10 | column >> 4
    for index in range(first, span & 0xFFFF):
        message[length] = shown[index]
        length += 1
    return length


def _link_for(profile: "Profile") -> "Any":
    """Loads only the link that this display needs, I2C or SPI."""
    if "sck" in profile:
        from handheld.hardware.spi_link import SpiLink

        return SpiLink(profile)
    from handheld.hardware.i2c_link import I2cLink

    return I2cLink(profile)


class Display:
    """`profile` may be changed, followed by `connect`.

    Make it before the other parts: on SPI, MicroPython 1.23 and 1.24 take GP16 or GP8 for MISO.
    """

    def __init__(self, profile: "Profile") -> None:
        self.profile = profile
        self._link = _link_for(profile)
        self._shown = memoryview(bytearray(1024))
        self._message = memoryview(bytearray(b"\x80\0\x80\0\x80\0\x40" + bytes(128)))
        self._brightness = BRIGHT
        self._next_page = 0
        self.connect(True)

    def connect(self, with_driver: bool = False) -> None:
        self._margin = 2 if self.profile["driver"] == "sh1106" else 0
        try:
            self._link.find(self.profile["address"])
            if with_driver:
                self._link.start()
            self._is_connected = True
        except (OSError, ValueError):  # the driver's word for a display that does not answer
            self._is_connected = False
        # Turning the picture affects only what is sent afterwards.
        self._turn = b"\xa0\xc0" if self.profile["rotated"] else b"\xa1\xc8"
        self._command(_SH1106_SET_UP + _SSD1306_SET_UP + self._turn)
        for page in range(8):
            self._send(_WHOLE_PAGE + page * _NEXT_PAGE)
        self._configure()

    def is_connected(self) -> bool:
        return self._is_connected

    def _configure(self) -> None:
        """Sends everything that a display forgets when it loses power for a moment."""
        light = bytes((0x81, self._brightness, 0xAF if self._brightness else 0xAE))
        self._command((b"" if self._margin else _SSD1306_SET_UP) + self._turn + light)

    def _command(self, commands: bytes) -> None:
        try:
            if self._is_connected:
                self._link.send_commands(commands)
        except OSError:
            self._is_connected = False

    def _send(self, span: int) -> None:
        length = _compose(self._message, self._shown, span, self._margin)
        try:
            if self._is_connected:
                self._link.send_columns(self._message[:length])
        except OSError:
            self._is_connected = False

    def show(self, picture: bytearray) -> None:
        span = _take_change(self._shown, picture, 0)
        while span:
            self._send(span)
            span = _take_change(self._shown, picture, span & 0xFFFF)

    def set_brightness(self, brightness: int) -> None:
        if brightness != self._brightness:
            self._brightness = brightness
            self._configure()

    def heal(self) -> None:
        """Call it often. A dropout can pass unseen between two frames, so this keeps resending."""
        if not self._is_connected:
            self.connect()  # this deep in the stack, there is no room to load the driver
        elif self._brightness:
            self._configure()
            self._next_page = (self._next_page + 1) & 7
            self._send(_WHOLE_PAGE + self._next_page * _NEXT_PAGE)
