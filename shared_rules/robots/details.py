"""The shapes of a match's events, for those that come from outside."""

from shared_rules.robots import events
from shared_rules.robots.bids import MAX_BID
from shared_rules.robots.board import ANY
from shared_rules.robots.players import MAX_EVER, MOST_HANDICAP, MOST_POINTS, NO_SEAT, Player
from shared_rules.robots.presets import ANY_CELL, BY_HAND, CHIPS, default_rules
from shared_rules.seats import CLOCKWISE
from shared_rules.shapes import fits, is_flag, is_row

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.shapes import Details

_ROBOTS, _WAYS, _CELLS, _SIDES = 5, 4, 256, 16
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


def _is_player(player: "Any") -> bool:
    if not (isinstance(player, Player) and type(player.seat) is int and is_flag(player.is_away)):
        return False
    if player.handicap is not None and not fits(player.handicap, MOST_HANDICAP + 1):
        return False
    if player.level is not None:
        return fits(player.level, _LEVELS) and player.seat == NO_SEAT and player.name == ""
    return player.seat in CLOCKWISE and _is_name(player.name) and _is_name(player.short)


def _is_score(value: "Any") -> bool:
    return type(value) is int and -MOST_POINTS <= value <= MOST_POINTS


DETAILS: "Details" = {
    events.SET_TARGET: ((_CELLS, ANY + 1),),
    events.BID: (MAX_EVER, MAX_BID + 1),
    events.HAND_OVER: (MAX_EVER, MAX_EVER),
    events.WITHDRAW: (MAX_EVER,),
    events.TAKE_BACK: (MAX_EVER,),
    events.PUSH: (_ROBOTS, _WAYS),
    events.JUDGE: (is_flag,),
    events.IT_WORKED: (_ROBOTS,),
    events.CORRECT_SCORES: (lambda scores: is_row(scores, _is_score, MAX_EVER),),
    events.MOVE_ROBOT: (_ROBOTS, _CELLS),
    events.CHANGE_RULES: (are_rules,),
    events.CHANGE_PLAYERS: (lambda players: is_row(players, _is_player, 2 * MAX_EVER),),
    events.DRAW_TARGETS: (
        lambda draws: draws in ("", ANY_CELL, CHIPS),
        lambda sides: sides == () or fits(sides, (_SIDES,) * 4),
    ),
    events.TURN_GLASS: (), events.RESET_GLASS: (), events.PAUSE: (), events.TAKE_HINT: (),
    events.CLOSE_BIDS: (), events.SKIP: (), events.GIVE_UP: (), events.ACCEPT_VERDICT: (),
    events.NEXT_ROUND: (), events.END: (),
}  # fmt: skip
