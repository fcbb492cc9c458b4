"""A family with no hardware: whole games through the page, and the club afterwards."""

import contextlib
import shutil

from playwright.sync_api import expect

from bidglass._formats.documents import newest_document
from shared_rules.race.match import resumed_race
from shared_rules.robots.match import resumed_match
from shared_rules.robots.moves import in_play
from shared_rules.stored import paths
from tests.browser.pages import opened, pixels_on, play, robots_on
from tests.firmware.race_keys import CLOCK, DONE, flicks
from tests.support.beginner import best_slides
from tests.support.handheld import THREE_SEATS, Handheld, rules, simulated
from tests.support.scripts import bid_keys, route_keys, shortest_route
from tests.support.served import served, until

MARKUP = "<img onerror=x src=x>"
COUNT_NOTES = """() => { window.notes = 0; const start = OscillatorNode.prototype.start;
  OscillatorNode.prototype.start = function (at) { window.notes++; start.call(this, at); }; }"""


@contextlib.contextmanager
def on_the_page(browser, tmp_path, size="laptop", page_options=None, **settings):
    with simulated(**settings) as handheld:
        shutil.copytree(handheld.chip.root, tmp_path / "flash")
    with (
        served("--sim", "--data", tmp_path / "flash") as web,
        opened(browser, web.address, size, **page_options or {}) as page,
    ):
        yield page


def saved(tmp_path, name, resumed, condition):
    """Waits for the handheld to have saved such a game."""

    def game():
        files = {
            path.name: path.read_bytes() for path in (tmp_path / "flash" / paths.DATA[1:]).iterdir()
        }
        found = (document := newest_document(name, files)) and resumed(document, 0)
        return found and condition(found) and found

    return until(game)


class OnThePage(Handheld):
    """For reading the screen that the page has drawn."""

    def __init__(self, page):
        self._page = page

    @property
    def pixels(self):
        return pixels_on(self._page)


def test_a_match_to_its_end_and_its_replay_in_the_club(browser, tmp_path):
    people = [["Ann", 2], [MARKUP, 3], ["", 1]]
    with on_the_page(
        browser, tmp_path, people=people, rules=rules(goal=2, fewest=2, most=3)
    ) as page:
        page.evaluate(COUNT_NOTES)
        until(lambda: OnThePage(page).shows("Referee"))
        play(page, "up down click click click")
        for number in (1, 2):
            match = saved(
                tmp_path, "referee", resumed_match, lambda m, n=number: m.round == n and m.target
            )
            route = shortest_route(match.position())
            expect(page.locator("h1")).to_contain_text(f"Round {number}")
            assert robots_on(page) == {each: match.robots[each] for each in in_play(match.robots)}
            play(page, bid_keys(match, "left", len(route)))
            expect(page.locator(".lowest")).to_contain_text(f"{MARKUP} Bid {len(route)}")
            expect(page.locator(".seconds")).to_have_text("58")
            play(page, "click right")
            expect(page.locator(".headline")).to_have_text(f"{MARKUP} shows {len(route)}")
            play(page, route_keys(route, match.target[1] % 5) + " wait:1")
            expect(page.locator(".headline")).to_have_text(f"A point for {MARKUP}")
            expect(page.locator(".arrow")).to_have_count(len(route))
            assert match.target[0] in robots_on(page).values() and not page.locator(".best").count()
            play(page, "click")
            expect(page.locator(".best")).to_have_text(f"Best route: {len(route)} moves")
            play(page, "wait:0.5 click")
        expect(page.locator(".headline")).to_have_text(f"{MARKUP} wins!")
        assert page.evaluate("notes") > 20

        saved(tmp_path, "referee", resumed_match, lambda match: match.is_over())
        page.click("text=Club")
        expect(page.locator("tbody tr").first).to_have_text(f"1{MARKUP}112")
        expect(page.locator(".chart .line")).to_have_count(2)
        page.click(".rounds a >> text=2")
        expect(page.locator("figcaption").last).to_contain_text(f"Best route: {len(route)} moves")
        for _ in route:
            page.keyboard.press("ArrowRight")
        for side in ("first", "last"):
            assert match.target[0] in robots_on(page, f"figure:{side}-child").values()
        page.keyboard.press("ArrowLeft")
        expect(page.locator(".arrow")).to_have_count(2 * len(route) - 2)
        assert not page.locator("main img").count()
        bid = page.locator("button[aria-pressed]")
        bid.press("Enter")
        expect(bid).to_be_focused()
        page.click("text=Open in the workshop")
        page.wait_for_selector(".editor")
        assert robots_on(page, ".bench") == {n: match.robots[n] for n in in_play(match.robots)}


def test_a_race_to_its_end_by_taps_on_a_phone(browser, tmp_path):
    options = {"rows": 10, "count_slides": True, "abilities": False}
    with on_the_page(browser, tmp_path, "phone", {"has_touch": True}, race=options) as page:
        screen, rows_seen, slots_seen = OnThePage(page), set(), set()
        until(lambda: screen.shows("Race"))
        play(page, "right click click click", by_taps=True)
        expect(page.locator(".track .label")).to_have_count(16)  # with the run-out
        while (phase := page.get_attribute("main", "data-phase")) != "over":
            rows_seen |= set(
                page.eval_on_selector_all("[data-car]", "all => all.map((car) => car.dataset.at)")
            )
            slots_seen |= set(
                page.eval_on_selector_all(".running", "all => all.map((slot) => slot.dataset.tile)")
            )
            if screen.shows("→ start"):
                number = int(page.inner_text("h1").split()[-1])
                race = saved(tmp_path, "race", resumed_race, lambda race, n=number: race.round == n)
                play(page, CLOCK + flicks(best_slides(race, 0)), by_taps=True)
                expect(page.locator(".headline")).to_have_text("Daredevil is programming")
                assert not page.locator(".program").count()
                play(page, DONE, by_taps=True)
            elif screen.shows("What pays?") or screen.shows("↑ yes"):
                play(page, "up", by_taps=True)
            elif screen.shows("skip") and len(slots_seen) < 3:
                page.wait_for_timeout(50)
            elif not screen.shows("thinking") and page.get_attribute("main", "data-phase") == phase:
                play(page, "click wait:0.2", by_taps=True)
        race = saved(tmp_path, "race", resumed_race, lambda race: race.is_over())
        expect(page.locator(".headline")).to_have_text(
            f"{('Daredevil', 'Tank')[race.places[0]]} wins!"
        )
        for index, car in enumerate(race.cars):
            expect(page.locator(f"[data-car='{index}']")).to_have_attribute(
                "data-at", f"{car.lane},{car.row}"
            )
        assert len(slots_seen) >= 3 and len(rows_seen) > 4
        assert page.evaluate("document.documentElement.scrollWidth") == 390

        page.tap("text=Club")
        page.tap(".rounds a")
        expect(page.locator(".turns .program")).to_have_count(2)
        expect(page.locator("[data-car]")).to_have_count(2)


def test_a_quick_game_in_the_browsers_language_and_then_in_another(browser, tmp_path):
    with on_the_page(
        browser, tmp_path, page_options={"locale": "cs-CZ"}, people=THREE_SEATS
    ) as page:
        until(lambda: OnThePage(page).shows("Rychlá"))
        play(page, "left wait:1 left click")
        expect(page.locator(".lowest")).to_contain_text("Západ Tahy 8")
        expect(page.locator("h1")).to_contain_text("Kolo 1")
        expect(page.locator(".glass")).to_have_attribute("data-state", "running")
        page.select_option("select", "de")
        expect(page.locator(".headline")).to_have_text("Die Sanduhr steht")
        until(lambda: OnThePage(page).shows("PAUSE"))
        play(page, "wait:0.3 click wait:0.3")
        expect(page.locator(".headline")).to_have_text("Wer bietet weniger?")
        play(page, "click right wait:0.3 up")
        expect(page.locator("h1")).to_contain_text("Runde 2")
        expect(page.locator(".headline")).to_have_text("Ein Punkt für West")
        page.reload()
        expect(page.locator(".players li", has_text="West").locator(".score")).to_have_text("1")
