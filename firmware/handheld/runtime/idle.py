"""What happens when nobody touches the stick: dim, blank, and on batteries sleep."""

from handheld.hardware.battery import LOW, Battery
from handheld.hardware.display import BRIGHT, DIM, OFF, Display
from handheld.hardware.ticker import Ticker

DIM_MS, BLANK_MS = 30_000, 120_000
_BLANK_IN_ROUND_MS = 600_000  # people think for minutes, and need the target meanwhile
_DARK_BEFORE_SLEEP_MS = 180_000
_DOZE_MS = 40  # shorter than a flick


class Idle:
    def __init__(self, display: Display, ticker: Ticker, battery: Battery) -> None:
        self._display, self._ticker, self._battery = display, ticker, battery
        self._touched_at = 0
        self._blank = False

    def wake(self, now: int) -> bool:
        """Returns whether the screen was dark, in which case the gesture must do nothing else."""
        was_blank, self._blank, self._touched_at = self._blank, False, now
        self._display.set_brightness(BRIGHT)
        return was_blank

    def update(self, now: int, in_round: bool) -> None:
        idle = now - self._touched_at
        dark = idle - (_BLANK_IN_ROUND_MS if in_round else BLANK_MS)
        self._blank = dark >= 0
        if idle >= DIM_MS:
            self._display.set_brightness(OFF if self._blank else DIM)
        # Sleep stops USB, so it needs to be sure that the power is the battery's.
        if dark >= _DARK_BEFORE_SLEEP_MS and self._battery.level() >= LOW:
            self._sleep()

    def _sleep(self) -> None:
        """Sleeps until the stick is touched or USB is plugged in."""
        ticker, dozes = self._ticker, 0
        ticker.stop()
        while not ticker.stick.is_touched() and (dozes & 31 or self._battery.level() >= LOW):
            self._battery.doze(_DOZE_MS)
            dozes += 1
        ticker.start()
        self.wake(ticker.clock.now())
