"""Which part sits on which GPIO pin. Plain data: the laptop and the circuit read it too.

A display is on I2C ("sda", "scl", perhaps "reset") or on SPI ("sck", "mosi", "dc", "reset", "cs");
"bus" is the controller's number. A stick is analog ("x", "y") or five switches ("up", "down",
"left", "right"); both have a "click". Switches close to ground. "driver", "address" and "rotated"
are the defaults of the display settings. "battery" says that GP24, GP25 and GP29 are wired as on a
Pico or a Pico W.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Profile = dict[str, Any]

DEFAULT_PROFILE = "analog"
VSYS_PIN = 29
USB_POWER_PIN = 24
VSYS_GATE_PIN = 25  # on a Pico W; a Pico has its LED there

_REFERENCE = {
    "bus": 0, "sda": 4, "scl": 5, "driver": "ssd1306", "address": 0x3C, "rotated": False,
    "buzzer": 15, "click": 22, "battery": True,
}  # fmt: skip

PROFILES: "dict[str, Profile]" = {
    "analog": dict(_REFERENCE, x=26, y=27),
    "5way": dict(_REFERENCE, up=18, down=19, left=20, right=21),
    "picoboy": {
        "bus": 0, "sck": 18, "mosi": 19, "dc": 8, "reset": 9, "cs": 10,
        "driver": "sh1106", "address": 0x3C, "rotated": False,
        "buzzer": 15, "click": 0, "up": 1, "right": 2, "down": 3, "left": 4, "battery": False,
    },
}  # fmt: skip
