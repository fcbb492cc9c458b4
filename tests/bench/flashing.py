"""Flashing again, and a large sync."""

from bidglass._device.flash import archive, install
from bidglass._device.sync import plan_sync
from tests.bench.figures import Figure
from tests.bench.timing import Stopwatch
from tests.pico import probes
from tests.pico.installed import emulated, firmware, installed_flash, linked
from tests.pico.rig import EmulatedPico
from tests.support.generated import many_boards


def run(options):
    yield Figure("the firmware's size", f"{len(archive(firmware())) // 1024} KB")
    with EmulatedPico(installed_flash()) as pico, linked(pico) as link:
        sent = install(link, firmware()).sent
    yield Figure("files sent by a second flash", str(len(sent)), "0", not sent)

    with emulated(instrument=probes.FRAME_TIMES) as handheld:
        with linked(handheld.chip) as link:
            plan_sync(link, many_boards(200), prune=True).carry_out(link)
        handheld.play("wait:2 up down down")
        watch = Stopwatch(handheld.chip)
        watch.press("click")
        handheld.expect("1 of 200")
    ms = watch.answers[0].ms
    yield Figure(
        "the menu of 200 synced boards opens in", f"{ms:.0f} ms", "at most 300 ms", ms <= 300
    )
