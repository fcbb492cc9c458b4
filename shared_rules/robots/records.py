"""Streaks and personal bests in solo puzzles."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


class Record:
    """A view of the saved list [played, streak, longest streak, fastest time]."""

    def __init__(self, saved: list[int], on_change: "Callable[[], None]") -> None:
        self._saved, self._on_change = saved, on_change
        self.played, self.streak, self.longest, self.fastest_ms = saved[:4]

    def note(self, perfect: bool, took_ms: int) -> bool:
        """Only a shortest route found without hints counts. Returns whether it is the fastest."""
        fastest = perfect and (not self.fastest_ms or took_ms < self.fastest_ms)
        self.played += 1
        self.streak = self.streak + 1 if perfect else 0
        self.longest = max(self.longest, self.streak)
        if fastest:
            self.fastest_ms = took_ms
        self._saved[:4] = [self.played, self.streak, self.longest, self.fastest_ms]
        self._on_change()
        return fastest
