"""A race: its state, and what each event does to it. Cars are known by their index."""

from shared_rules.game import FINAL, IMPOSSIBLE, JOINED, SAVED_STEPS, STEP, Game, replaced
from shared_rules.race import events
from shared_rules.race.car import GUARDIAN, PLAIN, Car
from shared_rules.race.controller import COMMANDS, program_of, scramble, slide
from shared_rules.race.drivers import Driver
from shared_rules.race.options import DEFAULT_OPTIONS, UNLIMITED
from shared_rules.race.planner import Rehearsal
from shared_rules.race.reports import packed_round
from shared_rules.race.track import Track, pack_track, unpack_track
from shared_rules.race.turn import Turn, TurnWatcher
from shared_rules.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from typing_extensions import Self

    from shared_rules.game import Event, Outcome, Step
    from shared_rules.race.options import Options

PROGRAMMING, DRIVING, STANDINGS, OVER = 0, 1, 2, 3
ENDLESS_MS = 1 << 28  # the glass serves as a stopwatch


class _Answered(TurnWatcher):
    """Gives the answers that the players gave."""

    def __init__(self, answers: "Sequence[bool]") -> None:
        self._answers = answers
        self.asked = 0

    def wants_shield(self, car: Car, cause: int) -> bool:
        self.asked += 1
        return self.asked > len(self._answers) or self._answers[self.asked - 1]


class Race(Game):
    """`at_table` says that people play the printed game. Without a track, they also drive it."""

    FIELDS: "tuple[str, ...]" = (
        "options", "drivers", "at_table", "phase", "round", "seed", "cars", "timed", "deadline",
        "tiles", "slides", "programs", "efforts", "order", "turn", "places", "total_effort",
    )  # fmt: skip
    RECORDS = {"drivers": Driver, "cars": Car}
    slides: int
    _scramble: "tuple[int, tuple[str, ...]]" = -1, ()

    def __init__(
        self,
        options: "Options",
        drivers: "tuple[Driver, ...]",
        seed: int,
        track: "Track | None",
        at_table: bool = False,
    ) -> None:
        super().__init__()
        self.options = dict(DEFAULT_OPTIONS, **options)
        self.drivers = drivers
        self.at_table = at_table
        self.track = track
        self.seed = seed
        self.round = 0
        able = self.options["abilities"]
        self.cars = tuple([Car(each.model if able else PLAIN, each.lane) for each in drivers])
        self.order = tuple(range(len(drivers)))  # the happiest smiley first
        self.places: tuple[int, ...] = ()
        self.total_effort = (0,) * len(drivers)
        self._stop_clock()
        self._open_round(self.total_effort)

    def document(self, now: int, undos: int = SAVED_STEPS) -> "dict[str, Any]":
        track = pack_track(self.track).decode() if self.track else ""
        return self._labelled({"track": track, "steps": self.save(now, undos)})

    def rematch(self, seed: int) -> "Self":
        return type(self)(self.options, self.drivers, seed, self.track, self.at_table)

    # What can be asked

    def allows(self, kind: int) -> bool:
        if self.phase not in self.EVENTS[kind][0]:
            return False
        if kind in (events.START, events.SUBMIT):
            return not self.timed
        if kind == events.SLIDE:
            return bool(self.tiles) and not self.glass.paused
        if kind in (events.PAUSE, events.DONE, events.TIME_UP):
            return bool(self.timed)
        if kind == events.HAND_OUT_SMILEYS:
            return not self.waiting()
        if kind in (events.ENTER_PROGRAM, events.DRIVE):
            has_program = self.programs[self.driver()] is not None
            return bool(self.track) and has_program == (kind == events.DRIVE)
        return kind == events.NEXT_ROUND or not self.track

    def is_over(self) -> bool:
        return self.phase == OVER

    def has_begun(self) -> bool:
        return self.round > 1 or self.phase != PROGRAMMING

    def outcome(self) -> "Outcome":
        return self.round - (self.phase < STANDINGS), self.is_over(), self.places

    def is_in_round(self) -> bool:
        return self.phase < STANDINGS

    def is_timed(self) -> bool:
        return bool(self.timed)

    def elapsed(self, now: int) -> int:
        """The ms on the clock of whoever is programming."""
        elapsed = ENDLESS_MS - self.glass.left(now)
        return min(elapsed, self.deadline or elapsed)

    def time_left(self, now: int) -> int:
        return self.deadline - self.elapsed(now) if self.deadline and not self.glass.paused else 0

    def due(self, now: int) -> "Event | None":
        return (events.TIME_UP,) if 0 < self.deadline <= self.elapsed(now) else None

    def counts_slides(self) -> bool:
        """Whether an effort is a number of slides. Otherwise it is a time."""
        return bool(self.options["count_slides"]) and not self.at_table

    def limit_ms(self) -> int:
        """The time limit for programming on the handheld, or 0 for none."""
        return 0 if self.at_table or self.counts_slides() else int(self.options["limit"]) * 1000

    def racing(self) -> list[int]:
        return [index for index in range(len(self.cars)) if index not in self.places]

    def waiting(self) -> list[int]:
        return [index for index in self.racing() if self.efforts[index] is None]

    def is_person(self, index: int) -> bool:
        return self.drivers[index].level is None

    def has_shield_choice(self, index: int, car: Car) -> bool:
        """Whether its player is asked about damage. A bot always lets a shield pay."""
        return self.is_person(index) and car.can_shield()

    def in_turn(self) -> list[int]:
        """The people who have yet to program, in their order.

        Each round, another of them is first.
        """
        people = [index for index in self.racing() if self.is_person(index)]
        first = (self.round - 1) % (len(people) or 1)
        return [index for index in people[first:] + people[:first] if self.efforts[index] is None]

    def scrambled(self, index: int) -> list[str]:
        """A car's scrambled controller.

        Each car has its own, so that nobody can plan while another slides.
        """
        if self._scramble[0] != self.seed + index:
            self._scramble = self.seed + index, tuple(scramble(Rng(self.seed + index)))
        return list(self._scramble[1])

    def smiley_order(self) -> list[int]:
        """The least effort gets the happiest smiley."""
        racing = self.racing()
        Rng(self.seed).fork().shuffle(racing)  # a tie is decided by lot
        ranked = sorted((self.efforts[index] or 0, lot, index) for lot, index in enumerate(racing))
        return [index for _, _, index in ranked]

    def slowest(self) -> "int | None":
        """Who takes a damage for being last. A car alone is spared."""
        order = self.smiley_order()
        return order[-1] if len(order) > 1 else None

    def can_shield_slowest(self) -> bool:
        slowest = self.slowest()
        if slowest is None or not self.options["shields_slowest"]:
            return False
        return self.cars[slowest].can_shield()

    def driver(self) -> int:
        return self.order[self.turn]

    def trial_turn(self, watcher: TurnWatcher) -> "tuple[Turn, tuple[Car, ...]]":
        """The next turn, and the copies of all cars that it works on. The race stays as it is."""
        assert self.track
        cars, index = tuple([car.copy() for car in self.cars]), self.driver()
        others = [cars[other] for other in self.racing() if other != index]
        return Turn(self.track, cars[index], others, watcher, self.options["crash_ends_turn"]), cars

    def rehearsal(
        self, index: int, watcher: "TurnWatcher | None" = None, as_slowest: bool = False
    ) -> Rehearsal:
        car, others = self.cars[index], [self.cars[n] for n in self.racing() if n != index]
        if as_slowest:
            car = car.copy()
            car.hurt(self.options["shields_slowest"])
        return self._rehearsal(car, others, watcher or TurnWatcher())

    def _rehearsal(self, car: Car, others: list[Car], watcher: TurnWatcher) -> Rehearsal:
        assert self.track
        return Rehearsal(self.track, car, others, watcher, self.options["crash_ends_turn"])

    def bot_boosts(self, turn: Turn) -> bool:
        return self._rehearsal(turn.car, turn.others, TurnWatcher()).gains_by_boost()

    def can_report(self, kind: int, index: int) -> bool:
        """Whether DAMAGE, BOOST, CHARGE or SKIP_SLOT can have happened to this car."""
        car = self.cars[index]
        if index in self.places:
            return False
        if kind == events.BOOST:
            return car.shields > 0
        return bool(car.skips) == (kind == events.SKIP_SLOT)

    def standings(self) -> "tuple[int, ...]":
        """The cars in order: those with a place, and then the furthest ahead.

        A tie goes to the happier smiley.
        """
        racing = [index for index in self.order if index not in self.places]
        ranked = sorted(
            (-self.cars[index].row, smiley, index) for smiley, index in enumerate(racing)
        )
        return self.places + tuple([index for _, _, index in ranked])

    def _undoing(self, event: "Event") -> int:
        """On the handheld, a scramble that has been seen cannot be unseen."""
        is_final = not self.at_table and event[0] in (events.START, events.DONE, events.TIME_UP)
        return FINAL if is_final else self.EVENTS[event[0]][1]

    def _travel(self, source: "list[Step]", way_back: "list[Step]", now: int) -> "int | None":
        """Sliding a tile back is a slide too."""
        slides, kind = self.slides, super()._travel(source, way_back, now)
        if kind == events.SLIDE:
            self.slides = slides + 1
        return kind

    # Programming

    def _open_round(self, ahead: "Sequence[int]") -> None:
        self.cars = tuple([car.copy() for car in self.cars])
        for index in self.racing():
            self.cars[index].shields = ahead[index] + (self.cars[index].ability == GUARDIAN)
        self.phase = PROGRAMMING
        self.round += 1
        self.seed = Rng(self.seed).fork().state
        self.programs: tuple[tuple[str, ...] | None, ...] = (None,) * len(self.cars)
        self.efforts: tuple[int | None, ...] = (None,) * len(self.cars)
        self.turn = 0  # the index in `order` of whoever drives

    def _stop_clock(self) -> None:
        self.timed: tuple[int, ...] = ()  # the cars whose clock runs
        self.deadline = 0  # on that clock; 0 is none
        self.tiles: tuple[str, ...] = ()  # the controller on the screen
        self.slides = 0
        self.glass.reset()

    def _start(self, now: int, cars: "tuple[int, ...]") -> "int | None":
        if not cars or list(cars) != (self.waiting() if self.at_table else self.in_turn()[:1]):
            return IMPOSSIBLE
        self.timed, self.deadline = cars, self.limit_ms()
        self.tiles = () if self.at_table else tuple(self.scrambled(cars[0]))
        self.glass.turn(now, ENDLESS_MS)
        return None

    def _pause(self, now: int) -> None:
        self.glass.toggle_pause(now)

    def _slide(self, now: int, direction: int) -> "int | None":
        tiles = list(self.tiles)
        if not slide(tiles, direction):
            return IMPOSSIBLE
        self.tiles, self.slides = tuple(tiles), self.slides + 1
        return None

    def _done_with(self, now: int, index: int) -> "int | None":
        if index not in self.timed:
            return IMPOSSIBLE
        elapsed = self.elapsed(now)
        program = tuple(program_of(self.tiles)) if self.tiles else None
        self._record(index, program, self.slides if self.counts_slides() else elapsed)
        self.timed = tuple([other for other in self.timed if other != index])
        if len(self.timed) == 1 and self.options["last_player"] != UNLIMITED:
            self.deadline = elapsed + (self.options["last_player"] * 1000 or 1)  # never a tie
        elif not self.timed:
            self._stop_clock()
        return None

    def _time_up(self, now: int) -> "int | None":
        return self._done_with(now, self.timed[0]) if self.due(now) else IMPOSSIBLE

    def _submit(self, now: int, index: int, program: "Sequence[str]", effort: int) -> "int | None":
        if index not in self.waiting() or self.is_person(index):
            return IMPOSSIBLE
        self._record(index, tuple(program), effort)
        return None

    def _record(self, index: int, program: "tuple[str, ...] | None", effort: int) -> None:
        self.programs = replaced(self.programs, index, program)
        self.efforts = replaced(self.efforts, index, effort)

    def _hand_out_smileys(self, now: int, shielded: bool) -> "int | None":
        if shielded and not self.can_shield_slowest():
            return IMPOSSIBLE
        slowest = self.slowest()
        self.order = tuple(self.smiley_order())
        self.total_effort = tuple([a + (b or 0) for a, b in zip(self.total_effort, self.efforts)])
        if slowest is not None:
            self._own_copy(slowest).hurt(shielded)
        self.phase = DRIVING
        return None

    def _own_copy(self, index: int) -> Car:
        """Returns a copy of the car to change, as the steps of undo share the old one."""
        self.cars = replaced(self.cars, index, self.cars[index].copy())
        return self.cars[index]

    # Driving

    def _enter_program(self, now: int, program: "Sequence[str]") -> "int | None":
        if [tile for tile in program if tile not in COMMANDS]:
            return IMPOSSIBLE
        self.programs = replaced(self.programs, self.driver(), tuple(program))
        return None

    def _drive(self, now: int, answers: "Sequence[bool]", boosts: int) -> "int | None":
        watcher = _Answered(answers)
        turn, cars = self.trial_turn(watcher)
        for tile in self.programs[self.driver()] or ():
            turn.run(tile)
        for _ in range(boosts):
            if not turn.can_boost():
                return IMPOSSIBLE
            turn.boost()
        if watcher.asked != len(answers):
            return IMPOSSIBLE
        self.cars, self.turn = cars, self.turn + 1
        if self.turn == len(self.order):
            self._close_round(turn.track.rows)
        return None

    def _close_round(self, finish: int) -> None:
        still_racing = self.standings()[len(self.places) :]
        self.places += tuple([index for index in still_racing if self.cars[index].row >= finish])
        self.phase, self.report = STANDINGS, packed_round(self)
        if self._is_decided():
            self.places, self.phase = self.standings(), OVER

    def _is_decided(self) -> bool:
        return bool(self.places) and (not self.options["all_places"] or len(self.racing()) <= 1)

    def _next_round(self, now: int) -> None:
        rows = [self.cars[index].row for index in self.racing()]
        self._open_round([len([row for row in rows if row > car.row]) for car in self.cars])

    # What a table reports

    def _damage(self, now: int, index: int, shielded: bool) -> "int | None":
        if not self.can_report(events.DAMAGE, index):
            return IMPOSSIBLE
        self._own_copy(index).hurt(shielded)
        return None

    def _boost(self, now: int, index: int) -> "int | None":
        if not self.can_report(events.BOOST, index):
            return IMPOSSIBLE
        self._own_copy(index).shields -= 1
        return None

    def _charge(self, now: int, index: int) -> "int | None":
        if not self.can_report(events.CHARGE, index):
            return IMPOSSIBLE
        self._own_copy(index).charge(1)
        return None

    def _skip_slot(self, now: int, index: int) -> "int | None":
        if not self.can_report(events.SKIP_SLOT, index):
            return IMPOSSIBLE
        self._own_copy(index).skip_slot()
        return None

    def _count_ahead(self, now: int, ahead: "Sequence[int]") -> "int | None":
        """The cars ahead of one are just those that have fewer ahead of them."""
        counts = [ahead[index] for index in self.racing()]
        if counts != [len([other for other in counts if other < count]) for count in counts]:
            return IMPOSSIBLE
        self.report = packed_round(self)
        self._open_round(ahead)
        return None

    def _declare_finisher(self, now: int, index: int) -> "int | None":
        if index not in self.racing():
            return IMPOSSIBLE
        self.places += (index,)
        if self._is_decided():
            self.places += tuple(self.racing()) if len(self.racing()) == 1 else ()
            self.phase, self.report = OVER, packed_round(self)
        return None

    EVENTS = {
        events.START: ((PROGRAMMING,), STEP, _start),
        events.PAUSE: ((PROGRAMMING,), JOINED, _pause),
        events.SLIDE: ((PROGRAMMING,), STEP, _slide),
        events.DONE: ((PROGRAMMING,), STEP, _done_with),
        events.TIME_UP: ((PROGRAMMING,), JOINED, _time_up),
        events.SUBMIT: ((PROGRAMMING,), JOINED, _submit),
        events.HAND_OUT_SMILEYS: ((PROGRAMMING,), JOINED, _hand_out_smileys),
        events.ENTER_PROGRAM: ((DRIVING,), STEP, _enter_program),
        events.DRIVE: ((DRIVING,), JOINED, _drive),
        events.NEXT_ROUND: ((STANDINGS,), JOINED, _next_round),
        events.DAMAGE: ((DRIVING,), STEP, _damage),
        events.BOOST: ((DRIVING,), STEP, _boost),
        events.CHARGE: ((DRIVING,), STEP, _charge),
        events.SKIP_SLOT: ((DRIVING,), STEP, _skip_slot),
        events.COUNT_AHEAD: ((DRIVING,), STEP, _count_ahead),
        events.DECLARE_FINISHER: ((DRIVING,), STEP, _declare_finisher),
    }


def resumed_race(document: "dict[str, Any]", now: int, kind: "Any" = Race) -> "Any":
    track = unpack_track(document["track"].encode()) if document["track"] else None
    race = kind({}, (), 0, track)
    race.resume(document, now)
    race.options = dict(DEFAULT_OPTIONS, **race.options)
    return race
