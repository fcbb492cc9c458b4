"""The CPU time of commands that only read a file, from the interpreter's start to its end."""

import statistics
import tempfile
from pathlib import Path

from bidglass._formats.text import DATA
from tests.bench.costs import cached_cost_of
from tests.bench.figures import Figure
from tests.support.boards import CORNER

TRACK = DATA / "boards" / "grand-tour.track"
COMMANDS = {
    "solve --json": ("solve", "b.board", "--json"),
    "solve": ("solve", "b.board"),
    "check": ("check", "b.board", "--bid", "2", "red E S"),
    "boards check": ("boards", "check", "b.board"),
    "check, in German": ("check", "b.board", "--bid", "2", "rot rechts, rot runter"),
    "boards check, of a Windows-1250 roster": ("boards", "check", "club.players"),
    "boards show": ("boards", "show", "b.board"),
    "boards export --to json": ("boards", "export", "b.board", "--to", "json"),
    "race check": ("race", "check", TRACK),
    "race drive": ("race", "drive", TRACK, "--at", "1,0", "F2"),
}


def _cpu_seconds(folder, arguments):
    return cached_cost_of(folder, *arguments).cpu_seconds


def run(options):
    with tempfile.TemporaryDirectory() as folder:
        Path(folder, "b.board").write_text(CORNER)
        Path(folder, "club.players").write_bytes("Jméno\r\nJiří Dvořák\r\n".encode("cp1250"))
        # In turns, so that a machine's slow moments fall on all alike.
        rounds = [[_cpu_seconds(folder, each) for each in COMMANDS.values()] for _ in range(10)]
    for name, times in zip(COMMANDS, zip(*rounds[1:], strict=True), strict=True):
        seconds = statistics.median(times)
        yield Figure(f"{name}: CPU time", f"{seconds:.2f} s", "at most 0.5 s", seconds <= 0.5)
