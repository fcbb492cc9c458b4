"""A car: its ability, where it is, and what it has left."""

DAREDEVIL, SUPERCHARGER, DRIFTER, GUNNER, GUARDIAN, LONG_LIFE, TANK, OFF_ROADER = range(8)
PLAIN = 8  # no ability
CAR_NAMES = (
    "Daredevil", "Supercharger", "Drifter", "Gunner", "Guardian", "Long-life", "Tank", "Off-roader",
)  # fmt: skip
SKIPS = 3


class Car:
    FIELDS = ("ability", "lane", "row", "batteries", "shields", "skips")

    def __init__(
        self,
        ability: int = PLAIN,
        lane: int = 0,
        row: int = 0,
        batteries: "int | None" = None,
        shields: int = 0,
        skips: int = 0,
    ) -> None:
        self.ability = ability
        self.lane = lane
        self.row = row
        self.full = 4 if ability == LONG_LIFE else 3
        self.batteries = self.full if batteries is None else batteries
        self.shields = shields
        self.skips = skips  # slots that it still owes: above 0, it is lying down

    def copy(self) -> "Car":
        return Car(self.ability, self.lane, self.row, self.batteries, self.shields, self.skips)

    def can_shield(self) -> bool:
        return self.shields > 0 and not self.skips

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
