"""The views of Practice, for views.py and for the check of their accessibility."""

import json
from datetime import date, timedelta

from bidglass._practice.puzzles import Puzzles
from shared_rules.robots.moves import slide_path
from tests.browser.hosts import Finger

NAME = "Markéta Nováková"
_PUZZLES = Puzzles(dict)


def write_a_month(data):
    """Of somebody who gets better."""
    tries = [
        (f"level/{1 + n // 6}/{n}", 0, n % 4 == 3, 15_000 + 9_000 * (n * 7 % 11)) for n in range(30)
    ]
    tries += [
        (f"daily/{date.today() - timedelta(ago)}", ago, ago == 2, 60_000) for ago in (5, 3, 2, 1)
    ]
    lines = (
        {"version": 1, "at": 1, "name": NAME, "date": f"{date.today() - timedelta(ago)}"}
        | {"puzzle": key, "moves": 5 + extra, "shortest": 5, "hints": 0, "ms": ms}
        for key, ago, extra, ms in tries
    )
    (data / "club").mkdir(parents=True)
    (data / "club" / "practice.jsonl").write_text("\n".join(map(json.dumps, lines)))


class Player(Finger):
    """It plays the puzzle that is on the page."""

    def puzzle(self):
        """It is made again from its key, as the page has no answer."""
        self.page.wait_for_selector(".practice .playable")
        return _PUZZLES.find(self.page.get_attribute(".desk", "data-puzzle"))

    def push(self, robot, way):
        (x, y), side = self.pixel(self.robots()[robot]), self.pixel(1)[0] - self.pixel(0)[0]
        across, down = ((0, -side), (side, 0), (0, side), (-side, 0))[way]
        self._swipe((x, y), (x + 0.8 * across, y + 0.8 * down))

    def show(self, route):
        for move in route:
            made = self.page.inner_text(".count")
            self.push(*move)
            self.page.wait_for_function(
                "made => document.querySelector('.count').textContent !== made", arg=made
            )

    def detour(self, puzzle):
        """A first move that the known route lacks, by a robot that it does not need if there is one."""
        position = puzzle.position
        helpers = (n for n in range(4) if n not in {robot for robot, _ in puzzle.route})
        ways = ((robot, way) for robot in (*helpers, *range(4)) for way in range(4))
        return next(
            move
            for move in ways
            if move != puzzle.route[0] and slide_path(position.board, position.robots, *move)
        )


def views(page):
    """Yields the name of each. The page has a touch screen, and is at Practice."""
    player = Player(page, None)
    page.wait_for_selector("#who")
    yield "new"
    page.click("#who")
    yield "who"
    page.click(f"dialog >> text={NAME}")
    page.wait_for_selector(".progress-chart")
    yield "home"
    page.locator("#export").scroll_into_view_if_needed()
    yield "progress"
    for idea in ("walls", "backwards", "block", "double-block", "out-and-back"):
        page.evaluate(f"location.hash = '#practice/lesson/{idea}'")
        page.wait_for_function(
            "idea => document.querySelector(`[data-puzzle*='/${idea}/']`)", arg=idea
        )
        page.keyboard.press("ArrowLeft")
        for _ in range(6):
            page.keyboard.press("ArrowRight")
        yield f"lesson-{idea}"
    page.click("#try")
    puzzle = player.puzzle()
    yield "lesson"
    player.show(puzzle.route)
    page.wait_for_selector("#next")
    yield "perfect"
    page.evaluate("location.hash = '#practice/daily/2026-12-27'")
    page.wait_for_selector("[data-puzzle^=daily]")
    puzzle = player.puzzle()
    player.show([player.detour(puzzle)])
    for _ in range(4):
        said = page.inner_text(".hints")
        page.click("#hint")
        page.wait_for_function(
            "said => document.querySelector('.hints').textContent !== said", arg=said
        )
    yield "hints"
    page.click("#give-up")
    page.click("#give-up.main")
    page.wait_for_selector("#copy")
    yield "review"
    page.click("#next")
    page.click("[href*='/pack/']")
    page.wait_for_selector(".pack")
    yield "pack"
