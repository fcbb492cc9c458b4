"""Judging a route, as the handheld does."""

from dataclasses import dataclass

from bidglass._api.positions import Position, playable
from bidglass._api.routes import AnyRoute, in_numbers
from bidglass._formats.robots import notation
from bidglass._messages.errors import InputError
from shared_rules.robots.board import ABSENT, COLOR_NAMES
from shared_rules.robots.demonstration import GOING, SUCCESS, Demonstration
from shared_rules.robots.presets import HOUSE, OFFICIAL


@dataclass(frozen=True)
class Verdict:
    """It is true if the route stands."""

    __module__ = "bidglass"

    stands: bool
    reason: str
    """Like "arrived in 7, bid 7"."""
    notes: list[str]
    """On pushes that did not count."""

    def __bool__(self) -> bool:
        return self.stands


def check(
    position: Position,
    route: AnyRoute,
    bid: int | None = None,
    *,
    official: bool = False,
    ricochet: bool | None = None,
    exact: bool | None = None,
) -> Verdict:
    """Judges moves, or a text like "red N, blue E". Without a `bid`, the route's length is the bid.

    By the house rules a route must be exactly as long as its bid. By the `official` ones it may be
    shorter, but the runner must ricochet. `ricochet` and `exact` override either.
    """
    start, rules = playable(position), OFFICIAL if official else HOUSE
    moves = in_numbers(route, start.robots)
    bid = len(moves) if bid is None else bid
    if not (isinstance(bid, int) and bid >= bool(moves)):
        raise InputError("a bid must be a whole number above 0, such as 7.")
    for robot, _ in moves:
        if start.robots[robot] == ABSENT:
            raise InputError(
                f"the route moves {COLOR_NAMES[robot]}, which is not in this position. Correct it."
            )
    exact = bool(rules["exact"] if exact is None else exact)
    ricochet = bool(rules["ricochet"] if ricochet is None else ricochet)
    if not moves and position.is_solved:
        return Verdict(not ricochet and not (exact and bid), f"there already, bid {bid}", [])
    shown, notes = Demonstration(start, bid, exact, ricochet), []
    for number, move in enumerate(moves, 1):
        if shown.outcome != GOING:
            notes.append(f"The demonstration was over before push {number}.")
            break
        if not shown.push(*move):
            notes.append(
                f"Push {number}, {notation.route_text([move])}, goes nowhere and is not a move."
            )
    shown.give_up()
    return Verdict(shown.outcome == SUCCESS, notation.verdict_text(shown), notes)
