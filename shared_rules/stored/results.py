"""How a game has ended, or how it stands.

Packed: _HEAD, which is the season, the serial number, the rounds played and the flags _FINISHED and
_STRUCK; then for each player _PLAYER, the score, whether they left and the key's size, and the key.

A key is a name, with a second NAMELESS before one that starts with that. The nameless have NAMELESS
and a letter, then numbers: "s", their side and which of its guests they are; "n" and a number, for
somebody whom an early save gives no seat; "p" for the computer; "c" or, for a bot, "b", and a car's model.
"""

import struct
from binascii import a2b_base64

from shared_rules import standings
from shared_rules.race.match import OVER, STANDINGS
from shared_rules.robots.match import ENDED, SETTLED
from shared_rules.robots.players import NO_SEAT, Player, guest_number
from shared_rules.stored.games import RACE
from shared_rules.stored.logs import LANES, SETTING

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    from shared_rules.standings import Table

NAMELESS = "#"
_HEAD, _HEAD_SIZE = "<HHHB", 7
_PLAYER, _PLAYER_SIZE = "<hB", 3
_AWAY = 128
_FINISHED, _STRUCK = 1, 2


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
        self.is_struck = False

    def was_played(self) -> bool:
        return self.rounds > 0 or any(player[1] for player in self.players)

    def share(self) -> "Table":
        """What this result adds to its season's table, unless it is struck."""
        table: Table = {}
        if self.was_played():
            names = [name_in(player[0]) for player in self.players]
            scores = [player[1] for player in self.players]
            standings.tally(table, names, scores, self.game == RACE, self.is_finished)
        return table

    def packed(self) -> bytes:
        flags = _FINISHED * self.is_finished + _STRUCK * self.is_struck
        body = struct.pack(_HEAD, self.season, self.serial & 0xFFFF, self.rounds, flags)
        for key, score, is_away in self.players:
            body += struct.pack(_PLAYER, score, len(key.encode()) + _AWAY * is_away) + key.encode()
        return body


def serial_if_played(body: bytes) -> "int | None":
    """This is quicker than unpacking the whole result."""
    serial, rounds = struct.unpack_from(_HEAD, body)[1:3]
    return serial if rounds or unpacked("", 0, body).was_played() else None


def unpacked(game: str, game_id: int, body: bytes) -> Result:
    season, serial, rounds, flags = struct.unpack_from(_HEAD, body)
    at, players = _HEAD_SIZE, []
    while at < len(body):
        score, size = struct.unpack_from(_PLAYER, body, at)
        start, at = at + _PLAYER_SIZE, at + _PLAYER_SIZE + size % _AWAY
        players.append((body[start:at].decode(), score, size >= _AWAY))
    result = Result(game, [game_id, season, serial], rounds, bool(flags & _FINISHED), players)
    result.is_struck = bool(flags & _STRUCK)
    return result


def key_of(name: str) -> str:
    return NAMELESS + name if name[:1] == NAMELESS else name


def name_in(key: str) -> str:
    """The name in a key, which is empty for a nameless player."""
    return key if key[0] != NAMELESS else key[1:] if key[1] == NAMELESS else ""


def key_of_player(players: "Sequence[Player]", index: int) -> str:
    player = players[index]
    if player.name or player.level is not None:
        return key_of(player.name) or NAMELESS + "p"
    if player.seat == NO_SEAT:
        return f"{NAMELESS}n{index + 1}"
    return f"{NAMELESS}s{player.seat & 3}{guest_number(players, index)}"


def key_of_driver(name: str, level: "int | None", model: int) -> str:
    return key_of(name) or f"{NAMELESS}{'c' if level is None else 'b'}{model}"


def _of_match(game: str, label: list[int], state: "dict[str, Any]") -> Result:
    players = [Player(**fields) for fields in state["players"]]
    scores = [
        (key_of_player(players, n), state["scores"][n], p.is_away) for n, p in enumerate(players)
    ]
    is_decided = state["phase"] == SETTLED or bool(state["stands"])
    return Result(game, label, state["round"] - 1 + is_decided, state["phase"] == ENDED, scores)


def _of_race(label: list[int], state: "dict[str, Any]") -> Result:
    """A car scores one for each that it has beaten."""
    places, count, scores = state["places"], len(state["drivers"]), []
    for index, driver in enumerate(state["drivers"]):
        key = key_of_driver(driver.get("name") or "", driver.get("level"), driver["model"])
        scores.append((key, count - 1 - places.index(index) if index in places else 0, False))
    rounds = state["round"] - (state["phase"] < STANDINGS)
    return Result(RACE, label, rounds, state["phase"] == OVER, scores)


def of_saved(game: str, document: "dict[str, Any]") -> Result:
    label, state = document.get("label", [0, 0, 0]), document["steps"][0]
    result = _of_race(label, state) if game == RACE else _of_match(game, label, state)
    result.is_struck = "struck" in document
    return result


def setting_records(document: "dict[str, Any]") -> list[tuple[int, bytes]]:
    """What filing a saved game adds to its rounds: the addition to its kind, and the body."""
    if document.get("track"):
        lanes = bytes([driver["lane"] for driver in document["steps"][0]["drivers"]])
        return [(SETTING, document["track"].encode()), (LANES, lanes)]
    return [(SETTING, a2b_base64(document["board"]))] if document.get("board") else []
