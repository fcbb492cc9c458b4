"""One car's turn, slot by slot."""

from shared_rules.race.car import (
    DAREDEVIL,
    DRIFTER,
    GUNNER,
    OFF_ROADER,
    SUPERCHARGER,
    TANK,
    Car,
)
from shared_rules.race.track import BLOCKED, CARPET, OBSTACLE, PUDDLE, SPEEDER, Track

# What a watcher is told: the causes of damage, and what else changes a slot.
HIT_WALL, HIT_BLOCK, HIT_OBSTACLE, HIT_CAR, HIT_BY_MISSILE = 0, 1, 2, 3, 4
LYING_DOWN, ON_SPEEDER, ON_CARPET, IN_PUDDLE, SIDES_SWAPPED = 5, 6, 7, 8, 9

# For each command: the lanes and rows of a step, and the number of steps. A turbo's number comes
# from the batteries.
_MOVES = {
    "F1": (0, 1, 1), "F2": (0, 1, 2), "L1": (-1, 1, 1), "L2": (-1, 1, 2), "R1": (1, 1, 1),
    "R2": (1, 1, 2), "B": (0, -1, 1), "J": (0, 1, 2), "T": (0, 1, 0), "M": (0, 1, 1),
}  # fmt: skip


class TurnWatcher:
    """Watches a turn and makes the players' choices. This one is silent and always shields."""

    def note(self, remark: int) -> None:
        """Something that changes what the slot does."""

    def moved(self, car: Car) -> None:
        """The car has gone one step."""

    def bumped(self, lane: int, row: int) -> None:
        """The car has run into the block or the wall at this place."""

    def wants_shield(self, car: Car, cause: int) -> bool:
        return True

    def damaged(self, car: Car, cause: int, shielded: bool) -> None:
        """The car has paid for one damage."""


def _damage(car: Car, cause: int, watcher: TurnWatcher, amount: int = 1) -> None:
    for _ in range(amount):
        if not car.skips:
            shielded = car.can_shield() and watcher.wants_shield(car, cause)
            car.hurt(shielded)
            watcher.damaged(car, cause, shielded)


class Turn:
    def __init__(
        self,
        track: Track,
        car: Car,
        others: list[Car],
        watcher: TurnWatcher,
        crash_ends_turn: bool = True,
    ) -> None:
        self.track = track
        self.car = car
        self.others = others
        self._watcher = watcher
        self._crash_ends_turn = crash_ends_turn
        self._occupied = [other.row << 3 | other.lane for other in others]
        self.slippery = False
        self.modifier = 0
        self.crashed = False  # a crash has ended the turn

    def run(self, tile: str) -> None:
        if self.crashed:
            return
        car = self.car
        modifier, self.modifier = self.modifier, 0
        if car.skips:
            car.skip_slot()
            self._watcher.note(LYING_DOWN)
        elif tile in _MOVES:
            self._move(tile, modifier)
        elif tile == "C":
            car.charge(1 + modifier)
        elif tile == "+":
            self.modifier = min(modifier + 1, 2)
        elif tile == "-":
            self.modifier = max(modifier - 1, -1)

    def can_boost(self) -> bool:
        return self.car.can_shield() and not self.crashed

    def boost(self) -> None:
        """Spends a shield as an F2, after the last slot."""
        self.car.shields -= 1
        self._move("F2", 0)

    def _distance(self, tile: str, modifier: int, ground: int) -> int:
        ability = self.car.ability
        across, _, distance = _MOVES[tile]
        if tile == "T":
            distance = self.car.batteries + (ability == DAREDEVIL)
        elif across and self.slippery and ability == DRIFTER:
            distance *= 2
        distance += modifier
        if ground == SPEEDER:
            self._watcher.note(ON_SPEEDER)
            return distance + (2 if ability == SUPERCHARGER else 1)
        if ground == CARPET and distance > 1 and ability != OFF_ROADER:
            self._watcher.note(ON_CARPET)
            return 1
        return distance

    def _move(self, tile: str, modifier: int) -> None:
        car, track, watcher = self.car, self.track, self._watcher
        ground = track.at(car.lane, car.row)
        if ground == PUDDLE:
            self._slip()
        if tile == "M":
            self._fire()
        across, along, _ = _MOVES[tile]
        if across and self.slippery:
            across = -across
            watcher.note(SIDES_SWAPPED)
        self._owes = 2 if tile == "T" and car.ability == DAREDEVIL else 1
        airborne = blocked = False
        for _ in range(self._distance(tile, modifier, ground)):
            ahead = track.at(car.lane + across, car.row + along)
            if ahead == BLOCKED:
                blocked = True
                break
            car.lane += across
            car.row += along
            watcher.moved(car)
            ground = ahead
            airborne = tile == "J"
            if not airborne:
                self._enter(ground)
                if car.skips:
                    return
        if blocked:
            watcher.bumped(car.lane + across, car.row + along)
            inside = car.row + along >= 0 and 0 <= car.lane + across < track.lanes
            _damage(self.car, HIT_BLOCK if inside else HIT_WALL, self._watcher, self._due())
            self.crashed = self._crash_ends_turn
        if airborne:
            self._enter(ground)

    def _enter(self, ground: int) -> None:
        if ground == PUDDLE:
            self._slip()
        if ground == OBSTACLE:
            _damage(self.car, HIT_OBSTACLE, self._watcher, self._due())
        elif self.car.row << 3 | self.car.lane in self._occupied:
            _damage(self.car, HIT_CAR, self._watcher, self._due())

    def _due(self) -> int:
        """A command costs its driver once only."""
        amount, self._owes = self._owes, 0
        return amount

    def _slip(self) -> None:
        if not self.slippery:
            self.slippery = True
            self._watcher.note(IN_PUDDLE)

    def _fire(self) -> None:
        car = self.car
        for other in self.others:
            across, along = other.lane - car.lane, other.row - car.row
            if along > 0 and not across:
                between = [(car.lane, row) for row in range(car.row, other.row)]
            elif across and not along and car.ability == GUNNER:
                between = [(min(car.lane, other.lane) + n, car.row) for n in range(abs(across))]
            else:
                continue
            if all(self.track.at(lane, row) != BLOCKED for lane, row in between):
                _damage(other, HIT_BY_MISSILE, self._watcher, 2 if car.ability == TANK else 1)
