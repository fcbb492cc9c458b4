"""What a page may know of a match. Its seed, which decides the next targets, stays here."""

from functools import lru_cache

from bidglass._formats.robots import sides
from bidglass._web import Json
from bidglass._web.drawings import board_json, robots_json, route_json, shown_name, target_json
from shared_rules.robots.board import Board
from shared_rules.robots.match import BIDDING, ENDED, SETTLED, Match
from shared_rules.robots.moves import move_of
from shared_rules.robots.players import guest_number, seat_of
from shared_rules.robots.printed import SIDE_NAMES
from shared_rules.standings import winning_score
from shared_rules.words import SIDES

_PHASES = ("drawing", "bidding", "showing", "judged", "settled", "ended")
_OUTCOMES = ("going", "arrived", "too short", "used up", "no ricochet", "gave up")


@lru_cache(4)
def _printed(chosen: tuple[int, ...], barriers: bool) -> Board:
    return sides.board_of([SIDE_NAMES[side] for side in chosen], barriers)


def _player(match: Match, index: int) -> Json:
    player = match.players[index]
    is_computer, side = player.level is not None, seat_of(match.players, index) & 3
    number = guest_number(match.players, index)
    is_guest = not (player.name or is_computer)
    winning = None if match.is_struck else winning_score(match.scores)
    name = shown_name(player.name, player.short) or "Pico"
    return {
        "name": SIDES[side] + f" {number}" * (number > 1) if is_guest else name,
        "isStockName": is_guest,
        "side": None if is_computer else side,
        "score": match.scores[index],
        "isAway": player.is_away,
        "hasWon": match.phase == ENDED and match.scores[index] == winning,
    }


def _bids(match: Match) -> list[Json]:
    def verdict(turn: int) -> str | None:
        if match.phase <= BIDDING or turn > match.turn:
            return None
        if turn < match.turn or match.stands is False:
            return "failed"
        return "stands" if match.stands else "showing"

    return [
        {"player": player, "number": number, "verdict": verdict(turn)}
        for turn, (player, number) in enumerate(match.bids)
    ]


def match_clock(match: Match) -> Json:
    glass, length = match.glass, match.rules["glass"] * 1000
    is_turned = glass.turned and match.phase == BIDDING
    left = glass.left(0) if is_turned else length * (match.phase <= BIDDING)
    state = "paused" if glass.paused else "running"
    return {"ms": left, "length": length, "state": state if is_turned else "still"}


def match_scene(match: Match, best: Json | None) -> Json:
    """`best` is given away only once the round is over."""
    board = match.board or (_printed(match.sides, match.rules["barriers"]) if match.sides else None)
    shown = match.demonstration
    moves = [move_of(letter) for letter in match.moves.encode()] if shown else []
    return {
        "kind": "match",
        "phase": _PHASES[match.phase],
        "round": match.round,
        "goal": match.goal(),
        "isRefereed": bool(match.board),
        "board": board_json(board) if board else None,
        "robots": robots_json(match.seen or match.robots),
        "target": target_json(board, match.target),
        "players": [_player(match, index) for index in range(len(match.players))],
        "bids": _bids(match),
        "route": route_json(match.position(), moves) if moves else [],
        "outcome": "seen" if match.seen else _OUTCOMES[shown.outcome] if shown else None,
        "best": best if match.phase == SETTLED else None,
    }
