"""The workshop's views, for views.py."""

from tests.browser.hands import cell, click, drag, pixel, space

# By their place, as their words depend on the language.
_TAB = ".tabs button >> nth={}"
_TOOL = ".palette input >> nth={}"


def views(page, address):
    """Yields the name of each view while it is on the page."""
    page.goto(f"{address}#workshop/new/board")
    page.wait_for_selector(".sound")
    yield "empty"
    page.click(".side .stack button >> nth=1")
    page.click(".sides button >> nth=6")
    yield "sides"
    page.click("dialog .main")
    page.wait_for_selector(".bench .chip")
    page.check(_TOOL.format(5))
    click(page, cell("C8"))
    page.wait_for_selector(".spot")
    page.mouse.move(*pixel(page, cell("K12")))
    yield "drawing"
    page.keyboard.press("Control+z")
    page.click(_TAB.format(1))
    page.click(".side > div > .row button >> nth=0")
    page.wait_for_selector(".push")
    yield "trying"
    page.click(".solver .main")
    page.click(".routes .moves >> nth=0 >> li >> nth=-1")
    yield "solved"
    page.click(_TAB.format(2))
    yield "making"
    page.click("details .main")
    page.wait_for_selector(".numbers button")
    yield "puzzles"
    page.click(".side > div > .stack > .row button >> nth=1")
    page.wait_for_selector(".sheet .main:enabled")
    yield "sheet"
    page.keyboard.press("Escape")
    page.click(".bar .main")
    page.wait_for_selector(".saved")
    page.click(".bar .main + button")
    page.wait_for_selector("dialog section")
    yield "sync"
    page.keyboard.press("Escape")
    page.goto(f"{address}#workshop/example/boards/grand-tour.track")
    page.wait_for_selector(".track-editor")
    page.check(_TOOL.format(4))
    drag(page, space(0, 3), space(0, 5), space(1, 5), space(1, 3))
    yield "track"
    page.goto(f"{address}#workshop/new/players")
    for name in ("Ann", "Markéta Nováková", "Jürgen", "李"):
        page.fill(".roster input >> nth=-1", name)
    yield "players"
    page.goto(f"{address}#workshop")
    page.wait_for_selector(".shelf")
    yield "shelf"
    page.click(".shelf .choices button")
    yield "paste"
