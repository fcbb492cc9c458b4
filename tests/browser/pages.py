"""The system's Chromium under Playwright, and a thumb that plays through the page."""

import contextlib
import json
import os
import shutil
import urllib.parse

from playwright.sync_api import sync_playwright

from bidglass._sim.player import parse_keys

SIZES = {
    "tv": (1920, 1080),
    "laptop": (1280, 720),
    "tablet": (1024, 768),
    "phone": (390, 844),
    "sideways": (844, 390),
}
_KEYS = {"click": "Enter", "long": "Backspace"} | {
    way: f"Arrow{way.title()}" for way in ("up", "right", "down", "left")
}
_BETWEEN_GESTURES_MS = 130


def chromium_path():
    names = (os.environ.get("BIDGLASS_CHROMIUM", "chromium"), "chromium-browser", "google-chrome")
    return next(filter(None, map(shutil.which, names)), None)


@contextlib.contextmanager
def chromium():
    with sync_playwright() as playwright:
        flags = ["--disable-gpu", "--disable-background-networking"]
        with playwright.chromium.launch(executable_path=chromium_path(), args=flags) as browser:
            yield browser


@contextlib.contextmanager
def opened(browser, address, size="laptop", **options):
    """An error of the page's, or a request to anywhere else, fails."""
    width, height = SIZES[size]
    with browser.new_context(viewport={"width": width, "height": height}, **options) as context:
        page, faults, home = context.new_page(), [], urllib.parse.urlsplit(address).netloc
        page.on("pageerror", lambda error: faults.append(error.stack or str(error)))
        context.on("request", lambda asked: home in asked.url or faults.append(asked.url))
        page.goto(address)
        page.wait_for_selector("main")
        yield page
        assert not faults, faults


def play(page, script, by_taps=False):
    for key in parse_keys(script):
        if not isinstance(key, str):
            page.wait_for_timeout(key)
            continue
        page.tap(f".stick .{key}") if by_taps else page.keyboard.press(_KEYS[key])
        page.wait_for_timeout(_BETWEEN_GESTURES_MS + 500 * (key == "long"))


def pixels_on(page):
    """The simulated handheld's screen as the page has drawn it, in the display's own order."""
    script = """(canvas) => JSON.stringify(
      [...canvas.getContext('2d').getImageData(0, 0, 128, 64).data].filter((_, n) => n % 4 == 3))"""
    lit = json.loads(page.eval_on_selector("canvas", script))
    return bytes(
        sum(bool(lit[(row * 8 + bit) * 128 + x]) << bit for bit in range(8))
        for row in range(8)
        for x in range(128)
    )


def robots_on(page, board=".board"):
    script = "all => all.map((each) => [+each.dataset.robot, +each.dataset.cell])"
    return dict(page.eval_on_selector_all(f"{board} [data-robot]", script))
