"""Who races."""

MAX_CARS = 4


class Driver:
    """`model` is the kind of car and `lane` its start. `level` is a bot's, and None for a person."""

    FIELDS = ("model", "lane", "level")

    def __init__(self, model: int, lane: int, level: "int | None" = None) -> None:
        self.model = model
        self.lane = lane
        self.level = level
