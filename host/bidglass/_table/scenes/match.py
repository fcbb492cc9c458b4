"""What a page may know of a match. Its seed, which decides the next targets, stays here."""

from bidglass._formats.robots.sides import printed_board
from bidglass._table import Json
from bidglass._table.scenes.drawings import (
    board_json,
    robots_json,
    route_json,
    shown_name,
    target_json,
)
from shared_rules.robots.match import BIDDING, ENDED, SETTLED, Match
from shared_rules.robots.moves import move_of
from shared_rules.robots.players import guest_number, seat_of
from shared_rules.standings import winning_score
from shared_rules.stored.results import key_of_player
from shared_rules.words import SIDES

_PHASES = ("drawing", "bidding", "showing", "judged", "settled", "ended")
_OUTCOMES = ("going", "arrived", "too short", "used up", "no ricochet", "gave up")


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
        "seat": None if is_computer else key_of_player(match.players, index),
        "side": None if is_computer else side,
        "handicap": player.handicap or 0,
        "score": match.scores[index],
        "won": match.won[index],
        "failed": match.failed[index],
        "perfect": match.perfect[index],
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


def match_clock(match: Match, now: int) -> Json:
    glass, length = match.glass, match.rules["glass"] * 1000
    is_turned = glass.turned and match.phase == BIDDING
    left = glass.left(now) if is_turned else length * (match.phase <= BIDDING)
    state = "paused" if glass.paused else "running"
    return {"ms": left, "length": length, "state": state if is_turned else "still"}


def match_scene(match: Match, best: Json | None) -> Json:
    """`best` is given away only once the round is over."""
    board = match.board or (
        printed_board(match.sides, match.rules["barriers"]) if match.sides else None
    )
    shown = match.demonstration
    moves = [move_of(letter) for letter in match.moves.encode()] if shown else []
    return {
        "kind": "match",
        "phase": _PHASES[match.phase],
        "round": match.round,
        "goal": match.goal(),
        "isRefereed": bool(match.board),
        "board": board_json(board) if board else None,
        "robots": robots_json(match.robots),
        "seen": robots_json(match.seen) if match.seen else None,
        "target": target_json(board, match.target),
        "players": [_player(match, index) for index in range(len(match.players))],
        "bids": _bids(match),
        "route": route_json(match.position(), moves) if moves else [],
        "outcome": "seen" if match.seen else _OUTCOMES[shown.outcome] if shown else None,
        "needsRicochet": bool(shown and shown.needs_ricochet()),
        "isStruck": match.is_struck,
        "best": best if match.phase == SETTLED else None,
    }
