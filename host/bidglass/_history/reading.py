"""The matches in a handheld's files: those that it has filed, and its saved games."""

import base64
import re
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from bidglass._errors import UserError
from bidglass._formats.documents import newest_document
from bidglass._formats.race import track_file
from bidglass._formats.robots.grid import write_grid
from bidglass._history import Json, rounds
from handheld.activities import RACE, REFEREE
from handheld.history import files as logs
from handheld.history import results
from handheld.history.log import GAMES, RESULTS, ROUNDS, SETTING, numbers_in
from handheld.history.results import Result, name_in
from handheld.robots.views.words import SIDES
from shared_rules.race.car import CAR_NAMES
from shared_rules.race.track import unpack_track
from shared_rules.robots.packed import unpack_position

WANTED = re.compile(rf"({ROUNDS}|{RESULTS})-\d+\.log|({'|'.join(GAMES)}|settings|fetched)\.[01]")
_KINDS = {"s": "guest", "n": "guest", "p": "computer", "c": "car", "b": "bot"}
_Key = tuple[str, int]  # a game and an id


@dataclass
class Fetched:
    matches: list[Json] = field(default_factory=list)  # the oldest first
    season: int = 1
    whole_files: dict[str, int] = field(default_factory=dict)  # each log's last that will not grow
    damaged: list[str] = field(default_factory=list)


def _name(key: str) -> str:
    if key[1] == "s":
        return SIDES[int(key[2])] + ("" if key[3:] == "1" else f" {key[3:]}")
    if key[1] == "n":
        return f"Seat {key[2:]}"
    return "Pico" if key[1] == "p" else CAR_NAMES[int(key[2:])]


def _player(key: str, score: int, has_left: bool) -> Json:
    name, kind = (name_in(key), "person") if name_in(key) else (_name(key), _KINDS[key[1]])
    return {"name": name, "score": score, "kind": kind, "left": has_left}


def _match(result: Result, setting: bytes, bodies: dict[int, bytes], season: int) -> Json:
    played = [bodies[number] for number in sorted(bodies) if number <= result.rounds]
    match: Json = {
        "id": f"{result.game}-{result.id:08x}",
        "season": result.season or season,
        "game": result.game,
        "finished": result.is_finished,
        "players": [_player(*player) for player in result.players],
        "rounds_played": result.rounds,
    }
    if result.game == RACE:
        track = setting and track_file.TrackFile(match["id"], unpack_track(setting), False)
        match["track"] = track_file.write_track(track) if track else None
        return match | {"rounds": [rounds.race_round(body) for body in played]}
    position = unpack_position(setting) if setting else None
    is_refereed, board = result.game == REFEREE, position.board if position else None
    match["board"] = write_grid(position) if position else None
    return match | {"rounds": [rounds.match_round(body, is_refereed, board) for body in played]}


def _records(
    files: dict[str, bytes], log: str, fetched: Fetched
) -> Iterator[tuple[int, int, bytes]]:
    numbers = numbers_in(list(files), log)
    fetched.whole_files[log] = max(numbers, default=1) - 1
    for name in (f"{log}-{number}.log" for number in numbers):
        if logs.is_too_new(files[name]):
            raise UserError(
                "a later Bidglass wrote this history. It is left as it is; update Bidglass."
            )
        records, is_whole = logs.records_in(files[name])
        fetched.damaged += [] if is_whole else [name]
        yield from records


def _saved_games(files: dict[str, bytes], fetched: Fetched) -> Iterator[tuple[Result, bytes]]:
    for game in GAMES:
        try:
            if document := newest_document(game, files):
                board, track = document.get("board", ""), document.get("track", "")
                yield results.of_saved(game, document), base64.b64decode(board) or track.encode()
        except (KeyError, IndexError, TypeError, ValueError):
            fetched.damaged.append(game)


def read(files: dict[str, bytes]) -> Fetched:
    """`files` are those of the data folder whose names are WANTED."""
    fetched = Fetched(season=(newest_document("settings", files) or {}).get("season", 1))
    found: dict[_Key, Result] = {}
    settings: dict[_Key, bytes] = defaultdict(bytes)
    bodies: dict[_Key, dict[int, bytes]] = defaultdict(dict)
    for kind, game_id, body in _records(files, ROUNDS, fetched):
        key = GAMES[kind % SETTING], game_id
        if kind >= SETTING:
            settings[key] = body
        else:
            bodies[key][int.from_bytes(body[:2], "little")] = body
    for kind, game_id, body in _records(files, RESULTS, fetched):
        found[GAMES[kind], game_id] = results.unpacked(GAMES[kind], game_id, body)
    for result, setting in _saved_games(files, fetched):
        found[result.game, result.id], settings[result.game, result.id] = result, setting
    in_order = sorted(found, key=lambda key: (not found[key].season, found[key].serial))
    fetched.matches = [_match(found[k], settings[k], bodies[k], fetched.season) for k in in_order]
    return fetched
