"""The race game: its bots, its controllers, its heap, and `race plan`."""

import os
import random
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bidglass._formats.race.track_file import TrackFile, write_track
from shared_rules.race.car import CAR_NAMES
from shared_rules.race.controller import TILES
from shared_rules.race.drivers import LEVELS
from shared_rules.race.track import BLOCKED, random_track
from shared_rules.rng import Rng
from tests.bench import racing
from tests.bench.figures import Figure
from tests.bench.timing import Stopwatch
from tests.firmware.race_keys import CLOCK, RACE
from tests.pico import probes
from tests.pico.installed import emulated, installed_flash
from tests.pico.rig import EmulatedPico
from tests.support.beginner import race_against

BOT_TIMES = """
import main, time
from handheld.app import buffer_size
buffer = bytearray(buffer_size())
import handheld.runtime.device, handheld.race.flows.show_turn, handheld.race.flows.run_race
from shared_rules.race import bot, drivers, match, track
from shared_rules.rng import Rng
for seed in range(%d):
    rng = Rng(seed)
    cars = tuple(drivers.Driver(rng.below(8), lane) for lane in range(4))
    race = match.Race({}, cars, seed, track.random_track(5 + seed %% 4, 100, rng))
    began = time.ticks_ms()
    best = bot.Bot(race, 0, 2, buffer)
    while not best.step():
        pass
    print("bot", time.ticks_diff(time.ticks_ms(), began))
"""
THERE_AND_BACK = "up long right long"


def slide_delays(count):
    """With the path preview on, and three bots planning meanwhile."""
    drivers = [4, [[-1, 0, 0], [2, 6, 3], [2, 4, 2], [2, 3, 4]]]
    rng = random.Random(1)
    with emulated(
        instrument=probes.FRAME_TIMES, drivers=drivers, race={"preview": True}
    ) as handheld:
        handheld.play(RACE + CLOCK)
        watch = Stopwatch(handheld.chip)
        for _ in range(count):
            watch.press(rng.choice(("up", "down", "left", "right")))
        return [answer.ms for answer in watch.answers if not answer.met_a_save]


def heap_change(switches):
    """The median of the last ten readings against that of the first ten.

    A single one can be a block or two off: the collector keeps whatever a stale word points at.
    """
    with emulated(instrument=probes.HEAP_AT_HOME) as handheld:
        handheld.play(f"{THERE_AND_BACK} " * (switches // 2))
        heaps = [
            free for (free,) in probes.reported(handheld.chip.serial_output, "home")[-switches:]
        ]
    return statistics.median_high(heaps[-10:]) - statistics.median_high(heaps[:10])


def plan_seconds(seed):
    rng = Rng(seed)
    track, tiles = random_track(5 + seed % 4, 60, rng), list(TILES)
    rng.shuffle(tiles)
    lane = next(lane for lane in range(5) if track.at(lane, 9) != BLOCKED)
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "bench.track"
        path.write_text(write_track(TrackFile("Bench", track)))
        options = [
            "--at",
            f"{lane + 1},9",
            "--shields",
            str(seed % 4),
            "--car",
            CAR_NAMES[seed % 8],
        ]
        command = [
            sys.executable,
            "-m",
            "bidglass",
            "race",
            "plan",
            path,
            *options,
            "--controller=" + " ".join(tiles),
        ]
        began = sum(os.times()[2:4])  # its CPU time: another section may share the core
        subprocess.run(command, check=True, capture_output=True)
        return sum(os.times()[2:4]) - began


def levels():
    """Against the modelled beginner."""
    before = 100
    for name, level in zip(("gentle", "easy", "medium", "hard"), LEVELS, strict=True):
        races = [race_against(level, seed) for seed in range(1000, 1200)]  # not those of the tuning
        share = sum(race.places[0] == 0 for race in races) / 2
        pace = sum(race.total_effort[1] for race in races) / sum(race.round for race in races)
        target, met = {
            "gentle": ("65 to 85%", 65 <= share <= 85),
            "hard": ("at most 10%", share <= min(10, before)),
        }.get(name, ("less than above", share < before))
        title = f"a beginner beats the {name} bot ({pace / 1000:.0f} s a round), 200 races"
        yield Figure(title, f"{share:.1f}%", target, met)
        before = share


def run(options):
    count = 40 if options.full else 6
    with EmulatedPico(installed_flash()) as pico:
        pico.soft_reset()
        times = [
            int(line.split()[1]) for line in pico.execute(BOT_TIMES % count, 300_000).splitlines()
        ]
    yield Figure(
        f"the best bot's program and slides, slowest of {count}",
        f"{max(times)} ms",
        "at most 2000 ms",
        max(times) <= 2000,
    )

    times = slide_delays(150 if options.full else 40)
    yield Figure(
        f"slide to pixels, slowest of {len(times)}",
        f"{max(times):.0f} ms",
        "at most 50 ms",
        max(times) <= 50,
    )

    change = heap_change(50)
    yield Figure(
        "free heap after switching games 50 times", f"{change:+d} bytes", "as it was", change >= 0
    )

    yield from levels()

    slowest = max(plan_seconds(seed) for seed in range(count))
    yield Figure(
        f"race plan, whole command, slowest of {count}",
        f"{slowest:.2f} s",
        "at most 2 s",
        slowest <= 2,
    )
    yield from racing.run(options)
