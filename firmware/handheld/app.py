"""Starts the handheld, runs one activity, and restarts for the next. It also catches every crash."""

import gc
import sys

from handheld.hardware import reset
from handheld.hardware.stick import is_click_held
from handheld.runtime import activities
from handheld.runtime.loan import Loan
from handheld.storage.documents import Store
from shared_rules.stored import games
from shared_rules.stored.paths import CRASH_LOG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.runtime.device import Device
    from shared_rules.stored.profiles import Profile

_LEAST_BUFFER = 24 * 1024  # Importing this from the solver would load its code too soon.
_MOST_BUFFER = 112 * 1024
_FOR_THE_GAME = 176 * 1024 + 256  # `make bench` shows how much of this stays free
_LITTLE_GARBAGE = 8 * 1024
_FOR_THE_CODE, _SCRATCH = 138 * 1024, 24 * 1024
_scratch: list[bytearray] = []  # held until an activity's code is loaded


def buffer_size() -> int:
    gc.collect()
    return max(_LEAST_BUFFER, min(_MOST_BUFFER, (gc.mem_free() - _FOR_THE_GAME) & ~4095))


def _scratch_size(buffer: int) -> int:
    """Room at the bottom of the heap, which is kept clear of code for short-lived objects.

    MicroPython looks for room from the lowest gap upwards, and most calls need some. With the free
    space behind all the code, a frame takes twice as long.
    """
    return max(0, min(_SCRATCH, gc.mem_free() - buffer - _FOR_THE_CODE))


def _log(error: Exception) -> None:
    try:
        with open(CRASH_LOG, "w") as log:
            sys.print_exception(error, log)  # type: ignore[arg-type, unused-ignore]
    except OSError:
        pass


def _choose(device: "Device") -> tuple[str, int]:
    with Loan():
        from handheld.history.inbox import take_in_letter

        if take_in_letter(device) and device.autosave.is_working():
            device.restart()  # Only a restart frees the names that the letter's code has used.
    last, state = activities.last_game(device.settings)
    if not device.settings.is_checked():
        return activities.SELF_TEST, activities.NEW
    if state == activities.PLAYING:
        return last, activities.RESUME
    with device.loan(quietly=True):
        from handheld.system.flows import home

        return home.choose(device)


def _load(activity: str) -> "Any":
    for name in activities.MODULES[activity]:
        __import__(name)
    _scratch.clear()
    gc.collect()
    if activity == games.RACE:
        gc.threshold(-1)  # Frequent collections would slow a Pico W's bots sevenfold.
    return sys.modules[name]


def _apologise(device: "Device", problem: str) -> None:
    device.busy()
    from handheld.system.flows import trouble

    trouble.apologise(device, problem)


def _play_for_ever(device: "Device") -> None:
    problem = ""
    while True:
        try:
            if problem:
                _apologise(device, problem)
            else:
                activity, how = _choose(device)
                try:
                    with device.loan():
                        _load(activity).play(device, activity, how)
                except activities.Leave:
                    pass
                activities.note_left(device.settings, activity)
            problem = ""
            device.end_activity()
            # A restart frees the activity's names, but it would lose settings that are not saved.
            if device.autosave.is_safe("settings"):
                device.restart()
        except Exception as error:  # A Ctrl-C is no Exception, so mpremote still gets through.
            device.autosave.forget_games()  # The crash may have left a game half changed.
            device.loop.end_activity()
            _log(error)
            problem = type(error).__name__


def _default_profile() -> "Profile":
    from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES

    return PROFILES[DEFAULT_PROFILE]


def _reserve() -> None:
    """Allocates the scratch space and then the buffer, before the heap is in pieces."""
    size = buffer_size()
    _scratch.append(bytearray(_scratch_size(size)))
    _scratch.append(bytearray(size))
    # On a Pico W, garbage between lasting objects would leave no gap large enough for an open file.
    if size == _LEAST_BUFFER:
        gc.threshold(_LITTLE_GARBAGE)


def _hand_over_buffer(device: "Device") -> None:
    """Hands the buffer to the device. If `run` did this, its frame would keep a stale pointer, and
    the buffer could never be freed."""
    device.buffer = _scratch.pop()


def run(folder: str) -> None:
    """`folder` holds the installed version."""
    _reserve()
    store = Store()
    profile = store.load("profile") or _default_profile()
    if reset.is_power_on() and is_click_held(profile):
        return
    from handheld.runtime.device import Device

    device = Device(folder, profile, store)
    _hand_over_buffer(device)
    try:
        device.ticker.start()
        _play_for_ever(device)
    except KeyboardInterrupt:
        device.port.__enter__()  # Thonny sends several Ctrl-Cs, which must not stop the save.
        if device.loop.save:
            device.loop.save(device.now(), 0)
        device.loop.save_now()
        from handheld.system.flows import trouble

        trouble.say_stopped(device)
        raise
    finally:
        device.ticker.stop()
