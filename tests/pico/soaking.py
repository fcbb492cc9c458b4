"""The monkey on the emulated Pico."""

from tests.pico import probes
from tests.pico.installed import emulated
from tests.support.monkey import monkey

# The settings grow as the monkey sets rules, names and cars, and stay in memory.
ROOM_FOR_SETTINGS = 2500


def soak_pico(count, seed):
    """Returns the free heap at the home menu, first and last."""
    heaps = []
    with emulated(instrument=probes.HEAP_AT_HOME, seed=seed) as handheld:

        def note_heap():
            heaps.append(probes.reported(handheld.chip.serial_output, "home")[-1][0])
            del handheld.chip.serial_output[:-100]

        handheld.expect("Bidglass", within_ms=9000)
        note_heap()
        monkey(handheld, count, seed, note_heap)
    assert min(heaps) >= heaps[0] - ROOM_FOR_SETTINGS, heaps
    return heaps[0], heaps[-1]
