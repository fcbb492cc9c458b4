"""Parts that are not what the profile says. tests/pico runs some of these on MicroPython too."""

import itertools
from dataclasses import replace

import pytest

from bidglass._sim.parts import REFERENCE, Switches
from shared_rules import sounds
from shared_rules.stored.profiles import PROFILES
from tests.support import first_start
from tests.support.builds import FIVE_WAY, PICOBOY, with_oled, with_stick
from tests.support.handheld import simulated

X, Y, CLICK = REFERENCE.stick.x, REFERENCE.stick.y, REFERENCE.stick.click
CONTROLLERS, BOTH = ("ssd1306", "sh1106"), (False, True)
STICKS = {
    **{f"turned-{turns}": with_stick(quarter_turns=turns) for turns in (1, 2, 3)},
    "axes-swapped": with_stick(x=Y, y=X),
    "travel-15": with_stick(travel=(0.15, 0.15)),
    "travel-50": with_stick(travel=(0.5, 0.5), quarter_turns=1),
    "uneven": with_stick(travel=(0.25, 1), centre=(41_000, 27_000)),
    "switches-turned": replace(
        FIVE_WAY, stick=Switches(up=21, right=19, down=20, left=18, click=22)
    ),
}


def started(parts, profile="analog"):
    profile = PROFILES[profile] if isinstance(profile, str) else profile
    return simulated(profile, parts=parts, first_start=True)


@pytest.mark.parametrize(
    ("bought", "upside_down", "driver", "rotated"),
    list(itertools.product(CONTROLLERS, BOTH, CONTROLLERS, BOTH)),
)
@pytest.mark.parametrize("bus", ["i2c", "spi"])
def test_any_display_under_any_profile(bus, bought, upside_down, driver, rotated):
    parts, name = (FIVE_WAY, "5way") if bus == "i2c" else (PICOBOY, "picoboy")
    parts = with_oled(parts, controller=bought, upside_down=upside_down, address=0x3C + rotated)
    with started(parts, PROFILES[name] | {"driver": driver, "rotated": rotated}) as handheld:
        flicks = first_start.pass_self_test(handheld)
        assert (flicks == 0) == ((bought, upside_down) == (driver, rotated))
        handheld.play("power")
        handheld.expect("Bidglass", "USB" if bus == "i2c" else "unknown")


@pytest.mark.parametrize("name", STICKS)
def test_any_stick_is_learnt(name):
    parts = with_oled(STICKS[name], upside_down=True)  # so that it must flick before it is known
    with started(parts, "5way" if "switches" in name else "analog") as handheld:
        first_start.pass_self_test(handheld)
        handheld.play("power")
        first_start.assert_every_flick_is_right(handheld)


def test_a_learnt_stick_needs_half_its_travel_for_a_flick():
    with started(with_stick(travel=(0.4, 0.9))) as handheld:
        first_start.pass_self_test(handheld)
        assert handheld.saved("settings")["hardware"]["travel"] == [
            pytest.approx(40, abs=1),
            pytest.approx(90, abs=1),
        ]
        for reading, text in ((20_000, "Bidglass"), (14_000, "Printed board")):
            handheld.chip.set_adc(Y, reading)
            handheld.pause(300)
            handheld.expect(text)


def test_a_stick_that_does_not_quite_spring_back_gets_through():
    with started(REFERENCE) as handheld:
        for picture in ("SSD1306, turned", "SH1106", "SH1106, turned", "SSD1306"):
            for reading in (1000, 29_700):
                handheld.chip.set_adc(X, reading)
                handheld.pause(200)
            assert first_start.is_readable(handheld, picture)


def test_a_click_that_tilts_the_stick_first_does_not_change_the_display():
    with started(REFERENCE) as handheld:
        handheld.chip.set_adc(Y, 26_000)
        handheld.pause(40)
        handheld.chip.set_pin(CLICK, False)
        handheld.pause(100)
        handheld.hold(None)
        handheld.expect("Push up", within_ms=1500)


def test_the_same_axis_twice_is_refused():
    with started(REFERENCE) as handheld:
        handheld.play("click wait:1 up down")
        handheld.expect("That was up or down", "Push right")


@pytest.mark.parametrize(
    ("parts", "profile", "advice"),
    [(FIVE_WAY, "analog", "PROFILE=5way"), (REFERENCE, "5way", "PROFILE=analog")],
)
def test_the_other_kind_of_stick_is_told_its_profile(parts, profile, advice):
    with started(parts, profile) as handheld:
        handheld.play("click wait:1 click up wait:9")
        handheld.expect(advice)


def test_a_skip_keeps_nothing_that_was_only_tried():
    with started(REFERENCE) as handheld:
        handheld.play("up up up long click power")
        handheld.expect("Bidglass", "USB")
        assert handheld.saved("settings")["hardware"]["display"]["driver"] == "ssd1306"


def test_nothing_is_answered_in_the_dark():
    with started(REFERENCE) as handheld:
        handheld.chip.connect_display(False)
        handheld.play("power up click long wait:5")
        assert handheld.heard(sounds.NO_DISPLAY)
        handheld.chip.connect_display(True)
        assert first_start.pass_self_test(handheld) == 0


def test_clicks_alone_lead_to_the_self_test():
    """As for a short stick whose owner has skipped the stick's test."""
    with simulated(parts=STICKS["travel-50"]) as handheld:
        handheld.play("left")
        handheld.expect("Bidglass")
        handheld.play("long click")
        first_start.pass_self_test(handheld, with_language=False)
        first_start.assert_every_flick_is_right(handheld)
