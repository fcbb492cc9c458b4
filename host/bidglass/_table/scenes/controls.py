"""What a page needs to play a match: what may be done now, and the hints."""

from bidglass._table import Json
from bidglass._table.intentions import INTENTIONS
from bidglass._table.scenes.drawings import pushes_json
from shared_rules.engine import HOST
from shared_rules.race.live.race import LiveRace
from shared_rules.robots import bids, events, hints
from shared_rules.robots.engine import SLIP_MS, MatchEngine
from shared_rules.robots.match import BIDDING, Match
from shared_rules.robots.moves import runners
from shared_rules.robots.referee import Referee

_FACTS = {hints.AT_MOST: "at most", hints.EXACTLY: "exactly", hints.MOVERS: "movers"}


def moment_of(game: Match | LiveRace) -> str:
    """Names the game's present moment. A page hands it back with each intention."""
    return " ".join(map(str, game.moment()))


def _hints(match: Match, best: Json | None) -> Json:
    """The hints that have been taken, and no others."""
    is_asked = best and best["isProven"] and match.hints and match.phase == BIDDING
    route = (
        [(move["robot"], move["way"]) for move in best["route"] or ()] if best and is_asked else []
    )
    facts = hints.facts(route, match.rules["fewest"], match.rules["most"]) if route else []
    moves = route[: max(match.hints - len(facts), 0)]
    return {
        "facts": [{"kind": _FACTS[kind], "value": value} for kind, value in facts[: match.hints]],
        "moves": [{"robot": robot, "way": way} for robot, way in moves],
        "areAll": bool(route) and moves == route,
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


def _allowed(engine: MatchEngine, actor: int) -> list[str]:
    """What this actor may do now.

    The page works out what depends on the sand, as that changes with no new state.
    """
    match = engine.game
    kinds = {kind for kind in match.EVENTS if match.allows(kind) and engine.may(actor, kind, actor)}
    kinds -= {events.RESET_GLASS} if match.is_timed() or not match.glass.turned else set()
    return [name for name, (kind, _) in INTENTIONS.items() if kind in kinds]


def controls(engine: MatchEngine, best: Json | None, can_undo: bool, can_redo: bool) -> Json:
    """`best` is the round's best route, of which only the hints go out."""
    match = engine.game
    may = _allowed(engine, HOST) + ["undo"] * can_undo + ["redo"] * can_redo
    may += ["rematch"] * match.is_over()
    board, shown, target = match.board, match.demonstration, match.target
    is_nearest = isinstance(engine, Referee) and engine.sifts() and engine.is_nearest
    return {
        "at": moment_of(match),
        "may": may,
        "playersMay": [_allowed(engine, player) for player in range(len(match.players))],
        "slipMs": SLIP_MS,
        "rules": match.rules,
        "draws": match.draws,
        "hasBegun": match.has_begun(),
        "isDecided": match.is_decided(),
        "hasResult": bool(match.outcome()[0] or any(match.scores)),
        "isNearest": is_nearest and match.phase == BIDDING,
        "pads": [_pad(match, player) for player in range(len(match.players))],
        "pushes": pushes_json(board, shown.robots) if board and shown and "push" in may else [],
        "runners": runners(match.robots, target[1]) if target else [],
        "hints": _hints(match, best),
    }
