"""A sand glass. Times are milliseconds on the caller's clock, which must not wrap."""


class Glass:
    def __init__(self) -> None:
        self.reset()

    def reset(self) -> None:
        self.turned = False
        self.paused = False
        self._ends = 0  # while paused: how much is left

    def turn(self, now: int, length: int) -> None:
        self.turned, self.paused, self._ends = True, False, now + length

    def hold(self, left: int) -> None:
        """Lays the glass on its side with this much sand left."""
        self.turned, self.paused, self._ends = True, left > 0, left

    def toggle_pause(self, now: int) -> None:
        if self.paused:
            self.turn(now, self._ends)
        elif self.turned:
            self.hold(self.left(now))

    def left(self, now: int) -> int:
        return self._ends if self.paused else max(self._ends - now, 0)

    def has_run_out(self, now: int) -> bool:
        return self.turned and not self.left(now)
