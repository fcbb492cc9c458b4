"""Who sits where. A player is [name, seat]; an empty name stands for the seat's."""

from handheld.device import Device
from handheld.gestures import DOWN, LEFT, RIGHT, UP
from handheld.ui import icons

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Player = list[Any]

NO_SEAT = 4
COMPUTER = 5  # as a seat; + its level
_SEAT_NAMES = ("North", "East", "South", "West")
_USUAL_SEATS = ((DOWN,), (DOWN, UP), (DOWN, LEFT, RIGHT), (DOWN, LEFT, UP, RIGHT))


def usual_seats(count: int) -> "tuple[int, ...]":
    """The holder sits at "down". With more than four, nobody has a seat."""
    return _USUAL_SEATS[count - 1] if count <= 4 else (NO_SEAT,) * count


def name_of(players: "list[Player]", index: int) -> str:
    name, seat = players[index]
    if seat >= COMPUTER:
        return "Pico"
    return name or (_SEAT_NAMES[seat] if seat < NO_SEAT else f"Seat {index + 1}")


def label_of(players: "list[Player]", index: int) -> str:
    seat = players[index][1]
    icon = icons.COMPUTER if seat >= COMPUTER else icons.ARROWS[seat] if seat < NO_SEAT else ""
    return icon + name_of(players, index)


def last_people(device: Device) -> "list[Player]":
    people = device.settings.get("people") or [["", seat] for seat in usual_seats(4)]
    return [list(person) for person in people]
