"""Plays tunes on a passive piezo without blocking. A tune is pitch, ms, pitch, ms; 0 is a rest."""

from machine import PWM, Pin

TYPE_CHECKING = False
if TYPE_CHECKING:
    Tune = tuple[int, ...]


class Buzzer:
    def __init__(self, pin: int) -> None:
        self._pwm = PWM(Pin(pin))
        self.muted = False
        self.alarms: list[tuple[int, Tune]] = []  # tunes to start at given times, earliest first
        self._rest: Tune | None = None
        self.silence()

    def play(self, tune: "Tune", now: int) -> None:
        self._rest, self._note_ends = tune, now
        self.update(now)

    def silence(self) -> None:
        self._rest = None
        self._pwm.duty_u16(0)

    def update(self, now: int) -> None:
        if self.alarms and now >= self.alarms[0][0]:
            self.play(self.alarms.pop(0)[1], now)
        if self._rest is None or now < self._note_ends:
            return
        if not self._rest or self.muted:
            self.silence()
            return
        pitch, self._note_ends, self._rest = self._rest[0], now + self._rest[1], self._rest[2:]
        if pitch:
            self._pwm.freq(pitch)
        self._pwm.duty_u16(32768 if pitch else 0)
