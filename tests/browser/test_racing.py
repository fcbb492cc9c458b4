"""The race on four phones, on one screen by touch, and on a handheld that the page follows."""

import contextlib
import itertools
import json

from playwright.sync_api import expect

from shared_rules.race.controller import TILES, program_of
from shared_rules.race.lessons import COUNT, Lesson
from tests.browser.accessibility import load_axe, serious_faults, too_small
from tests.browser.pages import opened
from tests.browser.thumbs import Thumb
from tests.firmware.race_keys import CLOCK, DONE, RACE
from tests.host.test_hosting import recorded, scores
from tests.support import racing
from tests.support.handheld import REGULARS, simulated
from tests.support.phones import DOOR
from tests.support.served import Plugged, Watcher, served, until
from tests.tools import race_views

NAMES = REGULARS[:4]
_NOTE_LINES = """window.lines = []; window.WebSocket = class extends WebSocket {
  constructor(...all) { super(...all); lines.push(this); } };"""
_DONE_AT = "at => setTimeout(() => document.querySelector('#done').click(), at - Date.now())"


def _overheard(page):
    """All that the page gets from now on."""
    heard = []
    page.on(
        "websocket", lambda line: line.on("framereceived", lambda t: heard.append(json.loads(t)))
    )
    page.add_init_script(_NOTE_LINES)
    page.reload()
    return heard


def _assert_nothing_came_early(heard, car):
    for message in heard:
        state = message.get("state")
        if message["topic"] == "controller":
            assert state is None or state["car"] == car
        if message["topic"] == "table" and (state["scene"] or {}).get("phase") == "programming":
            assert not [tile for tile in TILES if f'"{tile}"' in json.dumps(state)]
    assert car is None or any(each["topic"] == "controller" and each["state"] for each in heard)


def drive_round(host, pages):
    """Each question is answered on the page that has it. Returns how many there were."""
    answered, title = 0, host.inner_text("h1")
    while host.inner_text("h1") == title and host.get_attribute("main", "data-phase") != "over":
        for page in pages:
            if page.locator("#spend:enabled").count():
                page.tap("#spend")
                expect(page.locator("#spend:enabled")).to_have_count(0)
                answered += 1
        host.evaluate("document.querySelector('#hurry')?.click()")
        host.wait_for_timeout(100)
    return answered


def test_four_phones_race_to_the_finish_through_all_that_goes_wrong(browser, tmp_path, bidglass):
    with contextlib.ExitStack() as stack:
        web = stack.enter_context(served("--data", tmp_path, "--seed", 4, *DOOR, cwd=tmp_path))
        link = "{home}#key/{key}".format(**Watcher(web).phones["door"])
        host = stack.enter_context(opened(browser, web.address))
        heard, pages = [_overheard(host)], []
        host.click("text='Race'")
        for name, language in zip(NAMES, itertools.cycle(("en", "cs", "de"))):
            page = stack.enter_context(
                opened(browser, link, "phone", has_touch=True, locale=language)
            )
            heard.append(_overheard(page))
            page.fill("#new-name", name)
            page.tap(".invitees form button")
            expect(host.locator(".drivers")).to_contain_text(name)
            pages.append(page)
        host.click("#model-3")
        host.click("[data-model='4']")  # the Guardian always has a shield to be asked about
        host.select_option("#rows", "20")
        expect(host.locator("figcaption")).to_contain_text("20 rows")
        host.click("#start")
        thumbs = list(map(Thumb, pages))

        def start():
            for page in pages:
                page.tap("#ready")
            for thumb in thumbs:
                thumb.await_start()

        start()
        race = racing.hosted_race(tmp_path)
        plans, scramble = [racing.good_slides(race, car) for car in range(4)], thumbs[0].tiles()
        assert [thumb.tiles() for thumb in thumbs] == [scramble] * 4
        for thumb, plan in zip(thumbs, plans, strict=True):
            thumb.slide(plan[:8])
        until(lambda: racing.hosted_race(tmp_path).counts == (8,) * 4)
        pages[0].reload()
        thumbs[0].await_start()
        assert thumbs[0].tiles() == racing.slid(scramble, plans[0][:8])

        pages[1].context.set_offline(True)
        pages[1].evaluate("lines.pop().close()")  # Playwright's switch leaves an open line alone
        expect(host.locator(".cars .phone.gone")).to_have_count(1)
        thumbs[1].slide(plans[1][8:14])
        pages[1].context.set_offline(False)
        until(lambda: racing.hosted_race(tmp_path).counts[1] == 14)

        thumbs[2].slide(plans[2][8:14])
        web.kill()
        thumbs[3].slide(plans[3][8:11])
        stack.enter_context(served("--data", tmp_path, "--listen", web.port, cwd=tmp_path))
        expect(host.locator(".headline")).to_have_text("Paused")
        pages[3].reload()
        start()
        for thumb, plan, made in zip(thumbs, plans, (8, 14, 14, 11), strict=True):
            thumb.slide(plan[made:])
        at = pages[0].evaluate("Date.now() + 500")
        for page in pages[:2]:
            page.evaluate(_DONE_AT, at)
        expect(host.locator("[data-smiley='1'], [data-smiley='2']")).to_have_count(2)
        assert not host.locator(".puzzle, .program").count()
        pages[2].tap("#done")
        expect(host.locator(".headline")).to_have_text(f"{NAMES[3]} is the last!")
        expect(host.locator(".headline")).to_have_text(f"{NAMES[3]}: a shield or a battery?")
        race = racing.hosted_race(tmp_path)
        assert race.efforts[3] == race.efforts[2] + 10_000
        assert list(map(list, race.programs)) == [
            program_of(racing.slid(scramble, p)) for p in plans
        ]
        assert [page.locator("#spend").count() for page in pages] == [0, 0, 0, 1]
        assert drive_round(host, pages)
        pages[0].tap("#coach-0")
        expect(pages[0].locator(".coaching .program li")).to_have_count(8)
        pages[0].tap("dialog .main")

        while host.get_attribute("main", "data-phase") != "over":
            pages[0].evaluate("location.hash = '#learn'")  # the countdown calls it back
            host.click("#count-down")
            for thumb in thumbs:
                expect(thumb.page.locator("main.table .puzzle.open")).to_be_visible()
            race = racing.hosted_race(tmp_path)
            for car in (0, 1):
                thumbs[car].slide(racing.good_slides(race, car))
                pages[car].tap("#done")
            for page in pages[2:]:
                page.context.set_offline(True)
                page.evaluate("lines.pop().close()")
            host.click("#without-2")
            host.click("#without-3")
            for page in pages[2:]:
                page.context.set_offline(False)
            drive_round(host, pages)
        race = racing.hosted_race(tmp_path)
        winner = race.places[0]
        expect(host.locator(".headline")).to_have_text(f"{NAMES[winner]} wins!")
        top = host.locator(f"[data-car='{winner}']").bounding_box()["y"]
        past = race.cars[winner].row - race.track.rows
        label = host.locator(".track .label", has_text=f"+{past}" if past else "20").first
        assert abs(label.bounding_box()["y"] - top) < 40  # it is drawn where it stands
        for car, messages in zip((None, 0, 1, 2, 3), heard, strict=True):
            _assert_nothing_came_early(messages, car)
    (result,) = recorded(bidglass, "--data", tmp_path)
    assert scores(result)[NAMES[winner]] == 3 and len(result["rounds"]) == race.round


def test_a_beginner_learns_and_races_a_bot_by_touch_alone(browser, tmp_path, bidglass):
    with (
        served("--data", tmp_path, "--seed", 1, cwd=tmp_path) as web,
        opened(browser, web.address, "tablet", has_touch=True) as page,
    ):
        thumb = Thumb(page)
        page.tap("text='Race'")
        for _ in range(2):
            page.tap("text='+ Guest'")
        page.dblclick(".drivers [aria-label='Remove Guest']")
        expect(page.locator(".drivers li")).to_have_count(2)
        page.tap("#learn")
        page.tap("#done")
        expect(page.locator(".cover")).to_contain_text("Not over the line.")
        page.tap("#go-on")
        for number in range(COUNT):
            expect(page.locator("h1")).to_have_text(f"Lesson {number + 1} of 5")
            thumb.await_start()
            if number:
                thumb.slide(Lesson(number, "").solution)
            else:
                thumb.swipe(int(page.get_attribute(".hinted", "data-cell")), None)
            page.tap("#done.main")
            page.tap("#go-on, #race")
        expect(page.locator("#level-1")).to_have_value("gentle bot")
        page.tap("text='Sections'")
        for name in ("Speedway", "Toy box"):
            page.tap(f".parts >> text={name}")
            expect(page.locator(".laid")).to_contain_text(name)
        page.tap("#start")
        while not page.locator("#rematch").count():
            page.tap("#count-down")
            thumb.await_start()
            scramble, gap = thumb.tiles(), thumb.tiles().index("_")
            far, way = (gap // 4 * 4, 1) if gap % 4 > 1 else (gap // 4 * 4 + 3, 3)
            thumb.swipe(far, way ^ 2)
            assert thumb.tiles() == scramble
            thumb.swipe(far, way)
            assert thumb.tiles() == racing.slid(scramble, [way] * abs(gap - far))
            thumb.swipe(gap, None)
            thumb.slide(racing.good_slides(racing.hosted_race(tmp_path), 0))
            expect(page.locator(".outlook")).to_contain_text("rows")
            page.tap("#done")
            drive_round(page, [page])
        expect(page.locator(".headline")).to_have_text("Guardian wins!")
        page.tap("#coach-0")
        expect(page.locator(".coaching")).to_contain_text("rows")
    (result,) = recorded(bidglass, "--data", tmp_path)
    assert result["game"] == "race"


def test_a_track_that_is_saved_while_the_form_is_open_is_offered(browser, tmp_path):
    with served("--data", tmp_path, cwd=tmp_path) as web, opened(browser, web.address) as page:
        page.click("text='Race'")
        expect(page.locator(".drivers")).to_be_visible()
        (tmp_path / "boards").mkdir()
        (tmp_path / "boards" / "late.track").write_text("name: Late\n" + ". . . . .\n" * 10)
        page.click("text='Stored'")
        expect(page.locator(".parts")).to_contain_text("Late")


def test_every_view_of_a_race_is_accessible(browser, tmp_path):
    with served("--data", tmp_path, "--seed", 2, *DOOR, cwd=tmp_path) as web:
        link = "{home}#key/{key}".format(**Watcher(web).phones["door"])
        with (
            opened(browser, web.address) as host,
            opened(browser, link, "phone", has_touch=True) as phone,
        ):
            for name, page in race_views.with_phones(web, tmp_path, host, phone):
                load_axe(page)
                assert not serious_faults(page), name
                assert page is host or not too_small(page), name


def test_the_page_says_whom_a_handhelds_race_waits_for(browser, tmp_path):
    settings = {
        "drivers": [2, [[-1, 0, 1], [-1, 4, 3]] * 2],
        "racers": [["Ann", ""], ["Bert", ""]] * 2,
    }
    with (
        simulated(**settings) as handheld,
        Plugged(handheld, tmp_path / "pico") as pico,
        served("--port", pico.port, "--data", tmp_path / "laptop") as web,
        opened(browser, web.address) as page,
    ):
        for keys, headline, prompt in (
            (RACE, "Ann programs next", "Pass the handheld to Ann"),
            (CLOCK + DONE, "Bert programs next", "Pass the handheld to Bert"),
            (CLOCK + "wait:5 " + DONE, "Bert is last", "waits for a click"),
            ("click", "Bert: a shield or a battery?", "Bert chooses"),
            ("down click wait:1", "Ann has driven", "waits for a click"),
            ("click wait:1 click wait:1", "Bert: a shield", "Bert chooses"),
        ):
            pico.play(keys)
            expect(page.locator(".headline")).to_contain_text(headline)
            expect(page.locator(".prompt")).to_contain_text(prompt)
