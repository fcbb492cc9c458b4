"""Short flicks on a fixed clock, in the seconds in which a bid is saved."""

import itertools
import random

from handheld.ui.gestures import DEBOUNCE_MS
from shared_rules import sounds
from shared_rules.stored.profiles import PROFILES
from tests.bench.timing import answer_to, answers_in, read_notes
from tests.pico import probes
from tests.pico.installed import emulated
from tests.pico.laptop import attached
from tests.support.generated import HARD_BOARD, ONTO_HARD_BOARD
from tests.support.handheld import rules

FLICK_MS = 60
_FOR_THE_FRAME_MS = 200
_SETTINGS = {"rules": rules(equal_bids=True, glass=180), "items": HARD_BOARD}


def _push(handheld, what):
    handheld.hold(what)
    handheld.chip.run(FLICK_MS)
    handheld.hold(None)


def _flick(handheld, delays_ms):
    """Each flick picks a seat, that long after the click that confirmed the bid before.

    Once its frame is due, yields it and when it counted.
    """
    chip, seats = handheld.chip, itertools.cycle(("right", "up", "down", "left"))
    handheld.play(ONTO_HARD_BOARD + " left")
    for count, delay_ms in enumerate(delays_ms):
        if count % 40 == 39:  # a new round, so that the sand and the solver keep running
            handheld.play("click wait:0.3 click left up click left")
        # Another number than the seat's last, so that there is something to save.
        handheld.play("up" if count & 4 else "up up")
        _push(handheld, "click")
        chip.run(delay_ms)
        chip.serial_output.clear()
        seat, counts_at = next(seats), chip.now_ms + DEBOUNCE_MS
        _push(handheld, seat)
        chip.run(_FOR_THE_FRAME_MS)
        yield seat, counts_at


def _beeps(chip):
    tones = itertools.pairwise(chip.tones)
    return [end - at for (at, pitch), (end, _) in tones if abs(pitch - sounds.ACCEPTED[0]) <= 2]


def flick_after_bids(profile, delays_ms):
    """The answers to the flicks, and how long each bid's beep lasted."""
    answers = []
    with emulated(PROFILES[profile], instrument=probes.FRAME_TIMES, **_SETTINGS) as handheld:
        for seat, counts_at in _flick(handheld, delays_ms):
            answers.append(answer_to(handheld.chip, seat, counts_at))
            if answers[-1].ms is None:
                handheld.play(seat)
        return answers, _beeps(handheld.chip)


def flick_beside_a_laptop(how, delays_ms):
    """The same, for a few dozen flicks: their times wait on the chip's heap until the end."""
    with emulated(instrument=probes.WATCHED, **_SETTINGS) as handheld:
        chip = handheld.chip
        with attached(chip, how):
            made = list(_flick(handheld, delays_ms))
        return answers_in(read_notes(chip), chip, made), _beeps(chip)


def seeded_delays(count, longest_ms, seed):
    rng = random.Random(seed)
    return [0] + [rng.uniform(0, longest_ms) for _ in range(count - 1)]
