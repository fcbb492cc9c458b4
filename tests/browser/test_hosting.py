"""A match that the laptop runs, played on the page."""

import contextlib
import json
import shutil

import pytest
from playwright.sync_api import expect

from shared_rules.robots.board import cell_at
from shared_rules.robots.moves import slide_path
from tests.browser.accessibility import load_axe, serious_faults, too_small
from tests.browser.hosts import Finger, Keys, Mouse
from tests.browser.pages import opened, pixels_on, play
from tests.browser.test_playing import COUNT_NOTES, MARKUP
from tests.support import hosting
from tests.support.handheld import THREE_SEATS, simulated
from tests.support.hosting import hosted_match
from tests.support.served import Watcher, served, until
from tests.tools import hosted_views

GUEST = "text=+ Guest"
EASY = {"fewest": 3, "most": 5}
_WITHOUT_NEWER_FEATURES = """
for (const name of ['findLast', 'at', 'toSorted', 'with']) delete Array.prototype[name];
for (const name of ['replaceChildren', 'checkVisibility']) delete Element.prototype[name];
delete Object.hasOwn; delete window.structuredClone;"""


@contextlib.contextmanager
def hosted(browser, tmp_path, kind=Mouse, size="laptop", *arguments):
    with (
        served("--data", tmp_path, "--seed", 3, *arguments, cwd=tmp_path) as web,
        opened(browser, web.address, size, has_touch=kind is Finger) as page,
    ):
        host = kind(page, tmp_path)
        host.web, host.headline = web, page.locator(".headline")
        yield host


def answer(host, name):
    host.page.locator("dialog[open]").get_by_role("button", name=name, exact=True).click()


def said(page):
    return page.locator("[role=log]")


@pytest.mark.parametrize(("kind", "size"), [(Mouse, "laptop"), (Finger, "tablet"), (Keys, "tv")])
def test_a_whole_match_from_new_game_to_the_club(browser, tmp_path, kind, size):
    with hosted(browser, tmp_path, kind, size) as host:
        page = host.page
        page.evaluate(COUNT_NOTES)
        host.press(GUEST, "text=Family", "summary >> nth=-1")
        page.select_option("#rule-goal", "2")
        for name in (MARKUP, "Ann"):
            page.fill("#new-name", name)
            page.keyboard.press("Enter")
        free = next(cell for cell in (0, 1, 2, 3, 4) if cell not in host.robots().values())
        host.place(2, free)
        until(lambda: host.robots()[2] == free)
        host.press("#start")
        for number in (1, 2):
            expect(page.locator("h1")).to_contain_text(f"Round {number}")
            route, match = host.route(), hosted_match(tmp_path)
            assert number > 1 or match.robots[2] == free
            host.bid(2, len(route) - 1)
            taps = host.taps
            host.bid(1, len(route))
            assert host.taps - taps <= 2
            expect(said(page)).to_contain_text(f"{MARKUP} bids {len(route)}.")
            host.press("#close-bids")
            expect(host.headline).to_have_text(f"Ann shows {len(route) - 1}")
            host.show(route[:-1])
            expect(host.headline).to_have_text("Ann has failed")
            host.press("#go-on")
            expect(host.headline).to_have_text(f"{MARKUP} shows {len(route)}")
            taps = host.taps
            host.show(route)
            assert kind is not Finger or host.taps - taps == len(route)
            expect(said(page)).to_contain_text(f"A point for {MARKUP}")
            assert not page.locator(".best").count()
            host.press("#go-on")
            expect(page.locator(".best")).to_have_text(f"Best route: {len(route)} moves")
            host.press("#next-round")
        expect(host.headline).to_have_text(f"{MARKUP} wins!")
        assert page.evaluate("notes") > 20 and not page.locator("main img").count()
        host.press("#rematch")
        expect(page.locator("h1")).to_contain_text("Round 1")
        host.press("header >> text=Club")
        expect(page.locator("tbody tr").first).to_have_text(f"1{MARKUP}112")
        assert not page.locator("#fetch").count()


def test_three_guests_take_four_taps_and_last_weeks_table_one(browser, tmp_path):
    with hosted(browser, tmp_path, Finger, "tablet") as host:
        host.press(GUEST, GUEST, GUEST, "#start")
        expect(host.page.locator(".players .name")).to_have_text(["South", "West", "East"])
        host.press("#more", "#menu-join")
        host.page.fill("#new-name", "Eva")
        host.press("text=Add", "#done", "#skip")
        expect(host.headline).to_have_text("Nobody scores")
        walls = hosted_match(tmp_path).board.walls
    saved = json.loads((file := tmp_path / "club" / "game.json").read_text())
    file.write_text(json.dumps(saved | {"played_at": saved["played_at"] - 7 * 24 * 3600}))
    with hosted(browser, tmp_path, Finger, "tablet") as host:
        expect(host.page.locator("header")).to_contain_text("Back to the match")
        host.press("#start")
        expect(host.page.locator(".players .name")).to_have_text(["South", "West", "North", "Eva"])
        assert hosted_match(tmp_path).board.walls == walls and hosted_match(tmp_path).round == 1


def test_a_quick_game_counts_no_perfect_routes(browser, tmp_path):
    with hosted(browser, tmp_path, Mouse, "tablet") as host:
        host.press("text='Quick'", GUEST, "#start")
        host.bid(0, 5)
        host.press("#close-bids", "text='It worked'", "#more", "#menu-end", "dialog .main")
        expect(host.page.locator(".players small")).to_have_text("1 stood, 0 failed")


def test_the_pad_turns_the_glass_marks_taken_numbers_and_forgives_slips(browser, tmp_path):
    with hosted(browser, tmp_path) as host:
        page, glass = host.page, host.page.locator(".glass")
        hosting.start(Watcher(host.web), glass=4)
        page.dblclick("#player-0")
        expect(glass).to_have_attribute("data-state", "running")
        host.press("#cancel")
        expect(glass).to_have_attribute("data-state", "still")
        assert not hosted_match(tmp_path).bids
        host.bid(0, 7)
        expect(host.headline).to_have_text("Time is up. Any late bids?")
        host.press("#player-1")
        expect(page.locator(".taken")).to_have_text("7 Ann")
        page.click(".taken", force=True)
        expect(page.locator(".toast")).to_have_text("7 is taken by Ann.")
        host.press("#higher", "[data-number='40']", "#more", "#menu-withdraw")
        answer(host, "Ann bids 7.")
        answer(host, "East")
        until(lambda: hosted_match(tmp_path).bids == ((2, 7), (1, 40)))
        host.press("#player-2", "#withdraw", "#undo", "#undo", "#redo")
        until(lambda: hosted_match(tmp_path).bids == ((2, 7), (1, 40)))
        host.press("#more", "#menu-scores")
        for _ in range(2):
            answer(host, "One point more for Bert")
        host.press("#save", "#more", "#menu-end")
        answer(host, "It does not count")
        expect(host.headline).to_have_text("This match does not count")
        assert hosted_match(tmp_path).scores == (0, 2, 0)


def test_a_target_by_hand_a_blocked_push_and_a_route_that_the_table_saw(browser, tmp_path):
    with hosted(browser, tmp_path, Finger, "phone") as host:
        page = host.page
        hosting.start(Watcher(host.web))
        host.press("#more", "#menu-move-robot")
        for cell in (cell_at(7, 7), 0):
            host.place(3, cell)
        until(lambda: hosted_match(tmp_path).robots[3] == 0)
        host.press("#placed", "#more", "#menu-rules")
        page.select_option("#rule-targets", "we draw them")
        host.press("#save")
        expect(host.headline).to_have_text("Which target?")
        match = hosted_match(tmp_path)
        cell, color, _ = next(chip for chip in match.board.targets if chip[1] == 1)
        page.touchscreen.tap(*host.pixel(cell))
        host.bid(0, 9)
        host.press("#close-bids")
        expect(host.headline).to_have_text("Ann shows 9")
        page.evaluate(COUNT_NOTES)
        assert not slide_path(match.board, match.robots, 3, 0)
        host.push(3, 0)
        expect(page.locator(".bump path")).to_be_visible()
        assert page.evaluate("notes") == 1 and page.inner_text(".progress b") == "0 / 9"
        host.press("#it-worked")
        expect(page.locator(".moves")).to_be_visible()
        page.tap(".moves button")
        page.touchscreen.tap(*host.pixel(cell))
        until(lambda: host.robots()[color] == cell)
        for each in (0, 15):
            page.touchscreen.tap(*host.pixel(each))
        until(lambda: host.robots()[3] == 15)
        host.press("#next-round")
        expect(host.headline).to_have_text("Which target?")
        robots = hosted_match(tmp_path).robots
        assert (robots[color], robots[3]) == (cell, 15)


def test_the_computer_bids_and_shows_its_route(browser, tmp_path):
    (tmp_path / "boards").mkdir()
    (tmp_path / "boards" / "near.board").write_text(
        "name: Near\ntarget: red D1\n+---+---+---+---+\n| R             |\n"
        + "+   +   +   +   +\n|               |\n" * 3
        + "+---+---+---+---+\n"
    )
    with hosted(browser, tmp_path) as host:
        host.press(GUEST, "text=Stored", "dialog >> text=Near")
        host.page.select_option("#computer", "hard")
        expect(host.page.locator("figcaption")).to_contain_text("Near")
        host.press("#start")
        expect(host.page.locator(".lowest")).to_contain_text("Pico")
        host.press("#close-bids")
        expect(host.headline).to_have_text("A point for Pico")


def test_twenty_tabs_follow_and_outlive_a_killed_server(browser, tmp_path):
    with hosted(browser, tmp_path) as host:
        page, port = host.page, host.web.port
        tabs = [page] + [page.context.new_page() for _ in range(19)]
        for tab in tabs[1:]:
            tab.goto(host.web.address)
        hosting.start(Watcher(host.web), goal=1, **EASY)
        route = host.route()
        Mouse(tabs[-1], tmp_path).bid(0, len(route))
        host.web.kill()
        expect(page.locator(".notice")).to_contain_text("does not answer")
        seconds = page.inner_text(".seconds")
        page.select_option("#language", "de")
        expect(page.locator("h1")).to_contain_text("Runde 1")
        page.wait_for_timeout(1200)
        assert page.inner_text(".seconds") == seconds and int(seconds) > 30
        page.select_option("#language", "en")
        with served("--data", tmp_path, "--listen", port):
            expect(page.locator(".notice")).to_be_hidden()
            page.reload()
            expect(host.headline).to_have_text("The glass is paused")
            host.press("#close-bids")
            expect(host.headline).to_contain_text("Ann shows")
            host.show(route)
            host.press("#go-on", "#next-round")
            for tab in tabs:
                expect(tab.locator(".headline")).to_have_text("Ann wins!")


def test_a_move_of_the_best_route_is_held_and_a_drag_selects_nothing(browser, tmp_path):
    with hosted(browser, tmp_path) as host:
        hosting.start(Watcher(host.web), **EASY)
        host.press("#skip")
        host.page.click(".moves button >> nth=1", delay=1000)
        host.drag(0, 255)
        host.page.wait_for_timeout(1000)
        assert host.page.locator(".arrow").count() == 2
        assert not host.page.evaluate("getSelection().toString()")


def test_the_simulator_is_a_click_away_and_its_keys_work_after_any_click(browser, tmp_path):
    with hosted(browser, tmp_path) as host:
        page = host.page
        host.press("#simulator", "#screen", "header >> text=Table")
        home = until(lambda: any(pixels := pixels_on(page)) and pixels)
        play(page, "left wait:1 left click")
        expect(page.locator(".lowest")).to_be_visible()
        assert page.evaluate("!!document.fullscreenElement")
        page.keyboard.press("Escape")
        page.click(".stick .click", button="right", delay=700)
        page.focus(".stick .down")
        page.keyboard.press("Enter")
        page.evaluate("document.activeElement.blur()")
        play(page, "wait:0.3 click")
        expect(page.locator(".players .bid b")).to_have_count(2)
        assert pixels_on(page) != home
        host.press("#new-game", GUEST, "#start")
        expect(page.locator("main")).to_have_attribute("data-source", "laptop")
        host.press("#simulator")
        expect(page.locator(".players .bid b")).to_have_count(2)


@pytest.mark.parametrize("size", ["tablet", "sideways"])
def test_nothing_of_a_quick_game_is_cut_off_beside_the_simulator(browser, tmp_path, size):
    with simulated(people=THREE_SEATS, draws=["chips", False]) as handheld:
        handheld.play("left left click right click wait:3")
        root = shutil.copytree(handheld.chip.root, tmp_path / "flash")
    with (
        served("--sim", "--data", root) as web,
        opened(browser, web.address, size, locale="de") as page,
    ):
        expect(page.locator("#close-bids")).to_be_visible()
        assert page.locator(".quick .target strong").bounding_box()["x"] >= 0
        overflows = "all => all.filter((each) => each.scrollWidth > each.clientWidth + 1).length"
        assert not page.locator(".quick, .actions, .actions button").evaluate_all(overflows)


_RING_IN_THE_CORNER = """ring => {
  ring.style.animation = 'none';
  ring.parentNode.setAttribute('transform', 'translate(1550 1550)');
  const rim = new DOMPoint(ring.r.baseVal.value, 0).matrixTransform(ring.getScreenCTM());
  return document.elementsFromPoint(rim.x, rim.y).includes(ring);
}"""


def test_the_ring_round_a_target_in_the_last_column_is_whole(browser, tmp_path):
    with hosted(browser, tmp_path, Mouse, "phone") as host:
        host.press(GUEST, "#start")
        expect(host.page.locator("#player-0")).to_be_visible()
        assert host.page.locator(".beacon:visible").evaluate(_RING_IN_THE_CORNER)


def test_an_old_browser_follows_and_an_older_one_says_why_not(browser, tmp_path):
    with hosted(browser, tmp_path) as host:
        page = host.page
        page.add_init_script(_WITHOUT_NEWER_FEATURES)
        page.reload()
        host.press(GUEST, "text=Family", "#start")
        route = host.route()
        host.bid(0, len(route))
        host.press("#close-bids")
        expect(host.headline).to_contain_text("shows")
        host.show(route)
        host.press("#go-on", "text=Club", ".rounds a")
        expect(page.locator(".moves")).to_have_count(2)
        older = page.context.new_page()
        unreadable = {"body": "class { @@ }", "content_type": "text/javascript"}
        older.route("**/board/board.js", lambda route: route.fulfill(**unreadable))
        older.goto(host.web.address)
        expect(older.locator(".too-old")).to_be_visible()


def test_every_view_is_accessible_and_fits_a_phone(browser, tmp_path):
    with hosted(browser, tmp_path, size="phone") as host:
        page = host.page
        load_axe(page)
        for name in hosted_views.views(page, tmp_path):
            assert not serious_faults(page) and not too_small(page), name
            assert page.evaluate("document.documentElement.scrollWidth") == 390, name
            if name == "showing":
                label = page.get_attribute(".board", "aria-label")
                assert "Red on" in label and "Target:" in label
        for place, ready in (
            ("club", "tbody"),
            ("club/own/1/1/1", ".moves"),
            ("workshop", ".cards"),
        ):
            page.evaluate(f"location.hash = '#{place}'")
            page.wait_for_selector(f"main {ready} >> visible=true")
            assert not serious_faults(page), place
        host.press("#menu", "#simulator")
        page.wait_for_selector("canvas")
        assert not serious_faults(page) and not too_small(page)
