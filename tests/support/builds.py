"""Handhelds as people build or buy them, described from the makers' documents and not our profiles."""

from dataclasses import replace

from bidglass._sim.parts import REFERENCE, AnalogStick, Oled, Parts, Switches
from shared_rules.stored.profiles import PROFILES


def with_oled(parts=REFERENCE, **changes):
    return replace(parts, oled=replace(parts.oled, **changes))


def with_stick(parts=REFERENCE, **changes):
    return replace(parts, stick=replace(parts.stick, **changes))


FIVE_WAY = replace(REFERENCE, stick=Switches(up=18, down=19, left=20, right=21, click=22))
# From its maker's driver, Python/picoboy.py in github.com/hcl1981/picoboy. That sends A1 and C8.
PICOBOY = Parts(
    Oled("sh1106", {"sck": 18, "mosi": 19, "dc": 8, "reset": 9, "cs": 10}),
    Switches(up=1, right=2, down=3, left=4, click=0),
    buzzer=15,
    sensed_volts=0,
)
BUILDS = {
    "analog": REFERENCE,
    "5way": FIVE_WAY,
    "picoboy": PICOBOY,
    "sh1106": with_oled(controller="sh1106"),
    "upside-down": with_oled(upside_down=True, address=0x3D),
    "sideways": with_stick(quarter_turns=1),
    "short-travel": with_stick(travel=(0.3, 0.45), centre=(36_000, 30_000)),
    "pico-w": replace(REFERENCE, is_wireless=True),
}


def meant_for(profile):
    """The build that one of our profiles is named after."""
    return next(BUILDS[name] for name in PROFILES if PROFILES[name] == profile)


def on_the_pins_of(profile):
    """Plain parts, wired as a pins file says."""

    def pins(*keys):
        return {key: profile[key] for key in keys if key in profile}

    oled = Oled(profile["driver"], pins("sda", "scl", "sck", "mosi", "dc", "cs", "reset"))
    stick = pins("x", "y", "up", "right", "down", "left", "click")
    return Parts(oled, (AnalogStick if "x" in stick else Switches)(**stick), profile["buzzer"])
