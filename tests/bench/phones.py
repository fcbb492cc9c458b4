"""Phones: from a tap to all players and watchers, and bursts of bids through the handheld.

The emulated Pico is slower than the wall clock. So a delay through it is a sum: on the chip's clock
from an order's first byte to its answer's last, and on the wall clock around a stand-in on a
pseudo-terminal that answers at once.
"""

import asyncio
import contextlib
import json
import os
import random
import statistics
import tempfile
import threading
import time
import tty
from pathlib import Path

from websockets.asyncio.client import connect

from shared_rules.robots import events
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import Match
from shared_rules.robots.players import Player
from shared_rules.robots.presets import ANY_CELL
from shared_rules.seats import usual_seats
from shared_rules.stored import orders, usb
from tests.bench.figures import Figure
from tests.bench.page import spread
from tests.browser.pages import chromium, chromium_path, opened
from tests.pico.installed import emulated, linked
from tests.pico.laptop import Laptop
from tests.support import hosting
from tests.support.generated import HARD_BOARD, ONTO_HARD_BOARD, hard_position
from tests.support.handheld import REGULARS, rules
from tests.support.phones import DOOR, Visitor, phone
from tests.support.served import Watcher, served, until

NAMES, WATCHERS, CROWD = REGULARS[:8], 20, 200
_PLAYERS = tuple(map(Player, NAMES, usual_seats(8)))
_RULES = rules(equal_bids=True, glass=3600, targets=ANY_CELL)
_SETTINGS = {
    "people": [[each.name, each.seat] for each in _PLAYERS],
    "rules": _RULES,
    "items": HARD_BOARD,
}
# A task after a frame runs once that is drawn.
_NOTE_FRAMES = """window.drawn = []; window.WebSocket = class extends WebSocket {
  constructor(...all) { super(...all); this.addEventListener('message', ({ data }) =>
    data.startsWith('{"topic":"table"') &&
    requestAnimationFrame(() => setTimeout(() => drawn.push(Date.now() / 1000)))); } };"""


class _Crowd(threading.Thread):
    """Plain clients in one thread. `arrivals` has the times at which each got a state of the table."""

    def __init__(self, visitor, count):
        super().__init__(daemon=True)
        self._visitor, self.arrivals = visitor, [[] for _ in range(count)]
        self.start()
        until(lambda: all(self.arrivals))

    async def _listen(self, arrivals):
        address, cookies = (
            f"ws://{self._visitor.host}:{self._visitor.port}/api/live",
            self._visitor.cookies,
        )
        with contextlib.suppress(Exception):
            async with connect(address, proxy=None, additional_headers={"Cookie": cookies}) as line:
                async for message in line:
                    if message.startswith('{"topic":"table"'):
                        arrivals.append(time.time())

    def run(self):
        async def listen():
            await asyncio.gather(*map(self._listen, self.arrivals))

        asyncio.run(listen())


def _taps(host, browser, watchers, count):
    """Seven plain players bid in turn. Yields the milliseconds until the last of all has each bid."""
    door, rng = host.phones["door"], random.Random(1)
    players = [phone(host, name) for name in NAMES[:-1]]
    (visitor := Visitor(host.site, door)).enter(door["key"])
    crowd = _Crowd(visitor, watchers)
    with opened(browser, f"{door['home']}#key/{door['key']}", "phone", has_touch=True) as page:
        page.add_init_script(_NOTE_FRAMES)
        page.reload()
        page.tap(f".names >> text={NAMES[-1]}")
        page.wait_for_selector(".keypad")
        for tap in range(count):
            page.wait_for_timeout(rng.uniform(100, 250))
            player, number = tap % len(players), 2 + tap // len(players) % 18
            began, began_at = time.monotonic(), time.time()
            assert players[player].tap("bid", player=player, number=number) == 0
            page.wait_for_timeout(120 + watchers)  # asking sooner would take the page's own time
            until(lambda at=began_at: all(each[-1] > at for each in crowd.arrivals))
            page.wait_for_function("at => drawn.some((each) => each > at)", arg=began_at)
            times = [*crowd.arrivals, page.evaluate("drawn")]
            delays = [next(at for at in each if at > began_at) - began_at for each in times]
            for each in players:
                delays.append(
                    next(at for at, topic, _ in each.events if at > began and topic == "table")
                    - began
                )
            yield 1000 * max(delays)


def _with_the_laptop(browser, watchers, count):
    with (
        tempfile.TemporaryDirectory() as folder,
        served("--data", folder, *DOOR, cwd=folder) as web,
    ):
        hosting.start(host := Watcher(web), NAMES, **_RULES)
        return list(_taps(host, browser, watchers, count))


def _stand_in(port):
    """A handheld that takes no time. It tells of nothing but orders, and only now and then that it lives."""
    start, done, unread = hard_position(), [0, 0], b""
    engine = MatchEngine(
        "referee", Match(_RULES, _PLAYERS, 1, start.board, start.robots), 0, lambda: [1, 1]
    )
    engine.follow(0)
    engine.tick(0)
    with contextlib.suppress(OSError):
        while received := os.read(port, 4096):
            *lines, unread = (unread + received).split(b"\n")
            for line in lines:
                serial, actor, _, _, event = orders.order_in(line.partition(b"#")[2])
                done = [serial, engine.submit(actor, event, 0)]
            if lines or usb.ASK_NOW in received:
                answer = usb.answer("referee", engine.game, engine.game.document(0, 0), 0, done)
                os.write(port, json.dumps(answer).encode() + b"\n")


def _around_the_handheld(browser, count):
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    threading.Thread(target=_stand_in, args=[ours], daemon=True).start()
    with (
        tempfile.TemporaryDirectory() as folder,
        served("--data", Path(folder), "--port", os.ttyname(theirs), *DOOR, cwd=folder) as web,
    ):
        (host := Watcher(web)).sees(phase="bidding")
        return list(_taps(host, browser, WATCHERS, count))


@contextlib.contextmanager
def _on_the_chip():
    """In a round whose target keeps the solver busy. The first order has loaded its code."""
    with emulated(**_SETTINGS) as handheld:
        handheld.play(ONTO_HARD_BOARD + " wait:3")
        laptop = Laptop(handheld.chip, 1)
        handheld.chip.run(500)
        began = laptop.ms
        _await(handheld.chip, laptop.order(0, events.BID, 0, 99))
        yield handheld, laptop, laptop.ms - began
        laptop.detach()


def _await(chip, refusal):
    while not refusal.done():
        chip.run(1)
    return refusal.result()


def _chips_delays(count):
    rng, delays = random.Random(2), []
    with _on_the_chip() as (handheld, laptop, first):
        for tap in range(count):
            handheld.chip.run(rng.uniform(0, 900))
            began = laptop.ms
            assert (
                _await(handheld.chip, laptop.order(tap % 8, events.BID, tap % 8, 2 + tap // 8)) == 0
            )
            delays.append(laptop.ms - began)
    return first, delays


def _bursts(count):
    """All bid one number, so the order of the bids is that in which they were taken."""
    rng, faults, longest = random.Random(3), 0, 0
    with _on_the_chip() as (handheld, laptop, _):
        chip, erases = handheld.chip, len(handheld.chip.blind_ms)
        for number in range(1, count + 1):
            chip.run(rng.uniform(0, 400))
            players, began = rng.sample(range(8), 8), laptop.ms
            refusals = [laptop.order(player, events.BID, player, number) for player in players]
            faults += sum(bool(_await(chip, each)) for each in refusals)
            wanted, longest = [(each, number) for each in players], max(longest, laptop.ms - began)
            faults += list(laptop.reports[-1].game.bids) != wanted
        chip.run(3000)
        erases = len(chip.blind_ms) - erases
        laptop.detach()
        with linked(chip) as link:
            faults += (
                list(map(tuple, link.load_document("referee")[1]["steps"][0]["bids"])) != wanted
            )
    yield Figure(
        f"of {8 * count} bids in bursts, beside {erases} erases: faults",
        str(faults),
        "0",
        not faults,
    )
    yield Figure("the longest burst of eight, on the chip", f"{longest:.0f} ms")


def run(options):
    count = 300 if options.full else 110
    first, on_chip = _chips_delays(count)
    yield Figure("the first order after a start, on the chip", f"{first:.0f} ms")
    yield spread("an order to its answer, on the chip", on_chip, None)
    yield from _bursts(63)
    if not chromium_path():
        return
    with chromium() as browser:
        usual, crowded = (_with_the_laptop(browser, each, count) for each in (WATCHERS, CROWD))
        around = _around_the_handheld(browser, count)
    yield spread("a tap to all 28, laptop in charge", usual, 100)
    yield spread(
        "the same through the handheld", list(map(sum, zip(on_chip, around, strict=True))), 200
    )
    yield spread(f"a tap to all {8 + CROWD}, laptop in charge", crowded, None)
    growth, most = (
        statistics.median(crowded) / statistics.median(usual),
        (8 + CROWD) / (8 + WATCHERS),
    )
    yield Figure(
        "its median, against that for 28",
        f"{growth:.1f} times",
        f"at most {most:.1f}",
        growth <= most,
    )
