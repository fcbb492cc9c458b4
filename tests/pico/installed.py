"""Emulated Picos with Bidglass on them, installed as `make flash` does it."""

import contextlib
import hashlib
import subprocess
import sys

from bidglass._device import build
from bidglass._device.flash import install
from bidglass._device.link import connect, on_device_source
from bidglass._device.sync import plan_sync
from bidglass._firmware import languages
from bidglass._firmware.messages import Message
from bidglass._formats.folder.scan import shipped
from bidglass._formats.library import pack_library
from bidglass._formats.text import write_file
from bidglass._sim.virtual_pico import ready_settings
from handheld.ui.gestures import LONG_MS
from shared_rules.stored import framing, paths
from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES
from tests.pico import toolchain
from tests.pico.cable import Cable
from tests.pico.rig import EmulatedPico, blank_flash
from tests.support.builds import meant_for
from tests.support.handheld import USED, Handheld, shipped_items

GLANCE_MS = 20
LONGEST_STALL_MS = 120  # of a save or a collection, for which the thumb does not wait
BUSY = Message("One moment...")


def firmware():
    return build.build("armv6m")


@contextlib.contextmanager
def linked(pico):
    with Cable(pico) as cable, connect(cable.port) as link:
        yield link


def run_command(*arguments, cwd=None):
    words = [sys.executable, "-m", "bidglass", *map(str, arguments)]
    return subprocess.run(words, capture_output=True, text=True, cwd=cwd, timeout=600)


def command(pico, *arguments, cwd=None):
    """Runs `bidglass` as a user would, with the Pico on a pseudo-terminal."""
    with Cable(pico) as cable:
        return run_command(*arguments, "--port", cable.port, cwd=cwd)


def installed_flash(image=None):
    """The flash after `make flash` and `make sync`. It is kept until anything in it changes."""
    items = shipped("boards")
    contents = (
        blank_flash(image),
        repr(firmware()).encode(),
        on_device_source("main").encode(),
        pack_library(items),
    )
    prefix = f"{image.stem}-" if image else "installed-"
    cached = toolchain.CACHE / f"{prefix}{hashlib.sha256(b''.join(contents)).hexdigest()[:16]}.bin"
    with contextlib.suppress(FileNotFoundError):
        return cached.read_bytes()
    with EmulatedPico(blank_flash(image)) as pico:
        with linked(pico) as link:
            install(link, firmware())
            plan_sync(link, items, prune=False).carry_out(link)
        pico.interrupt()
        flash = pico.read_flash()
    for stale in toolchain.CACHE.glob(f"{prefix}*.bin"):
        stale.unlink(missing_ok=True)
    write_file(cached, flash)
    return flash


class Emulated(Handheld):
    """Like a person, it waits for a start and for "One moment", and for nothing else."""

    _read_at = -LONGEST_STALL_MS

    def _is_loading(self):
        pixels = self.pixels
        if self.chip.panel.lit and not any(pixels):
            return True
        has_banner = pixels[-1] == 255
        busy = (language.forms(BUSY)[0] for language in languages.installed().values())
        return has_banner and any(map(self.shows, busy))

    def _is_running(self):
        """Takes a glance's time. A firmware that has started reads its pins every few ms."""
        chip, polls = self.chip, self.chip.polls
        chip.run(GLANCE_MS)
        if chip.polls > polls + 2:
            self._read_at = chip.now_ms
        return 0 <= chip.now_ms - self._read_at < LONGEST_STALL_MS and not self._is_loading()

    def pause(self, ms):
        self.chip.run(max(ms - 2 * GLANCE_MS, 1))
        deadline = self.chip.now_ms + 10_000
        self._is_running()
        has_to_wait = not self._is_running()
        while has_to_wait and self.chip.now_ms < deadline:
            if self._is_running():
                self.chip.run(3 * GLANCE_MS)  # for the rest of the first frame
                has_to_wait = self._is_loading()  # which may have been half of "One moment"

    def press(self, gesture):
        """The thumb lets go in its own time. Held through "One moment", a flick would repeat."""
        self.hold("click" if gesture == "long" else gesture)
        self.chip.run(self._hold_ms + LONG_MS * (gesture == "long"))
        self.hold(None)
        self.pause(self._rest_ms)

    def await_boot(self):
        self.pause(100)
        assert any(self.pixels) and not self._is_loading(), bytes(self.chip.serial_output)

    def crash_log(self):
        """This stops the firmware."""
        return self.chip.execute(
            f"try: print(open({paths.CRASH_LOG!r}).read())\nexcept OSError: pass"
        )


def _put_data(pico, profile, first_start=False, items=None, **settings):
    pico.write_file(paths.DATA + "/profile.0", framing.encode(profile, 0))
    if not first_start:
        pico.write_file(paths.DATA + "/settings.0", ready_settings(profile, **USED | settings))
    if items:
        pico.write_file(paths.LIBRARY, pack_library(items))


@contextlib.contextmanager
def _watched(pico, may_crash=False):
    handheld = Emulated(pico)
    try:
        yield handheld
    finally:
        log = "" if may_crash else handheld.crash_log()
        assert not log, log
        assert not pico.panel.misuses


@contextlib.contextmanager
def started_afresh(pico, items=None, **settings):
    """At the home menu of a Pico that has booted already, with none of its earlier data."""
    pico.execute(
        f"import os\nfor n in os.listdir({paths.DATA!r}): os.remove({paths.DATA!r} + '/' + n)"
    )
    _put_data(pico, PROFILES[DEFAULT_PROFILE], items=items or shipped_items(), **settings)
    pico.panel.power_on()  # or its last picture would pass for a start
    pico.restart()
    with _watched(pico) as handheld:
        handheld.await_boot()
        yield handheld


@contextlib.contextmanager
def emulated(
    profile=None,
    start_ms=0,
    instrument="",
    may_crash=False,
    parts=None,
    is_dark=False,
    image=None,
    **data,
):
    """At the home menu. `instrument` is source that runs once the firmware is importable."""
    profile = profile or PROFILES[DEFAULT_PROFILE]
    with EmulatedPico(installed_flash(image), parts or meant_for(profile), start_ms) as pico:
        _put_data(pico, profile, **data)
        if instrument:
            starter = on_device_source("main").replace(
                "app.run(", f"exec({instrument!r})\n    app.run("
            )
            pico.write_file("/main.py", starter.encode())
        pico.power_cycle()
        with _watched(pico, may_crash) as handheld:
            if is_dark:
                pico.run(2400)
                assert not pico.panel.lit
            else:
                handheld.await_boot()
            yield handheld
