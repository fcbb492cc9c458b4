import os
import select
import subprocess
import sys
from pathlib import Path

import pytest
from PIL import Image

from bidglass._formats.documents import newest_document
from bidglass._sim.screen import as_braille, picture
from bidglass._sim.terminal import framed
from tests.support.handheld import simulated

NO_SCREEN = {name: value for name, value in os.environ.items() if "DISPLAY" not in name} | {
    "SSH_CONNECTION": "1"
}


def test_headless_saves_the_screen(bidglass):
    bidglass("sim", "--headless", "--keys", "left left click wait:30", "--screenshot", "s.png")
    with simulated() as handheld, Image.open("s.png") as image:
        handheld.play("left left click wait:30")
        assert image.tobytes() == picture(handheld.pixels, margin=0).tobytes()


def test_data_outlives_a_run(bidglass):
    keys = ("sim", "--headless", "--data", "kept", "--keys")
    assert (
        bidglass(*keys, "left left click wait:0.3 click right").out == bidglass(*keys, "wait:1").out
    )


def test_quitting_leaves_the_sand_as_it_is(bidglass):
    bidglass("sim", "--headless", "--data", "d", "--keys", "left left click wait:12")
    copies = [path.read_bytes() for path in Path("d/bidglass/data").glob("quick.?")]
    document = newest_document("quick", dict(zip(("quick.0", "quick.1"), copies, strict=False)))
    assert 47_000 < document["steps"][0]["sand"] < 48_000


def test_quitting_loses_no_push(bidglass):
    keys = ("sim", "--headless", "--data", "kept", "--keys")
    bidglass(*keys, "up down click click click down click wait:0.3 click right left up right")
    with simulated() as twin:
        twin.play(
            "up down click click click down click wait:0.3 click right left up right wait:3 power"
        )
        assert "\n".join(framed(twin.pixels)) in bidglass(*keys, "wait:0.04").out


@pytest.mark.parametrize(("wanted", "code"), [("cs", "cs"), ("DE", "de"), ("čeština", "cs")])
def test_it_takes_a_language_and_keeps_it_with_the_data(bidglass, wanted, code):
    keys = ("sim", "--headless", "--data", "kept")
    english = bidglass(*keys).out
    with simulated(language=code) as twin:
        screen = "\n".join(framed(twin.pixels))
    assert screen in bidglass(*keys, "--language", wanted).out and screen in bidglass(*keys).out
    assert bidglass(*keys, "--language", "en").out == english


def test_a_language_that_it_lacks(bidglass):
    bidglass("sim", "--headless", "--language", "cz").refused("'cz'", "cs (Čeština)")


def test_with_no_terminal_it_plays_a_scripted_round(tmp_path):
    command = [sys.executable, "-m", "bidglass", "sim", "--data", tmp_path]
    done = subprocess.run(command, stdin=subprocess.DEVNULL, capture_output=True, env=NO_SCREEN)
    assert (
        done.returncode == 0
        and b"scripted round" in done.stdout
        and b"a point for East" in done.stdout
    )


@pytest.mark.skipif(sys.platform == "win32", reason="no pseudo-terminals")
def test_it_plays_in_a_terminal():
    ours, theirs = os.openpty()
    command = [sys.executable, "-m", "bidglass", "sim", "--seed", "1"]
    with (
        simulated() as twin,
        subprocess.Popen(
            command, stdin=theirs, stdout=theirs, env=NO_SCREEN | {"COLUMNS": "80"}
        ) as sim,
    ):
        try:
            for key, gesture in (
                (b"", ""),
                (b"\x1b[B", "down"),
                (b"\r", "click"),
                (b"\x7f", "long"),
            ):
                twin.play(gesture)
                os.write(ours, key)
                seen = b""
                while as_braille(twin.pixels)[0].encode() not in seen:
                    assert select.select([ours], [], [], 30)[0], seen.decode()
                    seen += os.read(ours, 65536)
        finally:
            os.write(ours, b"q")
    assert sim.returncode == 0


def test_the_window_takes_keys_and_plays_sounds(monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "dummy")
    monkeypatch.setenv("SDL_AUDIODRIVER", "dummy")
    import pygame

    from bidglass._sim import window

    taps = [pygame.event.Event(kind, key=pygame.K_LEFT) for kind in (pygame.KEYDOWN, pygame.KEYUP)]
    batches, sounding = iter([taps, taps, [pygame.event.Event(pygame.QUIT)]]), []

    def next_events():
        sounding.append(pygame.mixer.get_busy())
        return next(batches)

    monkeypatch.setattr(pygame.event, "get", next_events)
    with simulated() as handheld:
        window.play_in_window(handheld.chip)
        handheld.expect("West", "cancel")
    assert sounding == [False, False, True]
