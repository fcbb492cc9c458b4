"""Three ways to work the laptop's own match. Each counts its taps."""

from playwright.sync_api import expect

from shared_rules.robots.board import STEPS
from shared_rules.robots.moves import slide_path
from tests.browser.hands import ON_SCREEN, WAYS
from tests.browser.pages import robots_on
from tests.support.hosting import hosted_match
from tests.support.scripts import shortest_route

_BOARD = ".stage .board"


class Mouse:
    """It clicks a robot, and then where that stops."""

    def __init__(self, page, data):
        self.page, self.data, self.taps = page, data, 0

    def pixel(self, cell):
        self.page.locator(_BOARD).scroll_into_view_if_needed()
        middle = [100 * (cell & 15) + 50, 100 * (cell >> 4) + 50]
        return self.page.eval_on_selector(_BOARD, ON_SCREEN, middle)

    def match(self):
        return hosted_match(self.data)

    def robots(self):
        return robots_on(self.page, _BOARD)

    def press(self, *selectors):
        for selector in selectors:
            self.taps += 1
            self._press(self.page.locator(selector).first)

    def _press(self, control):
        control.click()

    def drag(self, start, end):
        self.page.mouse.move(*self.pixel(start))
        self.page.mouse.down()
        self.page.mouse.move(*self.pixel(end), steps=3)
        self.page.mouse.up()

    def place(self, robot, cell):
        self.drag(self.robots()[robot], cell)

    def bid(self, player, number):
        self.press(f"#player-{player}", f"[data-number='{number}']")
        expect(self.page.locator(f"#player-{player} .bid b")).to_have_text(str(number))

    def push(self, robot, way):
        match = self.match()
        robots = match.demonstration.robots
        for cell in (robots[robot], slide_path(match.board, robots, robot, way)[-1]):
            self.page.mouse.click(*self.pixel(cell))

    def show(self, route):
        expect(self.page.locator("#give-up")).to_be_visible()
        for number, move in enumerate(route, 1):
            self.push(*move)
            expect(self.page.locator(".progress b")).to_contain_text(f"{number} /")

    def route(self):
        """A shortest one of the round, once there is a target."""
        expect(self.page.locator("main")).to_have_attribute("data-phase", "bidding")
        return shortest_route(self.match().position())


class Finger(Mouse):
    """It swipes a robot."""

    _tapped = None

    def _press(self, control):
        """A second tap in the same place waits, or it would be taken for a slip."""
        expect(control).to_be_visible()
        box = control.bounding_box()
        if self._tapped and abs(box["y"] - self._tapped["y"]) < 100:
            self.page.wait_for_timeout(500)
        self._tapped = box
        control.tap()

    def drag(self, start, end):
        self._swipe(self.pixel(start), self.pixel(end))

    def _swipe(self, *points):
        touch = self.page.context.new_cdp_session(self.page)
        for kind, (x, y) in zip(("touchStart", "touchMove"), points, strict=True):
            touch.send(
                "Input.dispatchTouchEvent", {"type": kind, "touchPoints": [{"x": x, "y": y}]}
            )
        touch.send("Input.dispatchTouchEvent", {"type": "touchEnd", "touchPoints": []})
        touch.detach()
        self.taps += 1

    def push(self, robot, way):
        (x, y), step = self.pixel(self.robots()[robot]), STEPS[way]
        self._swipe((x, y), (x + 30 * step * (way % 2), y + 30 * (step // 16) * (1 - way % 2)))


class Keys(Mouse):
    """It reaches each control with Tab."""

    def _press(self, control):
        expect(control).to_be_visible()
        for _ in range(80):
            if control.evaluate("control => control === document.activeElement"):
                self.page.keyboard.press("Enter")
                return
            self.page.keyboard.press("Tab")
        raise AssertionError("Tab does not lead there")

    def place(self, robot, cell):
        start = self.robots()[robot]
        across, down = (cell & 15) - (start & 15), (cell >> 4) - (start >> 4)
        self.page.focus(_BOARD)
        keys = [WAYS[1]] * across + [WAYS[3]] * -across + [WAYS[2]] * down + [WAYS[0]] * -down
        for key in ("rgbys"[robot], *keys, "Enter"):
            self.page.keyboard.press(key)

    def bid(self, player, number):
        self.page.keyboard.type(f"{player + 1}{number}\n")
        expect(self.page.locator(f"#player-{player} .bid b")).to_have_text(str(number))
        expect(self.page.locator(".keypad")).to_be_hidden()  # until then, it would take the digits

    def push(self, robot, way):
        self.page.keyboard.press("rgbys"[robot])
        self.page.keyboard.press(WAYS[way])
