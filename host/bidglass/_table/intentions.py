"""What a page asks of a match, as the engine's events. The engine says whether they are allowed."""

from bidglass._messages.errors import UserError
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.set_up import person_called, rules_in
from shared_rules.engine import REDO, STRIKE, UNDO
from shared_rules.robots import events, seat_changes
from shared_rules.robots.match import Match
from shared_rules.robots.players import MAX_EVER, MAX_PLAYERS, MOST_HANDICAP, Player
from shared_rules.stored.orders import REMATCH

# Each intention has its kind of event, and the keys of its details.
INTENTIONS: dict[str, tuple[int, tuple[str, ...]]] = {
    "target": (events.SET_TARGET, ("target",)),
    "turn-glass": (events.TURN_GLASS, ()),
    "reset-glass": (events.RESET_GLASS, ()),
    "pause": (events.PAUSE, ()),
    "bid": (events.BID, ("player", "number")),
    "withdraw": (events.WITHDRAW, ("player",)),
    "take-back": (events.TAKE_BACK, ("player",)),
    "hand-over": (events.HAND_OVER, ("giver", "taker")),
    "close-bids": (events.CLOSE_BIDS, ()),
    "skip": (events.SKIP, ()),
    "hint": (events.TAKE_HINT, ()),
    "push": (events.PUSH, ("robot", "way")),
    "give-up": (events.GIVE_UP, ()),
    "it-worked": (events.IT_WORKED, ("robot",)),
    "judge": (events.JUDGE, ("stands",)),
    "go-on": (events.ACCEPT_VERDICT, ()),
    "next-round": (events.NEXT_ROUND, ()),
    "scores": (events.CORRECT_SCORES, ("scores",)),
    "move-robot": (events.MOVE_ROBOT, ("robot", "cell")),
    "rules": (events.CHANGE_RULES, ()),
    "draws": (events.DRAW_TARGETS, ("draws",)),
    "join": (events.CHANGE_PLAYERS, ()),
    "leave": (events.CHANGE_PLAYERS, ()),
    "handicap": (events.CHANGE_PLAYERS, ()),
    "end": (events.END, ()),
    "strike": (STRIKE, ()),
    "rematch": (REMATCH, ()),
    "undo": (UNDO, ()),
    "redo": (REDO, ()),
}
_SEATS = (2, 3, 1, 0, 10, 11, 9, 8)  # empty sides first, as a guest is called after theirs


def _with_one_more(match: Match, asked: Asked, regulars: list[str]) -> list[Player]:
    """The players with a newcomer.

    Whoever has played in this match before comes back to their points.
    """
    players = seat_changes.copies(match.players)
    if asked.has("player"):
        comer = players[asked.number("player", range(len(players)))]
    else:
        name = person_called(asked.text("name"), [each.name for each in players] + regulars)
        comer = next((each for each in players if name and each.name == name), None) or Player(
            name, is_away=True
        )
    present = seat_changes.present(players)
    if not comer.is_away:
        raise UserError(f"{comer.name or 'that player'} plays already. Choose somebody else.")
    if comer not in players:
        players.append(comer)
    if len(present) == MAX_PLAYERS or len(players) > MAX_EVER:
        raise UserError(
            f"a match has room for {MAX_PLAYERS} at a time, and {MAX_EVER} in all. Start a new one."
        )
    taken = {each.seat for each in present}
    if comer.level is None and (comer.seat in taken or comer.seat not in _SEATS):
        comer.seat = next(seat for seat in _SEATS if seat not in taken)
    comer.is_away = False
    return players


def _with_one_fewer(match: Match, asked: Asked) -> list[Player]:
    """The players after one has left.

    Once the match has begun, whoever leaves keeps their points.
    """
    players = seat_changes.copies(match.players)
    players[asked.number("player", range(len(players)))].is_away = True
    return players if match.has_begun() else [each for each in players if not each.is_away]


def _with_a_handicap(match: Match, asked: Asked) -> list[Player]:
    players = seat_changes.copies(match.players)
    player = players[asked.number("player", range(len(players)))]
    if player.level is not None:
        raise MalformedError("player")
    player.handicap = asked.number("moves", range(MOST_HANDICAP + 1)) or None
    return players


def event_of(asked: Asked, match: Match, regulars: list[str]) -> tuple[object, ...]:
    """`regulars` give a typed name its spelling."""
    if (name := asked.text("do")) not in INTENTIONS:
        raise MalformedError("do")
    kind, keys = INTENTIONS[name]
    if name == "join":
        return kind, tuple(_with_one_more(match, asked, regulars))
    if name == "leave":
        return kind, tuple(_with_one_fewer(match, asked))
    if name == "handicap":
        return kind, tuple(_with_a_handicap(match, asked))
    if name == "rules":
        return kind, rules_in(asked)
    return kind, *map(asked.unchecked, keys), *[match.sides] * (name == "draws")
