"""The referee on the emulated Pico: its glass, its answers, its start, its heap and its flash."""

import random
import statistics
from collections import Counter

from bidglass._formats.library import Item
from handheld import sounds
from handheld.gestures import DEBOUNCE_MS
from handheld.library import BOARDS
from shared_rules.robots.packed import pack_position
from tests import scripts
from tests.bench.figures import Figure, percentile
from tests.bench.timing import Stopwatch
from tests.generated import hard_position
from tests.handheld import rules
from tests.pico import probes
from tests.pico.installed import emulated

HARD_BOARD = [Item(BOARDS, "Hard", pack_position(hard_position()))]
ONTO_HARD_BOARD = "up down down click click click click"
ERASES_A_BLOCK = 100_000
# The most that is ever loaded at once: eight players, the computer, a difficulty, five robots.
CROWDED = {
    "people": [["Abcdefg", 4]] * 7,
    "computer": 3,
    "rules": rules(silver=True, fewest=3, most=6, ricochet=True),
}
CROWDED_MENUS = (
    "up down click click click wait:6 click right click click click down down click long long "
    "click click down click click long long long "
)
CROWDED_ROUND = "up click down click " * 25 + (
    "wait:25 click right up left down right click click down click wait:9 click wait:9 click click up wait:3"
)


def glass_length(start_ms):
    with emulated(start_ms=start_ms, items=HARD_BOARD) as handheld:
        handheld.play(ONTO_HARD_BOARD)
        flicked_at = handheld.chip.now_ms + DEBOUNCE_MS
        handheld.play("left click wait:62")
        (ended_at,) = handheld.heard(sounds.TIME_UP)
        handheld.play("click click click click click")
        handheld.expect("at least")  # so the solver has been running throughout
        return (ended_at - flicked_at) / 1000


def busy_round_keys(rng):
    """Bids, a look at the board, pushes and undos: all before the solver can have finished."""
    bids = " ".join(
        f"{seat} up*{n + rng.randrange(3) * 4} click"
        for n, seat in enumerate(("left", "up", "right"))
    )
    pushes = " ".join(
        rng.choice(("up", "down", "left", "right", "click up", "click left")) for _ in range(6)
    )
    return f"{bids} long click down click down click right {pushes} click click click long long"


def delays(full):
    rng, steps = random.Random(2), scripts.full_match()
    with emulated(instrument=probes.FRAME_TIMES, **scripts.MATCH_SETTINGS) as handheld:
        watch = Stopwatch(handheld.chip)
        handheld.chip.record_flash_writes()
        scripts.replay(steps if full else steps[: len(steps) // 3], watch)
        erases = Counter(offset for offset, data in handheld.chip.flash_writes if len(data) == 4096)
    for _ in range(8 if full else 1):
        with emulated(instrument=probes.FRAME_TIMES, items=HARD_BOARD) as handheld:
            handheld.play(ONTO_HARD_BOARD)
            busy = Stopwatch(handheld.chip)
            busy.play(busy_round_keys(rng))
            watch.delays += busy.delays
    return watch.delays, erases


def lowest_heap(keys, **settings):
    with emulated(instrument=probes.AFTER_EVERYTHING + probes.LOWEST_HEAP, **settings) as handheld:
        scripts.replay(keys, handheld)
        return min(probes.reported(handheld.chip.serial_output, "lowest"))[0]


def run(options):
    with emulated() as handheld:
        handheld.chip.power_cycle()
        handheld.expect("Referee", "hold it", within_ms=5000)
        seconds = handheld.chip.now_ms / 1000
        handheld.pause(200)
        handheld.hold("up")
        handheld.expect("Printed board", within_ms=5000)
        loading = handheld.chip.now_ms / 1000 - seconds - 0.2
    yield Figure("power-on to menu", f"{seconds:.2f} s", "at most 1.5 s", seconds <= 1.5)

    yield Figure("loading the referee, behind 'One moment'", f"{loading:.2f} s")

    for label, start_ms in (("", 0), (", across the tick wrap", 2**30 - 30_000))[
        not options.full :
    ]:
        seconds = glass_length(start_ms)
        yield Figure(
            f"the glass, solver running{label}",
            f"{seconds:.3f} s",
            "60.0 +- 0.1 s",
            abs(seconds - 60) <= 0.1,
        )

    measured, erases = delays(options.full)
    for label, some in (
        ("all", measured),
        ("solver running", [delay for delay in measured if delay[1]]),
    ):
        times = [delay[0] for delay in some]
        text = f"{statistics.median(times):.0f}, {percentile(times, 99):.0f}, {max(times):.0f} ms"
        name = f"gesture to pixels, {label} ({len(times)}): median, p99, most"
        yield Figure(name, text, "p99 at most 50 ms", percentile(times, 99) <= 50)
    if options.full:
        yield Figure(
            "erases in a match to 10: all, the most worn block",
            f"{erases.total()}, {max(erases.values())}",
        )
        yield Figure(
            "such matches until that block has 100,000 erases",
            f"{ERASES_A_BLOCK // max(erases.values()):,}",
        )

    lows = [lowest_heap([CROWDED_MENUS + (CROWDED_ROUND if options.full else "")], **CROWDED)]
    if options.full:
        lows.append(lowest_heap(scripts.full_match(), **scripts.MATCH_SETTINGS))
        lows.append(
            lowest_heap(["down click down click wait:8 click click click click up left long*3"])
        )
        lows.append(lowest_heap(scripts.full_race(), **scripts.RACE_SETTINGS))
    yield Figure(
        "free heap at the worst moment",
        f"{min(lows) / 1024:.1f} KB",
        "at least 20 KB",
        min(lows) >= 20 * 1024,
    )
