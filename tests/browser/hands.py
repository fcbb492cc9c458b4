"""A mouse and a finger in the workshop."""

from playwright.sync_api import expect

from tests.browser.pages import robots_on

WAYS = ("ArrowUp", "ArrowRight", "ArrowDown", "ArrowLeft")
ON_SCREEN = """(drawing, [x, y]) => {
  const point = new DOMPoint(x, y).matrixTransform(drawing.getScreenCTM());
  return [point.x, point.y];
}"""


def cell(name):
    """Its middle, in cells from the board's corner."""
    return ord(name[0]) - ord("A") + 0.5, int(name[1:]) - 0.5


def beside(name, way):
    (x, y), (dx, dy) = cell(name), {"N": (0, -1), "E": (1, 0), "S": (0, 1), "W": (-1, 0)}[way]
    return x + 0.45 * dx, y + 0.45 * dy


def space(lane, row):
    """Of a track's first column."""
    return lane + 0.5, -row - 0.5


def pixel(page, point):
    page.locator(".bench > svg").scroll_into_view_if_needed()
    return page.eval_on_selector(".bench > svg", ON_SCREEN, [100 * each for each in point])


def click(page, *points, **options):
    for point in points:
        page.mouse.click(*pixel(page, point), **options)


def tap(page, *points):
    for point in points:
        page.touchscreen.tap(*pixel(page, point))


def drag(page, first, *others):
    page.mouse.move(*pixel(page, first))
    page.mouse.down()
    for point in others:
        page.mouse.move(*pixel(page, point))
    page.mouse.up()


def swipe(page, *points):
    touch = page.context.new_cdp_session(page)
    for number, (x, y) in enumerate([pixel(page, point) for point in points]):
        kind = "touchMove" if number else "touchStart"
        touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]})
    touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})


def take(page, tool):
    page.get_by_role("radio", name=tool, exact=True).check()


def press(page, name):
    """A button or a link; in the dialog, if there is one."""
    place = page.locator("dialog[open]" if page.locator("dialog[open]").count() else "body")
    named = {"name": name, "exact": True}
    place.get_by_role("button", **named).or_(place.get_by_role("link", **named)).click()


def answer(page, name):
    page.locator("dialog").get_by_role("button", name=name, exact=True).click()


def choose(page, name, value):
    page.locator("label", has_text=name).locator("select").select_option(str(value))


def save(page):
    press(page, "Save")
    expect(page.locator(".editor.saved")).to_be_visible()


def paste(page, text):
    press(page, "Paste or choose a file")
    page.fill("textarea", text)
    answer(page, "Open")
    page.wait_for_selector(".editor")


def standing(page):
    return robots_on(page, ".bench")
