"""What players and robots are called."""

from handheld.texts import N_, _
from handheld.ui import icons
from shared_rules.robots.players import NO_SEAT, Player

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SEATS = (N_("North"), N_("East"), N_("South"), N_("West"))
# Translators: robots, by their colours.
_ROBOTS = (N_("Red"), N_("Green"), N_("Blue"), N_("Yellow"), N_("Silver"))


def name_of(players: "Sequence[Player]", index: int) -> str:
    player = players[index]
    if player.name or player.level is not None:
        return player.name or "Pico"
    if player.seat == NO_SEAT:
        return _("Seat {seat}").format(seat=index + 1)
    return _(_SEATS[player.seat])


def label_of(players: "Sequence[Player]", index: int) -> str:
    """With the flick that picks them."""
    player = players[index]
    arrow = "" if player.seat == NO_SEAT else icons.ARROWS[player.seat]
    return (arrow if player.level is None else icons.COMPUTER) + name_of(players, index)


def robot_label(robot: int) -> str:
    return f"{icons.ROBOTS[robot]} {_(_ROBOTS[robot])}"
