"""Sticks, displays, batteries and files that misbehave."""

import random

import pytest

from bidglass._sim.parts import USB_POWER_PIN, VSYS_PIN, battery_reading
from bidglass._sim.virtual_pico import ready_settings
from handheld.ui.gestures import UP
from shared_rules import sounds
from shared_rules.stored import framing, paths
from shared_rules.stored.profiles import PROFILES
from tests.support.builds import BUILDS
from tests.support.handheld import rules, simulated
from tests.support.monkey import monkey
from tests.support.reading import shows
from tests.support.scripts import saved_match

X, Y, CLICK = (PROFILES["analog"][name] for name in ("x", "y", "click"))
RULES_LIST = "up up click"  # sixteen rows, with a counter


def on_battery(handheld, volts=4.0):
    handheld.chip.set_pin(USB_POWER_PIN, False)
    handheld.chip.set_adc(VSYS_PIN, battery_reading(volts))


@pytest.mark.parametrize("name", PROFILES)
def test_each_profile_takes_a_bid(name):
    with simulated(PROFILES[name]) as handheld:
        handheld.play("left left up click")
        handheld.expect("West", "9")


def test_a_held_flick_repeats_in_a_list_but_not_into_one():
    with simulated() as handheld:
        handheld.hold("up")
        handheld.pause(2000)
        assert shows(handheld.pixels, "Printed board", highlighted=True)
        handheld.hold(None)
        handheld.play("wait:0.1 up click")
        handheld.hold("down")
        handheld.pause(900)
        handheld.expect("7/17")


def test_a_noisy_off_centre_stick_makes_one_gesture_for_each_flick():
    rng = random.Random(1)
    with simulated() as handheld:
        handheld.play(RULES_LIST)

        def wobble(y, ms):
            for _ in range(ms):
                spike = rng.choice((-30_000, 30_000)) if rng.random() < 0.02 else 0
                for pin, middle in ((X, 39_000), (Y, y)):
                    handheld.chip.set_adc(
                        pin, min(max(middle + spike + rng.randint(-3000, 3000), 0), 65535)
                    )
                handheld.pause(1)

        for _ in range(10):
            # At rest, hovering round the threshold, right out, and springing back past the centre.
            for y, ms in ((27_000, 500), (51_000, 60), (64_000, 80), (9000, 12)):
                wobble(y, ms)
        wobble(27_000, 200)
        handheld.expect("11/17")
        handheld.play("long")
        assert handheld.saved("settings")["rules"] == rules()  # so there was no flick sideways


def test_a_click_that_tilts_the_stick_is_only_a_click():
    with simulated() as handheld:
        handheld.play("left left")
        handheld.hold("click")
        handheld.chip.set_adc(Y, 0)
        handheld.pause(80)
        handheld.chip.set_pin(CLICK, True)
        handheld.pause(3000)
        assert saved_match(handheld, "quick").bids == ((1, 8),) and not handheld.shows("cancel")


@pytest.mark.parametrize("name", ["analog", "5way"])
def test_a_flick_straight_after_a_click_counts(name):
    with simulated(PROFILES[name]) as handheld:
        handheld.play("left left")
        for push in ("click", "right", None):
            handheld.hold(push)
            handheld.pause(60)
        handheld.expect("West", "East", "cancel")


def test_a_push_that_outlasts_a_restart_does_nothing():
    with simulated() as handheld:
        handheld.play("up")
        handheld.hold("click")
        handheld.pause(2000)
        handheld.hold(None)
        handheld.pause(200)
        assert handheld.shows("Bidglass") and not handheld.shows("Flick towards")


def test_bouncing_switches_make_one_gesture():
    rng, profile = random.Random(2), PROFILES["5way"]
    with simulated(profile) as handheld:
        handheld.play(RULES_LIST)
        for name in ["down"] * 12 + ["right", "click"]:
            for level in (False, True):
                for _ in range(16):
                    handheld.chip.set_pin(profile[name], rng.random() < 0.5)
                    handheld.pause(0.5)
                handheld.chip.set_pin(profile[name], level)
                handheld.pause(80)
        handheld.expect("Referee")
        assert handheld.saved("settings")["rules"]["most"] == 2


def test_with_no_display_it_beeps_even_when_muted():
    with simulated(muted=True) as handheld:
        handheld.chip.connect_display(False)
        handheld.play("power wait:12")
        assert len(handheld.heard(sounds.NO_DISPLAY)) >= 2


@pytest.mark.parametrize("away_ms", [1, 5000])
def test_a_display_that_drops_off_comes_back_and_the_match_goes_on(away_ms):
    with simulated() as handheld:
        handheld.play("left left click")
        handheld.chip.connect_display(False)
        handheld.play("right click" if away_ms > 1 else "")
        handheld.pause(away_ms)
        handheld.chip.connect_display(True)
        handheld.expect("West", "undo", "East" if away_ms > 1 else "8", within_ms=3500)


@pytest.mark.parametrize(
    ("volts", "text"),
    [(4.2, "\x0c\x0c\x0c"), (3.4, "\x0c\x0c\x0d"), (2.8, "low"), (0.09, "unknown")],
)
def test_the_battery_gauge(volts, text):
    with simulated() as handheld:
        on_battery(handheld, volts)
        handheld.play("power wait:3")
        handheld.expect(text)
        assert (
            bool(handheld.heard(sounds.LOW_BATTERY))
            == handheld.shows("Battery low")
            == (text == "low")
        )


def test_idle_it_dims_blanks_and_sleeps_and_waking_does_nothing_else():
    with simulated() as handheld:
        on_battery(handheld)
        chip, bright = handheld.chip, handheld.chip.panel.contrast
        handheld.play("wait:31")
        assert chip.panel.lit and chip.panel.contrast < bright
        handheld.play("wait:90")
        assert not chip.panel.lit and not chip.slept_ms
        handheld.play("left wait:310")
        assert chip.slept_ms > 5000
        handheld.play("left")
        handheld.expect("Referee")
        assert chip.panel.contrast == bright
        handheld.play("left")
        handheld.expect("Flick to bid")


@pytest.mark.parametrize("volts", [None, 0.09], ids=["usb", "unknown"])
def test_it_does_not_sleep_where_usb_may_be_the_power(volts):
    with simulated() as handheld:
        if volts:
            on_battery(handheld, volts)
        handheld.play("wait:320")
        assert not handheld.chip.panel.lit and not handheld.chip.slept_ms


def test_in_a_round_it_only_dims_and_the_first_bid_counts():
    with simulated() as handheld:
        on_battery(handheld)
        handheld.play("left wait:320")
        assert handheld.chip.panel.lit and handheld.chip.panel.contrast < 20
        handheld.play("left")
        assert handheld.heard(sounds.GLASS_TURNS)


def test_an_exception_is_shown_logged_and_the_match_resumes():
    with simulated(may_crash=True) as handheld:
        handheld.play("left left click")
        handheld.chip.importer.modules["handheld.robots.views.glass"].bid_rows = lambda match: 1 / 0
        handheld.expect("Sorry!", "ZeroDivisionError", within_ms=1000)
        assert "ZeroDivisionError" in handheld.crash_log()
        handheld.play("click")
        handheld.expect("West", "PAUSED")


def test_a_game_that_breaks_every_time_can_be_dropped():
    with simulated(may_crash=True) as handheld:
        handheld.chip.write_file(f"{paths.DATA}/quick.0", framing.encode({"states": [[0, 1]]}, 0))
        handheld.chip.write_file(
            f"{paths.DATA}/settings.0",
            ready_settings(handheld.chip.profile, last=["quick", "playing"]),
        )
        handheld.play("power click")
        handheld.expect("Sorry!")
        handheld.play("long up left")
        handheld.expect("Flick to bid")


def test_holding_the_click_skips_the_app():
    with simulated() as handheld:
        handheld.hold("click")
        handheld.play("power")
        assert not handheld.chip.running and not handheld.chip.panel.lit


@pytest.mark.parametrize("name", ["quick", "settings"])
def test_a_damaged_file_falls_back_to_the_last_good_one_and_says_so_once(name):
    with simulated() as handheld:
        handheld.play("left left click right click")
        newest = max(
            handheld.chip.path(paths.DATA).glob(f"{name}.?"),
            key=lambda path: int(path.read_bytes().split()[2]),
        )
        newest.write_bytes(newest.read_bytes()[:-5] + b"junk!")
        handheld.play("power")
        handheld.expect("Damaged file", name)
        handheld.play("click" if name == "quick" else "click left")
        assert handheld.shows("West") and handheld.shows("East") == (name == "settings")
        handheld.play("power")
        handheld.expect("West")


def test_a_damaged_board_is_reported_and_the_others_play():
    with simulated() as handheld:
        library = handheld.chip.path(paths.LIBRARY)
        library.write_bytes(library.read_bytes().replace(b"First steps", b"Worst steps"))
        handheld.play("up down down click click")
        handheld.expect("damaged")
        handheld.play("down click click click")
        handheld.expect("Round 1")


def test_a_save_that_fails_is_reported_and_the_game_goes_on():
    with simulated() as handheld:
        for copy in "01":
            handheld.chip.path(f"{paths.DATA}/quick.{copy}").mkdir()
        handheld.play("left left click")
        handheld.expect("Cannot save", "West")


@pytest.mark.parametrize("seed", [1, 2])
def test_random_gestures_break_nothing(seed):
    with simulated(seed=seed) as handheld:
        monkey(handheld, 1500, seed)
        handheld.expect("Bidglass")


@pytest.mark.parametrize(
    ("has_computer", "volts", "shown"),
    [(True, 4.3, "USB"), (False, 4.8, "USB"), (False, 2.8, "low")],
    ids=["a weak port", "a charger", "flat cells"],
)
def test_a_pico_w_tells_usb_from_its_batteries(has_computer, volts, shown):
    def connect(chip):
        chip.set_pin(USB_POWER_PIN, has_computer)
        chip.set_adc(VSYS_PIN, battery_reading(volts))

    with simulated(parts=BUILDS["pico-w"], prepare=connect) as handheld:
        handheld.expect(shown)
        handheld.play("wait:400")
        assert bool(handheld.chip.slept_ms) == (shown != "USB")


@pytest.mark.parametrize(
    ("gaps", "counts"), [((49, 25), 1), ((40, 12), 1), ((5, 45), 1), ((45, 1), 0), ((5, 20), 0)]
)
def test_one_reading_beside_a_stall_is_a_flick_and_a_spike_is_none(gaps, counts):
    """A Pico W collects garbage at any moment, so its stalls come in pairs."""
    with simulated() as handheld:
        chip = handheld.chip
        stick, now = chip.importer.load("handheld.hardware.stick").Stick(chip.profile), 0
        for gap, held in zip((5, *gaps, 5, 5), (None, "up", None, None, None), strict=True):
            handheld.hold(held)
            stick.sample(now := now + gap)
        assert [stick.take(now), stick.take(now)].count(UP) == counts
