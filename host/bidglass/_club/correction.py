"""One thing that somebody has put right in the record."""

import datetime
import json
from dataclasses import dataclass

from bidglass._club import Json

# The kinds of correction, each with its details.
RENAME = "rename"  # person, old, new
MERGE = "merge"  # person, into, old, new; `roster` if a roster lost the old name by it
SEAT = "seat"  # match; seats, each with its place, person, old and new name
STRIKE, UNSTRIKE = "strike", "unstrike"  # match
DATE = "date"  # match, date
SCORES = "scores"  # match, rounds_played, changes, is_finished or null; and `scores` as then shown
SEASON = "season"  # season


@dataclass(frozen=True)
class Correction:
    number: int
    made_at: int
    taken_back_at: int | None
    kind: str
    details: Json

    @classmethod
    def of_row(cls, row: tuple[int, int, int | None, str, str]) -> "Correction":
        return cls(*row[:4], json.loads(row[4]))

    @property
    def date(self) -> str:
        return datetime.date.fromtimestamp(self.made_at / 1e6).isoformat()

    def holds(self, at: float = float("inf")) -> bool:
        return self.made_at <= at and (self.taken_back_at is None or at < self.taken_back_at)
