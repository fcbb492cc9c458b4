"""What a page needs to play a match that this computer runs: what may be done now, and the hints."""

from bidglass._table import Json
from bidglass._table.drawings import pushes_json
from bidglass._table.intentions import INTENTIONS
from shared_rules.robots import bids, events, hints
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import BIDDING, SHOWING, Match
from shared_rules.robots.moves import runners
from shared_rules.robots.referee import Referee

_FACTS = {hints.AT_MOST: "at most", hints.EXACTLY: "exactly", hints.MOVERS: "movers"}


def _hints(engine: MatchEngine) -> Json:
    """Only those that have been taken."""
    match = engine.game
    is_asked = isinstance(engine, Referee) and match.hints and match.phase == BIDDING
    route = engine.proven_route() if isinstance(engine, Referee) and is_asked else None
    facts = hints.facts(route, match.rules["fewest"], match.rules["most"]) if route else []
    moves = route[: max(match.hints - len(facts), 0)] if route else []
    return {
        "facts": [{"kind": _FACTS[kind], "value": value} for kind, value in facts[: match.hints]],
        "moves": [{"robot": robot, "way": way} for robot, way in moves],
        "areAll": moves == route,
    }


def _pad(match: Match, player: int) -> Json | None:
    """`barred` has a digit for each number from 1 on: 0, or why it may not be bid."""
    if match.phase != BIDDING or player == match.computer() or not match.is_at_table(player):
        return None
    numbers = range(1, bids.MAX_BID + 1)
    return {
        "barred": "".join(str(bids.refusal(match.rules, match.bids, player, n)) for n in numbers),
        "likely": bids.suggestion(match.rules, match.bids, player),
    }


def _allowed(engine: MatchEngine) -> list[str]:
    match = engine.game
    is_computers = match.phase == SHOWING and match.bidder() == match.computer()
    kinds = {kind for kind in match.EVENTS if match.allows(kind)}
    kinds -= {events.PUSH, events.GIVE_UP, events.IT_WORKED} if is_computers else set()
    kinds -= {events.SET_TARGET} if engine.draws_targets() else set()
    kinds -= {events.RESET_GLASS} if match.is_timed() or not match.glass.turned else set()
    names = [name for name, (kind, _) in INTENTIONS.items() if kind in kinds]
    return names + ["undo"] * match.can_undo() + ["redo"] * match.can_redo()


def controls(engine: MatchEngine) -> Json:
    match, may = engine.game, _allowed(engine)
    board, shown, target = match.board, match.demonstration, match.target
    is_nearest = isinstance(engine, Referee) and engine.sifts() and engine.is_nearest
    return {
        "may": may,
        "rules": match.rules,
        "draws": match.draws,
        "hasBegun": match.has_begun(),
        "isDecided": match.is_decided(),
        "hasResult": bool(match.outcome()[0] or any(match.scores)),
        "isNearest": is_nearest and match.phase == BIDDING,
        "pads": [_pad(match, player) for player in range(len(match.players))],
        "pushes": pushes_json(board, shown.robots) if board and shown and "push" in may else [],
        "runners": runners(match.robots, target[1]) if target else [],
        "hints": _hints(engine),
    }
