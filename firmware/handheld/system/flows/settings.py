"""The settings of the device itself. Each game has its own, in its own menu."""

from handheld.device import Device
from handheld.system.flows import language, self_test
from handheld.texts import N_, _
from handheld.ui import dialogs, options

_DISPLAY: "tuple[options.Option, ...]" = (
    ("driver", N_("Display"), ("ssd1306", "sh1106"), str.upper),
    ("address", N_("Address"), (0x3C, 0x3D), "0x{:X}".format),
    ("rotated", N_("Upside down"), options.BOTH, options.NO_YES),
)


def _edit_rules(device: Device) -> None:
    with device.loan():
        from handheld.robots.flows import rules

        rules.edit(device)


def _edit_display(device: Device) -> None:
    display = device.screen.display
    options.edit(device, _("Display"), _DISPLAY, display.profile, _("↔ change  ▬ apply"))
    display.connect()
    self_test.remember_hardware(device)


def _learn_stick(device: Device) -> None:
    self_test.check_stick(device)
    self_test.remember_hardware(device)


def play(device: Device, activity: str, how: int) -> None:
    def entries() -> "list[dialogs.Entry]":
        return [
            dialogs.sound_entry(device),
            (_("Robots rules"), lambda: _edit_rules(device)),
            (_("Display"), lambda: _edit_display(device)),
            (_("Stick direction"), lambda: _learn_stick(device)),
            # Translators: keep the English word too, for someone who cannot read yours.
            (_("Language"), lambda: language.choose(device)),
        ]

    while dialogs.menu(device, _("Settings"), entries):
        pass  # its title is in another language now
