"""Looking after display and battery, a few times a second."""

from handheld.hardware.battery import LOW, Battery
from handheld.hardware.buzzer import Buzzer
from handheld.storage.settings import Settings
from handheld.ui.screen import Screen
from handheld.ui.texts import _
from shared_rules import sounds

_CALL_FOR_MS, _CALL_EVERY_MS = 30_000, 5000  # with no display
_FIRST_GAUGE_MS, _GAUGE_MS, _WARN_AGAIN_MS = 2000, 5000, 10 * 60 * 1000


class Upkeep:
    def __init__(
        self, screen: Screen, buzzer: Buzzer, battery: Battery, settings: Settings
    ) -> None:
        self._screen, self._buzzer = screen, buzzer
        self._battery, self._settings = battery, settings
        self._call_at, self._gauge_at = 0, _FIRST_GAUGE_MS

    def do(self, now: int) -> None:
        display, buzzer = self._screen.display, self._buzzer
        display.heal()
        if not display.is_connected() and self._call_at <= now < _CALL_FOR_MS:
            self._call_at = now + _CALL_EVERY_MS
            buzzer.muted = False  # With no display, nobody could turn the sound on.
            buzzer.play(sounds.NO_DISPLAY)
        elif self._call_at and display.is_connected():
            buzzer.muted, self._call_at = self._settings["muted"], 0
        if now >= self._gauge_at:
            self._gauge_at = now + _GAUGE_MS
            if self._battery.level() == LOW:
                self._gauge_at = now + _WARN_AGAIN_MS
                self._screen.toast(_("Battery low"))
                buzzer.play(sounds.LOW_BATTERY)
