"""The firmware's answers to a laptop, on real MicroPython and TinyUSB."""

from shared_rules import sounds
from shared_rules.robots import events
from tests.pico.installed import emulated
from tests.pico.laptop import Laptop
from tests.support.handheld import THREE_SEATS
from tests.support.ordering import Orderer, send_junk

ASK_NOW = b"\x16"


def test_a_laptop_that_stops_reading_holds_nothing_up_and_then_catches_up():
    with emulated() as handheld:
        chip = handheld.chip
        chip.serial_output.clear()
        handheld.play("up down click click click wait:1 left click wait:1")
        assert b"referee" not in chip.serial_output
        laptop = Laptop(chip)
        handheld.play("wait:0.5")
        assert laptop.reports[-1].game.bids == ((1, 8),)

        chip.set_reading(False)
        try:
            for side in ("right", "up"):
                handheld.play(side)
                chip.run(350, ASK_NOW)
                clicked_at = chip.now_ms
                handheld.play("click")
                assert handheld.heard(sounds.ACCEPTED, clicked_at)  # a blocked write takes 500 ms
                handheld.play("wait:0.3")
            assert len(laptop.reports[-1].game.bids) == 1
        finally:
            chip.set_reading(True)
        handheld.play("wait:1")
        assert len(laptop.reports[-1].game.bids) == 3
        laptop.detach()
        handheld.play("long")
        chip.serial_output.clear()
        handheld.play("long long wait:1")
        assert not chip.serial_output


def test_orders_are_taken_beside_the_stick_and_junk_is_not():
    with emulated(people=THREE_SEATS) as handheld:
        handheld.play("up down click click click wait:1")
        send_junk(handheld, 60, seed=2)
        handheld.play("left up*3")
        assert Orderer(handheld).send(2, events.BID, 2, 12) == 0
        handheld.play("click wait:3 power wait:1")
        assert Orderer(handheld).report().game.bids == ((0, 7), (1, 10), (2, 12))
