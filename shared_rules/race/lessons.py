"""The guided round: short tracks, each with a controller that has only a few tiles."""

from shared_rules.race.car import Car
from shared_rules.race.controller import DOWN, LEFT, RIGHT, UP, program_of, slide
from shared_rules.race.drivers import Driver
from shared_rules.race.match import Race
from shared_rules.race.track import Track

BLANK = "."  # a tile that does nothing
_LANES = 5
# Each lesson has its track from the start row on, the car's batteries, the controller, and slides
# that solve it.
_LESSONS = (
    (
        "..... ..... .....", 3,
        ". F2 . .  F1 _ . .  . . . .  . . . .", (DOWN,),
    ),
    (
        "..... ..... ..### .....", 3,
        ". R1 L1 .  F1 _ . .  . . F2 .  . . . .", (LEFT, DOWN),
    ),
    (
        "..... ..... ooooo ..... .....", 3,
        ". . . .  F1 . . .  . _ . F2  J . B .", (RIGHT, UP),
    ),
    (
        "..... ..... ..... .....", 2,
        "C . . .  . _ T M  . . . .  . . . .", (RIGHT, DOWN),
    ),
    (
        "..... ..+.. ..... ..... ~~~~~ ..%.. .....", 3,
        ". . . .  F1 F2 F2 .  . . _ L1  - + . .", (UP, RIGHT, DOWN, LEFT, UP),
    ),
)  # fmt: skip
COUNT = 5
_SPARE_SLIDES = 4  # after so many too many, it says which way to slide


class Lesson(Race):
    """A lesson has one turn, which is programmed and shown, but never applied."""

    solution: "tuple[int, ...]"

    def __init__(self, number: int, name: str) -> None:
        rows, batteries, self._controller, self.solution = _LESSONS[number]
        track = Track(_LANES, rows.replace(" ", "").encode())
        options = {"limit": 0, "preview": True, "abilities": False}
        super().__init__(options, (Driver(0, _LANES // 2, None, name),), 0, track)
        self.cars[0].batteries = batteries
        self._followed, self._way_on = self.scrambled(0), list(self.solution)

    def scrambled(self, index: int) -> list[str]:
        return self._controller.split()

    def follow_tiles(self) -> None:
        """Call it after each slide or its undo.

        A slide that leaves the known way must be taken back first.
        """
        for direction in range(4):
            tiles, way_on = list(self._followed), self._way_on
            if slide(tiles, direction) and tuple(tiles) == self.tiles:
                self._followed = tiles
                self._way_on = way_on[1:] if way_on[:1] == [direction] else [direction ^ 2] + way_on
                return

    def would_pass(self) -> bool:
        return self.is_passed_by(self.rehearsal(0).drive(program_of(self.tiles)))

    def advice(self, is_guided: bool) -> "int | None":
        """Which way to slide, for one who is guided or has lost the way."""
        is_wanted = is_guided or self.slides >= len(self.solution) + _SPARE_SLIDES
        return self._way_on[0] if is_wanted and self._way_on else None

    def is_passed_by(self, car: Car) -> bool:
        """A car passes if it is over the line, and has lost no battery."""
        assert self.track
        return car.row >= self.track.rows and car.batteries >= self.cars[0].batteries
