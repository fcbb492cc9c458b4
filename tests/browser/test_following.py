"""The page follows the emulated Pico over its pseudo-terminal."""

from playwright.sync_api import expect

from shared_rules.robots.moves import in_play
from tests.browser.pages import opened, robots_on
from tests.pico.installed import emulated
from tests.support.handheld import rules, simulated
from tests.support.scripts import route_keys, saved_match, shortest_route
from tests.support.served import Plugged, served

PEOPLE = [["", 2], ["Wanda", 3], ["", 1]]
SETTINGS = {"people": PEOPLE, "rules": rules(fewest=3, most=4), "seed": 2}
INTO_A_MATCH = "up down click click click wait:5"


def test_a_round_a_pulled_cable_a_power_cut_and_a_fetch(browser, tmp_path):
    with simulated(**SETTINGS) as twin:
        twin.play(INTO_A_MATCH)
        match = saved_match(twin)
    route = shortest_route(match.position())
    *first_pushes, last_push = route_keys(route, match.target[1] % 5).split()
    with (
        emulated(**SETTINGS) as handheld,
        Plugged(handheld, tmp_path / "pico") as pico,
        served("--port", pico.port) as web,
        opened(browser, web.address, "tv") as page,
    ):
        expect(page.locator("main")).to_have_attribute("data-link", "live")
        assert not page.locator(".handheld").count()
        pico.play(INTO_A_MATCH)
        expect(page.locator(".headline")).to_have_text("Who bids?")
        assert robots_on(page) == {robot: match.robots[robot] for robot in in_play(match.robots)}
        pico.play("right click wait:0.3")
        expect(page.locator(".lowest")).to_contain_text("East Bid 8")

        pico.pull()
        expect(page.locator(".notice")).to_contain_text("The cable is pulled")
        pico.play(f"left down*{7 - len(route)} click wait:0.3")
        expect(page.locator(".lowest")).to_contain_text("East Bid 8")
        pico.plug()
        expect(page.locator(".lowest")).to_contain_text(f"Wanda Bid {len(route)}")
        expect(page.locator(".notice")).to_be_hidden()

        pico.play("wait:3 power wait:1")
        expect(page.locator(".glass")).to_have_attribute("data-state", "paused")
        pico.play(f"click wait:0.3 click right {' '.join(first_pushes)}")
        expect(page.locator(".progress")).to_have_text(f"{len(route) - 1} / {len(route)}")
        pico.play(f"{last_push} wait:1 click wait:3")
        expect(page.locator(".headline")).to_have_text("A point for Wanda")
        expect(page.locator(".best")).to_have_text(f"Best route: {len(route)} moves")

        page.click("text=Club")
        expect(page.locator(".matches h3")).to_contain_text("Not fetched yet")
        expect(page.locator("tbody tr")).to_have_text("1Wanda101")
        page.click("text=Fetch the latest matches")
        expect(page.locator(".matches h3")).to_contain_text("Match 1", timeout=90_000)
        expect(page.locator("tbody tr")).to_have_text("1Wanda101")
        expect(page.locator(".rounds a")).to_have_text("1")
        page.click("header >> text=Table")
        pico.play("wait:4 click")
        expect(page.locator("h1")).to_contain_text("Round 2")
