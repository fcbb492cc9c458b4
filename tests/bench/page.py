"""`bidglass web`: how far the page is behind the handheld, and what watching costs the handheld.

The emulated Pico is slower than the wall clock, so each delay is the sum of two parts: on the
chip's clock until its answer is out, and on the wall clock from there to the browser's next frame.
"""

import gc
import os
import random
import statistics
import time
import tty
from concurrent.futures import ThreadPoolExecutor

from tests.bench.figures import Figure, percentile
from tests.bench.handheld import busy_round_keys
from tests.bench.timing import Stopwatch, answers_in, read_notes
from tests.browser.pages import chromium, chromium_path, opened
from tests.firmware import race_keys
from tests.pico import probes
from tests.pico.installed import emulated, installed_flash
from tests.pico.laptop import LAPTOPS, WATCHED, attached
from tests.support.generated import HARD_BOARD, ONTO_HARD_BOARD
from tests.support.served import Watcher, served, until

WATCHERS = 20
_LONGEST_PAUSE_S = 0.4
_REPLAYS = 3  # Of fewer than 100 delays, the p99 would be the slowest.
_A_TURN = (
    race_keys.CLOCK + "up left down right " + race_keys.DONE + "wait:4 click wait:1 click wait:9"
)
# A second line from the page hears what its own does. A task after a frame runs once that is drawn.
_NOTE_FRAMES = """() => { window.drawn = [];
  new WebSocket(`ws://${location.host}/api/live`).onmessage = ({ data }) =>
    data.startsWith('{"topic":"table"') &&
    requestAnimationFrame(() => setTimeout(() => drawn.push(Date.now() / 1000))); }"""


def _play(onto, keys, how):
    """Each gesture's answer; and each line that was sent, with its time and its delay."""
    with emulated(instrument=probes.WATCHED, items=HARD_BOARD) as handheld:
        chip = handheld.chip
        handheld.play(onto)
        watch = Stopwatch(chip)
        with attached(chip, how) as laptop:
            watch.play("wait:0.5 " + keys)
        notes = read_notes(chip)
        answers = answers_in(notes, chip, watch.made)
    delays = [note[1] for note in notes if note[0] == "report"]
    return answers, [(*line, delay) for line, delay in zip(laptop.lines, delays, strict=False)][1:]


def _on_the_laptop(sent):
    """Sends those lines again at their pace. Returns each one's delays, to the page and to the last watcher."""
    ours, theirs = os.openpty()
    tty.setraw(theirs)
    with (
        served("--port", os.ttyname(theirs)) as web,
        chromium() as browser,
        opened(browser, web.address, "tv") as page,
    ):
        page.evaluate(_NOTE_FRAMES)
        page.wait_for_function(
            "() => drawn"
        )  # its first use loads Playwright's own script into the page
        watchers = [Watcher(web) for _ in range(WATCHERS)]
        gc.freeze()  # The watchers share this process, and a full collection would stall them all.
        page.wait_for_timeout(500)
        for (ms, line, _), (next_ms, *_) in zip(sent, sent[1:] + sent[-1:], strict=True):
            counts = page.evaluate("drawn.length"), len(watchers[0].events)
            began, began_at = time.monotonic(), time.time()
            os.write(ours, line)
            until(lambda n=counts[1]: all(len(each.events) > n for each in watchers))
            page.wait_for_function("n => drawn.length > n", arg=counts[0], polling=50)
            to_page = page.evaluate("n => drawn[n]", counts[0]) - began_at
            yield 1000 * to_page, 1000 * (max(w.events[counts[1]][0] for w in watchers) - began)
            pause = min((next_ms - ms) / 1000, _LONGEST_PAUSE_S)
            time.sleep(max(began + pause - time.monotonic(), 0))
    os.close(ours)
    os.close(theirs)


def spread(name, times, most):
    text = f"{statistics.median(times):.0f}, {percentile(times, 99):.0f}, {max(times):.0f} ms"
    target = (f"p99 at most {most} ms", percentile(times, 99) <= most) if most else ()
    return Figure(f"{name} ({len(times)}): median, p99, most", text, *target)


def run(options):
    installed_flash()  # before the threads, as a build is not made for several
    rng, sent = random.Random(2), []
    rounds = [(ONTO_HARD_BOARD, busy_round_keys(rng)) for _ in range(6)]
    for how in LAPTOPS:
        answers = []
        with ThreadPoolExecutor(2) as pool:  # each waits for its own emulator
            jobs = [pool.submit(_play, *each, how) for each in rounds]
        for some, lines in (job.result() for job in jobs):
            answers += some
            sent += lines if how == WATCHED else []
        lost = sum(answer.ms is None for answer in answers)
        yield Figure(f"gestures lost, {how}", str(lost), "0", not lost)
        calm = [answer.ms for answer in answers if answer.ms and not answer.met_a_save]
        yield spread(f"gesture to pixels, {how}", calm, 50)
    sent += _play(race_keys.RACE, _A_TURN, WATCHED)[1]
    sent = [each for each in sent if each[2] is not None]  # the others are signs of life
    on_chip = [delay + 1 for *_, delay in sent]  # for the last packet
    yield spread("the screen to the last byte on USB", on_chip, None)
    if chromium_path():
        on_laptop = [each for _ in range(_REPLAYS) for each in _on_the_laptop(sent)]
        for at, name in enumerate(("the page", f"the last of {WATCHERS} watchers")):
            parts = zip(on_chip * _REPLAYS, on_laptop, strict=True)
            delays = [first + then[at] for first, then in parts]
            yield spread(f"the screen to {name}", delays, 150)
