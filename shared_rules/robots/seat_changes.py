"""Changing who sits where. These work on a list of copies, for a match to take over."""

from shared_rules.robots.players import MAX_PLAYERS, Player, at_side, seat_of
from shared_rules.seats import CLOCKWISE, SECOND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def copies(players: "Sequence[Player]") -> list[Player]:
    return [each.copy(seat_of(players, index)) for index, each in enumerate(players)]


def present(players: "Sequence[Player]") -> list[Player]:
    """The players who are here, clockwise from the holder and with the computer last."""
    order = CLOCKWISE + tuple([each.seat for each in players])
    return sorted([each for each in players if not each.is_away], key=lambda p: order.index(p.seat))


def neighbours(players: "Sequence[Player]", mover: Player, side: int) -> list[int]:
    return [index for index in at_side(players, side) if players[index] is not mover]


def has_room(players: "Sequence[Player]", mover: Player, side: int) -> bool:
    """At a full side somebody makes way. But the computer counts as one of the eight."""
    is_one_more = mover.is_away and len(at_side(players, side)) < 2
    return not is_one_more or len(present(players)) < MAX_PLAYERS


def sit(players: "Sequence[Player]", mover: Player, side: int, chair: int) -> None:
    """Seats the mover on the side's first seat for `chair` 0, and otherwise on its second.

    One neighbour there moves up. If there are two, the one on that chair changes places with the
    mover.
    """
    there = [players[index] for index in neighbours(players, mover, side)]
    if len(there) == 1:
        there[0].seat = side + SECOND * (1 - chair)
    elif there:
        other = there[chair]
        other.seat, other.is_away = other.seat if mover.is_away else mover.seat, mover.is_away
    mover.seat, mover.is_away = side + SECOND * chair, False
