"""A check-up of a Pico. Each finding is (all right?, what was found and what to do)."""

import re
from collections.abc import Iterator
from typing import Any

from bidglass import __version__
from bidglass._device import build
from bidglass._device.flash import archive, installed_version
from bidglass._device.link import MAKE_ROOM, Link, digest, on_device_source
from bidglass._firmware.short_names import real_name
from bidglass._formats.library import unpack_library
from bidglass._messages.terminal import count
from shared_rules.stored import paths
from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES

Finding = tuple[bool, str]
_LITTLE_SPACE = 32 * 1024
_OFF_CENTRE = 12_000
_FRAME = re.compile(r'(File "([\w.]+)", line (\d{1,6}), in )(\w+)')


def _display(profile: dict[str, Any], answers: bool) -> Finding:
    if "sck" in profile:
        return True, "Display: on SPI, which cannot answer. If it stays dark, check the profile."
    if answers:
        return True, "Display: answers."
    reset = (
        f"Its RES goes to GP{profile['reset']}."
        if "reset" in profile
        else "If it has a RES pin, name that as 'reset:' in a pins file."
    )
    return False, (
        f"Display: no answer at 0x3C or 0x3D. Check that SDA goes to GP{profile['sda']}, SCL to "
        f"GP{profile['scl']}, VCC to 3V3 and GND to GND; modules differ in the order of their pins. "
        + reset
    )


def _stick(profile: dict[str, Any], readings: list[int], touched: bool, clicked: bool) -> Finding:
    found = f"x {readings[0]}, y {readings[1]} of 65535" if readings else "switches"
    if clicked:
        return (
            False,
            f"Stick: {found}; the click is closed. If you are not pressing it, check GP{profile['click']}.",
        )
    if touched or any(abs(reading - 32768) > _OFF_CENTRE for reading in readings):
        return (
            False,
            f"Stick: {found}; not at rest. If nobody touches it, check its wires, and the profile.",
        )
    return True, f"Stick: {found}; at rest."


def _parts(link: Link) -> Iterator[Finding]:
    profile = link.load_document("profile")[1] or PROFILES[DEFAULT_PROFILE]
    yield (
        True,
        "Profile: "
        + next((name for name in PROFILES if PROFILES[name] == profile), "your own pins"),
    )
    link.use_installed_firmware()
    link.run(on_device_source("probe"))
    answers, readings, touched, clicked, (level, millivolts) = link.call("probe", profile)
    yield _display(profile, answers)
    yield _stick(profile, readings, touched, clicked)
    source = {-1: f"USB, {millivolts / 1000:.1f} V", -2: "unknown on this board"}
    yield True, "Power: " + source.get(level, f"battery, {millivolts / 1000:.1f} V")


def _firmware(link: Link, files: dict[str, bytes]) -> Finding:
    if link.call("digest", paths.FIRMWARE) == digest(archive(files)):
        return True, f"Firmware: Bidglass {__version__}, every checksum right."
    if not (version := installed_version(link)):
        return False, "Firmware: damaged. Run 'make flash'."
    if version == __version__:
        return (
            False,
            f"Firmware: Bidglass {version}, but damaged or another build. Run 'make flash'.",
        )
    return (
        False,
        f"Firmware: Bidglass {version}, not {__version__}. Run 'make flash' from the later one.",
    )


def with_real_names(log: str) -> str:
    return _FRAME.sub(lambda frame: frame[1] + real_name(frame[2], int(frame[3]), frame[4]), log)


def examine(link: Link) -> Iterator[Finding]:
    yield True, f"Board: {link.board}, MicroPython {'.'.join(map(str, link.version))}"
    free = link.free_bytes()
    advice = "" if free >= _LITTLE_SPACE else f" {MAKE_ROOM}"
    yield not advice, f"Flash: {free // 1024} KB free.{advice}"
    files = build.build(build.architecture(link.version, link.mpy))
    if not link.has_firmware():
        yield False, "Firmware: none. Run 'make flash'."
        return
    yield (firmware := _firmware(link, files))
    items, damaged = unpack_library(link.read(paths.LIBRARY) or b"")
    advice = f" {damaged} damaged: run 'make sync'." if damaged else ""
    yield not damaged, f"Synced: {count(len(items), 'item')}.{advice}"
    yield from _parts(link)
    if log := (link.read(paths.CRASH_LOG) or b"").decode(errors="replace"):
        # Another build has other short names, so only ours can be translated back.
        log = (with_real_names(log) if firmware[0] else log).replace("\r", "").rstrip()
        yield (
            False,
            f"The last crash; please report it ('bidglass doctor --clear' forgets it):\n{log}",
        )
