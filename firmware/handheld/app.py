"""Start-up, one activity, and a fresh interpreter for the next. Also the net under all of it."""

import gc
import sys

from handheld import activities
from handheld.hardware import reset
from handheld.hardware.stick import is_click_held
from handheld.loan import Loan
from handheld.storage import Store
from shared_rules.stored import games
from shared_rules.stored.paths import CRASH_LOG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.device import Device
    from shared_rules.stored.profiles import Profile

_LEAST_BUFFER = 24 * 1024  # not imported from the solver: its code must not be loaded first
_MOST_BUFFER = 112 * 1024
_FOR_THE_GAME = 177 * 1024  # `make bench` shows how much of this stays free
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
            device.restart()  # for the heap that the letter's names took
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
        gc.threshold(-1)  # it has room even on a Pico W, whose bots would take seven times as long
    return sys.modules[name]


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
                activity, how = _choose(device)
                try:
                    with device.loan():
                        _load(activity).play(device, activity, how)
                except activities.Leave:
                    pass
                activities.note_left(device.settings, activity)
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


def _default_profile() -> "Profile":
    with Loan():
        from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES

        return PROFILES[DEFAULT_PROFILE]


def _reserve() -> None:
    """The scratch space and then the buffer, before the heap is in pieces."""
    size = buffer_size()
    _scratch.append(bytearray(_scratch_size(size)))
    _scratch.append(bytearray(size))
    if size == _LEAST_BUFFER:  # a Pico W: what lasts must pack tightly, or no file can be opened
        gc.threshold(_LITTLE_GARBAGE)


def _hand_over_buffer(device: "Device") -> None:
    """A trace of it in the frame of `run` would keep it in memory when the device gives it up."""
    device.buffer = _scratch.pop()


def run(folder: str) -> None:
    """`folder` holds the installed version."""
    _reserve()
    store = Store()
    profile = store.load("profile") or _default_profile()
    if reset.is_power_on() and is_click_held(profile):
        return
    from handheld.device import Device

    device = Device(folder, profile, store)
    _hand_over_buffer(device)
    try:
        device.ticker.start()
        _play_for_ever(device)
    except KeyboardInterrupt:
        device.port.__enter__()  # until the REPL has taken over, as Thonny sends several
        if device.loop.save:
            device.loop.save(device.now(), 0)
        device.loop.save_now()
        from handheld.system.flows import trouble

        trouble.say_stopped(device)
        raise
    finally:
        device.ticker.stop()
