"""Telling a match that has gone on from one that a restored backup has taken another way.

A handheld never rewrites its log. So all that has happened to a match's outcome, undos included,
is a trail of marks, and a later state of the same match has the earlier one's trail and more.
"""

import json
import zlib
from collections import Counter
from dataclasses import dataclass, field

from bidglass._club import Json

Mark = tuple[int, str]  # the rounds played by then, and a digest
_ROUND, _NOTE = "r", "n"


def _digest_of(played: Json) -> str:
    """A round's digest.

    It leaves out what the solver and the board add, which may be known only later.
    """
    target = played.get("target") or {}
    facts = [played.get(key) for key in ("robots", "sides", "bids", "cars")]
    text = json.dumps([*facts, target.get("color"), target.get("cell")], sort_keys=True)
    return f"{_ROUND}{zlib.crc32(text.encode()):08x}"


class Tracker:
    """Makes a trail of a match's records, in the order of the log."""

    def __init__(self) -> None:
        self.marks: list[Mark] = []
        self._counts: Counter[Mark] = Counter()
        self._digests: dict[int, str] = {}  # of each round, as it was last recorded
        self._played = 0

    def _add(self, number: int, digest: str) -> None:
        self._counts[number, digest] += 1
        self.marks.append((number, f"{digest}.{self._counts[number, digest]}"))
        self._played = number

    def add_round(self, played: Json) -> None:
        """A round is recorded again when the solver ends, and that is no news."""
        number, digest = played["round"], _digest_of(played)
        if self._digests.get(number) != digest or self._played < number:
            self._digests[number] = digest
            self._add(number, digest)

    def add_note(self, body: bytes) -> None:
        self._add(int.from_bytes(body[:2], "little"), _NOTE + body[2:].hex())

    def undone(self, rounds_played: int) -> set[Mark]:
        """The marks of rounds that no longer stand."""
        standing = {(n, f"{digest}.1") for n, digest in self._digests.items() if n <= rounds_played}
        return {mark for mark in self.marks if mark[1][0] == _ROUND} - standing


@dataclass
class Trail:
    marks: list[Mark]
    rounds_played: int
    _recorded: set[int] = field(init=False)

    def __post_init__(self) -> None:
        self._recorded = {number for number, digest in self.marks if digest[0] == _ROUND}

    def _would_show(self, number: int) -> bool:
        """Whether the trail would have a mark for this round.

        Rounds may have been dropped from the log, and with them the marks around them.
        """
        near = range(max(number - 1, 1), min(max(number, 1), self.rounds_played) + 1)
        return self._recorded.issuperset(near)

    def lacks(self, other: "Trail") -> list[Mark]:
        """The other trail's marks that this one would have, had the match gone the same way."""
        own = set(self.marks)
        return [mark for mark in other.marks if mark not in own and self._would_show(mark[0])]

    def follows(self, earlier: "Trail") -> bool:
        """Whether this trail equals the earlier one, or goes on from its end."""
        if self.lacks(earlier):
            return False
        news, known = earlier.lacks(self), set(earlier.marks)
        return not news or known.isdisjoint(self.marks[self.marks.index(news[0]) :])
