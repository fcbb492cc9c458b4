"""The guided check of display, stick, buzzer and battery. It runs by itself on the first start."""

from handheld import sounds
from handheld.device import Device
from handheld.gestures import CLICK, CLICKS, DOWN, FLICKS, LEFT, LONG, OPPOSITE, RIGHT, UP
from handheld.hardware.battery import UNKNOWN, USB
from handheld.hardware.stick import MIDDLE
from handheld.system.flows import language
from handheld.system.views import self_test as views
from handheld.texts import _
from handheld.ui import dialogs, layouts

_OFF_CENTRE = 20_000
_SETTLE_MS = 700


def remember_hardware(device: Device) -> None:
    profile, stick = device.screen.display.profile, device.stick
    display = {key: profile[key] for key in ("driver", "address", "rotated")}
    device.settings["hardware"] = {
        "display": display,
        "mounting": stick.mounting,
        "centre": stick.centre,
    }
    device.settings["checked_on"] = device.settings.wiring


def _check_display(device: Device) -> bool:
    """Any flick tries the next kind of display, as the stick's directions are not yet known."""
    display = device.screen.display
    profile = display.profile
    while True:
        gesture = device.ask(FLICKS + CLICKS, views.edges, profile["driver"], profile["rotated"])
        if gesture in CLICKS:
            return gesture == CLICK
        profile["rotated"] = not profile["rotated"]
        if profile["rotated"] == device.settings.wiring["rotated"]:
            profile["driver"] = "ssd1306" if profile["driver"] == "sh1106" else "sh1106"
        display.connect()


def _ask_for_flick(device: Device, request: str, wrong: "tuple[int, ...]") -> int:
    while True:
        gesture = device.ask(FLICKS + (LONG,), layouts.notice, _("Stick"), request, _("▬ skip"), 2)
        if gesture not in wrong:
            return gesture
        device.refuse(_("That was up or down"))


def _find_centre(device: Device) -> None:
    """An analog stick is read at rest, a moment after the click that led here."""
    settled = device.now() + _SETTLE_MS
    while device.stick.readings() and device.now() < settled:
        device.show(layouts.notice, _("Stick"), _("Let go of the stick"), ms=settled - device.now())
    centre = device.stick.readings()
    if [reading for reading in centre if abs(reading - MIDDLE) > _OFF_CENTRE]:
        text = _("It is far off centre. Check its 3V3, GND, VRx and VRy wires.")
        dialogs.message(device, _("Stick"), text)
    elif centre:
        device.stick.centre = centre


def check_stick(device: Device) -> bool:
    _find_centre(device)
    before, device.stick.mounting = device.stick.mounting, list(FLICKS)
    up = _ask_for_flick(device, _("Push up"), ())
    right = LONG if up == LONG else _ask_for_flick(device, _("Push right"), (up, OPPOSITE[up]))
    if right == LONG:
        device.stick.mounting = before
        return False
    meant = {up: UP, right: RIGHT, OPPOSITE[up]: DOWN, OPPOSITE[right]: LEFT}
    device.stick.mounting = [meant[flick] for flick in FLICKS]
    return True


def _check_buzzer(device: Device) -> bool:
    device.buzzer.muted = False
    device.buzzer.play(sounds.VICTORY)
    text = _("You should hear a tune. One pitch only means an active buzzer: it must be passive.")
    going_on = dialogs.message(device, _("Buzzer"), text, _("● next  ▬ skip"))
    device.buzzer.muted = device.settings["muted"]
    return going_on


def _check_battery(device: Device) -> None:
    level = device.battery.level()
    if level == UNKNOWN:
        text = _("Unknown: this board cannot read it, so it never sleeps.")
    elif level == USB:
        text = _("{volts}.{tenths} V, from USB.")
    else:
        text = _("{volts}.{tenths} V, {bars} of 3 bars.")
    volts, tenths = divmod(device.battery.millivolts() // 100, 10)
    text = text.format(volts=volts, tenths=tenths, bars=level)
    dialogs.message(device, _("Battery"), text, _("● done"))


def play(device: Device, activity: str, how: int) -> None:
    is_first = not device.settings["checked_on"]
    dialogs.report_files(device)
    if _check_display(device) and check_stick(device) and _check_buzzer(device):
        _check_battery(device)
    remember_hardware(device)
    if is_first and not device.settings["language"]:
        language.choose(device)
