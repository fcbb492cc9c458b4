"""Short flicks on a fixed clock, in the seconds in which a bid is saved."""

import itertools
import random

from handheld import sounds
from handheld.gestures import DEBOUNCE_MS
from handheld.hardware.profiles import PROFILES
from tests.bench.timing import answer_to
from tests.generated import HARD_BOARD, ONTO_HARD_BOARD
from tests.handheld import rules
from tests.pico import probes
from tests.pico.installed import emulated

FLICK_MS = 60
_FOR_THE_FRAME_MS = 200


def _push(handheld, what):
    handheld.hold(what)
    handheld.chip.run(FLICK_MS)
    handheld.hold(None)


def flick_after_bids(profile, delays_ms):
    """Each flick picks a seat, that long after the click that confirmed the bid before.

    Returns the answers to the flicks, and how long each bid's beep lasted.
    """
    answers, settings = [], {"rules": rules(equal_bids=True, glass=180), "items": HARD_BOARD}
    with emulated(PROFILES[profile], instrument=probes.FRAME_TIMES, **settings) as handheld:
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
            answers.append(answer_to(chip, seat, counts_at))
            if answers[-1].ms is None:
                handheld.play(seat)
        tones = itertools.pairwise(chip.tones)
        beeps = [
            end - at for (at, pitch), (end, _) in tones if abs(pitch - sounds.ACCEPTED[0]) <= 2
        ]
    return answers, beeps


def seeded_delays(count, longest_ms, seed):
    rng = random.Random(seed)
    return [0] + [rng.uniform(0, longest_ms) for _ in range(count - 1)]
