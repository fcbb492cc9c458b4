"""The guided check of display, stick, buzzer and battery. It runs by itself on the first start."""

from handheld.hardware.battery import UNKNOWN, USB
from handheld.runtime.device import Device
from handheld.system.flows import language
from handheld.system.flows.stick_test import StickTest
from handheld.system.views import self_test as views
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, FLICKS, LONG
from handheld.ui.texts import _
from shared_rules import sounds


def remember_hardware(device: Device) -> None:
    profile, stick = device.screen.display.profile, device.stick
    display = {key: profile[key] for key in ("driver", "address", "rotated")}
    device.settings["hardware"] = {
        "display": display,
        "mounting": stick.mounting,
        "centre": stick.centre,
        "travel": stick.travel,
    }
    device.settings["checked_on"] = device.settings.wiring


def _check_display(device: Device, stick: StickTest) -> bool:
    """Any flick tries the next kind of display, as the stick's directions are not yet known."""
    display = device.screen.display
    profile, before = display.profile, dict(display.profile)
    while True:
        gesture = stick.show(views.edges, profile["driver"], profile["rotated"])
        if not display.is_connected():
            continue  # An answer does not count while the screen is dark.
        if gesture == CLICK:
            return True
        if gesture == LONG:
            profile.update(before)
            display.connect()
            return False
        if gesture in FLICKS:
            profile["rotated"] = not profile["rotated"]
            if profile["rotated"] == before["rotated"]:
                profile["driver"] = "ssd1306" if profile["driver"] == "sh1106" else "sh1106"
            display.connect()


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
    stick = StickTest(device)
    goes_on = _check_display(device, stick) and stick.learn()
    stick.finish()
    if goes_on and _check_buzzer(device):
        _check_battery(device)
    remember_hardware(device)
    if is_first and not device.settings["language"]:
        language.choose(device)
