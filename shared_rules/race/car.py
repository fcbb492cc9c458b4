"""A car: its ability, where it is, and what it has left."""

DAREDEVIL, SUPERCHARGER, DRIFTER, GUNNER, GUARDIAN, LONG_LIFE, TANK, OFF_ROADER = range(8)
PLAIN = 8  # no ability
CAR_NAMES = (
    "Daredevil", "Supercharger", "Drifter", "Gunner", "Guardian", "Long-life", "Tank", "Off-roader",
)  # fmt: skip
ABILITIES = (
    "Turbo goes 1 further, but damage in it counts double.",
    "Speeders give 2 spaces.",
    "Diagonals go twice as far while slippery.",
    "Missiles also fire to both sides.",
    "One extra shield every round.",
    "Four batteries.",
    "Missiles do 2 damage.",
    "Carpet does not slow it.",
)
SKIPS = 3


class Car:
    def __init__(self, ability: int = PLAIN, lane: int = 0, row: int = 0) -> None:
        self.ability = ability
        self.lane = lane
        self.row = row
        self.full = 4 if ability == LONG_LIFE else 3
        self.batteries = self.full
        self.shields = 0
        self.skips = 0  # slots that it still owes: above 0, it is lying down

    def hurt(self, shielded: bool) -> None:
        """One damage."""
        if self.skips:
            return
        if shielded and self.shields:
            self.shields -= 1
            return
        self.batteries -= 1
        if not self.batteries:
            self.skips = SKIPS

    def charge(self, amount: int) -> None:
        self.batteries = min(self.batteries + amount, self.full)

    def skip_slot(self) -> None:
        self.skips -= 1
        self.charge(1)

    def save(self) -> list[int]:
        return [self.ability, self.lane, self.row, self.batteries, self.shields, self.skips]


def restore_car(saved: list[int]) -> Car:
    car = Car(saved[0], saved[1], saved[2])
    car.batteries, car.shields, car.skips = saved[3:6]
    return car
