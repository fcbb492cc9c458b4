"""What standard error shows while positions are being solved."""

import sys
import time
from collections.abc import Iterator
from typing import TYPE_CHECKING, TypeVar

from bidglass import Answer
from bidglass._cli.shared import console
from bidglass._messages.terminal import printable, warn

if TYPE_CHECKING:
    from rich.progress import Progress

T = TypeVar("T")

_SHOWN_AFTER_S, _LOGGED_AFTER_MS = 0.5, 10_000


class SolveProgress:
    """A bar on a terminal, and otherwise a line for each length of a long search.

    `latest` has what is known of each position so far. `note` may be called from any thread.
    """

    def __init__(self, total: int) -> None:
        self.latest: dict[int, Answer] = {}
        self._total, self.printed, self._began = total, 0, time.monotonic()
        self._bar: Progress | None = None

    def __enter__(self) -> "SolveProgress":
        if sys.stderr.isatty():
            from rich.progress import BarColumn, MofNCompleteColumn, Progress, TextColumn

            columns = BarColumn(20), *[MofNCompleteColumn()] * (self._total > 1)
            self._bar = Progress(
                *columns,
                TextColumn("{task.description}", markup=False),
                console=console(stderr=True),
                transient=True,
                # Answers that go to a file must not show here.
                redirect_stdout=sys.stdout.isatty(),
            )
            self._task = self._bar.add_task("", total=self._total if self._total > 1 else None)
        return self

    def __exit__(self, *failure: object) -> None:
        if self._bar and self._bar.live.is_started:
            self._bar.stop()

    def note(self, number: int, answer: Answer) -> None:
        earlier, self.latest[number] = self.latest.get(number, answer), answer
        if number != self.printed or answer.proven:
            return
        name = f"{answer.position.name}: " * (self._total > 1)
        text = (
            f"{name}at least {answer.at_least} moves, after {answer.ms / 1000:.0f} s. Ctrl-C stops."
        )
        if self._bar:
            self._show(printable(text))
        elif answer.ms > _LOGGED_AFTER_MS and answer.at_least > earlier.at_least:
            warn(text)

    def count_printed(self) -> None:
        self.printed += 1
        if self.printed < self._total:
            self._show("")
        else:
            self.__exit__()

    def _show(self, text: str) -> None:
        if self._bar and time.monotonic() > self._began + _SHOWN_AFTER_S:
            self._bar.update(self._task, completed=self.printed, description=text)
            self._bar.start()


def with_a_bar(results: Iterator[T], total: int) -> Iterator[T]:
    with SolveProgress(total) as progress:
        for result in results:
            progress.count_printed()
            yield result
