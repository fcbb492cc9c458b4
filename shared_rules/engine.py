"""Running a game: who may do what, what time brings about, and what goes into the history.

A driver gives the engine events and the time, lets its `job` work, and stores its `records`.
So the handheld, the laptop and a browser all run a game in the same way.
"""

from shared_rules.game import NOT_NOW
from shared_rules.stored.games import GAMES
from shared_rules.stored.logs import NOTE, note_of

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable
    from typing import Any

    from shared_rules.game import Event
    from shared_rules.shapes import Details

HOST = -1  # as an actor: whoever holds the handheld or the laptop. A player is their index
UNDO, REDO, STRIKE = 100, 101, 102  # the host's events in any game. They have no details
# Why an event is refused, after the games' own reasons. A STALE one was meant for an earlier moment.
NOT_YOURS, MALFORMED, TOO_LATE, STALE = 8, 9, 10, 11


class Engine:
    """`number` gives the season and the serial number for a game that has just begun."""

    game: "Any"

    def __init__(
        self, name: str, game: "Any", noise: int, number: "Callable[[], list[int]]"
    ) -> None:
        self.game, self._kind, self._number = game, GAMES.index(name), number
        game.label = game.label or [noise ^ game.seed, 0, 0]
        self.job: Any = None  # work for idle moments: call its `step` until that returns True
        # These are for the log of rounds. The driver stores them, and empties the list.
        self.records: list[tuple[int, int, bytes]] = []
        self.travelled = 0  # the kind of event that the last undo or redo went past
        self._outcome, self._reported = game.outcome(), b""

    def submit(self, actor: "Any", event: "Any", now: int) -> int:
        """Returns 0, or why it is refused. It never raises, whatever it is given."""
        # The handheld's own events skip these checks, and save the heap.
        from shared_rules.shapes import is_well_formed

        is_own = is_well_formed(event, {UNDO: (), REDO: (), STRIKE: ()})
        if type(actor) is int and (is_own or is_well_formed(event, self._details())):
            return self.perform(actor, event, now)
        return MALFORMED

    def perform(self, actor: int, event: "Event", now: int) -> int:
        """As `submit`, for an event that the driver has put together itself."""
        kind = event[0]
        if kind >= UNDO:
            return self._do_own(kind, now) if actor == HOST else NOT_YOURS
        if not self.game.allows(kind):
            return NOT_NOW
        return self._refusal(actor, event, now) or self._apply(event, now)

    def tick(self, now: int) -> "Event | None":
        """Applies the next event that is due, if there is one, and returns it."""
        event = self._due(now)
        return event if event and not self._apply(event, now) else None

    def follow(self, now: int) -> None:
        """Brings the engine in line with its game.

        A driver calls this once, before anything else.
        """
        game = self.game
        if not game.label[1] and game.has_begun():
            game.label[1:] = self._number()
        if game.label[1] and game.outcome() != self._outcome:
            self._outcome, game.is_struck = game.outcome(), False
            self._note()

    def _do_own(self, kind: int, now: int) -> int:
        game = self.game
        if kind == STRIKE:  # A later change to the outcome lifts the strike.
            if game.is_struck or not game.label[1]:
                return NOT_NOW
            game.is_struck = True
            self._note()
            return 0
        travelled = game.undo(now) if kind == UNDO else game.redo(now)
        if travelled is None:
            return NOT_NOW
        self.travelled = travelled
        self.follow(now)
        return 0

    def _apply(self, event: "Event", now: int) -> int:
        game = self.game
        refusal: int = game.apply(self._completed(event, now), now)
        if not refusal:
            if game.report:
                self._record(game.report)
                self._outcome, game.is_struck = game.outcome(), False
            self.follow(now)
        return refusal

    def _record(self, report: bytes) -> None:
        self._reported = report
        self.records.append((self._kind, self.game.label[0], report))

    def _note(self) -> None:
        note = note_of(self._outcome + (self.game.is_struck,))
        self.records.append((self._kind + NOTE, self.game.label[0], note))

    # For each game's engine to fill in.

    def _details(self) -> "Details":
        raise NotImplementedError

    def _refusal(self, actor: int, event: "Event", now: int) -> int:
        """Why this actor may not send a well-formed event that the game takes now; or 0."""
        raise NotImplementedError

    def _completed(self, event: "Event", now: int) -> "Event":
        """The event with the details added that only the engine knows."""
        return event

    def _due(self, now: int) -> "Event | None":
        event: Event | None = self.game.due(now)
        return event
