"""Each row of docs/handheld/trouble.md is brought about, and then mended by its own advice."""

import re
from pathlib import Path

import bidglass
from bidglass._device.build import compile_module
from bidglass._device.flash import install
from bidglass._device.sync import plan_sync
from bidglass._firmware.prepare import prepared
from bidglass._formats.library import Item
from bidglass._sim.parts import REFERENCE, USB_POWER_PIN
from shared_rules import sounds
from shared_rules.robots.packed import pack_position
from shared_rules.stored import framing, paths
from shared_rules.stored.library import BOARDS
from shared_rules.stored.profiles import PROFILES
from tests.pico import probes
from tests.pico.installed import command, emulated, firmware, linked
from tests.support import first_start
from tests.support.builds import FIVE_WAY, PICOBOY, with_oled
from tests.support.generated import slow_position
from tests.support.handheld import THREE_SEATS, shipped_items

ONTO_STORED_BOARD = "up down down click click click click "
TO_THE_SCOREBOARD = "wait:3 click left"
# The start of a row, and its test in another file.
ROWS = {
    '"Stopped by USB"': "pico/test_first_start.py::test_a_ctrl_c_says_that_usb_stopped_it",
    "The Pico shows up only in BOOTSEL": "pico/test_first_start.py::test_a_boot_py_that_loops",
    "The picture is upside down": "firmware/test_trouble.py::test_the_self_test_mends_a_picture",
    "Flicks go the wrong way": "firmware/test_trouble.py::test_the_self_test_mends_a_stick",
    '"Damaged file"': "firmware/test_trouble.py::test_a_damaged_save_falls_back",
    "It speaks a language": "firmware/test_trouble.py::test_the_way_to_the_languages",
    "A name shows small boxes": "firmware/test_trouble.py::test_another_name_takes",
    "The best route is longer": "firmware/test_trouble.py::test_without_must_ricochet",
    "`make` wants Python": "host/test_makefile.py::test_without_a_usable_python",
    "A Pico waits in BOOTSEL": "host/test_finding_the_pico.py::test_a_drive_that_is_not_mounted",
}
BEYOND_THE_RIG = ("Every sound has the same pitch", "No Pico is found")


def row(start):
    def register(test):
        ROWS[start] = f"pico/test_trouble.py::{test.__name__}"
        return test

    return register


def test_every_row_has_its_test():
    tests = Path(__file__).parents[1]
    manual = (tests.parent / "docs/handheld/trouble.md").read_text("utf-8")
    symptoms = re.findall(r"(?m)^\| (?!What happens)(.*?) \|", manual)
    starts = [*ROWS, *BEYOND_THE_RIG]
    assert [[start for start in starts if each.startswith(start)] for each in symptoms].count(
        []
    ) == 0
    assert len(symptoms) == len(starts)
    for file, name in (test.split("::") for test in ROWS.values()):
        assert f"def {name}" in (tests / file).read_text("utf-8")


@row("The screen is dark, and it beeps")
def test_with_its_wires_crossed_the_display_is_called_for_and_the_doctor_names_them():
    crossed = with_oled(pins={"sda": 5, "scl": 4})
    with emulated(parts=crossed, is_dark=True) as handheld:
        assert handheld.heard(sounds.NO_DISPLAY)
        result = command(handheld.chip, "doctor")
        assert result.returncode == 1 and "SDA goes to GP4" in result.stdout
        handheld.chip.rebuild(REFERENCE)
        handheld.expect("Referee", within_ms=2000)


def test_a_picoboy_under_the_default_profile_calls_for_its_display():
    with emulated(parts=PICOBOY, first_start=True, is_dark=True) as handheld:
        assert handheld.heard(sounds.NO_DISPLAY)
        assert command(handheld.chip, "flash", "--profile", "picoboy").returncode == 0
        handheld.expect("Self-test", within_ms=2000)


@row("The screen is dark, and it is silent")
def test_the_doctor_finds_a_stuck_click_and_the_right_profile_lights_the_display():
    with emulated(PROFILES["picoboy"], parts=REFERENCE, is_dark=True) as handheld:
        chip = handheld.chip
        assert not chip.tones
        flashed = command(chip, "flash", "--profile", "analog")
        assert flashed.returncode == 0 and "profile has been replaced" in flashed.stdout
        handheld.expect("Self-test", within_ms=2000)

        handheld.hold("click")
        chip.power_cycle()
        chip.run(1500)
        assert not chip.panel.lit and not chip.tones
        assert "the click is closed" in command(chip, "doctor").stdout
        handheld.hold(None)
        handheld.play("power")
        handheld.expect("Self-test")


@row('The self-test says "Nothing yet?"')
def test_five_switches_under_the_default_profile_are_told_theirs():
    with emulated(parts=FIVE_WAY, first_start=True) as handheld:
        handheld.play("click wait:1 click up")
        handheld.expect("Nothing yet?", "PROFILE=5way", within_ms=10_000)
        with linked(handheld.chip) as link:
            install(link, firmware(), PROFILES["5way"])
        first_start.pass_self_test(handheld)


@row('The battery is "unknown"')
def test_a_picoboy_says_unknown_and_stays_awake():
    with emulated(PROFILES["picoboy"], instrument=probes.IDLES_SOONER) as handheld:
        chip = handheld.chip
        handheld.expect("unknown")
        chip.set_pin(USB_POWER_PIN, False)
        chip.run(4000)
        polls = chip.polls
        chip.run(500)
        assert not chip.panel.lit and chip.polls - polls > 80


@row('"Sorry! Something broke"')
def test_an_exception_is_logged_for_the_doctor_and_the_match_resumes():
    fault = """
def faulty_play(device, play=app._play_for_ever):
    def once(why=""):
        del device.refuse
        raise MemoryError("injected")
    device.refuse = once
    play(device)
app._play_for_ever = faulty_play
"""
    with emulated(instrument=fault, may_crash=True, people=THREE_SEATS) as handheld:
        handheld.play("left left click up")
        handheld.expect("Sorry!")
        handheld.play("click")
        handheld.expect("West", "PAUSED")
        report = command(handheld.chip, "doctor").stdout
        assert "MemoryError: injected" in report and not re.search(r"in (f|_)\d", report)
        assert "in take_bids" in report and "in _take_bid\n" in report
        assert report.count(f"Bidglass {bidglass.__version__}") == 2
        assert command(handheld.chip, "doctor", "--clear").returncode == 0


@row('"Update the firmware"')
def test_a_later_releases_save_waits_for_that_release():
    source = prepared("shared_rules.stored.framing").replace("'quick': 2", "'quick': 3")
    later = firmware() | {
        "shared_rules/stored/framing.mpy": compile_module(
            "shared_rules.stored.framing", source, "armv6m"
        )
    }
    with emulated() as handheld:
        handheld.play("left left click wait:1")
        with linked(handheld.chip) as link:
            sequence, match = link.load_document("quick")
            link.replace(
                f"{paths.DATA}/quick.{sequence + 1 & 1}", framing.encode(match, sequence + 1, 3)
            )
        handheld.expect("Update the firmware", within_ms=3000)
        with linked(handheld.chip) as link:
            install(link, later)
        handheld.expect("West", "PAUSED", within_ms=3000)


@row('A stored board is "damaged"')
def test_a_sync_replaces_a_damaged_board():
    with emulated() as handheld:
        with linked(handheld.chip) as link:
            link.replace(paths.LIBRARY, link.read(paths.LIBRARY).replace(b"First", b"Worst"))
        handheld.play("wait:0.5 up down down click")
        handheld.expect("damaged")
        with linked(handheld.chip) as link:
            plan_sync(link, shipped_items(), prune=False).carry_out(link)
        handheld.play("wait:0.5 up down down click")
        handheld.expect("First steps")


def _stored(position):
    return [Item(BOARDS, "Test", pack_position(position))]


@row('"Best: at least')
def test_the_solver_goes_on_behind_the_scoreboard():
    position, length = slow_position()
    with emulated(items=_stored(position)) as handheld:
        handheld.play(ONTO_STORED_BOARD + "click left")
        handheld.expect("Best: at least")
        handheld.expect(f"Best: {length}", within_ms=30_000)


@row("The laptop cannot interrupt")
def test_holding_the_click_gets_past_an_app_that_ignores_ctrl_c():
    deaf = """
import micropython
def deaf_play(device, play=app._play_for_ever):
    micropython.kbd_intr(-1)
    device.port.look = lambda: None
    play(device)
app._play_for_ever = deaf_play
"""
    with emulated(instrument=deaf) as handheld:
        handheld.chip.run(500, b"\x03")
        handheld.chip.run(200, b"6 * 7\r")
        assert b"42" not in handheld.chip.serial_output
        handheld.hold("click")
        handheld.chip.power_cycle()
        handheld.chip.run(1500)
        assert not handheld.chip.panel.lit
        handheld.hold(None)
        with linked(handheld.chip) as link:
            assert install(link, firmware()).sent == ["main.py"]
        handheld.expect("Referee", within_ms=2000)
