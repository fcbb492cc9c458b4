"""Running a live race: whose turn it is to slide, the bots beside them, and the pace of it all."""

from shared_rules.engine import HOST, NOT_YOURS, Engine
from shared_rules.game import IMPOSSIBLE, NOT_NOW
from shared_rules.race import events
from shared_rules.race.bot import Bots
from shared_rules.race.drivers import MAX_CARS
from shared_rules.race.live.race import LiveRace
from shared_rules.race.match import DRIVING, PROGRAMMING, STANDINGS
from shared_rules.race.slider import BUFFER_SIZE
from shared_rules.shapes import is_flag, is_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.game import Event
    from shared_rules.shapes import Details

MOST_SLIDES = 200  # in one event
_COUNT_MS, _SMILEYS_MS, _STANDINGS_MS = 1000, 3000, 2500
_LATE_MS = 100  # A tick that is no later than this does not put the next beat off.
_DETAILS: "Details" = {
    events.READY: (MAX_CARS, is_flag),
    events.COUNT_DOWN: (),
    events.PAUSE: (),
    events.MOVE_TILES: (MAX_CARS, 1 << 20, lambda directions: is_row(directions, 4, MOST_SLIDES)),
    events.DONE: (MAX_CARS,),
    events.TAKE_BACK: (MAX_CARS,),
    events.CHOOSE: (is_flag,),
    events.HURRY: (),
}
_OF_A_CAR = (events.READY, events.MOVE_TILES, events.DONE, events.TAKE_BACK)


class LiveEngine(Engine):
    """Tell it which cars' players have `phones`, and let it tick before each event."""

    game: LiveRace
    phones: "tuple[int, ...]" = ()
    _beat: "Any" = None
    _beat_began = 0
    _planned: "tuple[Any, dict[int, Event]]" = None, {}

    def next_up(self) -> "tuple[int, ...]":
        """Whose clock the next countdown starts."""
        race = self.game
        if race.timed or race.beat:
            return race.timed or race.ready
        with_phones = [index for index in race.waiting() if index in self.phones]
        return tuple(with_phones if with_phones and race.is_fresh() else race.in_turn()[:1])

    def is_on_the_hosts_page(self, index: int) -> bool:
        """Whether this car's tiles are on the host's page.

        Everybody can see that page, so it never has the tiles of one who slides beside the others.
        """
        return index not in self.phones and index not in self.game.together

    def needs_the_host(self) -> bool:
        """Whether the host must start the round.

        Before the first one, whoever has no phone may be about to take their seat.
        """
        race = self.game
        cars = race.in_turn() if race.round == 1 and race.is_fresh() else self.next_up()
        return not all(index in self.phones for index in cars)

    def _details(self) -> "Details":
        return _DETAILS

    def _refusal(self, actor: int, event: "Event", now: int) -> int:
        """The host may go on without anybody, but slides only the tiles on their own page."""
        race, kind = self.game, event[0]
        if kind in _OF_A_CAR and event[1] >= len(race.cars):
            return IMPOSSIBLE
        if actor == HOST:
            is_theirs = kind != events.MOVE_TILES or self.is_on_the_hosts_page(event[1])
        elif kind == events.CHOOSE:
            is_theirs = actor == (race.question() or (0, HOST))[1]
        else:
            is_theirs = kind in _OF_A_CAR and actor == event[1] and race.is_person(actor)
        if not is_theirs:
            return NOT_YOURS
        is_early = kind == events.READY and event[1] not in self.next_up()
        return NOT_NOW * (is_early or (kind == events.DONE and actor != HOST and race.glass.paused))

    def _completed(self, event: "Event", now: int) -> "Event":
        if event[0] != events.COUNT_DOWN:
            return event
        cars = self.next_up()
        return event[0], cars, cars[0] in self.phones

    def follow(self, now: int) -> None:
        super().follow(now)
        race = self.game
        beat = race.moment(), race.beat, bool(race.waiting())
        if beat != self._beat:
            is_in_step = 0 <= now - self._beat_began <= _LATE_MS
            self._beat, self._beat_began = beat, self._beat_began if is_in_step else now

    def _after(self, ms: int, now: int, *event: "Any") -> "Event | None":
        if now < self._beat_began + ms:
            return None
        self._beat_began += ms
        return event

    def _due(self, now: int) -> "Event | None":
        race = self.game
        if race.phase == STANDINGS:
            return self._after(_STANDINGS_MS, now, events.NEXT_ROUND)
        if race.is_over() or race.question():
            return None
        if race.phase == DRIVING:
            kind = events.NEXT_BEAT if race.allows(events.HURRY) else events.DRIVE
            return self._after(race.shown()[0], now, kind)
        assert race.phase == PROGRAMMING
        if not race.waiting():
            return self._after(_SMILEYS_MS, now, events.HAND_OUT_SMILEYS, race.can_shield_slowest())
        if race.beat:
            self._submissions()  # This is slow, so it is done while nobody slides.
            return self._after(_COUNT_MS, now, events.NEXT_BEAT)
        if race.is_running() or not race.in_turn():
            return self._next_bot(now) or race.due(now)
        are_ready = all(index in race.ready for index in self.next_up())
        return (events.COUNT_DOWN,) if are_ready and not self.needs_the_host() else None

    def _submissions(self) -> "dict[int, Event]":
        """The last bot plans again, as its time is now limited and it knows what it will lose."""
        race = self.game
        key = race.seed, race.together, len(race.waiting()) == 1 and not race.in_turn()
        if key != self._planned[0]:
            bots = Bots(race, bytearray(BUFFER_SIZE))
            while not bots.step():
                pass
            self._planned = key, bots.submissions
        return self._planned[1]

    def _next_bot(self, now: int) -> "Event | None":
        """A bot that races beside people is done when its time has come. Nobody waits for a bot."""
        race, submissions = self.game, self._submissions()
        waiting = sorted([(submissions[i][3], i) for i in race.waiting() if i in submissions])
        if not waiting:
            return None
        has_come = race.is_side_by_side() and waiting[0][0] <= race.elapsed(now)
        return submissions[waiting[0][1]] if has_come or not race.in_turn() else None
