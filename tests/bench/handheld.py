"""The referee on the emulated Pico: its glass, its answers, its start and its flash."""

import random
import statistics
from collections import Counter

from handheld.ui.gestures import DEBOUNCE_MS
from shared_rules import sounds
from shared_rules.stored import framing, paths
from shared_rules.stored.logs import RESULTS, ROUNDS
from tests.bench.figures import Figure, percentile
from tests.bench.timing import Stopwatch
from tests.pico import probes
from tests.pico.installed import emulated
from tests.support import scripts
from tests.support.generated import HARD_BOARD, ONTO_HARD_BOARD
from tests.support.histories import fill_with_a_club

ERASES_A_BLOCK = 100_000
_STANDINGS = "the standings, of a full history"


def time_the_start(handheld, label):
    """Of one that has just been switched on."""
    handheld.expect("Referee", "hold it", within_ms=5000)
    seconds = handheld.chip.now_ms / 1000
    return Figure(label, f"{seconds:.2f} s", "at most 1.5 s", seconds <= 1.5)


def time_the_glass(handheld, label):
    """On HARD_BOARD, from the home menu."""
    handheld.play(ONTO_HARD_BOARD)
    flicked_at = handheld.chip.now_ms + DEBOUNCE_MS
    handheld.play("left click wait:62")
    (ended_at,) = handheld.heard(sounds.TIME_UP)
    handheld.play("click click click click click")
    handheld.expect("at least")  # so the solver has been running throughout
    seconds = (ended_at - flicked_at) / 1000
    return Figure(label, f"{seconds:.3f} s", "60.0 +- 0.1 s", abs(seconds - 60) <= 0.1)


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


def _with_full_history(handheld):
    fill_with_a_club(handheld.chip)
    handheld.chip.write_file(f"{paths.DATA}/fetched.0", framing.encode({ROUNDS: 9, RESULTS: 9}, 0))
    handheld.play("power")
    handheld.await_boot()


def delays():
    """It never takes a sample, as the p99 of a hundred gestures would be the slowest one."""
    rng, steps = random.Random(2), scripts.full_match()
    with emulated(instrument=probes.FRAME_TIMES, **scripts.MATCH_SETTINGS) as handheld:
        _with_full_history(handheld)
        watch = Stopwatch(handheld.chip)
        handheld.chip.record_flash_writes()
        scripts.replay(steps, watch)
        erases = Counter(offset for offset, data in handheld.chip.flash_writes if len(data) == 4096)
    for number in range(8):
        with emulated(instrument=probes.FRAME_TIMES, items=HARD_BOARD) as handheld:
            handheld.play(ONTO_HARD_BOARD)
            busy = Stopwatch(handheld.chip, 1 + number)  # or each round has the same moments
            busy.play(busy_round_keys(rng))
            watch.answers += busy.answers
    return watch.answers, erases


def loads():
    """How long each of these keeps its player waiting, in seconds."""
    with emulated() as handheld:
        chip = handheld.chip
        _with_full_history(handheld)
        chip.power_cycle()
        yield time_the_start(handheld, "power-on to menu")
        for name, keys, gesture, text in (
            (_STANDINGS, "wait:0.2 down", "right", "Season 1"),
            ("the last result, of that", "long", "left", "Rounds:"),
            ("loading a quick game", "long long", "left", "Flick to bid"),
            ("loading the referee's set-up", "click click up click", "up", "Printed board"),
            ("from there into the match", "down click click", "click", "Round 1"),
            ("opening the match's menu", "wait:1 click", "click", "Scores"),
            ("from there to the home menu", "up", "click", "Bidglass"),
        ):
            handheld.play(keys)
            handheld.hold(gesture)
            chip.run(60)
            handheld.hold(None)
            began = chip.now_ms
            handheld.expect(text, within_ms=5000)
            seconds = (chip.now_ms - began) / 1000
            target = ("at most 1 s", seconds <= 1) if name == _STANDINGS else ()
            yield Figure(f"{name}, behind 'One moment'", f"{seconds:.2f} s", *target)


def run(options):
    yield from loads()

    for label, start_ms in (("", 0), (", across the tick wrap", 2**30 - 30_000))[
        not options.full :
    ]:
        with emulated(start_ms=start_ms, items=HARD_BOARD) as handheld:
            yield time_the_glass(handheld, f"the glass, solver running{label}")

    answers, erases = delays()
    lost = sum(answer.ms is None for answer in answers)
    yield Figure(f"gestures lost, of {len(answers)}", str(lost), "0", not lost)
    answers = [answer for answer in answers if answer.ms is not None]
    calm = [answer for answer in answers if not answer.met_a_save]
    for label, some in (("all", calm), ("solver running", [a for a in calm if a.while_solving])):
        times = [answer.ms for answer in some]
        text = f"{statistics.median(times):.0f}, {percentile(times, 99):.0f}, {max(times):.0f} ms"
        name = f"gesture to pixels, {label} ({len(times)}): median, p99, most"
        yield Figure(name, text, "p99 at most 50 ms", percentile(times, 99) <= 50)
    if met := [answer.ms for answer in answers if answer.met_a_save]:
        name = f"the slowest of {len(met)} more that met a save"
        yield Figure(name, f"{max(met):.0f} ms", "at most 150 ms", max(met) <= 150)
    most_worn = max(erases.values())
    yield Figure(
        "erases in a match to 10: all, the most worn block", f"{erases.total()}, {most_worn}"
    )
    yield Figure(
        "such matches until that block has 100,000 erases", f"{ERASES_A_BLOCK // most_worn:,}"
    )
