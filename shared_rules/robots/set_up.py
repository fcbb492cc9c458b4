"""Whether rules and players that come from outside are such as a match can have."""

from shared_rules.engine import fits, is_flag
from shared_rules.robots.players import NO_SEAT, Player
from shared_rules.robots.presets import ANY_CELL, BY_HAND, CHIPS, default_rules
from shared_rules.seats import CLOCKWISE

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_LEVELS, _LONGEST_NAME = 3, 64  # bytes
_SHAPES: "dict[str, Any]" = {
    "targets": lambda value: value in (ANY_CELL, CHIPS, BY_HAND),
    "glass": lambda value: fits(value, 3601) and value > 0,
    "goal": 100,
    "fewest": 100,
    "most": 100,
}


def are_rules(rules: "Any") -> bool:
    """Any rule that has no shape here is on or off. A later release's own rules may stay in."""
    return isinstance(rules, dict) and all(
        fits(rules.get(key), _SHAPES.get(key, is_flag)) for key in default_rules()
    )


def _is_name(name: "Any") -> bool:
    try:
        return isinstance(name, str) and len(name.encode()) <= _LONGEST_NAME
    except UnicodeError:
        return False


def is_player(player: "Any") -> bool:
    if not (isinstance(player, Player) and type(player.seat) is int and is_flag(player.is_away)):
        return False
    if player.level is not None:
        return fits(player.level, _LEVELS) and player.seat == NO_SEAT and player.name == ""
    return player.seat in CLOCKWISE and _is_name(player.name) and _is_name(player.short)
