"""A player that notes how long the screen takes to answer each gesture."""

import random

from handheld.gestures import DEBOUNCE_MS, LONG_MS
from tests.pico.installed import Emulated
from tests.pico.probes import reported


class Stopwatch(Emulated):
    """For a chip that runs probes.FRAME_TIMES. `delays` holds (ms, solver at work, gesture)."""

    def __init__(self, chip):
        super().__init__(chip)
        self.delays = []
        self._rng = random.Random(1)

    def press(self, gesture):
        chip = self.chip
        chip.run(self._rng.uniform(1, 250))  # so that it falls anywhere in the firmware's cycle
        chip.serial_output.clear()
        self.hold("click" if gesture == "long" else gesture)
        counts_at = chip.now_ms + DEBOUNCE_MS + (LONG_MS if gesture == "long" else 0)
        self.pause(60 + (LONG_MS if gesture == "long" else 0))
        self.hold(None)
        if gesture == "click":
            counts_at = chip.now_ms + DEBOUNCE_MS
        self.pause(140)
        (shown_at, busy), *_ = reported(chip.serial_output, "frame")
        self.delays.append((shown_at + 1 - counts_at, busy, gesture))  # ticks round down
