"""Who races."""

MAX_CARS = 4
EASY, MEDIUM, HARD, GENTLE = 0, 1, 2, 3  # settings and saved games hold these numbers
LEVELS = (GENTLE, EASY, MEDIUM, HARD)


class Driver:
    """`model` is the kind of car and `lane` its start. `level` is a bot's, and None for a person.

    A guest has no `name`. `short` stands in for one that is too wide for the screen.
    """

    FIELDS = ("model", "lane", "level", "name", "short")

    def __init__(
        self, model: int, lane: int, level: "int | None" = None, name: str = "", short: str = ""
    ) -> None:
        self.model = model
        self.lane = lane
        self.level = level
        self.name = name
        self.short = short
