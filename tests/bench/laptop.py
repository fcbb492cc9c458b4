"""The solver under Numba, beside the first release's. Only in the full benchmark."""

import statistics
from pathlib import Path

from bidglass import _solving
from tests.bench.figures import Figure
from tests.bench.solver import cases_in
from tests.support.reference import DATA
from tests.tools import first_release


def run(options):
    if not (options.full and DATA.is_dir() and _solving.has_numba()):
        return
    for name in ("hard", "any_cell_1000", "positions"):
        cases = cases_in(DATA / f"{name}.jsonl")
        given = [(position, False) for position, _ in cases]
        ours = first_release.solve_on_laptop(given, root=Path(__file__).parents[2])
        theirs = first_release.solve_on_laptop(given)
        right = sum(
            length == optimum for (length, _), (_, optimum) in zip(ours, cases, strict=True)
        )
        yield Figure(
            f"{name}: proven and right", f"{right} of {len(cases)}", "all", right == len(cases)
        )
        our_times, their_times = ([seconds for _, seconds in results] for results in (ours, theirs))
        if name == "positions":
            ms, their_ms = (1000 * statistics.median(times) for times in (our_times, their_times))
            measured = f"{ms:.2f} against {their_ms:.2f} ms"
            yield Figure(
                f"{name}: median, and the first release's", measured, "at most 1 ms", ms <= 1
            )
            continue
        gain = sum(their_times) / sum(our_times)
        measured = f"{sum(our_times):.1f} against {sum(their_times):.1f} s"
        yield Figure(
            f"{name}: total, and the first release's", measured, "1.5 times faster", gain >= 1.5
        )
        yield Figure(f"{name}: slowest", f"{max(our_times):.1f} against {max(their_times):.1f} s")
