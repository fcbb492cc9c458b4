"""What players and robots are called."""

from handheld.ui import icons
from handheld.ui.texts import N_, _
from shared_rules.robots.players import NO_SEAT, Player, guest_number, seat_of
from shared_rules.words import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

# Translators: robots, by their colours.
ROBOTS = (N_("Red"), N_("Green"), N_("Blue"), N_("Yellow"), N_("Silver"))
# Translators: robots, as the subjects of "Move only {robot}.", and the colours of chips.
COLORS = (N_("red"), N_("green"), N_("blue"), N_("yellow"), N_("silver"))
# Translators: who must reach the target, or which robot moves.
RUNNERS = (N_("RED"), N_("GREEN"), N_("BLUE"), N_("YELLOW"), N_("SILVER"), N_("ANY"))


def guest_name(side: int, number: int) -> str:
    return _(SIDES[side]) if number == 1 else f"{_(SIDES[side])} {number}"


def unseated_name(number: int) -> str:
    return _("Seat {seat}").format(seat=number)


def name_of(players: "Sequence[Player]", index: int) -> str:
    player = players[index]
    if player.name or player.level is not None:
        return player.short or player.name or "Pico"
    if player.seat == NO_SEAT:
        return unseated_name(index + 1)
    return guest_name(player.seat & 3, guest_number(players, index))


def label_of(players: "Sequence[Player]", index: int) -> str:
    """A player's name, with the flick towards their side."""
    is_person = players[index].level is None
    sign = icons.ARROWS[seat_of(players, index) & 3] if is_person else icons.COMPUTER
    return sign + name_of(players, index)


def handicap_of(player: Player) -> str:
    return f"(-{player.handicap})" if player.handicap else ""


def robot_label(robot: int) -> str:
    return f"{icons.ROBOTS[robot]} {_(ROBOTS[robot])}"
