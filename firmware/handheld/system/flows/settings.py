"""The settings of the device itself. Each game has its own, in its own menu."""

from handheld.robots.flows import rules
from handheld.runtime.device import Device
from handheld.system.flows import language, self_test
from handheld.system.flows.stick_test import StickTest
from handheld.ui import dialogs, options
from handheld.ui.texts import N_, _

_DISPLAY: "tuple[options.Option, ...]" = (
    ("driver", N_("Display"), ("ssd1306", "sh1106"), str.upper),
    ("address", N_("Address"), (0x3C, 0x3D), "0x{:X}".format),
    ("rotated", N_("Upside down"), options.BOTH, options.NO_YES),
)


def _edit_display(device: Device) -> None:
    display = device.screen.display
    options.edit(device, _("Display"), _DISPLAY, display.profile)
    display.connect()
    self_test.remember_hardware(device)


def _learn_stick(device: Device) -> None:
    stick = StickTest(device)
    stick.learn()
    stick.finish()
    self_test.remember_hardware(device)


def play(device: Device, activity: str, how: int) -> None:
    def entries() -> "list[dialogs.Entry]":
        return [
            dialogs.sound_entry(device),
            (_("Robots rules"), rules.edit),
            (_("Display"), _edit_display),
            (_("Stick direction"), _learn_stick),
            # Translators: keep the English word too, for someone who cannot read yours.
            (_("Language"), language.choose),
        ]

    is_open = True
    while is_open:
        is_open = False
        for action in dialogs.menu(device, _("Settings"), entries):
            if action(device):
                is_open = True  # again, with its title in the new language
                break
