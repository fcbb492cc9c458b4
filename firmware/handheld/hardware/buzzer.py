"""Plays tunes on a passive piezo without blocking. A tune is pitch, ms, pitch, ms; 0 is a rest."""

from machine import PWM, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tune = tuple[int, ...]


class Buzzer:
    """Only `update`, which the ticker calls, starts a note."""

    def __init__(self, pin: int) -> None:
        self._pwm = PWM(Pin(pin))
        self.muted = False
        self.alarms: list[tuple[int, Tune]] = []  # tunes to start at given times, earliest first
        self._note_ends = 0
        self.silence()

    def play(self, tune: "Tune") -> None:
        self._next: Tune | None = tune

    def set_alarms(self, alarms: "tuple[tuple[int, Tune], ...]", now: int) -> None:
        """Past alarms are left out, except one that was set before and is just due."""
        due = [alarm for alarm in self.alarms if alarm[0] <= now]
        self.alarms = due + [alarm for alarm in alarms if alarm[0] >= now]

    def silence(self) -> None:
        self._next = None
        self._rest: Tune | None = None
        self._pwm.duty_u16(0)

    def is_steady(self, now: int, ms: int) -> bool:
        """Whether no note begins or ends in the next `ms`."""
        if self._next or (self._rest is not None and self._note_ends < now + ms):
            return False
        return not [at for at, _ in self.alarms[:1] if at < now + ms]

    def update(self, now: int) -> None:
        if self.alarms and now >= self.alarms[0][0]:
            self._next = self.alarms.pop(0)[1]
        if self._next:
            self._rest, self._next = self._next, None
        elif self._rest is None or now < self._note_ends:
            return
        if not self._rest or self.muted:
            self.silence()
            return
        # The next tick may come a millisecond early, and would then be a whole tick late.
        pitch, self._note_ends, self._rest = self._rest[0], now + self._rest[1] - 1, self._rest[2:]
        if pitch:
            self._pwm.freq(pitch)
        self._pwm.duty_u16(32768 if pitch else 0)
