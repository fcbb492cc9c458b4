"""Boards, tracks, puzzles and players, made on the page as a user makes them."""

import contextlib
import shutil

import pytest
from playwright.sync_api import expect

import bidglass
from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._formats.text import DATA
from tests.browser.hands import (
    WAYS,
    answer,
    beside,
    cell,
    choose,
    click,
    drag,
    paste,
    press,
    save,
    space,
    standing,
    swipe,
    take,
    tap,
)
from tests.browser.pages import opened
from tests.pico.installed import emulated
from tests.support.generated import endless_position
from tests.support.handheld import THREE_SEATS
from tests.support.served import Plugged, served

YARD = """\
+---+---+---+---+---+
| R     |           |
+   +   +   +   +   +
|                b/ |
+   +   +   +---+   +
|           |###|   |
+---+   +   +---+   +
| G  ro |           |
+---+---+---+---+---+
"""
SPRINT = ["format: bidglass track 1", "name: Sprint", ". . .", ". + .", "~ ~ ~", ". . ."]


@pytest.fixture
def web(workshop_server):
    shutil.rmtree(workshop_server.folder, ignore_errors=True)
    return workshop_server


def begin_the_yard(page):
    press(page, "New board")
    page.fill(".name", "Yard")
    choose(page, "Width", 5)
    choose(page, "Height", 4)


def draw_the_yard(page, touch=click):
    begin_the_yard(page)
    touch(page, beside("B1", "E"), beside("A4", "N"), beside("C4", "W"))
    for tool, name in (
        ("Block", "D3"),
        ("Red: circle", "B4"),
        ("Blue: barrier /", "E2"),
        ("Red: robot", "A1"),
        ("Green: robot", "A4"),
        ("Goal", "B4"),
    ):
        take(page, tool)
        touch(page, cell(name))


def holds_the_yard(folder):
    text = (folder / "yard.board").read_text("utf-8")
    return YARD in text and "target: red circle" in text


def test_draw_solve_save_reopen_and_sync_to_a_pico_in_mid_game(browser, tmp_path):
    with (
        emulated(people=THREE_SEATS) as handheld,
        Plugged(handheld, tmp_path / "pico") as pico,
        served("--port", pico.port, cwd=tmp_path) as web,
        opened(browser, web.address) as page,
    ):
        pico.play("up down click click click wait:1 right click wait:2")
        expect(page.locator(".lowest")).to_contain_text("East Bid 8")
        press(page, "Workshop")
        draw_the_yard(page)
        press(page, "Try and solve")
        press(page, "Solve")
        expect(page.locator(".solver h3")).to_have_text("Best route: 2 moves")
        save(page)
        assert holds_the_yard(tmp_path / "boards")

        press(page, "All files")
        press(page, "New track")
        page.fill(".name", "Sprint")
        choose(page, "Lanes", 3)
        choose(page, "Rows", 4)
        take(page, "carpet")
        drag(page, space(0, 1), space(2, 1))
        take(page, "speeder")
        click(page, space(1, 2))
        save(page)
        lines = (tmp_path / "boards/sprint.track").read_text("utf-8").splitlines()
        assert [line for line in lines if line and line[0] != "#"] == SPRINT

        page.goto(f"{web.address}#workshop")
        page.reload()
        page.click(".own >> text=Yard")
        expect(page.locator(".bench [data-robot]")).to_have_count(2)
        assert standing(page) == {0: 0, 1: 48}

        press(page, "Sync")
        expect(page.locator("dialog")).to_contain_text("A game is running")
        answer(page, "Go on")
        expect(page.locator("dialog li")).to_have_count(2, timeout=90_000)
        assert set(page.locator("dialog li").all_inner_texts()) == {"Yard Board", "Sprint Track"}
        answer(page, "Sync")
        expect(page.locator("dialog")).to_contain_text("Done.", timeout=90_000)
        answer(page, "Close")
        press(page, "Table")
        expect(page.locator("main")).to_have_attribute("data-link", "live", timeout=90_000)
        expect(page.locator(".glass")).to_have_attribute("data-state", "paused")
        expect(page.locator(".lowest")).to_contain_text("East Bid 8")
        pico.pull()
        pico.play("click click click up click up down*3 click up")
        handheld.expect("Yard", within_ms=2000)
        pico.play("long long right down click down click up")
        handheld.expect("Sprint", within_ms=2000)


def test_a_finger_draws_and_pushes_on_a_phone(browser, web):
    with opened(browser, f"{web.address}#workshop", "phone", has_touch=True) as page:
        draw_the_yard(page, tap)
        save(page)
        assert holds_the_yard(web.folder)
        press(page, "Try and solve")
        expect(page.locator(".push")).to_have_count(2)
        swipe(page, cell("A1"), cell("B1"), cell("C1"))
        expect(page.locator(".verdict")).to_have_text("1 move")
        tap(page, cell("B4"))
        expect(page.locator(".verdict")).to_have_text("There, in 2 moves!")
        press(page, "Draw")
        tap(page, beside("B4", "N"), beside("B4", "W"))
        page.tap("#menu")
        for code in ("de", "cs", "en"):
            page.select_option("header select", code)
            expect(page.locator("html")).to_have_attribute("lang", code)
            expect(page.locator(".badge")).to_be_visible()
            cut_off = "all => all.filter((each) => each.scrollWidth > each.clientWidth).map((each) => each.outerHTML)"
            assert not page.eval_on_selector_all("html, header a, button, .tabs", cut_off)


def test_the_keyboard_draws_and_undo_and_a_reload_lose_nothing(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:

        def keys(script):
            page.focus(".bench > svg")
            for key in script.split():
                page.keyboard.press(key.replace(">", "Arrow"))

        begin_the_yard(page)
        keys("r >Right Shift+>Right >Down >Down >Down Shift+>Right >Left Shift+>Up g >Right")
        for tool, script in (
            ("Red: circle", "Enter"),
            ("Goal", "Enter"),
            ("Block", ">Up >Right >Right Enter"),
            ("Blue: barrier /", ">Up >Right Enter >Up y Control+z Control+z Control+y"),
        ):
            take(page, tool)
            keys(script)
        page.reload()
        expect(page.locator(".name")).to_have_value("Yard")
        assert not web.folder.exists()
        keys("Control+s")
        expect(page.locator(".editor.saved")).to_be_visible()
        assert holds_the_yard(web.folder)


def test_problems_show_as_they_are_drawn_and_a_link_holds_the_position(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:
        paste(page, YARD)
        expect(page.locator(".problems")).to_have_text("No problems found")
        click(page, cell("B4"))  # no wall is meant
        drag(page, (0, 3), (1, 3))
        drag(page, (1, 4), (1, 3), (2, 3))
        expect(page.locator(".problems")).to_contain_text("B4 is unreachable: it is walled off")
        expect(page.locator(".badge")).to_have_text("⚠1")
        page.reload()
        press(page, "Undo")
        drag(page, cell("A1"), cell("C2"))
        expect(page.locator(".problems:not([aria-busy])")).to_have_text("No problems found")
        link = page.url
    with opened(browser, link) as page:
        expect(page.locator(".bench [data-robot]")).to_have_count(2)
        assert standing(page) == {0: 18, 1: 48}


def test_a_file_that_changed_on_disk_is_left_alone(browser, web):
    web.folder.mkdir()
    path = web.folder / "warm-up.board"
    path.write_bytes(text := b"# mine\r\n" + (DATA / "boards/warm-up.board").read_bytes())
    with opened(browser, f"{web.address}#workshop/file/warm-up.board") as page:
        save(page)
        assert path.read_bytes() == text
        page.fill(".name", name := "<img src=x onerror=alert(1)>")
        path.write_bytes(text := text + b"# theirs\n")
        press(page, "Save")
        answer(page, "Save mine as a copy")
        expect(page.locator(".editor.saved")).to_be_visible()
        [copy] = set(web.folder.glob("*.board")) - {path}
        assert path.read_bytes() == text and copy.read_text("utf-8").startswith("# mine\n")
        press(page, "All files")
        assert name in page.inner_text(".own") and not page.locator("main img").count()


def test_a_long_solve_shows_its_bound_and_can_be_cancelled(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:
        paste(page, write_board(Entry("Hard", endless_position())))
        press(page, "Try and solve")
        press(page, "Solve")
        expect(page.locator(".solver")).to_contain_text("It takes at least")
        page.locator(".push").first.wait_for()
        for way in WAYS[:2]:
            page.keyboard.press(way)
        expect(page.locator(".verdict")).to_contain_text("move")
        press(page, "Cancel")
        expect(page.get_by_role("button", name="Solve", exact=True)).to_be_visible()


def test_a_pack_is_made_played_and_printed(browser, web):
    with opened(browser, f"{web.address}#workshop/new/board") as page:
        press(page, "Four printed sides")
        answer(page, "Use this board")
        expect(page.locator(".bench .chip")).to_have_count(16)
        press(page, "Puzzles")
        for name, value in (("Puzzles", 7), ("Fewest moves", 3), ("Most moves", 3)):
            choose(page, name, value)
        press(page, "Make puzzles")
        expect(page.locator(".numbers button")).to_have_count(7)
        save(page)
        routes = [
            bidglass.solve(each).moves for each in bidglass.load_all(web.folder / "3-moves.board")
        ]
        assert list(map(len, routes)) == [3] * 7
        press(page, "Practise")
        page.wait_for_selector(".practice .playable")
        for robot, way in routes[0]:
            page.keyboard.press(robot[0])
            page.keyboard.press(WAYS["NESW".index(way)])
        expect(page.locator(".verdict")).to_have_text("Perfect!")
        page.go_back()
        press(page, "Print")
        expect(page.locator(".sheet .main")).to_be_enabled()
        expect(page.locator(".sheet .moves li")).to_have_count(21)
        assert page.pdf().count(b"/Type /Page\n") == 3


def test_puzzles_are_counted_again_after_a_wall_has_changed(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:
        paste(page, YARD + "puzzle: red A1; target red circle; 2 moves")
        press(page, "Draw")
        click(page, beside("B1", "E"), beside("A2", "S"), beside("B2", "E"))
        press(page, "Puzzles")
        press(page, "Print")
        expect(page.locator("figcaption")).to_contain_text("3 moves")
        page.keyboard.press("Escape")
        press(page, "Count the moves again")
        expect(page.locator(".side h2")).to_have_text("Puzzle 1: 3 moves")


def test_the_roster(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:
        press(page, "Players")
        for name in ("Ann", "Jürgen", "ann"):
            page.fill(".roster input >> nth=-1", name)
        expect(page.locator("[aria-invalid=true]")).to_have_value("ann")
        page.click(".roster button >> nth=2")
        save(page)
    assert (web.folder / "club.players").read_text("utf-8").endswith("\nAnn\nJürgen\n")


def test_names_with_signs_and_a_pasted_spreadsheet_stay_text(browser, web):
    paste_into = """(input, text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData('text', text);
      input.dispatchEvent(new ClipboardEvent('paste', { clipboardData }));
    }"""
    with opened(browser, f"{web.address}#workshop/new/players") as page:
        for name in ("Novák, Jan", "<b>Eva</b>"):
            page.fill(".roster input >> nth=-1", name)
        page.locator(".roster input").last.evaluate(paste_into, "Name\tPhone\nAl\t1\nBo\t2\nCy\t3")
        expect(page.locator(".roster input")).to_have_count(6)
        page.dblclick(".roster button >> nth=2")
        save(page)
        press(page, "All files")
        expect(page.locator(".own .thumb")).to_have_text("Novák, Jan · <b>Eva</b> · Bo · Cy")


def test_a_packs_puzzles_go_only_one_at_a_time_or_after_a_question(browser, web):
    puzzles = "".join(
        f"puzzle: red {each}; target red circle; 2 moves\n" for each in ("A1", "A2", "E1", "E3")
    )
    with opened(browser, f"{web.address}#workshop") as page:
        paste(page, YARD + puzzles)
        page.dblclick("text=Remove this puzzle")
        expect(page.locator(".numbers button")).to_have_count(3)
        press(page, "Draw")
        press(page, "Random")
        expect(page.locator("dialog")).to_contain_text("3 puzzles")
        answer(page, "Cancel")
        choose(page, "Width", 4)
        expect(page.locator(".problems")).to_contain_text("E3, which is off the board")
        press(page, "Puzzles")
        press(page, "Remove the puzzles that no longer fit")
        expect(page.locator(".numbers button")).to_have_count(1)
        save(page)


def test_a_tried_move_is_undone_and_outlasts_a_look_at_the_drawing(browser, web):
    web.folder.mkdir()
    (web.folder / "yard.board").write_text(YARD + "target: red circle")
    with opened(browser, f"{web.address}#workshop/file/yard.board") as page:
        press(page, "Try and solve")
        page.locator(".push").first.wait_for()
        page.keyboard.press("ArrowRight")
        expect(page.locator(".verdict")).to_have_text("1 move")
        press(page, "Draw")
        press(page, "Try and solve")
        expect(page.locator(".verdict")).to_have_text("1 move")
        press(page, "Undo")
        expect(page.locator(".verdict")).to_have_text("")
        expect(page.get_by_role("button", name="Undo")).to_be_disabled()


def test_a_cell_that_was_walled_in_and_saved_opens_again(browser, web):
    with opened(browser, f"{web.address}#workshop") as page:
        begin_the_yard(page)
        click(page, *(beside("B2", way) for way in "NESW"))
        save(page)
        assert "###" in (web.folder / "yard.board").read_text()
        click(page, beside("B2", "N"))
        save(page)
    assert (
        "+   +   +   +   +   +\n|   |   |           |\n+   +---+"
        in (web.folder / "yard.board").read_text()
    )


def test_a_files_error_is_introduced_in_the_pages_language(browser, web):
    web.folder.mkdir()
    (web.folder / "bad.board").write_text("sides: 9Z")
    (web.folder / "club.csv").write_text("Ann")
    with opened(browser, f"{web.address}#workshop", locale="de") as page:
        expect(page.locator(".unreadable")).to_contain_text("auf Englisch")
        expect(page.locator(".shelf .warning")).to_contain_text("club.players")
        expect(page.locator(".examples")).to_contain_text("Bücherstapel")


def test_what_was_drawn_while_the_server_was_stopped_is_checked_once_it_is_back(browser, tmp_path):
    with contextlib.ExitStack() as pages:
        with served("--sim", cwd=tmp_path) as web:
            page = pages.enter_context(opened(browser, f"{web.address}#workshop"))
            paste(page, YARD)
            expect(page.locator(".problems")).to_have_text("No problems found")
        click(page, beside("A4", "N"), beside("B4", "N"), beside("B4", "W"))
        expect(page.locator(".problems")).to_contain_text("Not checked")
        with served("--sim", "--listen", web.port, cwd=tmp_path):
            expect(page.locator(".problems")).to_contain_text("B4 is unreachable")
            expect(page.locator(".toast")).to_have_count(0)
