"""The settings of the device itself. Each game has its own, in its own menu."""

from handheld.device import Device
from handheld.ui import icons, screens

_DISPLAY = (
    ("driver", "Display", ("ssd1306", "sh1106"), ("SSD1306", "SH1106")),
    ("address", "Address", (0x3C, 0x3D), ("0x3C", "0x3D")),
    ("rotated", "Upside down", (False, True), screens.NO_YES),
)


def remember_hardware(device: Device) -> None:
    display = {option[0]: device.display.profile[option[0]] for option in _DISPLAY}
    stick = device.stick
    device.remember(
        "hardware", {"display": display, "mounting": stick.mounting, "centre": stick.centre}
    )
    device.remember("checked_on", device.wiring)
    device.is_checked = True


def play(device: Device, game: str, how: int) -> None:
    choice: int | None = 0
    while choice is not None:
        rows = (screens.sound_row(device), "Robots rules", "Display", "Stick direction")
        choice = screens.menu(device, "Settings", rows, choice)
        if choice == 0:
            screens.toggle_sound(device)
        elif choice == 1:
            from handheld.robots.options import edit_rules

            edit_rules(device)
        elif choice == 2:
            hint = icons.SIDEWAYS + " change  " + icons.LONG + " apply"
            screens.edit_options(device, "Display", _DISPLAY, device.display.profile, hint)
            device.display.connect()
            remember_hardware(device)
        elif choice == 3:
            from handheld.self_test import check_stick

            check_stick(device)
            remember_hardware(device)
