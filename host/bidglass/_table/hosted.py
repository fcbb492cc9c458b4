"""A match that this computer runs. It is told the time, and reads and writes no file."""

import base64
import copy
import zlib

from bidglass._formats.robots.sides import printed_board
from bidglass._table import Json
from shared_rules.game import UNDO_DEPTH
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import Match, resumed_match
from shared_rules.robots.referee import Referee
from shared_rules.robots.solver import Solver
from shared_rules.stored.games import QUICK, REFEREE
from shared_rules.stored.logs import SETTING

BUFFER = 40 * 1024  # as a Pico's, so that both draw the same targets and find the same routes
_SIFT_MS = 500
_SLICES_AT_ONCE = 12


class HostedMatch:
    """`board` says how its board was chosen. `named_at` is when its players got their names."""

    def __init__(
        self, match: Match, board: Json, named_at: int, solver: Solver, noise: int, now: int
    ) -> None:
        self.match, self.board, self.named_at = match, board, named_at
        self.name = REFEREE if match.board else QUICK
        # The club gives a match its season and its number, so the label's only say that it has begun.
        self.engine = (Referee if match.board else MatchEngine)(
            self.name, match, noise, lambda: [1, 1]
        )
        if isinstance(self.engine, Referee):
            self.engine.solver, self.engine.sift_ms = solver, _SIFT_MS
        self.records: list[tuple[int, bytes]] = []  # what is added to each one's kind, and its body
        self.filed = ""  # the `mark` that it had when it was last filed
        self._finished_job: object = None
        self.engine.follow(now)

    def submit(self, actor: int, event: object, now: int) -> int:
        """Returns 0, or why it is refused."""
        refusal = self.engine.submit(actor, event, now)
        self.tick(now)
        return refusal

    def tick(self, now: int) -> bool:
        """Applies all that is due, and returns whether there was anything."""
        match, engine, has_changed = self.match, self.engine, False
        engine.board = printed_board(match.sides, match.rules["barriers"]) if match.sides else None
        while engine.tick(now):
            has_changed = True
        self.records += [(kind - kind % SETTING, body) for kind, _, body in engine.records]
        has_changed |= bool(engine.records)
        engine.records.clear()
        return has_changed

    @property
    def has_work(self) -> bool:
        return self.engine.job not in (None, self._finished_job)

    def work(self) -> None:
        """A few milliseconds of it."""
        if any(self.engine.job.step() for _ in range(_SLICES_AT_ONCE)):
            self._finished_job = self.engine.job

    @property
    def mark(self) -> str:
        """It changes with all that the club's record has of the match. Empty, there is nothing."""
        players = [(each.name, each.is_away) for each in self.match.players]
        facts = len(self.records), players, self.is_won
        return f"{zlib.crc32(repr(facts).encode()):08x}" if self.records else ""

    @property
    def is_won(self) -> bool:
        """From the last point on, even if nobody asks for the final scores."""
        return bool(self.match.stands) and self.match.is_decided()

    def rename(self, names: dict[str, str], named_at: int, now: int) -> None:
        """In every step of undo too."""
        document, glass = self.match.document(now, UNDO_DEPTH), copy.copy(self.match.glass)
        for player in (each for step in document["steps"] for each in step.get("players", ())):
            if player.get("name") in names:
                player["name"] = names[player["name"]]
        self.match.resume(document, now)
        self.match.glass, self.named_at = glass, named_at

    def stored(self, now: int) -> Json:
        return {
            "game": self.name,
            "saved": self.match.document(now, UNDO_DEPTH),
            "board": self.board,
            "named_at": self.named_at,
            "records": [[sort, base64.b64encode(body).decode()] for sort, body in self.records],
            "is_won": self.is_won,
            "filed": self.filed,
        }


def records_of(stored: Json) -> list[tuple[int, bytes]]:
    return [(sort, base64.b64decode(body)) for sort, body in stored["records"]]


def resumed(stored: Json, solver: Solver, now: int) -> HostedMatch:
    match = resumed_match(stored["saved"], now)
    hosted = HostedMatch(match, stored["board"], stored["named_at"], solver, 0, now)
    hosted.records, hosted.filed = records_of(stored), stored["filed"]
    return hosted
