"""What happens when nobody touches the stick: dim, blank, and on batteries sleep."""

from handheld.hardware.battery import LOW, Battery
from handheld.hardware.buzzer import Buzzer
from handheld.hardware.display import BRIGHT, DIM, OFF, Display
from handheld.hardware.stick import Stick

DIM_MS, BLANK_MS, SLEEP_MS = 30_000, 120_000, 300_000
_DOZE_MS = 40  # shorter than a flick


class Idle:
    def __init__(self, display: Display, stick: Stick, buzzer: Buzzer, battery: Battery) -> None:
        self._display, self._stick, self._buzzer, self._battery = display, stick, buzzer, battery
        self._touched_at = 0
        self._blank = False

    def wake(self, now: int) -> bool:
        """Returns whether the screen was dark, in which case the gesture must do nothing else."""
        was_blank, self._blank, self._touched_at = self._blank, False, now
        self._display.set_brightness(BRIGHT)
        return was_blank

    def update(self, now: int, in_round: bool) -> bool:
        """Returns whether it slept, until the stick was touched or USB was plugged in."""
        idle = now - self._touched_at
        self._blank = idle >= BLANK_MS and not in_round
        if idle >= DIM_MS:
            self._display.set_brightness(OFF if self._blank else DIM)
        # Sleep stops USB, so it needs to be sure that the power is the battery's.
        if not self._blank or idle < SLEEP_MS or self._battery.level() < LOW:
            return False
        self._buzzer.silence()
        dozes = 0
        while not self._stick.is_touched() and (dozes & 31 or self._battery.level() >= LOW):
            self._battery.doze(_DOZE_MS)
            dozes += 1
        self._stick.ignore_push()
        return True
