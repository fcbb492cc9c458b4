"""A turn as it is shown: where it takes a car, and how far it has got."""

from shared_rules.race.car import Car
from shared_rules.race.controller import SLOTS
from shared_rules.race.match import Race
from shared_rules.race.turn import HIT_CAR, HIT_OBSTACLE, TurnWatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# What a turn can wait for. These numbers go on from the remarks in turn.py.
ASKS_SHIELD, ASKS_BOOST, TURN_ENDS = 10, 11, 12


class Trace(TurnWatcher):
    """`path` starts where the car does. `hits` are the places of what it runs into, a wall's too."""

    def __init__(self, car: Car) -> None:
        self.path = [(car.lane, car.row)]
        self.hits: list[tuple[int, int]] = []

    def moved(self, car: Car) -> None:
        self.path.append((car.lane, car.row))

    def bumped(self, lane: int, row: int) -> None:
        self.hits.append((lane, row))

    def damaged(self, car: Car, cause: int, shielded: bool) -> None:
        if cause in (HIT_OBSTACLE, HIT_CAR):
            self.hits.append(self.path[-1])


class TurnSoFar:
    """The next turn on copies of the cars, as far as it has been shown."""

    def __init__(self, race: Race, program: "Sequence[str]", watcher: TurnWatcher) -> None:
        self.index, self.program = race.driver(), program
        self.turn, self.cars = race.trial_turn(watcher)
        self.trace = Trace(self.turn.car)
        self.slot = -1
        self.lost = set(range(self.turn.car.skips))  # the slots that do not run

    def note_lost(self) -> None:
        """Call it after each slot has run. Running it here would be too deep for the Pico's C stack."""
        turn, slot = self.turn, self.slot
        self.lost.update(range(slot + 1, SLOTS if turn.crashed else slot + 1 + turn.car.skips))

    def facts(self, *news: int) -> "list[Any]":
        """The turn's facts, for a page. The `news` is what happens just now, and to which car."""
        cars = [[getattr(car, name) for name in Car.FIELDS] for car in self.cars]
        turn, trace = self.turn, self.trace
        slots = [self.program, self.slot, list(self.lost), turn.crashed, turn.slippery]
        return [cars] + slots + [list(trace.path), list(trace.hits), news]
