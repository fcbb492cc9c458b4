"""The standings of a long record, as a command and as a request."""

import statistics
import tempfile
import time
from pathlib import Path

from bidglass._club.record import OLD_FILE_NAME
from tests.bench.costs import cached_cost_of
from tests.bench.figures import Figure
from tests.support.big_record import write_history
from tests.support.served import served

_MATCHES = 2000


def _command(folder):
    """Its CPU time and its peak of memory in MB, with the bytecode cached."""
    cost = cached_cost_of(folder, "history", "--copy", folder / "club.sqlite")
    return cost.cpu_seconds, cost.megabytes


def _request(server, path):
    times = []
    for _ in range(9):
        began = time.perf_counter()
        server.get(f"club/simulator/{path}")
        times.append(time.perf_counter() - began)
    return statistics.median(times)


def _figures(folder, scale):
    name = f"{_MATCHES * scale:,} matches of 20 rounds"
    write_history(folder / OLD_FILE_NAME, _MATCHES * scale)
    with served("--sim", "--data", folder) as server:
        began = time.perf_counter()
        server.connect("/api/club/simulator/people").read()
        yield Figure(f"{name}: the takeover, once", f"{time.perf_counter() - began:.1f} s")
        seconds, most = _request(server, "season/0"), 0.1 * scale
        yield Figure(
            f"{name}: standings as a request",
            f"{seconds:.3f} s",
            f"at most {most:g} s",
            seconds <= most,
        )
        yield Figure(f"{name}: a person's page", f"{_request(server, 'person/1'):.3f} s")
    runs = [_command(folder) for _ in range(8)][1:]
    seconds, megabytes = map(statistics.median, zip(*runs, strict=True))
    for what, value, most, unit in (
        ("CPU time", seconds, 0.5 * scale, "s"),
        ("memory", megabytes, 100 * scale, "MB"),
    ):
        yield Figure(
            f"{name}: the command's {what}",
            f"{value:.3g} {unit}",
            f"at most {most:g} {unit}",
            value <= most,
        )


def run(options):
    for scale in (1, 10):
        with tempfile.TemporaryDirectory() as folder:
            yield from _figures(Path(folder), scale)
