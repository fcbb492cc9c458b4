"""Turns an analog stick or five switches into a queue of gestures."""

from machine import ADC, Pin

from handheld.ui.gestures import (
    CLICK,
    DEBOUNCE_MS,
    DOWN,
    FLICKS,
    LEFT,
    LONG,
    LONG_MS,
    RIGHT,
    TICK,
    UP,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.stored.profiles import Profile

_REST = TICK
_RELEASE_MS = 25  # longer than DEBOUNCE_MS: a stick springs back past its centre
_REPEAT_AFTER_MS, _REPEAT_MS = 400, 110
_BLIND_MS = 25  # without a sample: an erase, or a collection, has held the processor
_SPIKE_MS = 2  # of noise
_STALE_MS = 1000  # a gesture that has waited so long was not meant for the screen that gets it
_ECHO_MS = 350  # the same gesture again so soon is a slip of the thumb
MIDDLE = 32768
_STILL = 750  # off the centre: at rest, for the shortest travel too
_FLICKED, _RELEASED = 55, 30  # percent of the travel


def _switch(number: int) -> Pin:
    return Pin(number, Pin.IN, Pin.PULL_UP)


def is_click_held(profile: "Profile") -> bool:
    switch = _switch(profile["click"])
    return all(not switch.value() for _ in range(50))  # the first readings precede the pull-up


def _share(reading: int, centre: int) -> int:
    """How far a reading is from the centre towards the rail, from -10,000 to 10,000."""
    return 10_000 * (reading - centre) // (centre + 1 if reading < centre else 65536 - centre)


class Stick:
    """`mounting[direction]` is the gesture that each of the part's own directions stands for."""

    def __init__(self, profile: "Profile") -> None:
        self._click = _switch(profile["click"]).value
        self._axes = [ADC(Pin(profile[axis])).read_u16 for axis in "xy" if axis in profile]
        names = () if self._axes else ("up", "right", "down", "left")
        self._switches = [_switch(profile[name]).value for name in names]
        self.mounting = list(FLICKS)
        self.centre = [MIDDLE, MIDDLE]
        self.travel = [100, 100]  # on each axis, in percent of the way from the centre to a rail
        self.repeats = False  # whether a held flick counts again and again
        self._settling = self._was_blind = False
        self.counted_at = 0  # when the gesture that was taken last had counted
        self._queue: list[tuple[int, int]] = []  # each gesture, and when it counted
        self._echo = TICK
        self._held = self._seen = _REST
        self._seen_at = self._sampled_at = self._due = 0
        self._spent = False  # this push has had its gesture, or must have none
        self._leans = False  # it is tilted while it is pressed

    def readings(self) -> list[int]:
        """An analog stick's position, averaged; empty for switches."""
        return [sum(read() for _ in range(16)) >> 4 for read in self._axes]

    def tilts(self) -> list[int]:
        """How far an analog stick leans on each axis, in the units of `travel`."""
        return [abs(_share(*pair)) // 100 for pair in zip(self.readings(), self.centre)]

    def _direction(self) -> int:
        held = self._held
        if self._switches:
            if held in FLICKS and not self._switches[held]():
                return held
            for direction in FLICKS:
                if not self._switches[direction]():
                    return direction
            return _REST
        centre, x, y = self.centre, self._axes[0](), self._axes[1]()
        if -_STILL < x - centre[0] < _STILL and -_STILL < y - centre[1] < _STILL:
            return _REST  # the usual case, and it runs ten times in each frame
        x, y = _share(x, centre[0]) // self.travel[0], _share(y, centre[1]) // self.travel[1]
        across, along = -x if x < 0 else x, -y if y < 0 else y
        reach = across if across > along else along
        if reach > _RELEASED and held in FLICKS:
            return held  # rolling round the rim is no new flick
        if reach < _FLICKED:
            return _REST
        if across > along:
            return RIGHT if x > 0 else LEFT
        return DOWN if y > 0 else UP

    def sample(self, now: int) -> None:
        """A flick counts as it starts, a click as it ends."""
        before, self._sampled_at = self._sampled_at, now
        was_blind = now - before > _BLIND_MS
        # Between two such gaps, one reading may be all that a short push leaves.
        is_second = self._was_blind and self._seen != _REST and now - before > DEBOUNCE_MS
        self._was_blind = was_blind
        if self._settling and (was_blind or is_second):
            self._settle(now)
        seen, held = self._direction(), self._held
        if not self._click():
            seen, self._leans = CLICK, seen != _REST
        if seen != self._seen:
            self._seen, self._seen_at = seen, now
            if was_blind and seen != _REST:  # it has done its bouncing unseen
                self._seen_at = before if seen == CLICK else now - DEBOUNCE_MS + _SPIKE_MS
            else:  # it has changed about halfway between the two samples
                self._seen_at -= min(now - before + 1, DEBOUNCE_MS) // 2 if now - before > 1 else 0
        self._settling = seen != held
        if self._settling:
            patience = _RELEASE_MS if held in FLICKS else DEBOUNCE_MS
            if now - self._seen_at >= patience:
                self._settle(now)
        elif held != _REST and not self._spent and now >= self._due:
            self._hold_on(now)

    def _settle(self, now: int) -> None:
        was_pressed, held = self._held == CLICK, self._seen
        if was_pressed and not self._spent:
            self._queue.append((CLICK if self._seen_at < self._due else LONG, now))
        self._held, self._settling = held, False
        # Pressing tilts the stick, so a tilt that outlasts a click is no flick.
        self._spent = was_pressed and self._leans
        self._due = self._seen_at + DEBOUNCE_MS + (LONG_MS if held == CLICK else _REPEAT_AFTER_MS)
        if held in FLICKS and not self._spent:
            self._queue.append((self.mounting[held], now))
            self._spent = not self.repeats  # a flick that opens a list must not go on to scroll it

    def _hold_on(self, now: int) -> None:
        if self._held == CLICK:
            self._queue.append((LONG, now))
        elif self.repeats and not self._queue:
            self._queue.append((self.mounting[self._held], now))
        self._spent, self._due = self._held == CLICK or not self.repeats, now + _REPEAT_MS

    def take(self, now: int) -> int:
        """The next gesture, or TICK."""
        while self._queue:
            gesture, at = self._queue.pop(0)
            is_echo = gesture == self._echo and at - self.counted_at < _ECHO_MS
            if now - at < _STALE_MS and not is_echo:
                self._echo, self.counted_at = TICK, at
                return gesture
        return TICK

    def ignore_echo(self, gesture: int) -> None:
        """Drops a quick repeat of the last gesture, where doubling it would do harm."""
        self._echo = gesture

    def is_imminent(self, now: int) -> bool:
        """Whether a gesture may be about to count."""
        is_pending = self._held == CLICK and not self._spent
        return self._settling or (is_pending and now + _BLIND_MS >= self._due)

    def is_at_rest(self) -> bool:
        return self._held == self._seen == _REST

    def is_pressed(self) -> bool:
        return not self._click()

    def is_touched(self) -> bool:
        return self.is_pressed() or self._direction() != _REST

    def ignore_push(self) -> None:
        """Whatever is being pushed now makes no gesture."""
        self._spent = True
        self._held = self._seen = CLICK if self.is_pressed() else self._direction()
