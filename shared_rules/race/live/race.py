"""A live race: each person has a controller of their own on a page, and the turns drive by themselves.

Those with phones slide together. Anybody else has a turn afterwards, as on the handheld.
Nothing is undone, as all of it has been seen by everybody.
"""

from shared_rules.game import FINAL, IMPOSSIBLE, NOT_NOW, replaced
from shared_rules.race import events
from shared_rules.race.car import Car
from shared_rules.race.controller import program_of, slide
from shared_rules.race.drivers import MAX_CARS
from shared_rules.race.live.story import Story
from shared_rules.race.match import DRIVING, ENDLESS_MS, PROGRAMMING, STANDINGS, Race
from shared_rules.race.options import UNLIMITED
from shared_rules.race.trace import ASKS_SHIELD

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from shared_rules.race.drivers import Driver
    from shared_rules.race.options import Options
    from shared_rules.race.track import Track

COUNTDOWN = 3  # beats
SLIP_MS = 4000  # for so long "done" can be taken back, while somebody else still slides

LIVE = {"limit": 0, "same_scramble": True}  # where a live race's default options differ
LIVE_PRESETS = {
    "standard": {"limit": 0, "preview": False, "last_player": 10},
    "beginner": {"limit": 0, "preview": True, "last_player": UNLIMITED},
}


class LiveRace(Race):
    FIELDS = Race.FIELDS + (
        "together", "controllers", "counts", "ready", "beat", "choices", "last_turns",
    )  # fmt: skip
    _story: "tuple[Any, Story] | None" = None

    def __init__(
        self,
        options: "Options",
        drivers: "tuple[Driver, ...]",
        seed: int,
        track: "Track | None",
        at_table: bool = False,
    ) -> None:
        # For the coach: each car's program, its fields before that, and those of the cars in its way.
        self.last_turns: tuple[Any, ...] = (None,) * len(drivers)
        super().__init__(dict(LIVE, **options), drivers, seed, track)

    def _open_round(self, ahead: "Sequence[int]") -> None:
        super()._open_round(ahead)
        self.together: tuple[int, ...] = ()  # who has started this round on one countdown
        self.controllers: tuple[tuple[str, ...], ...] = ((),) * len(self.cars)
        self.counts = (0,) * len(self.cars)  # of each one's slides
        self.ready: tuple[int, ...] = ()
        self.beat = 0  # of the countdown, from 1; or of the turn's story
        self.choices: tuple[bool, ...] = ()  # that people have made in this turn

    def _restored(self, now: int) -> None:
        if self.phase == PROGRAMMING:  # the phones may not be back yet
            self.ready, self.beat = (), 0

    # What can be asked

    def moment(self) -> "tuple[int, ...]":
        """Names the present moment. An event that was meant for another moment comes too late."""
        return self.label[0], self.round, self.phase, self.turn, len(self.choices)

    def allows(self, kind: int) -> bool:
        if kind not in self.EVENTS or self.phase not in self.EVENTS[kind][0]:
            return False
        if kind in (events.READY, events.COUNT_DOWN):
            return bool(self.in_turn()) and not (self.is_running() or self.beat)
        if kind in (events.MOVE_TILES, events.PAUSE, events.TAKE_BACK):
            return self.is_running()
        if kind == events.CHOOSE:
            return bool(self.question())
        if kind == events.HURRY:
            return self.beat < len(self.story().beats) - 1
        return kind != events.DONE or bool(self.timed)

    def is_running(self) -> bool:
        return bool(self.timed) and not self.glass.paused

    def is_fresh(self) -> bool:
        """Whether no clock has run in this round yet."""
        return not self.timed and self.waiting() == self.racing()

    def is_side_by_side(self) -> bool:
        """Whether all cars are on one clock, so that whoever is done takes the next smiley."""
        people = [index for index in self.racing() if self.is_person(index)]
        is_one_heat = len(people) <= 1 or len(people) == len(self.together)
        return is_one_heat and not self.counts_slides()

    def limit_ms(self) -> int:
        limit, seconds = super().limit_ms(), self.options["last_player"]
        done = [effort for effort in self.efforts if effort is not None]
        if (
            not (done and len(self.waiting()) == 1 and self.is_side_by_side())
            or seconds == UNLIMITED
        ):
            return limit
        last: int = max(done) + (seconds * 1000 or 1)
        return min(limit or last, last)

    def scrambled(self, index: int) -> list[str]:
        is_beside = index in self.together or (self.together and not self.is_person(index))
        return super().scrambled(MAX_CARS if is_beside and self.options["same_scramble"] else index)

    def story(self) -> Story:
        key = self.seed, self.turn, self.choices
        if not self._story or self._story[0] != key:
            self._story = key, Story(self, self.programs[self.driver()] or (), self.choices)
        return self._story[1]

    def shown(self) -> "tuple[int, list[Any]]":
        """The beat of the turn that is being driven."""
        beats = self.story().beats
        return beats[min(self.beat, len(beats) - 1)]

    def question(self) -> "tuple[int, int] | None":
        """The choice that the race waits for, and whose it is."""
        if self.phase == DRIVING:
            story = self.story()
            return story.question if self.beat >= len(story.beats) - 1 else None
        slowest = self.slowest() if self.phase == PROGRAMMING and not self.waiting() else None
        is_asked = slowest is not None and self.is_person(slowest) and self.can_shield_slowest()
        return (ASKS_SHIELD, slowest or 0) if is_asked else None

    # Programming

    def _say_ready(self, now: int, index: int, is_ready: bool) -> None:
        self.ready = tuple([other for other in self.ready if other != index]) + (index,) * is_ready

    def _count_down(self, now: int, cars: "tuple[int, ...]", are_together: bool) -> None:
        if self.is_fresh():
            self.together = cars if are_together else ()
        self.ready, self.beat = cars, 1

    def _next_beat(self, now: int) -> None:
        self.beat += 1
        if self.phase == DRIVING or self.beat <= COUNTDOWN:
            return
        if self.timed:
            self.glass.toggle_pause(now)
        else:
            self._start_clock(now)
        self.ready, self.beat = (), 0

    def _start_clock(self, now: int) -> None:
        self.timed, self.deadline = self.ready, self.limit_ms()
        for index in self.timed:
            self.controllers = replaced(self.controllers, index, tuple(self.scrambled(index)))
        self.last_turns = (None,) * len(self.cars)
        self.glass.turn(now, ENDLESS_MS)

    def _move_tiles(
        self, now: int, index: int, before: int, directions: "tuple[int, ...]"
    ) -> "int | None":
        """A page resends its slides until it sees them in the state, so each counts only once."""
        tiles, count = list(self.controllers[index]), self.counts[index]
        if index not in self.timed:
            return NOT_NOW
        if before > count or not all(slide(tiles, way) for way in directions[count - before :]):
            return IMPOSSIBLE
        self.controllers = replaced(self.controllers, index, tuple(tiles))
        self.counts = replaced(self.counts, index, max(count, before + len(directions)))
        return None

    def _done_with(self, now: int, index: int) -> "int | None":
        if index not in self.timed:
            return NOT_NOW
        effort = self.counts[index] if self.counts_slides() else self.elapsed(now)
        self.timed = tuple([other for other in self.timed if other != index])
        self._record(index, tuple(program_of(self.controllers[index])), effort)
        if not self.timed:
            self._stop_clock()
            self.ready, self.beat = (), 0
        return None

    def _record(self, index: int, program: "tuple[str, ...] | None", effort: int) -> None:
        """If two are done in one instant, the first to arrive gets the better smiley.

        At the time limit, it goes by lot.
        """
        if self.is_side_by_side() and not 0 < super().limit_ms() <= effort:
            effort = max([effort] + [other + 1 for other in self.efforts if other is not None])
        super()._record(index, program, effort)
        self.deadline = self.limit_ms() if self.timed else 0

    def _take_back(self, now: int, index: int) -> "int | None":
        effort = self.efforts[index]
        if effort is None or index not in self.together or self.counts_slides():
            return NOT_NOW
        if self.timed[0] not in self.together or self.elapsed(now) > effort + SLIP_MS:
            return NOT_NOW
        self.timed = tuple(sorted(self.timed + (index,)))
        self.programs = replaced(self.programs, index, None)
        self.efforts = replaced(self.efforts, index, None)
        self.deadline = self.limit_ms()
        return None

    # Driving

    def _choose(self, now: int, is_spent: bool) -> "int | None":
        if self.phase == PROGRAMMING:
            return self._hand_out_smileys(now, is_spent)
        self.beat = len(self.story().beats)
        self.choices += (is_spent,)
        return None

    def _hurry(self, now: int) -> None:
        self.beat = len(self.story().beats) - 1

    def _drive_story(self, now: int) -> "int | None":
        index, story = self.driver(), self.story()
        cars = [self.cars[index]] + [self.cars[other] for other in self.racing() if other != index]
        before = tuple([tuple([getattr(car, name) for name in Car.FIELDS]) for car in cars])
        self.last_turns = replaced(self.last_turns, index, (self.programs[index], before))
        self.beat, self.choices = 0, ()
        return self._drive(now, story.answers, story.boosts)

    EVENTS = {
        events.READY: ((PROGRAMMING,), FINAL, _say_ready),
        events.COUNT_DOWN: ((PROGRAMMING,), FINAL, _count_down),
        events.NEXT_BEAT: ((PROGRAMMING, DRIVING), FINAL, _next_beat),
        events.PAUSE: ((PROGRAMMING,), FINAL, Race._pause),
        events.MOVE_TILES: ((PROGRAMMING,), FINAL, _move_tiles),
        events.DONE: ((PROGRAMMING,), FINAL, _done_with),
        events.TAKE_BACK: ((PROGRAMMING,), FINAL, _take_back),
        events.TIME_UP: ((PROGRAMMING,), FINAL, Race._time_up),
        events.SUBMIT: ((PROGRAMMING,), FINAL, Race._submit),
        events.HAND_OUT_SMILEYS: ((PROGRAMMING,), FINAL, Race._hand_out_smileys),
        events.CHOOSE: ((PROGRAMMING, DRIVING), FINAL, _choose),
        events.HURRY: ((DRIVING,), FINAL, _hurry),
        events.DRIVE: ((DRIVING,), FINAL, _drive_story),
        events.NEXT_ROUND: ((STANDINGS,), FINAL, Race._next_round),
    }
