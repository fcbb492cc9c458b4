"""What a person's tries add up to: their level, their streaks, and their marks."""

import itertools
from dataclasses import dataclass
from datetime import date, timedelta

from bidglass._table import Json

_TO_RISE = 2  # perfect tries in a row


@dataclass(frozen=True)
class Try:
    """One try at a puzzle.

    `date` is the player's local date, and `moves` is None if they gave up.
    """

    at: int  # in microseconds, as the club's record dates its corrections
    name: str  # as it was then; empty for a guest
    date: str
    puzzle: str  # its key
    moves: int | None
    shortest: int
    hints: int
    ms: int

    @property
    def is_perfect(self) -> bool:
        return self.moves == self.shortest and not self.hints

    @property
    def mark(self) -> str:
        return "perfect" if self.is_perfect else "given up" if self.moves is None else "solved"

    @property
    def course(self) -> str:
        """The course that the puzzle belongs to, such as `level` or `lesson/block`."""
        return self.puzzle.rsplit("/", 2)[0]

    @property
    def chance(self) -> tuple[str, str]:
        """A key for the chance that this try has used.

        Of the tries that share one, only the first counts.
        """
        return self.puzzle, self.date if self.course == "pack" else ""

    @property
    def level(self) -> int | None:
        parts = self.puzzle.split("/")
        return int(parts[-2]) if len(parts) > 2 else None


class Progress:
    """Only the first try at a puzzle counts, as its review gives the answer away. In a pack, each day's does."""

    def __init__(self, tries: list[Try]) -> None:
        self.tries = tries
        self._firsts = {each.chance: each for each in reversed(tries)}
        self._counted = list(filter(self.counts, tries))

    def counts(self, made: Try) -> bool:
        return self._firsts.get(made.chance, made) is made

    def of(self, course: str) -> list[Try]:
        return [each for each in self._counted if each.course == course]

    def level(self, course: str, highest: int) -> int:
        """A level rises after two perfect tries.

        It falls after giving up, or after two routes that were not the shortest.
        """
        tries = self.of(course)
        level = tries[-1].level or 1 if tries else 1
        last = [each for each in tries[-_TO_RISE:] if each.level == level]
        if len(last) == _TO_RISE and all(each.is_perfect for each in last):
            return min(level + 1, highest)
        missed = [each.moves != each.shortest for each in last].count(True)
        has_slipped = missed == _TO_RISE or (bool(last) and last[-1].moves is None)
        return max(level - has_slipped, 1)

    def solved(self, course: str) -> int:
        return sum(each.moves is not None for each in self.of(course))

    def best_marks(self) -> dict[str, str]:
        """The best mark for each puzzle, by its key."""
        ranked = sorted(self._counted, key=lambda each: (each.is_perfect, each.moves is not None))
        return {each.puzzle: each.mark for each in ranked}

    def days_in_a_row(self, today: date) -> tuple[int, int]:
        """The present and the longest streak of daily puzzles that were solved on their own day.

        Today's puzzle may still be open.
        """
        on_time = (each for each in self.of("daily") if each.puzzle == f"daily/{each.date}")
        days = sorted(date.fromisoformat(each.date) for each in on_time if each.moves is not None)
        runs: dict[date, int] = {}
        for day in days:
            runs[day] = runs.get(day - timedelta(1), 0) + 1
        return runs.get(today, runs.get(today - timedelta(1), 0)), max(runs.values(), default=0)

    def perfect_in_a_row(self) -> tuple[int, int]:
        """The present and the longest streak of perfect tries in training."""
        trained = (each for each in self._counted if each.course.startswith(("level", "technique")))
        groups = itertools.groupby(each.is_perfect for each in trained)
        runs = [len(list(run)) * is_perfect for is_perfect, run in groups] or [0]
        return runs[-1], max(runs)


def try_json(made: Try) -> Json:
    """A try for the page.

    It does not tell the shortest length, so that a result gives nothing away.
    """
    extra = None if made.moves is None else made.moves - made.shortest
    facts = {"date": made.date, "level": made.level, "hints": made.hints, "ms": made.ms}
    return facts | {"mark": made.mark, "extra": extra}
