"""The heap and the C stack at their fullest, on the emulated Pico."""

from dataclasses import astuple
from functools import partial

from tests.bench.figures import Figure
from tests.pico.fullest import BUFFER, HEAP_FLOOR, STACK_FLOOR, least_room
from tests.pico.laptop import WATCHED, attached
from tests.pico.rig import STACK_LIMIT
from tests.support import crowded, scripts

PUZZLE = (
    "down click down click wait:8 click click click click long up left long*3 down*3 click up right"
)


def _watched(play, settings):
    def play_watched(handheld):
        with attached(handheld.chip, WATCHED):
            play(handheld)

    return least_room(play_watched, settings)


def run(options):
    rooms = [least_room()]
    if options.full:
        rooms += [
            _watched(partial(scripts.replay, scripts.full_match()), scripts.MATCH_SETTINGS),
            _watched(partial(scripts.replay, scripts.full_race()), scripts.RACE_SETTINGS),
            _watched(lambda handheld: handheld.play(PUZZLE), {}),
        ]
    buffer, lowest, margin = (min(each) for each in zip(*map(astuple, rooms), strict=True))
    yield Figure(
        "the solver's buffer", f"{buffer / 1024:.0f} KB", "40 KB or more", buffer >= BUFFER
    )
    yield Figure(
        f"free heap at the worst moment, in '{crowded.LANGUAGE}', watched",
        f"{lowest / 1024:.1f} KB",
        f"at least {HEAP_FLOOR // 1024} KB",
        lowest >= HEAP_FLOOR,
    )
    yield Figure(
        f"C stack left at the deepest moment, of {STACK_LIMIT:,} bytes",
        f"{margin:,} bytes",
        "at least 512 bytes",
        margin >= STACK_FLOOR,
    )
