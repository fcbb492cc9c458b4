"""The CPU time of commands that only read a file, from the interpreter's start to its end."""

import os
import resource
import statistics
import subprocess
import sys
import tempfile
from pathlib import Path

from bidglass._formats.text import DATA
from tests.bench.figures import Figure
from tests.boards import CORNER

TRACK = DATA / "boards" / "grand-tour.track"
COMMANDS = {
    "solve --json": ("solve", "b.board", "--json"),
    "solve": ("solve", "b.board"),
    "check": ("check", "b.board", "--bid", "2", "red E S"),
    "boards check": ("boards", "check", "b.board"),
    "boards show": ("boards", "show", "b.board"),
    "boards export --to json": ("boards", "export", "b.board", "--to", "json"),
    "race check": ("race", "check", TRACK),
    "race drive": ("race", "drive", TRACK, "--at", "1,0", "F2"),
}


def _cpu_seconds(arguments, folder):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    # With bytecode cached, as pip leaves it; the first run writes it.
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/cache"}
    words, before = [sys.executable, "-m", "bidglass", *arguments], used()
    subprocess.run(words, cwd=folder, env=os.environ | caching, capture_output=True, check=True)
    return used() - before


def run(options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "b.board").write_text(CORNER)
        for name, arguments in COMMANDS.items():
            seconds = statistics.median([_cpu_seconds(arguments, folder) for _ in range(10)][1:])
            yield Figure(f"{name}: CPU time", f"{seconds:.2f} s", "at most 0.3 s", seconds <= 0.3)
