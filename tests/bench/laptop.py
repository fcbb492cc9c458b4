"""The solver under Numba, in CPU time. Only in the full benchmark."""

import statistics
import time

from bidglass import _solving
from tests.bench.figures import Figure
from tests.bench.solver import cases_in
from tests.support.reference import DATA


def run(options):
    if not (options.full and DATA.is_dir() and _solving.has_numba()):
        return
    laptop = _solving.LaptopSolver()
    laptop.compile()
    for name in ("hard", "any_cell_1000", "positions"):
        cases, times, right = cases_in(DATA / f"{name}.jsonl"), [], 0
        for position, optimum in cases:
            began = time.process_time()
            answer = _solving.solve(laptop, position)
            times.append(time.process_time() - began)
            right += answer.proven and len(answer.route) == optimum
        yield Figure(
            f"{name}: proven and right", f"{right} of {len(cases)}", "all", right == len(cases)
        )
        if name == "positions":
            ms = 1000 * statistics.median(times)
            yield Figure(f"{name}: median", f"{ms:.2f} ms", "at most 1 ms", ms <= 1)
        else:
            yield Figure(f"{name}: total; slowest", f"{sum(times):.1f} s; {max(times):.1f} s")
