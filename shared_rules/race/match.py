"""A race: rounds of programming and driving, the smileys, the shields and the places."""

from shared_rules.race.car import GUARDIAN, Car, restore_car
from shared_rules.race.controller import scramble
from shared_rules.race.driving import Marshal, Turn, damage
from shared_rules.race.planner import Rehearsal
from shared_rules.race.track import Track
from shared_rules.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

PROGRAMMING, DRIVING, STANDINGS, OVER = 0, 1, 2, 3
MAX_CARS = 4
SLIDE_MS = 700  # a person's pace, by which bots are timed
LAST_PLAYER_MS = 10_000
# This order is the saved format: add new fields at the end.
_FIELDS = (
    "phase",
    "round",
    "seed",
    "programs",
    "efforts",
    "order",
    "turn",
    "places",
    "total_effort",
)


class Race:
    """Cars are known by their index. Without a track, the table moves them and reports."""

    def __init__(
        self,
        track: "Track | None",
        cars: list[Car],
        seed: int,
        crash_ends_turn: bool = True,
        all_places: bool = False,
    ) -> None:
        self.track = track
        self.cars = cars
        self._crash_ends_turn = crash_ends_turn
        self._all_places = all_places
        self.seed = seed
        self.round = 0
        self.order = list(range(len(cars)))  # the happiest smiley first
        self.places: list[int] = []
        self.total_effort = [0] * len(cars)
        self.next_round([0] * len(cars))

    def racing(self) -> list[int]:
        return [index for index in range(len(self.cars)) if index not in self.places]

    def next_round(self, ahead: "list[int] | None" = None) -> None:
        """`ahead` says how many cars are strictly ahead of each, where there is no track."""
        rows = [self.cars[index].row for index in self.racing()]
        for index in self.racing():
            car = self.cars[index]
            car.shields = ahead[index] if ahead else sum(1 for row in rows if row > car.row)
            car.shields += car.ability == GUARDIAN
        self.phase = PROGRAMMING
        self.round += 1
        self.seed = Rng(self.seed).fork().state
        self.programs: list[list[str] | None] = [None] * len(self.cars)
        self.efforts: list[int | None] = [None] * len(self.cars)
        self.turn = 0  # the index in `order` of whoever drives

    # Programming

    def scrambled(self) -> list[str]:
        """This round's controller: the same for all."""
        return scramble(Rng(self.seed))

    def waiting(self) -> list[int]:
        return [index for index in self.racing() if self.efforts[index] is None]

    def submit(self, index: int, program: "list[str] | None", effort: int) -> None:
        """`effort` is a time or a count of slides: the least gets the happiest smiley."""
        self.programs[index], self.efforts[index] = program, effort

    def smiley_order(self) -> list[int]:
        racing = self.racing()
        Rng(self.seed).fork().shuffle(racing)  # a tie is decided by lot
        ranked = sorted((self.efforts[index] or 0, lot, index) for lot, index in enumerate(racing))
        return [index for _, _, index in ranked]

    def hand_out_smileys(self, marshal: Marshal) -> None:
        self.order = self.smiley_order()
        for index in self.order:
            self.total_effort[index] += self.efforts[index] or 0
        if len(self.order) > 1:
            damage(self.cars[self.order[-1]], "finished last", marshal)
        self.phase = DRIVING

    # Driving

    @property
    def driver(self) -> int:
        return self.order[self.turn]

    def _others(self, index: int) -> list[Car]:
        return [self.cars[other] for other in self.racing() if other != index]

    def start_turn(self, marshal: Marshal) -> Turn:
        assert self.track
        car, others = self.cars[self.driver], self._others(self.driver)
        return Turn(self.track, car, others, marshal, self._crash_ends_turn)

    def rehearsal(self, index: int, marshal: "Marshal | None" = None) -> Rehearsal:
        assert self.track
        return Rehearsal(
            self.track,
            self.cars[index],
            self._others(index),
            marshal or Marshal(),
            self._crash_ends_turn,
        )

    def bot_boosts(self) -> bool:
        return self.rehearsal(self.driver).gains_by_boost()

    def end_turn(self) -> None:
        self.turn += 1
        if self.turn < len(self.order):
            return
        assert self.track
        still_racing = self.standings()[len(self.places) :]
        self.places += [index for index in still_racing if self.cars[index].row >= self.track.rows]
        self.phase = STANDINGS
        if self.places and (not self._all_places or len(self.racing()) <= 1):
            self.places = self.standings()
            self.phase = OVER

    def declare(self, winner: int) -> None:
        """The table's word that a car has won, where there is no track."""
        self.places, self.phase = [winner], OVER

    def standings(self) -> list[int]:
        """Those with a place, then the furthest ahead; a tie goes to the happier smiley."""
        racing = [index for index in self.order if index not in self.places]
        ranked = sorted(
            (-self.cars[index].row, smiley, index) for smiley, index in enumerate(racing)
        )
        return self.places + [index for _, _, index in ranked]

    def save(self) -> "list[Any]":
        values = [getattr(self, field) for field in _FIELDS]
        copies = [list(value) if isinstance(value, list) else value for value in values]
        return [[car.save() for car in self.cars]] + copies

    def resume(self, saved: "list[Any]") -> None:
        self.cars = [restore_car(car) for car in saved[0]]
        for field, value in zip(_FIELDS, saved[1:]):
            setattr(self, field, list(value) if isinstance(value, list) else value)
