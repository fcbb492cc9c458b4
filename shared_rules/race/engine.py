"""Running a race: who may do what, and the bots."""

from shared_rules.engine import HOST, NOT_YOURS, Engine
from shared_rules.game import IMPOSSIBLE
from shared_rules.race import events
from shared_rules.race.bot import Bots
from shared_rules.race.match import PROGRAMMING, Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event
    from shared_rules.shapes import Details

_ABOUT_A_CAR = (
    events.DONE, events.DAMAGE, events.BOOST, events.CHARGE, events.SKIP_SLOT,
    events.DECLARE_FINISHER,
)  # fmt: skip


class RaceEngine(Engine):
    """Give it a `buffer` for the bots before `follow`."""

    game: Race
    buffer = bytearray(0)
    _planned = 0  # the round that the bots are at

    def _details(self) -> "Details":
        from shared_rules.race.details import DETAILS

        return DETAILS

    def _owners(self, event: "Event") -> "tuple[int | None, ...]":
        """The cars whose player may send this event."""
        race, kind = self.game, event[0]
        if kind == events.START:
            return tuple(event[1]) if len(event[1]) == 1 else ()
        if kind in (events.ENTER_PROGRAM, events.DRIVE):
            return (race.driver(),)
        if kind == events.HAND_OUT_SMILEYS:
            return (race.slowest(),)
        if kind == events.NEXT_ROUND:
            return race.order
        return race.timed if kind == events.SLIDE else event[1:] if kind == events.DONE else ()

    def _refusal(self, actor: int, event: "Event", now: int) -> int:
        race, kind = self.game, event[0]
        if kind in _ABOUT_A_CAR and event[1] >= len(race.cars):
            return IMPOSSIBLE
        if kind == events.COUNT_AHEAD and len(event[1]) != len(race.cars):
            return IMPOSSIBLE
        is_theirs = (
            0 <= actor < len(race.cars) and race.is_person(actor) and actor in self._owners(event)
        )
        return 0 if actor == HOST or is_theirs else NOT_YOURS

    def follow(self, now: int) -> None:
        super().follow(now)
        race = self.game
        planned = race.round if race.phase == PROGRAMMING and not race.at_table else 0
        if planned != self._planned:
            self._planned, self.job = planned, Bots(race, self.buffer) if planned else None

    def _due(self, now: int) -> "Event | None":
        """The bots hand in their programs last, or a person's undo would take those back."""
        race, bots = self.game, self.job
        waiting = race.waiting() if bots and not race.timed else []
        if waiting and not any(map(race.is_person, waiting)) and bots.step():
            submission: Event = bots.submissions[waiting[0]]
            return submission
        return race.due(now)
