"""A game that this computer runs. It is told the time, and reads and writes no file."""

import base64
import copy
import zlib
from collections.abc import Set
from typing import Any

from bidglass._formats.robots.sides import printed_board
from bidglass._table import Json
from bidglass._table.seats import seats_in
from shared_rules.engine import Engine
from shared_rules.game import UNDO_DEPTH
from shared_rules.race.live.engine import LiveEngine
from shared_rules.race.live.race import LiveRace
from shared_rules.race.match import resumed_race
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import Match, resumed_match
from shared_rules.robots.referee import Referee
from shared_rules.robots.solver import Solver
from shared_rules.stored.games import QUICK, RACE, REFEREE
from shared_rules.stored.logs import SETTING
from shared_rules.stored.results import Result, of_saved

BUFFER = 40 * 1024  # as a Pico's, so that both draw the same targets and find the same routes
_SIFT_MS = 500
_SLICES_AT_ONCE = 12


def _number() -> list[int]:
    """The club gives a game its season and number, so these only say that it has begun."""
    return [1, 1]


class Hosted:
    """`board` says how its board or track was chosen. `named_at` is when its people got their names."""

    game: Match | LiveRace
    engine: Engine
    PEOPLE: str  # the name of the game's field that lists them

    def __init__(self, name: str, board: Json, named_at: int, now: int) -> None:
        self.name, self.board, self.named_at = name, board, named_at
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
        engine, has_changed = self.engine, False
        while engine.tick(now):
            has_changed = True
        self.records += [(kind - kind % SETTING, body) for kind, _, body in engine.records]
        has_changed |= bool(engine.records)
        engine.records.clear()
        return has_changed

    def seat(self, seats: Set[str]) -> None:
        """Tells the game which seats have a phone."""

    @property
    def has_work(self) -> bool:
        return self.engine.job not in (None, self._finished_job)

    def work(self) -> None:
        """Does a moment's work of the solver or the bots."""
        if any(self.engine.job.step() for _ in range(_SLICES_AT_ONCE)):
            self._finished_job = self.engine.job

    @property
    def people(self) -> tuple[Any, ...]:
        return tuple(getattr(self.game, self.PEOPLE))

    @property
    def mark(self) -> str:
        """A digest of all that the club's record keeps of the game; empty if there is nothing yet."""
        facts = len(self.records), [each.name for each in self.people], seats_in(self.game)
        return f"{zlib.crc32(repr((facts, self.is_won)).encode()):08x}" if self.records else ""

    @property
    def is_won(self) -> bool:
        return self.game.is_over()

    def milestone(self) -> object:
        """A change can wait a moment to be saved, for as long as this value stays the same."""
        return object()

    def rename(self, names: dict[str, str], named_at: int, now: int) -> None:
        """Renames people, in every step of undo too."""
        document, glass = self.game.document(now, UNDO_DEPTH), copy.copy(self.game.glass)
        for person in (each for step in document["steps"] for each in step.get(self.PEOPLE, ())):
            if person.get("name") in names:
                person["name"] = names[person["name"]]
        self.game.resume(document, now)
        self.game.glass, self.named_at = glass, named_at

    def stored(self, now: int) -> Json:
        return {
            "game": self.name,
            "saved": self.game.document(now, UNDO_DEPTH),
            "board": self.board,
            "named_at": self.named_at,
            "records": [[sort, base64.b64encode(body).decode()] for sort, body in self.records],
            "is_won": self.is_won,
            "filed": self.filed,
        }


class HostedMatch(Hosted):
    game: Match
    engine: MatchEngine
    PEOPLE = "players"

    def __init__(
        self, match: Match, board: Json, named_at: int, solver: Solver, noise: int, now: int
    ) -> None:
        name = REFEREE if match.board else QUICK
        self.game = match
        self.engine = (Referee if match.board else MatchEngine)(name, match, noise, _number)
        if isinstance(self.engine, Referee):
            self.engine.solver, self.engine.sift_ms = solver, _SIFT_MS
        super().__init__(name, board, named_at, now)

    def tick(self, now: int) -> bool:
        sides, has_barriers = self.game.sides, self.game.rules["barriers"]
        self.engine.board = printed_board(sides, has_barriers) if sides else None
        return super().tick(now)

    @property
    def is_won(self) -> bool:
        """A match is won with its last point, even if nobody asks for the final scores."""
        return bool(self.game.stands) and self.game.is_decided()


class HostedRace(Hosted):
    game: LiveRace
    engine: LiveEngine
    PEOPLE = "drivers"

    def __init__(self, race: LiveRace, track: Json, named_at: int, noise: int, now: int) -> None:
        self.game, self.engine = race, LiveEngine(RACE, race, noise, _number)
        super().__init__(RACE, track, named_at, now)

    def seat(self, seats: Set[str]) -> None:
        self.engine.phones = tuple(at for at, key in enumerate(seats_in(self.game)) if key in seats)

    def milestone(self) -> object:
        """Saving a slide can wait, as a page sends lost slides again.

        So can saving a turn's beats.
        """
        race = self.game
        return race.moment(), race.efforts, race.is_running(), race.drivers


def result_of(stored: Json) -> Result:
    return of_saved(stored["game"], stored["saved"])


def records_of(stored: Json) -> list[tuple[int, bytes]]:
    return [(sort, base64.b64decode(body)) for sort, body in stored["records"]]


def resumed(stored: Json, solver: Solver, now: int) -> HostedMatch | HostedRace:
    saved, details = stored["saved"], (stored["board"], stored["named_at"])
    hosted = (
        HostedRace(resumed_race(saved, now, LiveRace), *details, 0, now)
        if stored["game"] == RACE
        else HostedMatch(resumed_match(saved, now), *details, solver, 0, now)
    )
    hosted.records, hosted.filed = records_of(stored), stored["filed"]
    return hosted
