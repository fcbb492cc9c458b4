"""Streaks and personal bests in solo puzzles."""

from shared_rules.robots.demonstration import is_perfect


class Record:
    """The last three fields keep a pack's open puzzle the same after it has been left."""

    def __init__(
        self,
        played: int = 0,
        streak: int = 0,
        longest: int = 0,
        fastest_ms: int = 0,
        hints: int = 0,
        spent_ms: int = 0,
        moves: str = "",
    ) -> None:
        self.played = played
        self.streak = streak
        self.longest = longest
        self.fastest_ms = fastest_ms
        self.hints, self.spent_ms, self.moves = hints, spent_ms, moves

    def note(self, moves: int, at_least: int, hinted: bool, took_ms: int) -> bool:
        """Only a shortest route found without hints counts. Returns whether it is the fastest."""
        counts = is_perfect(moves, at_least) and not hinted
        fastest = counts and (not self.fastest_ms or took_ms < self.fastest_ms)
        self.played += 1
        self.hints, self.spent_ms, self.moves = 0, 0, ""
        self.streak = self.streak + 1 if counts else 0
        self.longest = max(self.longest, self.streak)
        if fastest:
            self.fastest_ms = took_ms
        return fastest

    def save(self) -> "list[int | str]":
        """The constructor's arguments."""
        saved: list[int | str] = [self.played, self.streak, self.longest, self.fastest_ms]
        return saved + [self.hints, self.spent_ms, self.moves] if self.spent_ms else saved
