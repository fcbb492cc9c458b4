"""The one loop in which all waiting happens. It spends that time on chores and background work."""

import gc

from handheld.hardware.port import Port
from handheld.hardware.ticker import TICK_MS, Ticker
from handheld.runtime.idle import Idle
from handheld.runtime.upkeep import Upkeep
from handheld.storage.autosave import Autosave
from handheld.ui.gestures import TICK
from handheld.ui.screen import Screen
from handheld.ui.texts import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

FOREVER = 1 << 28
_UPKEEP_MS = 300
_FRAMES_A_COLLECTION = 6  # So many frames' garbage fits the scratch space of app.py.
# Slow chores hold up the ticker, so they start only when no note is due to begin or end meanwhile.
_SAVE_STEP_MS, _COLLECTION_MS = 110, 40
_ORDER_WAITS_MS = 1500  # for a menu, so that a quick choice there is not cut short


class OrderWaits(Exception):
    """Unwinds the flow, as the C stack has no room for a laptop's order on top of a menu."""


class Loop:
    def __init__(
        self,
        ticker: Ticker,
        screen: Screen,
        autosave: Autosave,
        idle: Idle,
        upkeep: Upkeep,
        port: Port,
    ) -> None:
        self._ticker, self._screen, self._autosave = ticker, screen, autosave
        self._idle, self._upkeep, self._port = idle, upkeep, port
        self._upkeep_at = 0
        self.yields_to_orders = False  # the screen that is waited on takes them itself
        self._frames = 0  # since the last collection
        self.end_activity()

    def end_activity(self) -> None:
        self.task: Callable[[], bool] | None = None  # one slice of work; True when it is done
        self.save: Callable[[int, int], None] | None = None  # asks for the game as it is then
        self._port.order = b""
        self.in_round = False  # then the screen stays lit for longer
        self._ticker.buzzer.alarms = []
        self._port.document, self._port.is_stale = None, True

    def wait(self, ms: int, repeat: bool) -> int:
        """Shows the canvas, and returns the next gesture, or TICK after `ms` or for a toast."""
        ticker, screen, port = self._ticker, self._screen, self._port
        clock, stick = ticker.clock, ticker.stick
        ends, stick.repeats = clock.now() + ms, repeat
        screen.show()
        self._frames += 1
        while True:
            if port.is_watched:
                port.look()
            ticker.check()
            now = clock.now()
            self.save_if_overdue(now)
            gesture = stick.take(now)
            if gesture != TICK and self._idle.wake(now):
                stick.ignore_push()
            elif gesture != TICK:
                screen.toast("")
                self._frames = _FRAMES_A_COLLECTION
                return gesture
            elif stick.is_imminent(now):
                clock.sleep(1)  # nothing slow may come between a gesture and its frame
                ticker.tick()
            elif port.order and self._gives_way(now):
                return TICK
            elif port.has_input and port.is_watched:
                port.read()  # before a save, as it may be an order
            elif self._do_chore(now):
                pass
            elif now >= ends or screen.is_stale(now):
                return TICK
            elif port.has_input:
                port.read()  # This comes last, as what follows a Ctrl-C is for the REPL.
            elif self.task:
                if self.task():
                    self.task = None
                clock.count_slice()
            else:
                clock.sleep(min(TICK_MS, ends - now))

    def _gives_way(self, now: int) -> bool:
        self._port.order_due = due = self._port.order_due or now + _ORDER_WAITS_MS
        if not self.yields_to_orders and now < due:
            return False
        self._idle.wake(now)
        if not self.yields_to_orders:
            raise OrderWaits
        return True

    def _do_chore(self, now: int) -> bool:
        """Chores follow a gesture's frame, when another gesture is least likely."""
        ticker = self._ticker
        if self._port.is_stale and self._port.report():
            self._frames += _FRAMES_A_COLLECTION // 2  # A report leaves as much garbage.
        elif self._autosave.is_due(now) and ticker.can_stall(now, _SAVE_STEP_MS):
            self._save_step()
        elif self._frames >= _FRAMES_A_COLLECTION and ticker.buzzer.is_steady(now, _COLLECTION_MS):
            self._frames = 0
            gc.collect()
        elif now >= self._upkeep_at:
            self._upkeep_at = now + _UPKEEP_MS
            self._upkeep.do(now)
            self._port.look()
            if ticker.buzzer.alarms:  # Alarms are set only while sand runs.
                self._idle.wake(now)
            self._idle.update(now, self.in_round)
        else:
            return False
        return True

    def save_if_overdue(self, by: int) -> None:
        """Saves at once if no calm moment has come in time."""
        if self._autosave.is_overdue(by):
            self.save_now()

    def save_now(self) -> None:
        """Writes all that is waiting. A tune is cut short, as an erase would stretch it."""
        while self._autosave.is_due(self._ticker.clock.now() + FOREVER):
            self._ticker.buzzer.silence()
            self._save_step()

    def _save_step(self) -> None:
        self._frames = _FRAMES_A_COLLECTION  # a save leaves as much garbage
        # A collection right after an erase would leave the stick unread for longer than a flick.
        threshold = gc.threshold()
        if threshold >= 0:  # a Pico W's heap is so tight that the step itself could need one
            gc.collect()
            self._ticker.tick()
        gc.threshold(-1)
        with self._port:
            is_written = self._autosave.step()
        self._ticker.tick()
        gc.threshold(threshold)
        if not is_written:
            self._screen.toast(_("Cannot save: flash is full"))
