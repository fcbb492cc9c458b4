"""The hardest positions on the laptop, compiled by Numba. Only in the full benchmark."""

import time

from bidglass import _solving
from tests.bench.figures import Figure
from tests.bench.solver import cases_in
from tests.reference import DATA


def run(options):
    if not (options.full and DATA.is_dir() and _solving.has_numba()):
        return
    cases, seconds = cases_in(DATA / "hard.jsonl"), []
    for textbook in (False, True):
        laptop = _solving.LaptopSolver(textbook)
        laptop.compile()
        answers, times = [], []
        for position, _ in cases:
            began = time.process_time()  # the other section may be using the same cores
            answers.append(_solving.solve(laptop, position))
            times.append(time.process_time() - began)
        right = sum(
            len(answer.route) == optimum
            for answer, (_, optimum) in zip(answers, cases, strict=True)
        )
        label = "hard" + (", textbook bound" if textbook else "")
        seconds.append(sum(times))
        yield Figure(
            f"{label}: proven and right", f"{right} of {len(cases)}", "all", right == len(cases)
        )
        yield Figure(
            f"{label}: total, slowest",
            f"{seconds[-1]:.1f} s, {max(times):.1f} s",
        )
    speed_up = seconds[1] / seconds[0]
    yield Figure(
        "faster than the textbook bound",
        f"{speed_up:.1f} times",
        "at least 3",
        speed_up >= 3,
    )
