"""Practice, played by touch on a phone's screen."""

import json

from playwright.sync_api import expect

from bidglass._formats.robots.positions import load_positions, rounds_of
from bidglass._formats.text import DATA
from bidglass._practice.puzzles import Puzzle
from tests.browser.accessibility import load_axe, serious_faults, too_small
from tests.browser.pages import opened, robots_on
from tests.support.phones import DOOR
from tests.support.phones import phone as plain_phone
from tests.support.scripts import shortest_route
from tests.support.served import Watcher, served
from tests.tools import practice_views

_ANSWERS = {"route", "length", "move", "blocks", "shortest", "optimal"}


def _answers_in(value):
    """A route that the player has made is no answer, but then it has `pushes` beside it."""
    if isinstance(value, list):
        return {key for each in value for key in _answers_in(each)}
    if not isinstance(value, dict):
        return set()
    own = _ANSWERS & value.keys() - ({"route"} if "pushes" in value else set())
    return own | _answers_in(list(value.values()))


def _lesson(page, player):
    page.tap("text=1. Stopping at walls")
    expect(page.locator(".arrow")).to_have_count(3)
    page.tap("#try")
    for number in range(1, 6):
        expect(page.locator("h1")).to_contain_text(f"{number}/5")
        player.show(player.puzzle().route)
        expect(page.locator(".verdict")).to_have_text("Perfect!")
        page.tap("#next" if number < 5 else "#onward")
    expect(page.locator("h1")).to_have_text("Thinking backwards")
    page.tap("#back")


def _daily(page, player, heard, bidglass):
    """It is Sunday there, and still Saturday in UTC."""
    heard.clear()
    page.tap("#daily")
    puzzle = player.puzzle()
    told = json.loads(bidglass("daily", "--date", "2027-01-31", "--json").out)["robots"]
    assert list(robots_on(page).values()) == [16 * y + x for x, y in told.values()]
    player.show([player.detour(puzzle)])
    page.reload()
    expect(page.locator(".count")).to_have_text("1 move")
    assert heard and not _answers_in(heard)
    for words in (
        "Exactly 12 moves.",
        "The robots that move: ",
        "A block is needed on",
        "Take back 1 move. Next:",
    ):
        player.press("#hint")
        expect(page.locator(".hints")).to_contain_text(words)
    assert page.locator(".wanted").count() == 1
    page.tap("#take-back")
    expect(page.locator(".hints")).not_to_contain_text("Take back")
    player.show(puzzle.route)
    expect(page.locator(".verdict")).to_have_text("The shortest route, with help.")
    page.tap("#copy")
    copied = page.evaluate("navigator.clipboard.readText()")
    assert copied.startswith("Bidglass 2027-01-31: ✓ shortest") and copied.endswith("4 hints")
    page.tap("#next")


def _pack(page, player):
    first, second, *_ = rounds_of(load_positions(str(DATA / "boards" / "warm-up.board")))
    page.tap("text=Warm-up")
    page.tap(".pack a >> nth=0")
    page.wait_for_selector(".playable")
    player.show(shortest_route(first.position))
    page.tap("#next")
    expect(page.locator("h1")).to_contain_text("2/24")
    route = shortest_route(second.position)
    player.show([player.detour(Puzzle("", second.position, route))])
    page.dblclick("#give-up")
    expect(page.locator(".verdict")).to_have_count(0)
    page.click("#give-up.main")
    expect(page.locator(".said")).to_contain_text("The shortest route was lost at move 1.")
    expect(page.locator(".arrow")).to_have_count(len(route))


def test_a_lesson_the_daily_puzzle_and_a_pack_and_then_a_restart(browser, tmp_path, bidglass):
    options = {"has_touch": True, "timezone_id": "Pacific/Auckland"}
    with served("--data", tmp_path, *DOOR, cwd=tmp_path) as web:
        link = "{home}#key/{key}".format(**Watcher(web).phones["door"])
        with opened(browser, link, "phone", permissions=["clipboard-read"], **options) as page:
            heard, player = [], practice_views.Player(page, None)
            page.on(
                "websocket",
                lambda line: line.on("framereceived", lambda t: heard.append(json.loads(t))),
            )
            page.clock.set_fixed_time("2027-01-30T20:00:00Z")
            page.reload()
            page.tap("nav >> text=Practice")
            page.tap("#who")
            page.fill("#new-name", "Eva")
            page.keyboard.press("Enter")
            expect(page.locator("#who")).to_contain_text("Eva")
            _lesson(page, player)
            _daily(page, player, heard, bidglass)
            _pack(page, player)
        web.kill()
    with (
        served("--data", tmp_path, cwd=tmp_path) as web,
        opened(browser, f"{web.address}#practice", "laptop", **options) as page,
    ):
        page.clock.set_fixed_time("2027-01-31T20:00:00Z")
        page.tap("#who")
        page.tap("dialog >> text=Eva")
        expect(page.locator(".streaks b")).to_have_text(["1", "0", "7"])
        expect(page.locator(".entry", has_text="Warm-up")).to_contain_text("★ 1/24")
        expect(page.locator(".entry", has_text="Stopping")).to_contain_text("✓")
        with page.expect_download() as download:
            page.tap("#export")
        assert download.value.path().read_text("utf-8-sig").count("Eva,2027-01-31") == 8


def test_a_childs_handicap_is_set_shown_on_every_page_and_kept(browser, tmp_path):
    with served("--data", tmp_path, *DOOR, cwd=tmp_path) as web:
        line = Watcher(web)
        link = "{home}#key/{key}".format(**line.phones["door"])
        with opened(browser, web.address) as host, opened(browser, link, "phone") as child:
            ann = plain_phone(line, "Ann")
            child.fill("#new-name", "Tim")
            child.keyboard.press("Enter")
            expect(host.locator(".chosen button")).to_have_count(2)
            host.click("text='Family'")
            host.click("#handicaps summary")
            host.select_option("#handicap-1", "\N{MINUS SIGN}1")
            child.click("nav >> text=Practice")
            host.click("#start")
            expect(child.locator("main.table")).to_be_visible()
            host.click("#more")
            host.click("#menu-join")
            host.click("#handicaps summary")
            host.select_option("#handicap-1", "\N{MINUS SIGN}2")
            host.click("dialog #done")
            for page in (host, child):
                expect(page.locator(".players .handicap")).to_contain_text("\N{MINUS SIGN}2")
            assert ann.sees(phase="bidding", goal=5) and ann.tap("handicap", player=0, moves=3)
            assert ann.tap("bid", player=0, number=6) == 0
            child.click("[data-number='7']")
            host.wait_for_selector("#player-1 .bid b")
            host.click("#close-bids")
            expect(host.locator(".headline")).to_have_text("Tim shows 7")
            assert line.intend("offers")["form"]["handicaps"] == [0, 2]


def test_every_view_of_practice_is_accessible(browser, tmp_path):
    practice_views.write_a_month(tmp_path)
    with (
        served("--data", tmp_path, cwd=tmp_path) as web,
        opened(browser, f"{web.address}#practice", "phone", has_touch=True) as page,
    ):
        for name in practice_views.views(page):
            load_axe(page)
            assert not serious_faults(page) and not too_small(page), name
