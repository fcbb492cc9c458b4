"""Turns an analog stick or five switches into gestures."""

from machine import ADC, Pin

from handheld.gestures import CLICK, DEBOUNCE_MS, DOWN, LEFT, LONG, LONG_MS, RIGHT, TICK, UP

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.hardware.profiles import Profile

_REST = TICK
_RELEASE_MS = 25  # longer than DEBOUNCE_MS: a stick springs back past its centre
_REPEAT_AFTER_MS, _REPEAT_MS = 400, 110
_MIDDLE = 32768
_FLICKED, _RELEASED = 55, 30  # percent of the travel


def _switch(number: int) -> Pin:
    return Pin(number, Pin.IN, Pin.PULL_UP)


def is_click_held(profile: "Profile") -> bool:
    switch = _switch(profile["click"])
    return all(not switch.value() for _ in range(50))  # the first readings precede the pull-up


class Stick:
    """`mounting[direction]` is the gesture that each of the part's own directions stands for."""

    def __init__(self, profile: "Profile") -> None:
        self._click = _switch(profile["click"]).value
        self._axes = [ADC(Pin(profile[axis])).read_u16 for axis in "xy" if axis in profile]
        names = () if self._axes else ("up", "right", "down", "left")
        self._switches = [_switch(profile[name]).value for name in names]
        self.mounting = [UP, RIGHT, DOWN, LEFT]
        self.centre = [_MIDDLE, _MIDDLE]
        self._held = self._seen = _REST
        self._seen_at = self._due = 0
        self._spent = False  # this push has had its gesture, or must have none
        self.settling = False  # a gesture may be about to count

    def readings(self) -> list[int]:
        """An analog stick's position, averaged; empty for switches."""
        return [sum(read() for _ in range(16)) >> 4 for read in self._axes]

    def _tilt(self, axis: int) -> int:
        offset, centre = self._axes[axis]() - self.centre[axis], self.centre[axis]
        return 100 * offset // (centre + 1 if offset < 0 else 65536 - centre)

    def _read(self) -> int:
        held = self._held
        if not self._click():
            return CLICK
        if self._switches:
            if held < CLICK and not self._switches[held]():
                return held
            for direction in (UP, RIGHT, DOWN, LEFT):
                if not self._switches[direction]():
                    return direction
            return _REST
        x, y = self._tilt(0), self._tilt(1)
        reach = max(abs(x), abs(y))
        if held < CLICK and reach > _RELEASED:
            return held  # rolling round the rim is no new flick
        if reach < _FLICKED:
            return _REST
        if abs(x) > abs(y):
            return RIGHT if x > 0 else LEFT
        return DOWN if y > 0 else UP

    def poll(self, now: int, repeat: bool) -> int:
        """Returns a gesture, or TICK. A flick counts as it starts, a click as it ends."""
        seen, held = self._read(), self._held
        if seen != self._seen:
            self._seen, self._seen_at = seen, now
        self.settling = seen != held
        if self.settling:
            springs_back = held < CLICK
            if now - self._seen_at < (_RELEASE_MS if springs_back else DEBOUNCE_MS):
                return TICK
            self._held, self.settling = seen, False
            clicked = held == CLICK and not self._spent
            # Pressing tilts the stick, so a tilt that follows a click is no flick.
            self._spent = held == CLICK
            self._due = now + (LONG_MS if seen == CLICK else _REPEAT_AFTER_MS)
            if clicked:
                return CLICK
            if seen >= CLICK or self._spent:
                return TICK
            self._spent = not repeat  # a flick that opens a list must not go on to scroll it
            return self.mounting[seen]
        if held == _REST or self._spent or now < self._due:
            return TICK
        if held == CLICK or not repeat:
            self._spent = True
            return LONG if held == CLICK else TICK
        self._due = now + _REPEAT_MS
        return self.mounting[held]

    def is_touched(self) -> bool:
        return self._read() != _REST

    def ignore_push(self) -> None:
        """Whatever is being pushed now makes no gesture."""
        self._held = self._seen = self._read()
        self._spent = True
