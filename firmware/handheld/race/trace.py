"""Where a turn takes a car."""

from shared_rules.race.car import Car
from shared_rules.race.driving import HIT_CAR, HIT_OBSTACLE, TurnWatcher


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
