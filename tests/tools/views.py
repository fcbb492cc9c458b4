"""`make views`: draws every view of the page at each size into build/views, to be looked at."""

import contextlib
import json
import shutil
import sys
import tempfile
from pathlib import Path

from bidglass._club.record import Record
from tests.browser.pages import chromium, opened
from tests.firmware import race_keys
from tests.support import club_nights, crowded, evening, scripts
from tests.support.handheld import THREE_SEATS, roster, rules, simulated
from tests.support.phones import DOOR
from tests.support.scripts import bid_keys, route_keys, saved_match, shortest_route
from tests.support.served import Plugged, Watcher, served
from tests.tools import hosted_views, phone_views, practice_views, race_views, workshop_views

FOLDER = Path(__file__).parents[2] / "build" / "views"
LOOKED_AT = ("tv", "tablet", "phone", "sideways")
NAMES = ("Ann", "Jürgen", "Markéta Nováková", "Bert")
CLUB = {
    "people": [
        [name, seat, name.split()[0]] for name, seat in zip(NAMES, (2, 3, 0, 1), strict=True)
    ],
    "rules": rules(targets="chips", fewest=6, most=8, goal=2),
    "items": [roster(NAMES)],
    "seed": 3,
}
INTO_A_MATCH = "up down click click click wait:30"


def _match(handheld):
    yield "welcome", ""
    yield "target", INTO_A_MATCH
    match = saved_match(handheld)
    route, runner = shortest_route(match.position()), match.target[1] % 5
    yield "", bid_keys(match, "left", len(route) + 2) + " wait:9"
    yield "bids", bid_keys(saved_match(handheld), "up", len(route)) + " wait:9"
    yield "showing", "click right " + route_keys(route, runner).rpartition(" ")[0]
    yield "verdict", route_keys(route, runner).rpartition(" ")[2] + " wait:1"
    yield "best", "click wait:2"
    yield "winner", "down up up click up wait:2"


def _quick(handheld):
    yield "quick", "left left click right click wait:52"


def _crowd(handheld):
    yield "crowd", INTO_A_MATCH + " down right click wait:0.3 left up click wait:3"


def _race(handheld):
    yield "race-start", race_keys.RACE + "wait:3"
    yield "race-programming", race_keys.CLOCK + "up left wait:12"
    yield "race-driving", race_keys.DONE + "wait:20 click wait:1 click wait:4.5"


def _race_at_a_table(handheld):
    yield "race-table", race_keys.TABLE + race_keys.GO + "wait:7"


SCRIPTS = (
    (_match, CLUB),
    (_quick, {"people": THREE_SEATS, "draws": ["chips", False]}),
    (_crowd, crowded.SETTINGS | {"language": "en"}),
    (
        _race,
        scripts.RACE_SETTINGS
        | {"drivers": [4, [[-1, 0, 0], [2, 6, 3], [1, 4, 2], [0, 3, 4]]], "race": {}},
    ),
    (_race_at_a_table, {}),
)


class _Album:
    def __init__(self, browser, language):
        self._browser, self._language = browser, language

    @contextlib.contextmanager
    def of(self, address):
        with contextlib.ExitStack() as stack:
            self.pages = {
                size: stack.enter_context(
                    opened(self._browser, address, size, locale=self._language)
                )
                for size in LOOKED_AT
            }
            yield

    def take(self, name, after_ms=700):
        self.pages["tv"].wait_for_timeout(after_ms)
        for size, page in self.pages.items():
            page.screenshot(path=FOLDER / f"{name}-{size}.png")


def _watched(album, folder, script, settings):
    """It is watched as a real handheld is. Returns copies of its flash, to play some on the page."""
    copies = {}
    with (
        simulated(**settings) as handheld,
        Plugged(handheld, folder / "pico") as plugged,
        served("--port", plugged.port, "--data", folder / "laptop") as web,
        album.of(web.address),
    ):
        for name, keys in script(handheld):
            plugged.play(keys)
            album.pages["tv"].wait_for_timeout(5500 if name == "best" else 400)
            with plugged.holding_still():
                if name:
                    album.take(name, 300)
                if name in ("welcome", "showing", "race-driving", "quick"):
                    copies[name] = shutil.copytree(handheld.chip.root, folder / name)
        if script is _quick:
            plugged.pull()
            album.take("pulled")
    return copies


def _club(album, folder):
    with simulated(**evening.SETTINGS) as handheld:
        scripts.replay(evening.evening()[0], handheld)
        root = shutil.copytree(handheld.chip.root, folder / "club")
    with simulated(**scripts.RACE_SETTINGS) as handheld:
        scripts.replay(scripts.full_race(), handheld)
        handheld.play("wait:3")
        club_nights.fetch(Record.in_folder(root), handheld)
    with served("--sim", "--data", root, cwd=root) as web, album.of(web.address + "#club"):

        def go(place):
            for page in album.pages.values():
                page.goto(f"{web.address}#club/simulator/{place}")

        album.take("club", 1500)
        for page in album.pages.values():
            page.click("#correct-2")
        album.take("club-correct", 500)
        for page in album.pages.values():
            page.keyboard.press("Escape")
        for action, details in (
            ("rename", {"old": "Eva", "new": NAMES[2]}),
            ("strike", {"match": 3}),
        ):
            web.ask(f"/api/club/simulator/{action}", "POST", body=json.dumps(details))
        for place in ("people", "person/3", "corrections"):
            go(place)
            album.take(f"club-{place.split('/')[0]}", 500)
        for game in ("race", "referee", "quick"):
            match = next(
                m for m in web.get("club/simulator/season/0")["matches"] if m["game"] == game
            )
            go(f"1/{match['number']}/{match['rounds'][game == 'race']}")
            album.take(f"replay-{game}", 9000)


def _workshop(browser, language, folder):
    for size in ("laptop", "phone"):
        (folder / size).mkdir()
        with (
            served("--sim", "--data", folder / size / "flash", cwd=folder / size) as web,
            opened(browser, web.address, size, locale=language, has_touch=size == "phone") as page,
        ):
            for name in workshop_views.views(page, web.address):
                page.wait_for_timeout(1200)
                page.screenshot(path=FOLDER / f"workshop-{name}-{size}.png")
                if name == "sheet":
                    page.pdf(path=FOLDER / "workshop-sheet.pdf", format="A4")


def hosted(browser, language, folder):
    for size in LOOKED_AT:
        with (
            served("--data", folder / f"hosted-{size}", "--seed", 2, cwd=folder) as web,
            opened(browser, web.address, size, locale=language) as page,
        ):
            for name in hosted_views.views(page, folder / f"hosted-{size}"):
                page.wait_for_timeout(250)
                page.screenshot(path=FOLDER / f"hosted-{name}-{size}.png")


def phones(browser, language, folder):
    for hosts_size, size in (("tablet", "phone"), ("tv", "sideways")):
        with served("--data", folder / f"phones-{size}", "--seed", 2, *DOOR, cwd=folder) as web:
            home = web.printed.partition(" join at ")[2].split()[0]
            with (
                opened(browser, web.address, hosts_size, locale=language) as host,
                opened(browser, home, size, locale=language, has_touch=True) as phone,
            ):
                for name, page in phone_views.views(web, host, phone):
                    page.wait_for_timeout(250)
                    page.screenshot(
                        path=FOLDER / f"phones-{name}-{hosts_size if page is host else size}.png"
                    )


def races(browser, language, folder):
    for hosts_size, size in (("tv", "phone"), ("tablet", "sideways")):
        data = folder / f"race-{size}"
        with served("--data", data, "--seed", 2, *DOOR, cwd=folder) as web:
            link = "{home}#key/{key}".format(**Watcher(web).phones["door"])
            with (
                opened(browser, web.address, hosts_size, locale=language) as host,
                opened(browser, link, size, locale=language, has_touch=True) as phone,
            ):
                for name, page in race_views.with_phones(web, data, host, phone):
                    page.wait_for_timeout(250)
                    page.screenshot(
                        path=FOLDER / f"racing-{name}-{hosts_size if page is host else size}.png"
                    )
    for size in ("tv", "phone", "sideways"):
        with (
            served("--data", folder / f"touch-{size}", "--seed", 2, cwd=folder) as web,
            opened(browser, web.address, size, locale=language, has_touch=True) as page,
        ):
            for name in race_views.by_touch(page):
                page.wait_for_timeout(250)
                page.screenshot(path=FOLDER / f"touch-{name}-{size}.png")


def practice(browser, language, folder):
    for size in ("phone", "laptop", "sideways"):
        practice_views.write_a_month(data := folder / f"practice-{size}")
        with (
            served("--data", data, cwd=folder) as web,
            opened(
                browser, web.address + "#practice", size, locale=language, has_touch=True
            ) as page,
        ):
            for name in practice_views.views(page):
                page.wait_for_timeout(400)
                page.screenshot(path=FOLDER / f"practice-{name}-{size}.png")


_IN_THE_MANUAL = {
    "table": "hosted-showing-tablet",
    "new-game": "hosted-players-chosen-tablet",
    "phone": "phones-pad-phone",
    "race-phone": "racing-sliding-phone",
    "practice": "practice-hints-phone",
    "workshop": "workshop-drawing-laptop",
}


def main(language):
    FOLDER.mkdir(parents=True, exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        album, folder = _Album(browser, language), Path(scratch)
        hosted(browser, language, folder)
        phones(browser, language, folder)
        races(browser, language, folder)
        practice(browser, language, folder)
        _workshop(browser, language, folder)
        for script, settings in SCRIPTS:
            for name, root in _watched(album, folder, script, settings).items():
                with served("--sim", "--data", root) as web, album.of(web.address):
                    album.take(f"played-{name}", 4000)
        _club(album, folder)
    for name, view in _IN_THE_MANUAL.items() if language == "en" else ():
        shutil.copyfile(FOLDER / f"{view}.png", FOLDER.parents[1] / "docs/pictures" / f"{name}.png")


if __name__ == "__main__":
    main(sys.argv[1])
