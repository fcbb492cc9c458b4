"""The site: its size, a first visit over loopback, its solver beside the laptop's, and its memory."""

import contextlib
import gzip
import json
import re
import statistics
import tempfile
import threading
import time
from pathlib import Path

from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from bidglass._workshop.paste import link_code
from tests.bench.figures import Figure
from tests.bench.solver import cases_in, cases_of
from tests.browser import hands, site
from tests.browser.pages import chromium, opened
from tests.support.generated import shut_out
from tests.support.reference import DATA

_NOTE_TIMES = """window.times = {};
new MutationObserver(() => {
  if (document.querySelector('.loading progress[value]')) times.progress ??= performance.now();
  if (document.querySelector('#start')) times.playable ??= performance.now();
}).observe(document, { subtree: true, childList: true, attributes: true });"""
_FIRST_PAINT = "performance.getEntriesByName('first-contentful-paint')[0].startTime"
_SOLVE = """
import time, bidglass
def timed(text):
    position, began = bidglass.load(text), time.perf_counter()
    return len(bidglass.solve(position).moves), time.perf_counter() - began
"""
_WATCH_FRAMES = """() => { window.longest = 0; let last = performance.now();
  const frame = () => { const now = performance.now();
    longest = Math.max(longest, now - last); last = now; requestAnimationFrame(frame); };
  requestAnimationFrame(frame); }"""


def _at_most(name, value, most, unit, digits=1):
    return Figure(name, f"{value:.{digits}f} {unit}", f"at most {most} {unit}", value <= most)


def _sizes(folder):
    files = [path.read_bytes() for path in folder.rglob("*") if path.is_file()]
    yield _at_most("the folder", sum(map(len, files)) / 1e6, 16, "MB")
    yield _at_most(
        "each file gzipped", sum(len(gzip.compress(each)) for each in files) / 1e6, 8, "MB"
    )


def _visit(page, address):
    page.goto(address)
    page.wait_for_selector("#start")
    times = page.evaluate("times")
    shown = max(page.evaluate(_FIRST_PAINT), times["progress"])
    return shown / 1000, times["playable"] / 1000


def _visits(address, count):
    """Each in a browser of its own, which has nothing cached."""
    firsts, seconds = [], []
    for _ in range(count):
        with chromium() as browser:
            (page := browser.new_page()).add_init_script(_NOTE_TIMES)
            firsts.append(_visit(page, address))
            site.await_cache(page)
            page.context.set_offline(True)
            seconds.append(_visit(page, address)[1])
    shown, playable = map(max, zip(*firsts, strict=True))
    yield _at_most(f"first screen, with its progress; slowest of {count}", shown, 1, "s", 2)
    yield _at_most(f"playable on a first visit; slowest of {count}", playable, 6, "s")
    yield Figure("playable on a later one, offline; median", f"{statistics.median(seconds):.1f} s")


def _solver(page):
    """They take turns at each position, as a shared machine's speed drifts."""
    (worker,), laptop, runs = page.workers, {}, []
    exec(_SOLVE, laptop)
    worker.evaluate("code => python.runPython(code)", _SOLVE)
    for position, _ in (
        cases_in(DATA / "any_cell.jsonl") if DATA.is_dir() else cases_of("any_cell_1000")[:100]
    ):
        text = write_board(Entry("Any cell", position))
        theirs = worker.evaluate(
            "t => python.runPython(`list(timed(${t}))`).toJs()", json.dumps(text)
        )
        runs.append((*theirs, *laptop["timed"](text)))
    lengths, times, our_lengths, our_times = zip(*runs, strict=True)
    assert lengths == our_lengths
    ratio = sum(times) / sum(our_times)
    measured = f"{sum(times):.2f} s; {sum(our_times):.2f} s: {ratio:.2f}"
    yield Figure("any_cell: in the browser; on the laptop", measured, "at most 2", ratio <= 2)


def _watch_memory(browser, sizes):
    """What each page's process holds of its own, as Chromium's task manager counts. It needs Linux."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    paths = [Path(f"/proc/{each['id']}/status") for each in processes if each["type"] == "renderer"]

    def watch():
        with contextlib.suppress(OSError):
            while True:
                for path in paths:
                    own = re.findall(r"(?:RssAnon|RssShmem):\s*(\d+)", path.read_text())
                    sizes.append(sum(map(int, own)) * 1024 / 1e6)
                time.sleep(0.05)

    threading.Thread(target=watch, daemon=True).start()


def _hard_use(page, address, seconds):
    """A match with its solver, Practice with its own, and a solve that finds no end."""
    page.fill("#new-name", "Ann")
    page.click("#start")
    page.wait_for_selector("main[data-phase=bidding]")
    page.goto(f"{address}#practice/daily/2026-11-08")
    page.wait_for_selector(".practice .playable")
    page.goto(f"{address}#workshop/position/{link_code(Entry('Out', shut_out(4)))}")
    hands.press(page, "Try and solve")
    page.evaluate(_WATCH_FRAMES)
    waited = 0
    for _ in range(3):
        hands.press(page, "Solve")
        page.wait_for_timeout(1000 * seconds / 3)
        began = time.perf_counter()
        page.evaluate("import('./static/line.js').then((line) => line.intend('count-matches'))")
        waited = max(waited, time.perf_counter() - began)
        hands.press(page, "Cancel")
    yield _at_most("longest frame during a long solve", page.evaluate("longest"), 100, "ms", 0)
    yield Figure("the slowest answer to the page during it", f"{1000 * waited:.0f} ms")


def run(options):
    with tempfile.TemporaryDirectory() as root:
        yield from _sizes(site.built(Path(root)))
        with site.hosted(root) as host:
            yield from _visits(host.address, 9 if options.full else 3)
            with chromium() as browser, opened(browser, host.address) as page:
                site.await_cache(page)
                yield from _solver(page)
            with chromium() as browser, opened(browser, host.address) as page:
                _watch_memory(browser, sizes := [])
                yield from _hard_use(page, host.address, 90 if options.full else 15)
                if sizes:
                    yield _at_most("the tab's most memory", max(sizes), 300, "MB", 0)
