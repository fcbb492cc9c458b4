"""The one clock. Unlike the chip's ticks it never wraps."""

import time


class Clock:
    def __init__(self) -> None:
        self._ticks = time.ticks_ms()
        self._now = 0

    def now(self) -> int:
        """Milliseconds since the start. With no branch in it, the ticker cannot cut in."""
        ticks = time.ticks_ms()
        self._now += time.ticks_diff(ticks, self._ticks)
        self._ticks = ticks
        return self._now

    def sleep(self, ms: int) -> None:
        time.sleep_ms(ms)

    def count_slice(self) -> None:
        """It takes no time here.

        The simulator's clock moves only in sleeps, so this sleep tells it of a slice.
        """
        time.sleep_ms(0)

    def noise(self) -> int:
        """A number that nobody can predict, once a person's timing has gone into it."""
        return int(time.ticks_us())  # type: ignore[call-overload, no-any-return, unused-ignore]
