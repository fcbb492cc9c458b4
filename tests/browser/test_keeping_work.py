"""Two tabs, a file that changes on disk, and the earlier versions, as a user meets them."""

import json
import random
import shutil
from pathlib import Path

import pytest
from playwright.sync_api import expect

from tests.browser.hands import answer, beside, cell, choose, click, press, save, standing, take
from tests.browser.pages import opened
from tests.support.workshop import ask, earlier

STORED_DRAFT = Path(__file__).parents[1] / "stored/2/draft.json"


@pytest.fixture
def web(workshop_server):
    shutil.rmtree(workshop_server.folder, ignore_errors=True)
    workshop_server.folder.mkdir()
    write(workshop_server, "A1")
    return workshop_server


def write(web, red):
    (web.folder / "box.board").write_text(f"sides: 1A 2A 3A 4A\nrobots: red {red}\n")


def place(page, name):
    page.bring_to_front()  # a tab behind another draws once a second, and a click waits for that
    take(page, "Red: robot")
    click(page, cell(name))


def sees_red_on(page, number):
    expect(page.locator(".bench [data-robot='0']")).to_have_attribute("data-cell", str(number))


def another_tab(page):
    other = page.context.new_page()
    other.goto(page.url)
    other.wait_for_selector(".editor")
    return other


def test_neither_side_of_a_conflict_is_lost(browser, web):
    with opened(browser, f"{web.address}#workshop/file/box.board") as page:
        place(page, "B1")
        write(web, "C1")
        press(page, "Save")
        answer(page, "Load the file")
        sees_red_on(page, 2)
        assert [each["content"]["robots"][0]["cell"] for each in earlier(web, "box.board")] == [1]
        press(page, "Undo")
        save(page)
        press(page, "Earlier versions")
        expect(page.locator(".versions li")).to_contain_text("From the folder")
        answer(page, "Bring back")
        sees_red_on(page, 2)
    assert "red C1" in (web.folder / "box.board").read_text()


def test_a_changed_file_with_unsaved_edits_is_removed_and_both_come_back(browser, web):
    with opened(browser, f"{web.address}#workshop/file/box.board") as page:
        place(page, "B1")
        write(web, "C1")
        press(page, "Remove the file")
        answer(page, "Remove")
        page.click(".removed button")
        expect(page.locator(".versions li")).to_have_count(2)
        page.click(".versions li:has-text('Never saved') button")
        sees_red_on(page, 1)


def test_two_tabs_show_one_draft_and_never_conflict(browser, web):
    with opened(browser, f"{web.address}#workshop/file/box.board") as one:
        other = another_tab(one)
        press(one, "Empty")
        expect(other.locator(".bench .chip")).to_have_count(0)
        press(one, "Undo")
        sees_red_on(other, 0)
        place(other, "B1")
        sees_red_on(one, 1)
        expect(one.locator(".bench .chip")).to_have_count(16)
        save(one)
        expect(other.locator(".editor.saved")).to_be_visible()
        place(other, "C1")
        save(other)
        press(one, "Remove the file")
        answer(one, "Remove")
        expect(other.locator(".shelf")).to_be_visible()


def test_a_new_draft_that_two_tabs_save_is_one_file(browser, web):
    with opened(browser, f"{web.address}#workshop/new/board") as one:
        choose(one, "Width", 5)
        other = one.context.new_page()
        other.goto(f"{web.address}#workshop")
        other.click(".unsaved a")
        save(one)
        click(other, beside("B1", "E"))
        save(other)
        expect(one.locator(".state")).to_have_text("Saved as my-board.board")
    assert sorted(path.name for path in web.folder.glob("*.board")) == [
        "box.board",
        "my-board.board",
    ]


def test_the_second_releases_draft_opens(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:
        key = f"draft {json.dumps(web.get('hello')['folder'])} 1-1"
        page.evaluate(
            "([key, text]) => localStorage.setItem(key, text)", [key, STORED_DRAFT.read_text()]
        )
        page.reload()
        page.click(".unsaved >> text=Half done")
        sees_red_on(page, 0)


def test_random_work_in_two_tabs_loses_no_version(browser, web):
    """Each version has the red robot on a cell of its own."""
    rng, cells, saved = random.Random(4), iter(range(1, 100)), set()

    def next_cell():
        number = next(cells)
        return number, f"{chr(65 + number % 16)}{number // 16 + 1}"

    def on_disk():
        return ask(web, "open", file="box.board")["content"]["robots"][0]["cell"]

    with opened(browser, f"{web.address}#workshop/file/box.board") as first:
        tabs = first, another_tab(first)
        for step in rng.sample(["save"] * 3 + ["conflict"] * 4 + ["remove", "sync"] * 2, 11):
            page, (number, name) = rng.choice(tabs), next_cell()
            place(page, name)
            for tab in tabs:
                sees_red_on(tab, number)
            if step == "conflict":
                write(web, next_cell()[1])
            saved |= {number, on_disk()}
            if step == "remove":
                press(page, "Remove the file")
                answer(page, "Remove")
                page.click(".removed button")
                page.locator(".versions button").first.click()
                page.wait_for_selector(".editor.saved")
                tabs[page is first].goto(page.url)
            elif step == "sync":
                press(page, "Sync")
                answer(page, "Save and sync")
                expect(page.locator("dialog li")).not_to_have_count(0)
                answer(page, "Sync")
                answer(page, "Close")
            else:
                press(page, "Save")
                if step == "conflict":
                    answer(page, rng.choice(["Load the file", "Save mine over it"]))
            for tab in tabs:
                expect(tab.locator(".editor.saved")).to_be_visible()
                assert standing(tab) == {0: on_disk()}
    kept = {each["content"]["robots"][0]["cell"] for each in earlier(web, "box.board")}
    assert saved <= kept | {on_disk()}
