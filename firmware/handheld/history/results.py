"""How a game has ended, or how it stands; and a season's table of such results.

Packed, version 1: _HEAD, which is the season, the serial number, the rounds played and whether it
is finished; then for each player _PLAYER, the score, whether they left and the key's size, and the key.

A key is a name, with a second NAMELESS before one that starts with that. The nameless have NAMELESS
and a letter, then numbers: "s", their side and which of its guests they are; "n" and a number, for
the first release's unseated; "p" for the computer; "c" or, for a bot, "b", and a car's model.
"""

import struct

from handheld.activities import RACE
from shared_rules.race.match import OVER, STANDINGS
from shared_rules.robots.match import ENDED, SETTLED
from shared_rules.robots.players import NO_SEAT, Player, guest_number

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Table = dict[str, list[int]]  # for each key: games played, games won, points

NAMELESS = "#"
_HEAD, _HEAD_SIZE = "<HHHB", 7
_PLAYER, _PLAYER_SIZE = "<hB", 3
_AWAY = 128


class Result:
    """`label` is the game's id, its season and its serial number; those two are 0 until it has begun."""

    def __init__(
        self,
        game: str,
        label: list[int],
        rounds: int,
        is_finished: bool,
        players: list[tuple[str, int, bool]],
    ) -> None:
        self.game = game
        self.id, self.season, self.serial = label
        self.rounds = rounds
        self.is_finished = is_finished
        self.players = players  # each a key, a score, and whether they left

    def counts(self) -> bool:
        return self.rounds > 0 or any(player[1] for player in self.players)

    def packed(self) -> bytes:
        body = struct.pack(_HEAD, self.season, self.serial & 0xFFFF, self.rounds, self.is_finished)
        for key, score, is_away in self.players:
            body += struct.pack(_PLAYER, score, len(key.encode()) + _AWAY * is_away) + key.encode()
        return body


def serial_of(body: bytes) -> int:
    return int(struct.unpack_from(_HEAD, body)[1])


def unpacked(game: str, game_id: int, body: bytes) -> Result:
    season, serial, rounds, is_finished = struct.unpack_from(_HEAD, body)
    at, players = _HEAD_SIZE, []
    while at < len(body):
        score, size = struct.unpack_from(_PLAYER, body, at)
        start, at = at + _PLAYER_SIZE, at + _PLAYER_SIZE + size % _AWAY
        players.append((body[start:at].decode(), score, size >= _AWAY))
    return Result(game, [game_id, season, serial], rounds, bool(is_finished), players)


def key_of(name: str) -> str:
    return NAMELESS + name if name[:1] == NAMELESS else name


def name_in(key: str) -> str:
    """Empty for the nameless."""
    return key if key[0] != NAMELESS else key[1:] if key[1] == NAMELESS else ""


def _key(players: list[Player], index: int) -> str:
    player = players[index]
    if player.name or player.level is not None:
        return key_of(player.name) or NAMELESS + "p"
    if player.seat == NO_SEAT:
        return f"{NAMELESS}n{index + 1}"
    return f"{NAMELESS}s{player.seat & 3}{guest_number(players, index)}"


def _of_match(game: str, label: list[int], state: "dict[str, Any]") -> Result:
    players = [Player(**fields) for fields in state["players"]]
    scores = [(_key(players, n), state["scores"][n], p.is_away) for n, p in enumerate(players)]
    is_decided = state["phase"] == SETTLED or bool(state["stands"])
    return Result(game, label, state["round"] - 1 + is_decided, state["phase"] == ENDED, scores)


def _of_race(label: list[int], state: "dict[str, Any]") -> Result:
    """A car scores one for each that it has beaten."""
    places, count, scores = state["places"], len(state["drivers"]), []
    for index, driver in enumerate(state["drivers"]):
        kind = "c" if driver.get("level") is None else "b"
        key = key_of(driver.get("name") or "") or f"{NAMELESS}{kind}{driver['model']}"
        scores.append((key, count - 1 - places.index(index) if index in places else 0, False))
    rounds = state["round"] - (state["phase"] < STANDINGS)
    return Result(RACE, label, rounds, state["phase"] == OVER, scores)


def of_saved(game: str, document: "dict[str, Any]") -> Result:
    label, state = document.get("label", [0, 0, 0]), document["steps"][0]
    return _of_race(label, state) if game == RACE else _of_match(game, label, state)


def tally(table: "Table", result: Result) -> None:
    """Only a finished game has winners, and they may be several.

    A nameless car is nobody, and a race alone is practice.
    """
    if result.game == RACE and len(result.players) == 1:
        return
    best = max([player[1] for player in result.players])
    for key, score, _ in result.players if result.counts() else ():
        if key[:2] not in (NAMELESS + "c", NAMELESS + "b"):
            played, won, points = table.get(key, (0, 0, 0))
            table[key] = [played + 1, won + (result.is_finished and score == best), points + score]


def ranked(table: "Table") -> list[str]:
    """By wins, then by points."""
    return sorted(table, key=lambda key: (-table[key][1], -table[key][2], key))
