"""Start-up, and the net under everything else."""

import gc
import sys

from handheld.hardware.profiles import DEFAULT_PROFILE, PROFILES
from handheld.hardware.stick import is_click_held
from handheld.paths import CRASH_LOG
from handheld.storage import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import Device

_LEAST_BUFFER = 28 * 1024  # not imported from the solver: its code must not be loaded first
_MOST_BUFFER = 111 * 1024  # with the solver's two small arrays, still under 112 KB
_FOR_THE_GAME = 157 * 1024  # `make bench` shows how much of this stays free


def buffer_size() -> int:
    gc.collect()
    return max(_LEAST_BUFFER, min(_MOST_BUFFER, (gc.mem_free() - _FOR_THE_GAME) & ~1023))


def _log(error: Exception) -> None:
    try:
        with open(CRASH_LOG, "w") as log:
            sys.print_exception(error, log)  # type: ignore[arg-type, unused-ignore]
    except OSError:
        pass


def _play_for_ever(device: "Device") -> None:
    from handheld import home

    resume, problem = True, ""
    while True:
        try:
            if problem:
                resume = home.apologise(device, problem)
            home.run(device, resume)
        except Exception as error:  # KeyboardInterrupt is no Exception: mpremote gets through
            home.unload_games(device)
            _log(error)
            problem = type(error).__name__


def run(folder: str) -> None:
    """`folder` holds the installed version."""
    buffer = bytearray(buffer_size())  # first, before the heap is in pieces
    store = Store()
    profile = store.load("profile") or PROFILES[DEFAULT_PROFILE]
    if is_click_held(profile):
        return
    from handheld.device import Device

    device = Device(folder, buffer, profile, store)
    try:
        _play_for_ever(device)
    finally:
        device.buzzer.silence()
