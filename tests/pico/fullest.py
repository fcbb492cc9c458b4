"""The heap and the C stack at their fullest."""

from dataclasses import dataclass

from tests.pico import probes
from tests.pico.installed import emulated
from tests.pico.laptop import WATCHED, attached
from tests.pico.rig import STACK_LIMIT
from tests.support import crowded
from tests.support.histories import fill_with_a_club

BUFFER, HEAP_FLOOR, STACK_FLOOR = 40 * 1024, 30 * 1024, 512
BALLAST = "ballast = bytearray(12 * 1024)"  # what 1.29 takes more than 1.25 on a Pico W


@dataclass
class Room:
    buffer: int
    heap: int
    stack: int


def play_crowded(handheld):
    fill_with_a_club(handheld.chip)
    handheld.play("power wait:1")
    handheld.chip.blind_ms.clear()
    with attached(handheld.chip, WATCHED, step_ms=20) as laptop:
        laptop.has_phones = True
        crowded.play(handheld, crowded.RACE + crowded.MATCH)


def least_room(play=play_crowded, settings=crowded.SETTINGS):
    with emulated(instrument=probes.LOWEST_HEAP, **settings) as handheld:
        play(handheld)
        output = handheld.chip.serial_output
        [buffer], [heap] = (min(probes.reported(output, label)) for label in ("buffer", "lowest"))
        return Room(buffer, heap, STACK_LIMIT - handheld.chip.deepest_stack())
