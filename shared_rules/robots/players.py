"""Who plays a match."""

NO_SEAT = 4  # a seat is otherwise the direction of its flick
MAX_PLAYERS = 8


class Player:
    """An empty name stands for the seat's. `level` is the computer's, and None for a person."""

    FIELDS = ("name", "seat", "level")

    def __init__(self, name: str = "", seat: int = NO_SEAT, level: "int | None" = None) -> None:
        self.name = name
        self.seat = seat
        self.level = level
