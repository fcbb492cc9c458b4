"""A timer that reads the stick and plays the tunes, whatever else is going on.

MicroPython runs its callback between two bytecodes, and between two operations of the flash.
"""

from machine import Timer

from handheld.hardware.buzzer import Buzzer
from handheld.hardware.clock import Clock
from handheld.hardware.stick import Stick

TICK_MS = 5


class Ticker:
    def __init__(self, clock: Clock, stick: Stick, buzzer: Buzzer) -> None:
        self.clock, self.stick, self.buzzer = clock, stick, buzzer
        self._timer = Timer(-1)
        self._ticked_at, self._is_ticking = 0, False
        self._caught: BaseException | None = None

    def start(self) -> None:
        self.stick.ignore_push()
        self._timer.init(period=TICK_MS, callback=self.tick)

    def stop(self) -> None:
        self._timer.deinit()
        self.buzzer.silence()

    def tick(self, timer: "Timer | None" = None) -> None:
        """The loop calls it too, to count a gesture as early as can be."""
        try:
            if self._is_ticking:
                return
            self._is_ticking, now = True, self.clock.now()
            if now != self._ticked_at:  # After a stall, the ticks that it held up come all at once.
                self._ticked_at = now
                self.stick.sample(now)
                self.buzzer.update(now)
        except BaseException as caught:  # MicroPython only prints a timer's error, even a Ctrl-C.
            self._caught = caught
        self._is_ticking = False

    def check(self) -> None:
        """Raises what the callback caught."""
        caught = self._caught
        if caught:
            self._caught = None
            raise caught

    def can_stall(self, now: int, ms: int) -> bool:
        """Whether the processor may stop for that long, and no gesture or note suffer."""
        return self.stick.is_at_rest() and self.buzzer.is_steady(now, ms)
