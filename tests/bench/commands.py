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
from tests.support.boards import CORNER
from tests.tools import first_release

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


def _cpu_seconds(folder, arguments, root=None):
    def used():
        return sum(resource.getrusage(resource.RUSAGE_CHILDREN)[:2])

    # With bytecode cached, as pip leaves it; the first run writes it.
    caching = {"PYTHONDONTWRITEBYTECODE": "", "PYTHONPYCACHEPREFIX": f"{folder}/cache"}
    if root:
        caching["PYTHONPATH"] = os.pathsep.join(str(root / at) for at in ("", "host", "firmware"))
    words, before = [sys.executable, "-m", "bidglass", *arguments], used()
    subprocess.run(words, cwd=folder, env=os.environ | caching, capture_output=True, check=True)
    return used() - before


def run(options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "b.board").write_text(CORNER)
        runs = {name: (arguments,) for name, arguments in COMMANDS.items()}
        runs["the first release's solve"] = (COMMANDS["solve"], first_release.folder())
        # In turns, so that a machine's slow moments fall on all alike.
        rounds = [[_cpu_seconds(folder, *each) for each in runs.values()] for _ in range(10)]
    for name, times in zip(runs, zip(*rounds[1:], strict=True), strict=True):
        seconds = statistics.median(times)
        target = ("at most 0.3 s", seconds <= 0.3) if name in COMMANDS else ()
        yield Figure(f"{name}: CPU time", f"{seconds:.2f} s", *target)
