"""Real boards' first starts: parts that differ from the profile, and a computer that interferes."""

import re
import shlex
import subprocess
from dataclasses import replace

import pytest
from mpremote.transport_serial import SerialTransport

from bidglass._device.flash import install
from bidglass._formats.pins import parse_pins
from bidglass._sim.parts import REFERENCE, Oled
from shared_rules import sounds
from shared_rules.stored.profiles import PROFILES
from tests.pico.cable import Cable
from tests.pico.installed import command, emulated, firmware, linked, run_command
from tests.pico.rig import EmulatedPico, blank_flash
from tests.support import first_start
from tests.support.builds import BUILDS, PICOBOY, with_oled

FIRST_RELEASES_PICOBOY = {
    "bus": 0, "sck": 18, "mosi": 19, "dc": 8, "reset": 9, "cs": 10,
    "driver": "sh1106", "address": 0x3C, "rotated": True,
    "buzzer": 15, "click": 0, "up": 1, "right": 2, "down": 3, "left": 4, "battery": False,
}  # fmt: skip
# Before 1.25, `miso=None` meant the default pin, as leaving it out still does.
SPI_OF_1_24 = """
import machine
from handheld.hardware import display
display.SPI = lambda bus, rate, sck, mosi, miso: machine.SPI(bus, rate, sck=sck, mosi=mosi)
"""


@pytest.mark.parametrize(
    ("parts", "profile", "flicks"),
    [
        (with_oled(BUILDS["short-travel"], controller="sh1106"), PROFILES["analog"], 2),
        (
            with_oled(BUILDS["sideways"], upside_down=True, address=0x3D),
            PROFILES["analog"] | {"driver": "sh1106"},
            3,
        ),
        (PICOBOY, PROFILES["picoboy"], 0),
    ],
    ids=["sh1106 and a short stick", "ssd1306 upside down and a stick sideways", "picoboy"],
)
def test_the_self_test_can_be_read_and_passed(parts, profile, flicks):
    """`emulated` also holds all that the display was sent to its datasheet."""
    with emulated(profile, parts=parts, first_start=True) as handheld:
        assert first_start.pass_self_test(handheld) == flicks
        handheld.play("power")
        first_start.assert_every_flick_is_right(handheld)
        assert handheld.heard(sounds.GLASS_TURNS)


def test_an_sh1106_whose_pump_another_program_switched_off_lights_without_a_power_cut():
    with emulated(parts=BUILDS["sh1106"]) as handheld:
        chip = handheld.chip
        chip.execute("import machine\nmachine.I2C(0).writeto(0x3C, b'\\0\\xae\\xad\\x30\\xaf')")
        assert not chip.panel.lit
        chip.restart()
        handheld.expect("Referee", within_ms=2000)


def _learnt(rotated, mounting):
    display = {"driver": "sh1106", "address": 0x3C, "rotated": rotated}
    return {"display": display, "mounting": mounting, "centre": [32768, 32768]}


@pytest.mark.parametrize(
    ("learnt", "profile", "then"),
    [
        (_learnt(False, [0, 1, 2, 3]), None, "Referee"),
        (_learnt(False, [0, 1, 2, 3]), PROFILES["picoboy"], "Referee"),
        (_learnt(True, [0, 1, 2, 3]), None, "Self-test"),
    ],
    ids=["corrected", "corrected, and named again", "skipped"],
)
def test_a_picoboy_of_the_first_release_is_upright_after_an_update(learnt, profile, then):
    with emulated(FIRST_RELEASES_PICOBOY, parts=PICOBOY, hardware=learnt) as handheld:
        assert handheld.shows("Referee") == (then == "Referee")
        with linked(handheld.chip) as link:
            install(link, firmware(), profile)
            assert link.load_document("profile")[1] == PROFILES["picoboy"]
        handheld.expect(then, within_ms=3000)


@pytest.mark.parametrize(
    ("pins", "buzzer"),
    [
        ({"sck": 2, "mosi": 3, "dc": 16, "reset": 6, "cs": 7}, 15),
        ({"sck": 10, "mosi": 11, "dc": 6, "reset": 7, "cs": 8}, 15),
        ({"sck": 2, "mosi": 3, "dc": 5, "reset": 6, "cs": 7}, 16),
    ],
    ids=["dc on GP16", "cs on GP8", "buzzer on GP16"],
)
def test_own_spi_pins_where_micropython_claims_a_miso(pins, buzzer):
    lines = [f"{key}: {pin}" for key, pin in (pins | {"buzzer": buzzer}).items()]
    parts = replace(REFERENCE, oled=Oled("ssd1306", pins), buzzer=buzzer)
    with emulated(
        parse_pins("\n".join(lines), "f"), parts=parts, instrument=SPI_OF_1_24
    ) as handheld:
        handheld.play("left left")
        handheld.expect("West", "cancel")
        assert handheld.heard(sounds.GLASS_TURNS)


def test_an_i2c_display_with_a_reset_pin(tmp_path):
    (tmp_path / "my.pins").write_text("reset: GP6\n")
    parts = with_oled(pins={"sda": 4, "scl": 5, "reset": 6})
    with emulated(PROFILES["analog"] | {"reset": 7}, parts=parts, is_dark=True) as handheld:
        assert "RES goes to GP7" in command(handheld.chip, "doctor").stdout
        assert command(handheld.chip, "flash", "--profile", tmp_path / "my.pins").returncode == 0
        handheld.expect("Self-test", within_ms=3000)


@pytest.mark.parametrize("count", [1, 3])
def test_a_ctrl_c_says_that_usb_stopped_it_and_the_advice_works(count):
    with emulated() as handheld:
        handheld.play("left left click")
        for _ in range(count):
            handheld.chip.run(50, b"\x03")
        handheld.expect("Stopped by USB", "switch it", within_ms=1000)
        handheld.chip.run(300, b"6 * 7\r")
        assert b"42" in handheld.chip.serial_output and not handheld.shows("West")
        handheld.play("power")
        handheld.expect("West", "PAUSED")


def test_unread_bytes_stop_neither_the_game_nor_a_ctrl_c():
    with emulated() as handheld:
        handheld.chip.run(10, b"AT+GCAP\r" * 500)
        handheld.play("left left click")
        handheld.expect("West", "8")
        handheld.chip.run(1, b"~" * 1000)
        with linked(handheld.chip) as link:
            assert not install(link, firmware()).sent


def test_the_cable_is_read_as_a_real_port_is():
    with EmulatedPico() as pico, Cable(pico) as cable:
        transport = SerialTransport(cable.port)
        transport.serial.close()
        assert not transport.is_pty


def test_a_boot_py_that_loops_is_named_and_both_pieces_of_advice_work(tmp_path):
    with emulated() as handheld:
        chip = handheld.chip
        chip.write_file("/boot.py", b"import time\nwhile True: time.sleep(1)\n")
        with_the_loop = chip.read_flash()
        with Cable(chip) as cable:
            message = run_command("flash", "--port", cable.port).stderr
            advice = shlex.split(re.search(r'"(.* mpremote .*)"', message)[1])
            subprocess.run(advice, cwd=tmp_path, check=True, timeout=60)
        assert "while True" in (tmp_path / "pico-boot.py").read_text()
        handheld.play("power")
        handheld.expect("Referee")

    assert "flash_nuke.uf2" in message and "deletes all its files" in message
    image = blank_flash()
    for flash, answers in ((image + with_the_loop[len(image) :], False), (image, True)):
        with EmulatedPico(flash) as pico:  # MicroPython installed again; then after an erase
            pico.run(1000)
            pico.run(200, b"\x03\r6 * 7\r")
            assert (b"42" in pico.serial_output) == answers
