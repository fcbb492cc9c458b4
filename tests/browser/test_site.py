"""The site from a plain static server, under a sub-path: online, offline, and through mishaps."""

import json
import re
import shutil
import urllib.parse

import pytest
from playwright.sync_api import expect

from bidglass._formats import export
from bidglass._formats.robots.driftingdroids import write_id
from bidglass._formats.robots.entry import Entry
from bidglass._site.build.folder import add_offline_list
from bidglass._workshop.paste import link_code
from tests.browser import hands, site
from tests.browser.accessibility import load_axe, serious_faults, too_small
from tests.browser.hosts import Mouse
from tests.browser.pages import opened, robots_on
from tests.browser.test_racing import drive_round
from tests.browser.thumbs import Thumb
from tests.host.test_hosting import recorded
from tests.support import racing
from tests.support.generated import printed_position, shut_out
from tests.support.scripts import shortest_route
from tests.support.served import served
from tests.tools.practice_views import Player

DAY = "2026-11-04"


@pytest.fixture(scope="module")
def folder(tmp_path_factory):
    """With its chance seeded."""
    built = site.built(tmp_path_factory.mktemp("host"))
    worker = built / "static" / "site" / "worker.js"
    before, after = worker.read_text("utf-8").split("const tab =")
    worker.write_text(
        f"{before}python.runPython('import random; random.seed(1)');const tab ={after}", "utf-8"
    )
    add_offline_list(built)
    return built


@pytest.fixture
def host(folder):
    with site.hosted(folder.parents[1]) as started:
        yield started


class OnTheSite(Mouse):
    def match(self):
        return site.kept_game(self.page)


def _start_match(page, name, has_computer=False):
    page.goto(page.url.split("#")[0] + "#new")
    page.click("text='Refereed'")
    if not page.locator(f".chosen >> text={name}").count():
        page.fill("#new-name", name)
        page.keyboard.press("Enter")
    page.select_option("#computer", index=3 * has_computer)
    page.click("text='Family'")
    is_open = page.locator("#laptop >> text=Back to").count()
    page.click("#start")
    if is_open:
        page.click("dialog .main")
    return OnTheSite(page, None)


def _win_round(player, with_a_reload=False):
    page, route = player.page, player.route()
    player.bid(0, len(route))
    if with_a_reload:
        page.reload()
        expect(page.locator("#player-0 .bid b")).to_have_text(str(len(route)))
        assert 0 < player.match().sand(0) <= 60_000
        player.press("#pause")
    player.press("#close-bids")
    player.show(route)
    player.press("#go-on")
    expect(page.locator("#next-round")).to_be_visible()


def _play_match(page):
    player = _start_match(page, "Žofie", has_computer=True)
    _win_round(player, with_a_reload=True)
    assert player.match().scores == (1, 0)
    player.press("#next-round")
    expect(page.get_by_role("log")).to_contain_text("Pico bids", timeout=90_000)
    player.press("#close-bids")
    expect(page.locator("main")).to_contain_text("A point for Pico", timeout=60_000)
    player.press("#go-on")
    player.press("#more", "#menu-end", "dialog .main")
    expect(page.locator("#rematch")).to_be_visible()


def _race_round(page):
    page.click("#new-game")
    page.click("text='Race'")
    if page.locator(".drivers li").count() < 2:
        page.click("text='+ Guest'")
    page.click("#start")
    page.click("#count-down")
    (thumb := Thumb(page)).await_start()
    race = site.kept_game(page)
    own = next(car for car, each in enumerate(race.drivers) if each.level is None)
    thumb.slide(racing.good_slides(race, own))
    page.click("#done")
    drive_round(page, [page])
    assert site.kept_game(page).round == 2 and site.kept_game(page).cars[own].row > 0


def _daily(page, address, bidglass):
    page.goto(f"{address}#practice/daily/{DAY}")
    puzzle = (player := Player(page, None)).puzzle()
    told = json.loads(bidglass("daily", "--date", DAY, "--json").out)
    assert list(robots_on(page).values()) == [16 * y + x for x, y in told["robots"].values()]
    player.show(puzzle.route)
    expect(page.locator(".verdict")).to_contain_text("Perfect")
    expect(page.locator(".count")).to_have_text(f"{told['optimal']} moves")
    expect(page.locator("#result")).to_contain_text(f"{address}#practice/daily/{DAY}")


def _solve_game_id(page, seed):
    position = printed_position(seed)
    hands.press(page, "Workshop")
    hands.paste(page, write_id(position))
    hands.press(page, "Try and solve")
    hands.press(page, "Solve")
    expect(page.locator(".solver h3")).to_contain_text(f"{len(shortest_route(position))} moves")
    expect(page.locator(".solver small")).to_contain_text("shortest route")


def test_it_plays_everything_and_does_so_again_with_no_network(browser, host, bidglass):
    with opened(browser, host.address, "tablet", has_touch=True) as page:
        page.add_init_script(
            "(navigator.wakeLock ?? {}).request = async (kind) => void (window.awake = kind)"
        )
        for seed in (1, 2):
            _play_match(page)
            assert page.evaluate("window.awake") == "screen"
            _race_round(page)
            _daily(page, host.address, bidglass)
            _solve_game_id(page, seed)
            if seed == 1:
                site.await_cache(page)
                host.close()
                page.context.set_offline(True)
                page.context.new_cdp_session(page).send("Network.clearBrowserCache")
                page.goto("about:blank")
                page.goto(host.address)
                expect(page.locator("h1")).to_contain_text("Round 2")
        page.click("#invite")
        page.click("dialog a >> nth=0")
        expect(page.locator("h1")).to_contain_text("hone")


def _download(page, button, path):
    with page.expect_download() as download:
        page.get_by_role("button", name=button, exact=True).click()
    download.value.save_as(path)
    return path


def _import(page, path):
    page.set_input_files("input[type=file]", path)
    return expect(page.locator(".toast"))


def _new_board(page, name, wall):
    hands.press(page, "Workshop")
    hands.press(page, "New board")
    page.fill(".name", name)
    hands.click(page, hands.beside(wall, "E"))


def test_all_of_it_moves_to_another_browser_and_its_matches_to_the_club(
    browser, host, bidglass, tmp_path
):
    with opened(browser, host.address, "tablet", has_touch=True) as page:
        _win_round(_start_match(page, "Žofie"))
        _daily(page, host.address, bidglass)
        _new_board(page, "Garden", "C3")
        hands.save(page)
        assert "Garden" in bidglass("boards", "check", _download(page, "Download", "g.board")).out
        hands.click(page, hands.beside("E5", "E"))
        hands.press(page, "Your data")
        file = _download(page, "Export", tmp_path / "all.bidglass")
    with opened(browser, host.address, "phone", has_touch=True) as page:
        _new_board(page, "Garden", "D4")
        hands.save(page)
        hands.click(page, hands.beside("F6", "E"))
        hands.press(page, "Your data")
        (tmp_path / "cut").write_bytes(file.read_bytes()[:-99])
        _import(page, tmp_path / "cut").to_contain_text("not a whole export")
        _import(page, file).to_contain_text("1 match is new. Where a file of that name")
        _import(page, file).to_contain_text("0 matches are new")
        load_axe(page)
        assert not serious_faults(page) and not too_small(page)
        page.reload()
        hands.press(page, "Workshop")
        expect(page.locator(".unsaved li")).to_have_count(2)
        hands.press(page, "Practice")
        expect(page.locator(".streaks")).to_contain_text("1")
        hands.press(page, "Table")
        expect(page.locator("main")).to_contain_text("A point for Žofie")
        again = export.unpack(_export(page, tmp_path).read_bytes(), "")
        assert len(again[export.DIARY].splitlines()) == 1
        assert sum(name.startswith("boards/.versions/garden.board/") for name in again) == 2
    with (
        served("--data", tmp_path / "laptop", cwd=tmp_path) as web,
        opened(browser, f"{web.address}#club/own") as page,
    ):
        page.wait_for_selector("#import")
        _import(page, file).to_contain_text("1 match is new.")
        expect(page.locator(".matches")).to_contain_text("Žofie")
    assert (
        "New to the club: 0" in bidglass("club", "import", file, "--data", tmp_path / "laptop").out
    )
    assert len(recorded(bidglass, "--data", tmp_path / "laptop")) == 1


def _export(page, tmp_path):
    hands.press(page, "Your data")
    return _download(page, "Export", tmp_path / "again.bidglass")


def test_a_second_tab_takes_over_and_the_first_overwrites_nothing(browser, host):
    with opened(browser, host.address) as first:
        # As a tab that the browser has frozen, it hears of no other.
        first.add_init_script("BroadcastChannel = class { postMessage() {} }")
        first.reload()
        player = _start_match(first, "Ann")
        player.route()
        player.bid(0, 20)
        player.press("#pause")
        second = first.context.new_page()
        second.goto(host.address)
        OnTheSite(second, None).bid(0, 19)
        player.press("#pause")
        expect(first.get_by_role("alert")).to_contain_text("another tab")
        third = first.context.new_page()
        third.goto(host.address)
        expect(third.locator("#player-0 .bid b")).to_have_text("19")
        second.click("#reload")
        expect(second.locator("#player-0 .bid b")).to_have_text("19")


def test_a_new_version_waits_for_the_end_of_the_game(browser, folder, tmp_path):
    shutil.copytree(folder.parents[1], root := tmp_path / "host")
    own = root / folder.relative_to(folder.parents[1])
    with site.hosted(root) as host, opened(browser, host.address) as page:
        (player := _start_match(page, "Ann")).route()
        site.await_cache(page)
        script = own / "static" / "site" / "main.js"
        script.write_text(f"{script.read_text('utf-8')}document.title = 'New';", "utf-8")
        add_offline_list(own)
        page.evaluate("navigator.serviceWorker.ready.then((each) => each.update())")
        site.await_cache(page, 2)
        page.goto("about:blank")  # with no page open, a browser would let the new one in
        page.goto(host.address)
        hands.press(page, "Practice")
        hands.press(page, "Table")
        _win_round(player)
        assert page.title() == "Bidglass"
        player.press("#more", "#menu-end", "dialog .main")
        expect(page.locator("#rematch")).to_be_visible()
        hands.press(page, "Your data")
        expect(page).to_have_title("New")
        expect(page.locator("#match-count")).to_have_text("1 match is kept here.")
        site.await_cache(page, 1)


_REFUSE = """for (const name of ['localStorage', 'sessionStorage', 'indexedDB'])
  Object.defineProperty(self, name, { get() { throw new DOMException('', 'SecurityError'); } });"""


def test_with_no_storage_it_says_so_and_plays_on(browser, host, folder, tmp_path):
    with browser.new_context(service_workers="block") as context:
        worker = _REFUSE + (folder / "static" / "site" / "worker.js").read_text("utf-8")
        context.route(
            "**/worker.js", lambda r: r.fulfill(body=worker, content_type="text/javascript")
        )
        context.add_init_script(_REFUSE)
        (page := context.new_page()).goto(host.address)
        expect(page.locator("#storage")).to_contain_text("refused or full")
        _new_board(page, "Garden", "C3")
        hands.save(page)
        assert "boards/garden.board" in export.unpack(_export(page, tmp_path).read_bytes(), "")


def test_full_storage_is_told_and_caught_up_with_once_there_is_room(browser, host):
    with opened(browser, host.address, service_workers="block") as page:
        tools, origin = page.context.new_cdp_session(page), host.address.split("/games")[0]
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin, "quotaSize": 1})
        page.reload()
        player = _start_match(page, "Ann")
        expect(page.locator("main")).to_have_attribute("data-phase", "bidding")
        player.bid(0, 20)
        expect(page.locator("#storage")).to_contain_text("refused or full", timeout=90_000)
        tools.send("Storage.overrideQuotaForOrigin", {"origin": origin})
        expect(page.locator("#storage")).to_be_hidden(
            timeout=90_000
        )  # Chromium keeps a quota for 30 s
        page.reload()
        expect(page.locator("#player-0 .bid b")).to_have_text("20")


def test_the_workshop_reads_any_file_makes_puzzles_and_drops_a_long_solve(browser, host, tmp_path):
    with opened(browser, f"{host.address}#workshop") as page:
        for encoding in ("cp1250", "utf-16", "utf-8-sig"):
            (path := tmp_path / "club.players").write_text("Jiří Čermák\nŽofie Šťastná\n", encoding)
            hands.press(page, "Paste or choose a file")
            page.set_input_files("dialog input", path)
            expect(page.locator(".roster input").first).to_have_value("Jiří Čermák")
            hands.press(page, "Workshop")
        page.goto(f"{host.address}#workshop/position/{link_code(Entry('Out', shut_out(4)))}")
        hands.press(page, "Try and solve")
        hands.press(page, "Solve")
        expect(page.locator(".solver small")).to_contain_text("at least")
        hands.save(page)  # in the middle of the solve
        hands.press(page, "Sync")
        expect(page.locator("dialog")).to_contain_text("on a laptop")
        hands.answer(page, "Close")
        page.goto(f"{host.address}#workshop/position/1A%202B%203C%204D")
        hands.press(page, "Puzzles")
        hands.press(page, "Make puzzles")
        expect(page.locator(".numbers button").nth(3)).to_be_visible()


def test_the_folder_is_whole_installable_and_asks_for_no_other_site(browser, host, folder):
    assert "Mozilla Public License" in (folder / "LICENSES.txt").read_text("utf-8")
    for path in folder.rglob("*.html"):
        for address in re.findall(r'(?:href|src)="([^"#]+)', path.read_text("utf-8")):
            assert "://" in address or (path.parent / urllib.parse.unquote(address)).exists(), path
    with opened(browser, host.address) as page:
        manifest = page.context.new_cdp_session(page).send("Page.getAppManifest")
        assert not manifest["errors"] and manifest["manifest"]["startUrl"] == host.address
        assert all(
            (folder / icon["src"]).exists() for icon in json.loads(manifest["data"])["icons"]
        )
