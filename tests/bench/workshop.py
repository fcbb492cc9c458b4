"""How long the workshop keeps a user waiting, on the wall clock, Playwright's own time included."""

import tempfile
import time
from functools import partial

from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from tests.bench.page import spread
from tests.browser.hands import beside, paste, pixel, press
from tests.browser.pages import chromium, chromium_path, opened
from tests.support.generated import endless_position, printed_position
from tests.support.served import served

_IS_CHECKED = "!document.querySelector('[aria-busy]')"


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
        served("--sim", "--seed", 1, cwd=home) as web,
        chromium() as browser,
        opened(browser, f"{web.address}#workshop") as page,
    ):
        for name, position in (("four", printed_position(2)), ("five", endless_position())):
            page.goto(f"{web.address}#workshop")
            paste(page, write_board(Entry(name, position)))
            wall = pixel(page, beside("H3", "E"))
            checks = [_ms(page, partial(page.mouse.click, *wall), _IS_CHECKED) for _ in range(20)]
            yield spread(f"a wall to the check's end, {name} robots", checks, None)
        press(page, "Try and solve")
        for label in ("a push to its picture", "the same, during a long solve"):
            pushes = []
            for count, key in enumerate(["ArrowUp", "ArrowDown"] * 20):
                is_drawn = f"document.querySelectorAll('.tried li').length > {count}"
                pushes.append(_ms(page, partial(page.keyboard.press, key), is_drawn))
            yield spread(label, pushes, None)
            press(page, "Start again")
            if page.get_by_role("button", name="Solve", exact=True).count():
                press(page, "Solve")
                page.wait_for_selector("text=It takes at least")
