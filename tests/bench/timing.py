"""A player that notes how long the screen takes to answer each gesture."""

import ast
import random
from dataclasses import dataclass

from handheld.ui.gestures import DEBOUNCE_MS, GESTURE_NAMES, LONG_MS
from tests.pico.installed import Emulated
from tests.pico.probes import reported

_AROUND_A_WRITE_MS = 15  # in which the save's own code runs


@dataclass(frozen=True)
class Answer:
    gesture: str
    ms: float | None  # None if it was lost
    while_solving: bool
    met_a_save: bool


def answer_to(chip, gesture, counts_at, frames=None):
    """From the serial output since the gesture began, of a chip that runs probes.FRAME_TIMES."""
    frames = reported(chip.serial_output, "frame") if frames is None else frames
    wanted = GESTURE_NAMES.index(gesture)
    shown = [(at + 1, solving) for at, got, solving in frames if got == wanted]  # ticks round down
    if not shown:
        return Answer(gesture, None, False, False)
    (shown_at, solving), began = shown[0], counts_at - DEBOUNCE_MS - _AROUND_A_WRITE_MS
    met = any(start < shown_at and end > began for start, end in chip.stalls)
    return Answer(gesture, shown_at - counts_at, bool(solving), met)


def read_notes(chip):
    """Of a chip that runs probes.WATCHED. This stops the firmware."""
    return ast.literal_eval(chip.execute("del print\nprint(notes)"))


def answers_in(notes, chip, made):
    """`made` has each gesture, and when it counted."""
    frames = [note[1:] for note in notes if note[0] == "frame"]
    return [
        answer_to(chip, gesture, at, [frame for frame in frames if at - 20 < frame[0] < at + 400])
        for gesture, at in made
    ]


class Stopwatch(Emulated):
    """For a chip that runs probes.FRAME_TIMES."""

    def __init__(self, chip, seed=1):
        super().__init__(chip)
        self.answers = []
        self.made = []  # each gesture, and when it counted
        self._rng = random.Random(seed)

    def press(self, gesture):
        chip = self.chip
        chip.run(self._rng.uniform(1, 250))  # so that it falls anywhere in the firmware's cycle
        chip.serial_output.clear()
        self.hold("click" if gesture == "long" else gesture)
        counts_at = chip.now_ms + DEBOUNCE_MS + (LONG_MS if gesture == "long" else 0)
        chip.run(60 + (LONG_MS if gesture == "long" else 0))
        self.hold(None)
        if gesture == "click":
            counts_at = chip.now_ms + DEBOUNCE_MS
        self.pause(140)
        self.made.append((gesture, counts_at))
        self.answers.append(answer_to(chip, gesture, counts_at))
