"""The race on phones: from a touch to the moved tile, and whether any slide is lost.

The phones reach the server through a relay that holds all bytes back, in both directions.
"""

import asyncio
import contextlib
import random
import tempfile
import threading
import time
import urllib.parse
from pathlib import Path

from tests.bench.figures import Figure
from tests.bench.page import spread
from tests.browser.pages import chromium, chromium_path, opened
from tests.browser.thumbs import Thumb
from tests.support import racing
from tests.support.handheld import REGULARS
from tests.support.phones import DOOR
from tests.support.served import Watcher, served, until

DELAY_S, A_SECOND, NAMES = 0.2, 10, REGULARS[:4]
# From each event of a kind until the first frame is drawn in which a tile has left its place.
_NOTE_DELAYS = """(kind) => {
  window[kind] = [];
  const places = () => [...document.querySelectorAll('.tiles > div')]
    .map((tile) => getComputedStyle(tile).transform).join();
  addEventListener(kind, ({ timeStamp }) => {
    const before = places();
    const look = () => places() === before ? requestAnimationFrame(look)
      : setTimeout(() => window[kind].push(performance.now() - timeStamp));
    requestAnimationFrame(look);
  }, true);
}"""
_EVENTS = {
    "pointerdown": "a touch to the leaning tile",
    "pointermove": "a swipe to the sliding tile",
}
# On the page's own clock, as one driver could not keep four thumbs at that pace.
_SLIDE = """([ways, ms]) => {
  const [puzzle, began] = [document.querySelector('.puzzle'), performance.now()];
  const keys = ['ArrowUp', 'ArrowRight', 'ArrowDown', 'ArrowLeft'];
  ways.forEach((way, at) => setTimeout(() => {
    puzzle.dispatchEvent(new KeyboardEvent('keydown', { key: keys[way], bubbles: true }));
    if (at < ways.length - 1) return;
    window.took = performance.now() - began;
    document.querySelector('#done').click();
  }, (at + 1) * ms));
}"""


async def _hold_back(reader, writer):
    loop = asyncio.get_running_loop()
    with contextlib.suppress(OSError):
        while data := await reader.read(1 << 16):
            loop.call_later(DELAY_S, writer.write, data)
    loop.call_later(DELAY_S, writer.close)


def _slow_relay(port):
    """Returns its own port."""
    ports = []

    async def relay(reader, writer):
        far_reader, far_writer = await asyncio.open_connection("127.0.0.1", port)
        await asyncio.gather(_hold_back(reader, far_writer), _hold_back(far_reader, writer))

    async def serve():
        server = await asyncio.start_server(relay, "127.0.0.1", 0)
        ports.append(server.sockets[0].getsockname()[1])
        await server.serve_forever()

    threading.Thread(target=asyncio.run, args=[serve()], daemon=True).start()
    return until(lambda: ports)[0]


def _seated(stack, browser, host):
    door = host.phones["door"]
    link = f"http://127.0.0.1:{_slow_relay(urllib.parse.urlsplit(door['home']).port)}/#key/{door['key']}"
    for name in NAMES:
        page = stack.enter_context(opened(browser, link, "phone", has_touch=True))
        page.tap(f".names >> text={name}")
        page.tap("#ready")
        yield Thumb(page)


def _delays(thumb, rng, count):
    for kind in _EVENTS:
        thumb.page.evaluate(_NOTE_DELAYS, kind)
    for way in racing.wander(thumb.tiles(), rng, count):
        thumb.slide(
            [way], rest_s=0.1
        )  # until the lean is over, so that it is not taken for the slide
        time.sleep(rng.uniform(0.1, 0.15))
    return {name: thumb.page.evaluate(kind) for kind, name in _EVENTS.items()}


def _lost(thumbs, rng, data, seconds):
    """The slides that the engine lacks, the cars with a wrong program, and the slowest thumb's pace."""
    time.sleep(1)
    before = racing.hosted_race(data)
    plans = [racing.wander(thumb.tiles(), rng, A_SECOND * seconds) for thumb in thumbs]
    for thumb, ways in zip(thumbs, plans, strict=True):
        thumb.page.evaluate(_SLIDE, [ways, 1000 / A_SECOND])
    time.sleep(seconds)
    until(lambda: not racing.hosted_race(data).waiting())
    after = racing.hosted_race(data)
    lost = sum(before.counts) + sum(map(len, plans)) - sum(after.counts)
    ends = map(racing.slid, before.controllers, plans)
    wrong = sum(list(tiles) != end for tiles, end in zip(after.controllers, ends, strict=True))
    return lost, wrong, 1000 * len(plans[0]) / max(each.page.evaluate("took") for each in thumbs)


def run(options):
    if not chromium_path():
        return
    rng, seconds = random.Random(1), 120 if options.full else 30
    with contextlib.ExitStack() as stack:
        data = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        host = Watcher(stack.enter_context(served("--data", data, *DOOR, cwd=data)))
        racing.start(host, NAMES, preview=True)
        thumbs = list(_seated(stack, stack.enter_context(chromium()), host))
        for thumb in thumbs:
            thumb.await_start()
        delays = _delays(thumbs[0], rng, 400)
        lost, wrong, pace = _lost(thumbs, rng, data, seconds)
    for name, times in delays.items():
        yield spread(name, times, 50)
    title = f"lost of {4 * A_SECOND * seconds} slides, four phones at {pace:.1f} a second"
    yield Figure(title, f"{lost}; {wrong} controllers wrong", "0", not (lost or wrong))
