"""The heap and the C stack at their fullest, on the emulated Pico."""

from tests.bench.figures import Figure
from tests.pico import probes
from tests.pico.installed import emulated
from tests.pico.laptop import Laptop
from tests.pico.rig import STACK_LIMIT
from tests.support import crowded, scripts
from tests.support.histories import fill_history

PUZZLE = (
    "down click down click wait:8 click click click click long up left long*3 down*3 click up right"
)


def _crowded(handheld):
    crowded.play(handheld, crowded.RACE + crowded.MATCH)


def _runs(full):
    yield _crowded, crowded.SETTINGS
    if full:
        yield (
            lambda handheld: scripts.replay(scripts.full_match(), handheld),
            scripts.MATCH_SETTINGS,
        )
        yield lambda handheld: scripts.replay(scripts.full_race(), handheld), scripts.RACE_SETTINGS
        yield lambda handheld: handheld.play(PUZZLE), {}


def run(options):
    lows, buffers, depths = [], [], []
    for play, settings in _runs(options.full):
        with emulated(instrument=probes.LOWEST_HEAP, **settings) as handheld:
            if settings is crowded.SETTINGS:
                fill_history(handheld.chip, 0)
                handheld.play("power wait:1")
            Laptop(handheld.chip)
            play(handheld)
            lows += probes.reported(handheld.chip.serial_output, "lowest")
            buffers += probes.reported(handheld.chip.serial_output, "buffer")
            depths.append(handheld.chip.deepest_stack())
    (lowest,), (buffer,) = min(lows), min(buffers)
    yield Figure("the solver's buffer", f"{buffer / 1024:.0f} KB")
    yield Figure(
        f"free heap at the worst moment, in '{crowded.LANGUAGE}', watched",
        f"{lowest / 1024:.1f} KB",
        "at least 24 KB",
        lowest >= 24 * 1024,
    )
    margin = STACK_LIMIT - max(depths)
    yield Figure(
        f"C stack left at the deepest moment, of {STACK_LIMIT:,} bytes",
        f"{margin:,} bytes",
        "at least 512 bytes",
        margin >= 512,
    )
