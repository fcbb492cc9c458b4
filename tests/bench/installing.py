"""A fresh install from a wheel and from a git URL, with no compiler to be found. It takes HEAD."""

import os
import shutil
import subprocess
import sys
import tempfile
import time
from pathlib import Path

from tests.bench.figures import Figure
from tests.bench.release import ROOT, our_timer
from tests.pico.cable import Cable
from tests.pico.installed import Emulated
from tests.pico.rig import EmulatedPico
from tests.support.generated import printed_position


def _measure(kind, requirement, folder):
    programs = folder / kind / "bin"
    subprocess.run([sys.executable, "-m", "venv", programs.parent], check=True)
    (programs / "git").symlink_to(shutil.which("git"))
    env = os.environ | {"PATH": str(programs), "XDG_CACHE_HOME": str(folder / f"{kind} cache")}

    def run(*words):
        return subprocess.run(
            words, env=env, cwd=folder, check=True, capture_output=True, text=True
        )

    run("pip", "install", requirement)
    began = time.monotonic()
    is_right = "5 moves, the shortest" in run("bidglass", "solve", "0765+41+2E21BD0F+1C").stdout
    seconds = time.monotonic() - began
    yield Figure(
        f"{kind}: the first solve", f"{seconds:.2f} s", "under 1 s", is_right and seconds < 1
    )

    positions = [printed_position(seed, any_cell=True) for seed in range(60)]
    with our_timer(programs / "python") as installed, our_timer() as ours:
        times = [(installed(each)[1], ours(each)[1]) for each in positions]
    ratio = sum(first for first, _ in times) / sum(second for _, second in times)
    yield Figure(
        f"{kind}: CPU time, as a share of the checkout's", f"{ratio:.2f}", "about 1", ratio < 1.25
    )

    with EmulatedPico() as pico:
        with Cable(pico) as cable:
            run("bidglass", "flash", "--port", cable.port)
        pico.run(3000)
        has_started = Emulated(pico).shows("Bidglass") or Emulated(pico).shows("Self-test")
    yield Figure(
        f"{kind}: it flashes, and the Pico starts",
        "yes" if has_started else "no",
        "yes",
        has_started,
    )


def run(options):
    url = f"git+{ROOT.as_uri()}"
    with tempfile.TemporaryDirectory() as name:
        words = [sys.executable, "-m", "pip", "wheel", "--no-deps", "-w", name, url]
        subprocess.run(words, check=True, capture_output=True)
        yield from _measure("wheel", next(Path(name).glob("*.whl")), Path(name))
        yield from _measure("git", url, Path(name))
