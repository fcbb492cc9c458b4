"""Choosing a program: a beam search over the real driving rules, in slices."""

from shared_rules.race.car import Car
from shared_rules.race.controller import COMMANDS, SLOTS, TILES
from shared_rules.race.track import Track
from shared_rules.race.turn import Turn, TurnWatcher
from shared_rules.rng import Rng
from shared_rules.slices import Sliced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator, Sequence

# By level: the beam's width, and in how many of 32 cases a bot overlooks a tile.
_SKILLS = ((1, 17), (2, 14), (12, 0), (1, 24))
_STOCK = tuple(TILES.count(tile) for tile in COMMANDS)
_CRASHED = 1 << 24


class Rehearsal(Turn):
    """A turn on a copy of the car, whose whole state packs into one small integer."""

    def __init__(
        self, track: Track, car: Car, others: list[Car], watcher: TurnWatcher, crash_ends_turn: bool
    ) -> None:
        super().__init__(track, car.copy(), others, watcher, crash_ends_turn)
        self.others = []  # they stay in the way, but no missile hits them
        self.start = self._packed()

    def _packed(self) -> int:
        car = self.car
        return (
            car.lane | car.row << 3 | car.batteries << 11 | car.shields << 14 | car.skips << 19
            | self.slippery << 21 | (self.modifier + 1) << 22 | self.crashed << 24
        )  # fmt: skip

    def load(self, state: int) -> Car:
        car = self.car
        car.lane = state & 7
        car.row = state >> 3 & 255
        car.batteries = state >> 11 & 7
        car.shields = state >> 14 & 31
        car.skips = state >> 19 & 3
        self.slippery = state >> 21 & 1 == 1
        self.modifier = (state >> 22 & 3) - 1
        self.crashed = state >= _CRASHED
        return car

    def after(self, state: int, tile: str) -> int:
        self.load(state)
        self.run(tile)
        return self._packed()

    def drive(self, program: "Sequence[str]") -> Car:
        self.load(self.start)
        for tile in program:
            self.run(tile)
        return self.car

    def worth(self, slots_left: int = 0) -> int:
        """How good the present state is.

        It goes by the way to the finish, as counting rows leads into dead ends.
        """
        car = self.car
        coming = 0 if self.crashed else 6 * slots_left + (7 * self.modifier if slots_left else 0)
        stored = 3 * car.batteries + 4 * car.shields - 7 * car.skips
        return stored + coming - 8 * self.track.to_go(car.lane, car.row)

    def gains_by_boost(self) -> bool:
        """Whether spending a shield now takes the car nearer without draining it."""
        car = self.car
        before = (self.track.to_go(car.lane, car.row), car.batteries)
        self.boost()
        return self.track.to_go(car.lane, car.row) < before[0] and car.batteries == before[1]


class Planner(Sliced):
    """Call `step` until it returns True. `program` is then one that the tiles can make."""

    def __init__(self, rehearsal: Rehearsal, level: int, rng: Rng) -> None:
        self.program: list[str] = []
        self._work = self._search(rehearsal, rng, *_SKILLS[level])

    def _search(self, rehearsal: Rehearsal, rng: Rng, width: int, blind: int) -> "Iterator[None]":
        beam = [(rehearsal.start, b"")]
        order = list(range(len(COMMANDS)))
        for slots_left in range(SLOTS - 1, -1, -1):
            rng.shuffle(order)  # ties fall differently each round, so no bot repeats itself
            children: list[tuple[int, bytes]] = []
            ranks: list[int] = []
            seen = set()
            for state, used in beam:
                tried = 0
                for index in order:
                    tile = bytes((index,))
                    if used.count(tile) == _STOCK[index] or (
                        tried and blind and rng.below(32) < blind
                    ):
                        continue
                    tried += 1
                    child = rehearsal.after(state, COMMANDS[index])
                    if child not in seen:
                        seen.add(child)
                        ranks.append(-rehearsal.worth(slots_left) << 8 | len(children))
                        children.append((child, used + tile))
                    if not tried & 1:
                        yield
            ranks.sort()
            beam = [children[rank & 255] for rank in ranks[:width]]
            yield
        self.program = [COMMANDS[index] for index in beam[0][1]]
