"""How long the workshop keeps a user waiting, on the wall clock, Playwright's own time included."""

import tempfile
import time

from bidglass._formats.board_file import write_board
from bidglass._formats.entry import Entry
from tests.bench.page import spread
from tests.browser.hands import beside, paste, pixel, press
from tests.browser.pages import chromium, chromium_path, opened
from tests.generated import endless_position
from tests.served import served


def _ms(page, act, condition):
    began = time.monotonic()
    act()
    page.wait_for_function(f"() => {condition}")
    return 1000 * (time.monotonic() - began)


def run(options):
    if not chromium_path():
        return
    with (
        tempfile.TemporaryDirectory() as home,
        served("--sim", cwd=home) as web,
        chromium() as browser,
        opened(browser, f"{web.address}#workshop") as page,
    ):
        paste(page, write_board(Entry("Hard", endless_position())))
        wall, is_checked = pixel(page, beside("H3", "E")), "!document.querySelector('[aria-busy]')"
        checks = [_ms(page, lambda: page.mouse.click(*wall), is_checked) for _ in range(20)]
        yield spread("a wall to its problems", checks, None)
        press(page, "Try and solve")
        for label in ("a push to its picture", "the same, during a long solve"):
            pushes = []
            for count, key in enumerate(["ArrowUp", "ArrowDown"] * 20):
                is_drawn = f"document.querySelectorAll('.tried li').length > {count}"
                pushes.append(_ms(page, lambda key=key: page.keyboard.press(key), is_drawn))
            yield spread(label, pushes, None)
            press(page, "Start again")
            if page.get_by_role("button", name="Solve", exact=True).count():
                press(page, "Solve")
                page.wait_for_selector("text=It takes at least")
