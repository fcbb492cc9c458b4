"""A match that the laptop runs: from a tap to its picture, and to a new target."""

import tempfile
from pathlib import Path

from bidglass._formats.robots.board_file import write_board
from bidglass._formats.robots.entry import Entry
from tests.bench.figures import Figure
from tests.bench.page import spread
from tests.browser.hosts import Mouse
from tests.browser.pages import chromium, chromium_path, opened
from tests.support import hosting
from tests.support.generated import endless_position
from tests.support.served import Watcher, served

# From the pointer's release until a frame is drawn in which `isShown` holds.
_TIMER = """() => {
  let tappedAt = 0;
  addEventListener('pointerup', (event) => { tappedAt = event.timeStamp; }, true);
  window.time = (isShown) => { window.taken = new Promise((resolve) => {
    const observer = new MutationObserver(() => {
      if (!isShown()) return;
      observer.disconnect();
      requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tappedAt)));
    });
    observer.observe(document.body, { subtree: true, childList: true, attributes: true });
  }); };
}"""
_THINKING_MS = 120


def _timed(page, selector, tap):
    """The milliseconds until there is such an element."""
    page.wait_for_timeout(_THINKING_MS)
    page.evaluate("selector => time(() => document.querySelector(selector))", selector)
    tap()
    return page.evaluate("taken")


def _round(host):
    """Two bids, their end, two moves, and giving up."""
    page = host.page

    def pressing(control):
        return lambda: host.press(control)

    for player in (0, 1):
        yield _timed(page, ".keypad", pressing(f"#player-{player}"))
        yield _timed(page, f"#player-{player} .bid b", pressing(f"[data-number='{20 + player}']"))
    yield _timed(page, "#give-up", pressing("#close-bids"))
    for number in (1, 2):
        page.wait_for_timeout(_THINKING_MS)  # the watcher may hear later than the page
        move = host.line.states[-1]["controls"]["pushes"][0]
        arrow = f".arrow:nth-child({number})"
        yield _timed(page, arrow, lambda move=move: host.drag(*move["path"][:2]))
    yield _timed(page, "#go-on", pressing("#give-up"))


def _new_targets(host, count, **rules):
    hosting.start(host.line, **rules)
    for _ in range(count):
        host.press("#skip")
        host.page.wait_for_selector("#next-round")
        yield _timed(host.page, "#skip", lambda: host.press("#next-round"))


def _rounds(host, count, is_hard):
    """Each is a new match, so that the search starts again."""
    for _ in range(count):
        hosting.start(host.line, board={"kind": "stored", "name": "Hard"} if is_hard else None)
        host.page.wait_for_selector("#skip")
        yield from _round(host)
        for name in ("go-on", "give-up", "go-on") if is_hard else ():
            host.line.intend(name)
        best = host.line.states[-1]["scene"]["best"]
        assert not (is_hard and best and best["isProven"]), "the search had ended"


def run(options):
    if not chromium_path():
        return [Figure("the laptop's own match", "needs Chromium")]
    rounds, targets = (40, 300) if options.full else (15, 100)
    with tempfile.TemporaryDirectory() as scratch, chromium() as browser:
        home = Path(scratch)
        (home / "boards").mkdir()
        (home / "boards" / "hard.board").write_text(write_board(Entry("Hard", endless_position())))
        with (
            served("--data", home, "--seed", 1, cwd=home) as web,
            opened(browser, web.address, "tablet") as page,
        ):
            host = Mouse(page, home)
            host.line = Watcher(web)
            page.evaluate(_TIMER)
            return [
                spread("a tap to its picture", list(_rounds(host, rounds, False)), 100),
                spread("the same, on a hard target", list(_rounds(host, rounds, True)), 100),
                spread("a new target", list(_new_targets(host, targets)), 1000),
                spread(
                    "a new target of 3 to 8 moves",
                    list(_new_targets(host, targets, fewest=3, most=8)),
                    1000,
                ),
            ]
