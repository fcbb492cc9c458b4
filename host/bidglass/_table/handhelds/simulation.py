"""The simulated handheld, on the wall clock and with a page for its stick and screen."""

import contextlib
import queue
import threading
import time
from collections.abc import Callable, Iterator

from bidglass._sim.player import Player
from bidglass._sim.settings import keep_lit, language_of, set_language
from bidglass._sim.virtual_pico import VirtualPico
from bidglass._table.handhelds.courier import Courier
from bidglass._table.handhelds.reports import Listener, Report

_STEP_S = 0.01
_MOST_WAITING = 8  # gestures; more come from a key that is held down
_LONGEST_STEP_MS = 1000  # a laptop that has slept does not catch up


class Simulation(threading.Thread):
    """Its time stands still unless `is_wanted`. Hold `lock` to read its flash."""

    def __init__(
        self,
        chip: VirtualPico,
        courier: Courier,
        is_wanted: Callable[[], bool],
        hear: Callable[[Report | None], None],
        show: Callable[[bytes], None],
    ) -> None:
        super().__init__(daemon=True)
        self.chip, self.lock = chip, threading.Lock()
        self._is_wanted, self._hear, self._show = is_wanted, hear, show
        self._gestures: queue.Queue[str] = queue.Queue(_MOST_WAITING)
        self._courier, self._is_stopped = courier, threading.Event()
        keep_lit(chip)

    def press(self, gesture: str) -> bool:
        """Returns False if too many are waiting."""
        with contextlib.suppress(queue.Full):
            self._gestures.put_nowait(gesture)
            return True
        return False

    def stop(self) -> None:
        self._is_stopped.set()
        self.join()
        self.chip.interrupt()

    @contextlib.contextmanager
    def stopped(self) -> Iterator[None]:
        """Stops the firmware for a while, as a command does to a real handheld.

        Its game then resumes.
        """
        with self.lock:
            self.chip.interrupt()
            try:
                yield
            finally:
                self.chip.power_cycle()

    def restart(self) -> None:
        with self.stopped():
            pass

    def speak(self, code: str, is_chosen: bool) -> None:
        """A language that nobody chose, such as a browser's, does not replace one that was."""
        with self.lock:
            spoken = language_of(self.chip)
        if code != (spoken or "en") and (is_chosen or not spoken):
            with self.stopped():
                set_language(self.chip, code)

    def run(self) -> None:
        chip, shown, owed_ms, before = self.chip, b"", 0.0, time.monotonic()
        chip.paced = True
        player = Player(chip, hold_ms=25, rest_ms=45)
        listener = Listener(self._hear, before, self._courier)
        while not self._is_stopped.is_set():
            try:
                gesture = self._gestures.get(timeout=_STEP_S)
            except queue.Empty:
                gesture = ""
            now = time.monotonic()
            owed_ms, before = min(owed_ms + (now - before) * 1000, _LONGEST_STEP_MS), now
            if not self._is_wanted():
                owed_ms = 0
                self._courier.give_up()
                continue
            with self.lock:
                began_ms = chip.now_ms
                chip.run(max(owed_ms, 0))
                if gesture:
                    player.press(gesture)  # at once, and then the wall clock catches up
                received = bytes(chip.serial_output)
                chip.serial_output.clear()
                chip.run(0, listener.exchange(received, now))
                chip.tones.clear()
                owed_ms -= chip.now_ms - began_ms
            if shown != (shown := chip.panel.pixels()):
                self._show(shown)
