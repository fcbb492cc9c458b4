"""`make soak`: the long forms of the checks that CI runs on a sample. About an hour."""

import sys
from concurrent.futures import ProcessPoolExecutor

from bidglass import _solving
from tests.cross_check import cross_check
from tests.handheld import simulated
from tests.monkey import monkey
from tests.pico import power_cuts, resuming
from tests.pico.soaking import soak_pico
from tests.stored_saves import GAMES


def simulator():
    for seed in range(1, 11):
        with simulated(seed=seed) as handheld:
            monkey(handheld, 10_000, seed)
    return "100,000 gestures: no exception, no dead end"


def pico():
    first, last = soak_pico(5000, 7)
    return f"5,000 gestures: no exception, no dead end; free heap {first} bytes, then {last}"


def cuts():
    done = []
    for name, count in (("update", 125), ("sync", 80), ("save", 70)):
        job = power_cuts.JOBS[name]()
        points = job.cuts(count, seed=1)
        for cut in points:
            job.survive(cut)
        done.append(f"{name} {len(points)} of {len(job.writes)} writes")
    return "all survived: " + ", ".join(done)


def saves():
    resuming.start_on_old_saves(GAMES)
    resuming.start_on_random_saves(150, seed=2)
    return f"{len(GAMES)} saves of the first release and 150 of random play: all resume"


def solver():
    prepare = _solving.compile_search if _solving.has_numba() else lambda solver: None
    tally = cross_check(range(4000), prepare, oracle_states=1500)
    return f"4,000 boards, no disagreement with the oracle: {dict(tally)}"


PARTS = {"pico": pico, "cuts": cuts, "saves": saves, "simulator": simulator, "solver": solver}

if __name__ == "__main__":
    with ProcessPoolExecutor(2) as pool:
        for name, job in [(name, pool.submit(PARTS[name])) for name in sys.argv[1:] or PARTS]:
            print(f"{name}: {job.result()}", flush=True)
