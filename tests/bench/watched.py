"""The handheld's own figures beside a laptop. Its gestures are in page.py, and its heap in memory.py."""

from tests.bench.figures import Figure
from tests.bench.handheld import time_the_glass, time_the_start
from tests.bench.saving import flick_figures
from tests.pico import flicks, probes
from tests.pico.installed import emulated
from tests.pico.laptop import LAPTOPS, NO_LAPTOP, attached
from tests.support.generated import HARD_BOARD


def _power_on(how):
    with emulated() as handheld:
        handheld.chip.power_cycle()
        with attached(handheld.chip, how):
            return time_the_start(handheld, f"{how}: power-on to menu")


def _round(how):
    """Its glass, and how many slices the solver got."""
    with emulated(instrument=probes.SLICES, items=HARD_BOARD) as handheld:
        with attached(handheld.chip, how):
            glass = time_the_glass(handheld, f"{how}: the glass, solver running")
        return glass, int(handheld.chip.execute("print(slices[0])"))


def run(options):
    slices = {}
    for how in LAPTOPS:
        yield _power_on(how)
        glass, slices[how] = _round(how)
        yield glass
        share = slices[how] / slices[NO_LAPTOP]
        yield Figure(f"{how}: the solver's slices in that round", f"{slices[how]:,} ({share:.1%})")
        answers, beeps = [], []
        for seed in range(8 if options.full else 1):
            some, their_beeps = flicks.flick_beside_a_laptop(
                how, flicks.seeded_delays(25, 250, seed)
            )
            answers += some
            beeps += their_beeps
        yield from flick_figures(how, "0 to 0.25 s after a bid", answers, beeps)
