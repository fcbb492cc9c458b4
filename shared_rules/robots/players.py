"""Who plays a match."""

from shared_rules.seats import usual_seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

NO_SEAT = 4  # the computer's; seats.py has the others
MAX_PLAYERS = 8  # at the table
MOST_POINTS = 99  # A correction may give no more than this.
MOST_HANDICAP = 3
MAX_EVER = 16  # in one match, with those who have left


class Player:
    """An empty name stands for the side's. `level` is the computer's, and None for a person.

    `short` stands in for a name that is too wide for the screen. Whoever `is_away` has left the
    match, and keeps their points. Their bids rank as if they were lower by any `handicap`.
    """

    FIELDS = ("name", "seat", "level", "short", "is_away", "handicap")

    def __init__(
        self,
        name: str = "",
        seat: int = NO_SEAT,
        level: "int | None" = None,
        short: str = "",
        is_away: bool = False,
        handicap: "int | None" = None,
    ) -> None:
        self.name = name
        self.seat = seat
        self.level = level
        self.short = short
        self.is_away = is_away
        self.handicap = handicap

    def copy(self, seat: int) -> "Player":
        return Player(self.name, seat, self.level, self.short, self.is_away, self.handicap)


def seat_of(players: "Sequence[Player]", index: int) -> int:
    """Release 1.0.0 may have stored no seats for more than four people. Those sit in their order."""
    player = players[index]
    if player.seat != NO_SEAT or player.level is not None:
        return player.seat
    return usual_seats(len([each for each in players if each.level is None]))[index]


def at_side(players: "Sequence[Player]", side: int) -> list[int]:
    """Who sits there, the first seat first."""
    found: list[int] = []
    for index, player in enumerate(players):
        if player.level is None and not player.is_away:
            seat = seat_of(players, index)
            if seat & 3 == side:
                found.insert(0 if seat == side else 1, index)
    return found


def guest_number(players: "Sequence[Player]", index: int) -> int:
    """Counts the nameless of one side from 1, so that a newcomer renames nobody."""
    side, number = players[index].seat & 3, 1
    for other in players[:index]:
        if not other.name and other.level is None and other.seat & 3 == side:
            number += 1
    return number
