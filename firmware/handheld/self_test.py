"""The guided check of display, stick, buzzer and battery. It runs by itself on the first start."""

from handheld import sounds
from handheld.device import Device
from handheld.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, TICK, UP
from handheld.hardware.battery import UNKNOWN, USB
from handheld.settings import remember_hardware
from handheld.ui import icons, screens

_SKIP = icons.LONG + " skip"
_OFF_CENTRE = 20_000


def _check_display(device: Device) -> bool:
    """Any flick tries the next kind of display, as the stick's directions are not yet known."""
    canvas, profile = device.canvas, device.display.profile
    while True:
        canvas.clear()
        canvas.frame(0, 0, 128, 64)
        canvas.centred("Self-test", 4)
        canvas.centred("Is this upright, with a", 17)
        canvas.centred("line on all four edges?", 25)
        canvas.centred(profile["driver"].upper() + (", turned" if profile["rotated"] else ""), 38)
        canvas.centred(f"{icons.CLICK} yes  {icons.FLICK} no  {_SKIP}", 53)
        gesture = device.wait()
        if gesture in (CLICK, LONG):
            return gesture == CLICK
        if gesture != TICK:
            profile["rotated"] = not profile["rotated"]
            if profile["rotated"] == device.wiring["rotated"]:
                profile["driver"] = "ssd1306" if profile["driver"] == "sh1106" else "sh1106"
            device.display.connect()


def _ask_for_flick(device: Device, word: str, wrong: "tuple[int, ...]") -> int:
    while True:
        canvas = screens.page(device, "Stick", _SKIP)
        canvas.centred("Push " + word, 24, 2)
        gesture = device.wait()
        if gesture in wrong:
            device.refuse("That was up or down")
        elif gesture not in (CLICK, TICK):
            return gesture


def _find_centre(device: Device) -> None:
    """An analog stick is read at rest, a moment after the click that led here."""
    settled = device.now() + 700
    while device.stick.readings() and device.now() < settled:
        screens.page(device, "Stick", "").centred("Let go of the stick", 28)
        device.wait(settled - device.now())
    centre = device.stick.readings()
    if any(abs(reading - 32768) > _OFF_CENTRE for reading in centre):
        screens.message(
            device, "Stick", "It is far off centre. Check its 3V3, GND, VRx and VRy wires."
        )
    elif centre:
        device.stick.centre = centre


def check_stick(device: Device) -> bool:
    _find_centre(device)
    before, device.stick.mounting = device.stick.mounting, [UP, RIGHT, DOWN, LEFT]
    up = _ask_for_flick(device, "up", ())
    right = LONG if up == LONG else _ask_for_flick(device, "right", (up, up ^ 2))
    if right == LONG:
        device.stick.mounting = before
        return False
    mounting = device.stick.mounting
    mounting[up], mounting[right], mounting[up ^ 2], mounting[right ^ 2] = UP, RIGHT, DOWN, LEFT
    return True


def _check_buzzer(device: Device) -> bool:
    muted, device.buzzer.muted = device.buzzer.muted, False
    device.play(sounds.VICTORY)
    text = "You should hear a tune. One pitch only means an active buzzer: it must be passive."
    going_on = screens.message(device, "Buzzer", text, f"{icons.CLICK} next  {_SKIP}")
    device.buzzer.muted = muted
    return going_on


def _check_battery(device: Device) -> None:
    level, millivolts = device.battery.level(), device.battery.millivolts()
    text = f"{millivolts // 1000}.{millivolts % 1000 // 100} V, "
    text += "from USB." if level == USB else f"{level} of 3 bars."
    if level == UNKNOWN:
        text = "Unknown: this board cannot read it, so it never sleeps."
    screens.message(device, "Battery", text, icons.CLICK + " done")


def play(device: Device, game: str, how: int) -> None:
    if _check_display(device) and check_stick(device) and _check_buzzer(device):
        _check_battery(device)
    remember_hardware(device)
