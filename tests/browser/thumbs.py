"""A thumb on a race's controller."""

import itertools
import time

from playwright.sync_api import expect

_STEPS = (-4, 1, 4, -1)


class Thumb:
    def __init__(self, page):
        self.page, self._touch = page, page.context.new_cdp_session(page)

    def tiles(self):
        return self.page.get_attribute(".puzzle", "data-tiles").split()

    def await_start(self):
        expect(self.page.locator(".puzzle.open")).to_be_visible()
        self._box = self.page.locator(".puzzle").bounding_box()

    def _send(self, kind, *points):
        touches = [{"x": x, "y": y} for x, y in points]
        self._touch.send("Input.dispatchTouchEvent", {"type": kind, "touchPoints": touches})

    def swipe(self, cell, way, rest_s=0):
        """A little askew, as a thumb goes. With no `way`, it is a tap."""
        box, side = self._box, self._box["width"] / 4
        x, y = box["x"] + side * (cell % 4 + 0.5), box["y"] + side * (cell // 4 + 0.5)
        self._send("touchStart", (x, y))
        time.sleep(rest_s)
        if way is not None:
            across, down = ((5, -30), (30, 5), (-5, 30), (-30, -5))[way]
            self._send("touchMove", (x + across, y + down))
        self._send("touchEnd")

    def slide(self, ways, rest_s=0):
        """Slides in one direction are one swipe."""
        gap = self.tiles().index("_")
        for way, run in itertools.groupby(ways):
            gap -= _STEPS[way] * len(list(run))
            self.swipe(gap, way, rest_s)
