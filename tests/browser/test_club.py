"""The Club page: its corrections, its people, and how it follows the game."""

import contextlib
import shutil

from playwright.sync_api import expect

from tests.browser.hands import answer, press
from tests.browser.pages import opened
from tests.support import scripts
from tests.support.club_nights import SEATS, club_handheld, play
from tests.support.handheld import simulated
from tests.support.served import Watcher, served, until

NAMES = ("Markéta Nováková", "Markéta Novotná", "")


@contextlib.contextmanager
def club_page(browser, tmp_path, handheld):
    shutil.copytree(handheld.chip.root, tmp_path / "flash")
    with (
        served("--sim", "--data", tmp_path / "flash", cwd=tmp_path) as web,
        opened(browser, web.address + "#club") as page,
    ):
        yield web, page


def standings(page, *rows):
    expect(page.locator(".summary tbody tr")).to_have_text(list(rows))


def on_match(page, number, action):
    page.locator(".matches li", has_text=f"Match {number}").get_by_role(
        "button", name=action
    ).click()


def test_each_correction_is_made_listed_and_taken_back(browser, tmp_path):
    with club_handheld(NAMES) as handheld:
        play(handheld, 0, 1, 0)
        play(handheld, 2, 2)
        with club_page(browser, tmp_path, handheld) as (_, page):
            before = f"1{NAMES[0]}212", f"2{NAMES[1]}201"
            standings(page, *before)
            expect(page.locator(".chart .line text")).to_have_text(list(NAMES[:2]))
            on_match(page, 2, "Correct")
            page.get_by_label("Date").fill("2026-03-04")
            page.get_by_label(f"Points of {NAMES[1]}").fill("1")
            page.get_by_label("Give the seat of North to").fill(NAMES[0])
            answer(page, "Save")
            expect(page.locator("dialog .toast")).to_contain_text("has a seat in match 2 already")
            page.get_by_label("Give the seat of North to").fill("<b>Eva</b>")
            answer(page, "Save")
            standings(page, "1<b>Eva</b>112", f"1{NAMES[0]}212", f"3{NAMES[1]}202")
            expect(page.locator(".matches h3").first).to_contain_text("3/4/2026")

            page.click(f"tbody >> text={NAMES[0]}")
            expect(page.locator(".figures")).to_contain_text("100%")
            expect(page.locator("section", has_text="Against").locator("tbody tr")).to_have_text(
                [f"{NAMES[1]}101", "<b>Eva</b>001"]
            )
            press(page, "Rename")
            page.get_by_label("New name").fill("Maky")
            page.keyboard.press("Enter")
            expect(page.locator("h1")).to_have_text("Maky")
            on_match(page, 1, "Strike")
            expect(page.locator(".matches li")).to_have_count(1)
            press(page, "← Club")
            press(page, "New season")
            answer(page, "Start")
            expect(page.locator("h1")).to_have_text("Season 2")

            press(page, "Corrections")
            for left in range(6, 0, -1):
                expect(page.locator(".corrections li")).to_have_count(left)
                page.get_by_role("button", name="Take it back").first.click()
            expect(page.locator("main")).to_contain_text("Nothing has been corrected")
            press(page, "← Club")
            standings(page, *before)
            press(page, "Players")
            press(page, "Edit the roster")
            page.wait_for_selector(".roster")


def test_it_follows_a_match_and_leads_on_from_any_address(browser, tmp_path):
    with club_handheld(goal=1) as handheld, club_page(browser, tmp_path, handheld) as (web, page):
        expect(page.locator("main")).to_contain_text("No match is recorded")
        page.get_by_role("link", name="Corrections").focus()
        line = Watcher(web)
        for keys, is_reached in (
            ("left", lambda scene: scene["phase"] == "bidding"),
            (f"{list(SEATS)[1]} click", lambda scene: scene["bids"]),
            ("click right", lambda scene: scene["phase"] == "showing"),
            ("up", lambda scene: scene["phase"] != "showing"),
        ):
            for key in keys.split():
                until(lambda key=key: line.intend("press", gesture=key))
            until(lambda holds=is_reached: (scene := line.states[-1]["scene"]) and holds(scene))
            page.wait_for_timeout(600)  # or the handheld takes the next gesture for an echo
        standings(page, "1Bert111", "2Ann100", "2Cyril100")
        expect(page.get_by_role("link", name="Corrections")).to_be_focused()
        for place in (
            "simulator/2/4",
            "simulator/1/1/9",
            "simulator/person/99",
            "simulator/person/x",
        ):
            page.goto(f"{web.address}#club/{place}")
            page.locator("main a", has_text="←").click()
            expect(page.locator("h1")).to_have_text("Season 1")


def test_a_races_first_round_has_its_cars_at_the_start(browser, tmp_path):
    with simulated(**scripts.RACE_SETTINGS) as handheld:
        scripts.replay(scripts.full_race(), handheld)
        lanes = [driver.lane for driver in scripts.saved_race(handheld).drivers]
        handheld.play("right wait:2")
        with club_page(browser, tmp_path, handheld) as (web, page):
            cars = web.get("club/simulator/match/1/1")["cars"]
            assert all(car["from"] == [lanes[car["player"]], 0] for car in cars)
            page.click(".rounds a >> nth=0")
            press(page, "Play again")
            page.keyboard.press("ArrowLeft")
            expect(page.locator(".turns .ahead")).to_have_count(4)
            expect(page.locator(".track .car")).to_have_count(4)
