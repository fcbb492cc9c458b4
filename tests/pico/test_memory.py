"""The floors of the heap and the C stack, and room for a MicroPython that takes more than today's."""

import pytest

from tests.firmware.race_keys import CLOCK, RACE
from tests.firmware.test_race import controller
from tests.pico import fullest
from tests.pico.flicks import FLICK_MS
from tests.pico.installed import emulated
from tests.support import crowded
from tests.support.builds import BUILDS
from tests.support.reference import IMAGES


def test_the_crowded_script_leaves_the_floors_free():
    room = fullest.least_room()
    assert room.buffer >= fullest.BUFFER
    assert room.heap >= fullest.HEAP_FLOOR and room.stack >= fullest.STACK_FLOOR, room


# The race's third save finds no room, as in a heap that is in pieces.
NO_ROOM_ONCE = """
import builtins, os
saves = []
def refusing(path, mode="r", usual=open):
    if mode == "wb" and "race" in path and "refused" not in os.listdir("/"):
        saves.append(path)
        if len(saves) == 3:
            usual("/refused", "w").close()
            raise MemoryError
    return usual(path, mode)
builtins.open = refusing
"""


def test_a_save_that_finds_no_room_gets_the_buffer_and_the_game_goes_on():
    with emulated(instrument=NO_ROOM_ONCE) as handheld:
        handheld.play(RACE + CLOCK + "wait:3")
        handheld.play("left up")
        tiles = controller(handheld)
        handheld.expect("Paused", within_ms=6000)
        handheld.play("right wait:0.3")
        assert controller(handheld) == tiles


@pytest.mark.skipif(not IMAGES.is_dir(), reason="no official images beside the checkout")
@pytest.mark.parametrize(("board", "build"), [("RPI_PICO", "analog"), ("RPI_PICO_W", "pico-w")])
def test_the_crowded_script_plays_on_an_official_image_with_ballast(board, build):
    image = max(IMAGES.glob(f"{board}-*.uf2"))
    with emulated(
        image=image, instrument=fullest.BALLAST, parts=BUILDS[build], **crowded.SETTINGS
    ) as handheld:
        fullest.play_crowded(handheld)
        assert max(handheld.chip.blind_ms) < FLICK_MS
        handheld.chip.interrupt()
        assert handheld.chip.execute("print(len(ballast))").strip() == str(12 * 1024)
