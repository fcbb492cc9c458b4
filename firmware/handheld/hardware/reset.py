"""Starting the interpreter afresh."""

import time

from machine import soft_reset

_START_UP_MS = 2500


def is_power_on() -> bool:
    """The chip's clock runs on through a restart."""
    return int(time.ticks_ms()) < _START_UP_MS  # type: ignore[call-overload, no-any-return, unused-ignore]


def restart() -> None:
    """Runs main.py again on an empty heap. USB stays connected."""
    soft_reset()
