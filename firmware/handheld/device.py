"""The one object that every screen is handed, and the loop in which all waiting happens."""

import gc

from handheld import sounds
from handheld.gestures import TICK
from handheld.hardware.battery import LOW, Battery
from handheld.hardware.buzzer import Buzzer
from handheld.hardware.clock import Clock
from handheld.hardware.display import Display
from handheld.hardware.stick import Stick
from handheld.idle import Idle
from handheld.library import FONTS, Shelf
from handheld.paths import BUILT_IN
from handheld.storage import Store
from handheld.ui.canvas import Canvas
from shared_rules.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from handheld.hardware.profiles import Profile

_POLL_MS = 5
_UPKEEP_MS = 300
_TOAST_MS = 2000
_WARN_AGAIN_MS = 10 * 60 * 1000
_FOREVER = 1 << 28


class Device:
    def __init__(self, folder: str, buffer: bytearray, profile: "Profile", store: Store) -> None:
        self.buffer = buffer  # the solver's; the race borrows it
        self.built_in = folder + "/" + BUILT_IN
        self.store = store
        self.settings: dict[str, Any] = store.load("settings") or {}
        self.clock = Clock()
        self.now = self.clock.now
        self.canvas = Canvas(Shelf(self.built_in, FONTS).load(0)[1])
        self.buzzer = Buzzer(profile["buzzer"])
        self.buzzer.muted = self.settings.get("muted", False)
        self.battery = Battery(profile["battery"])
        self.stick = Stick(profile)
        # What the self-test learnt holds only for the wiring that it was learnt on.
        self.wiring = profile
        self.is_checked = self.settings.get("checked_on") == profile
        learnt = self.settings["hardware"] if self.is_checked else {}
        self.stick.mounting = learnt.get("mounting", self.stick.mounting)
        self.stick.centre = learnt.get("centre", self.stick.centre)
        self.display = Display(dict(profile, **learnt.get("display", {})))
        self._idle = Idle(self.display, self.stick, self.buzzer, self.battery)
        self._unsaved: dict[str, Callable[[], Any]] = {}
        self._toast, self._toast_ends = "", 0
        self._upkeep_at = self._warn_at = self._beep_at = self._upkeeps = 0
        self._reacting = False
        self.end_game()

    def end_game(self) -> None:
        """Lets go of all that refers to a game's code, or its half-changed state after a crash."""
        for name in [name for name in self._unsaved if name != "settings"]:
            del self._unsaved[name]
        self.task: Callable[[], bool] | None = None  # one slice of work; True when it is done
        self.in_round = False  # then the screen never goes dark
        self.buzzer.alarms = []

    def is_working(self) -> bool:
        return self.task is not None

    def play(self, tune: "tuple[int, ...]") -> None:
        self.buzzer.play(tune, self.now())

    def toast(self, text: str) -> None:
        """Shows one line over the hints for a moment."""
        self._toast, self._toast_ends = text, self.now() + _TOAST_MS

    def refuse(self, why: str = "") -> None:
        self.play(sounds.REFUSED)
        self.toast(why)

    def new_rng(self) -> Rng:
        rng = Rng(self.settings.get("seed") or self.clock.noise())
        forked = rng.fork()
        self.remember("seed", rng.state)
        return forked

    def remember(self, key: str, value: "Any") -> None:
        self.settings[key] = value
        self.save_soon("settings", lambda: self.settings)

    def save_soon(self, name: str, document: "Callable[[], Any]") -> None:
        """Saves after the next frame: the moment when another gesture is least likely."""
        self._unsaved[name] = document

    def save_now(self) -> None:
        # The settings go last, as they say which saved game to resume.
        for name in sorted(self._unsaved, key=lambda name: name == "settings"):
            if not self.store.save(name, self._unsaved.pop(name)()):
                self.toast("Cannot save: flash is full")

    def show(self) -> None:
        if self._toast and self.now() < self._toast_ends:
            self.canvas.banner(self._toast)
        else:
            self._toast = ""
        self.display.show(self.canvas.pixels)

    def wait(self, ms: int = _FOREVER, repeat: bool = False) -> int:
        """Shows the canvas, and returns the next gesture, or TICK when the screen should redraw.

        With `repeat`, a held flick counts again and again.
        """
        ends = self.now() + ms
        self.show()
        if self._toast:
            ends = min(ends, self._toast_ends)
        chores = [self.save_now] if self._unsaved else []
        if self._reacting:
            chores.append(gc.collect)  # type: ignore[arg-type, unused-ignore]
        self._reacting = False
        toast, stick = self._toast, self.stick
        while True:
            now = self.now()
            gesture = stick.poll(now, repeat)
            self.buzzer.update(now)
            if gesture != TICK:
                if self._idle.wake(now):
                    stick.ignore_push()
                    continue
                self._toast, self._reacting = "", True
                return gesture
            if stick.settling:
                self.clock.sleep(1)  # nothing slow may come between a gesture and its frame
            elif chores:
                chores.pop(0)()
            elif now >= ends or self._toast != toast:
                return TICK
            elif now >= self._upkeep_at:
                self._upkeep(now)
            elif self.task:
                if self.task():
                    self.task = None
                self.clock.sleep(0)
            else:
                self.clock.sleep(min(_POLL_MS, ends - now))

    def _upkeep(self, now: int) -> None:
        self._upkeep_at = now + _UPKEEP_MS
        self._upkeeps += 1
        self.display.heal()
        if not self.display.is_connected() and self._beep_at <= now < 30_000:
            self._beep_at = now + 5000
            self.buzzer.muted = False  # nobody can see the setting
            self.play(sounds.NO_DISPLAY)
        elif self._beep_at and self.display.is_connected():
            self.buzzer.muted, self._beep_at = self.settings.get("muted", False), 0
        if self._upkeeps & 15 == 8 and now >= self._warn_at and self.battery.level() == LOW:
            self._warn_at = now + _WARN_AGAIN_MS
            self.toast("Battery low")
            self.play(sounds.LOW_BATTERY)
        if self._idle.update(now, self.in_round):
            self._idle.wake(self.now())
