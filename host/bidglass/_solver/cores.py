"""Work on all cores. Threads will do, as the compiled solver runs outside Python's lock."""

import os
import sys
import threading
from collections import deque
from collections.abc import Callable, Generator, Iterable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor, wait
from functools import cache, partial
from itertools import chain, islice
from typing import TypeVar

from bidglass._solver.laptop import LaptopSolver

Item = TypeVar("Item")
Result = TypeVar("Result")

_CTRL_C_WITHIN_S = 0.2  # Windows notices none during a wait
_FROM_THE_END = 100  # items; with more, the answers to a long file would lag behind the work


def core_count() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _once(task: Callable[[], Result]) -> Callable[[], Result]:
    """Lets two threads call this task. The second waits, and gets the first one's result."""
    lock, remembered = threading.Lock(), cache(task)

    def shared() -> Result:
        with lock:
            return remembered()

    return shared


def on_all_cores(
    job: Callable[[LaptopSolver, Item], Result],
    items: Iterable[Item],
    jobs: int | None = None,
    ahead: int | None = None,
) -> Generator[Result, None, None]:
    """The results, in the items' order. Closing this stops all that is still at work.

    With `ahead`, each core works up to so many items in advance. Without it, one core begins at the
    end: packs run from easy to hard, and a long search that starts last leaves the other cores idle.
    """
    if sys.platform == "emscripten":  # a browser's Python has no threads
        solver = LaptopSolver()
        yield from (job(solver, item) for item in items)
        return
    cores, is_stopped, own = (
        min(jobs or core_count(), core_count()),
        threading.Event(),
        threading.local(),
    )

    def run(item: Item) -> Result:
        if not hasattr(own, "solver"):
            own.solver = LaptopSolver(is_stopped)
        return job(own.solver, item)

    pool = ThreadPoolExecutor(cores)
    tasks: Iterable[Callable[[], Result]] = (partial(run, item) for item in items)
    try:
        if cores > 1 and not ahead:
            tasks = list(tasks)
            last = tasks[-_FROM_THE_END:] = list(map(_once, tasks[-_FROM_THE_END:]))
            pool.submit(lambda: [task() for task in reversed(last)])
        started = map(pool.submit, tasks)
        pending: deque[Future[Result]] = deque(islice(started, ahead and ahead * cores))
        while pending:
            if wait([pending[0]], _CTRL_C_WITHIN_S).done:
                pending.extend(islice(started, 1))
                yield pending.popleft().result()
    finally:
        is_stopped.set()
        pool.shutdown(cancel_futures=True)


def in_slices(
    job: Callable[[LaptopSolver, Item], Iterator[Result]], items: Iterable[Item]
) -> Iterator[Result]:
    """All that the jobs yield, in order.

    With no threads, each item comes as it is made, so that the caller can pause.
    """
    collect = iter if sys.platform == "emscripten" else list
    return chain.from_iterable(on_all_cores(lambda *both: collect(job(*both)), items))
