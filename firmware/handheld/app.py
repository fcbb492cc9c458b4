"""Start-up, one activity, and a fresh interpreter for the next. Also the net under all of it."""

import gc
import sys

from handheld import activities
from handheld.hardware import reset
from handheld.hardware.profiles import DEFAULT_PROFILE, PROFILES
from handheld.hardware.stick import is_click_held
from handheld.paths import CRASH_LOG
from handheld.storage import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import Device

_LEAST_BUFFER = 28 * 1024  # not imported from the solver: its code must not be loaded first
_MOST_BUFFER = 111 * 1024  # with the solver's two small arrays, still under 112 KB
_FOR_THE_GAME = 155 * 1024  # `make bench` shows how much of this stays free


def buffer_size() -> int:
    gc.collect()
    return max(_LEAST_BUFFER, min(_MOST_BUFFER, (gc.mem_free() - _FOR_THE_GAME) & ~1023))


def _log(error: Exception) -> None:
    try:
        with open(CRASH_LOG, "w") as log:
            sys.print_exception(error, log)  # type: ignore[arg-type, unused-ignore]
    except OSError:
        pass


def _choose(device: "Device") -> tuple[str, int]:
    last, state = device.settings["last"]
    if not device.settings.is_checked():
        return activities.SELF_TEST, activities.NEW
    if state == activities.PLAYING:
        return last, activities.RESUME
    with device.loan(quietly=True):
        from handheld.system.flows import home

        return home.choose(device)


def _play(device: "Device", activity: str, how: int) -> None:
    with device.loan():
        try:
            for name in activities.MODULES[activity]:
                __import__(name)
            sys.modules[name].play(device, activity, how)
        except activities.Leave:
            pass
    activities.note_left(device.settings, activity)


def _apologise(device: "Device", problem: str) -> None:
    with device.loan():
        from handheld.system.flows import trouble

        trouble.apologise(device, problem)


def _play_for_ever(device: "Device") -> None:
    problem = ""
    while True:
        try:
            if problem:
                _apologise(device, problem)
            else:
                _play(device, *_choose(device))
            problem = ""
            device.end_activity()
            # MicroPython never frees a name. Settings that exist only in RAM matter more, though.
            if device.autosave.is_safe("settings"):
                device.restart()
        except Exception as error:  # KeyboardInterrupt is no Exception: mpremote gets through
            device.autosave.forget_games()  # their state may be half changed
            device.loop.end_activity()
            _log(error)
            problem = type(error).__name__


def run(folder: str) -> None:
    """`folder` holds the installed version."""
    buffer = bytearray(buffer_size())  # first, before the heap is in pieces
    store = Store()
    profile = store.load("profile") or PROFILES[DEFAULT_PROFILE]
    if reset.is_power_on() and is_click_held(profile):
        return
    from handheld.device import Device

    device = Device(folder, buffer, profile, store)
    try:
        device.ticker.start()
        _play_for_ever(device)
    finally:
        device.ticker.stop()
