"""What a handheld's files say: the matches that it has filed or saved, and its ledger."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field

from bidglass._club import Json, rounds
from bidglass._club.club import PERSON, Seat
from bidglass._club.trails import Tracker
from bidglass._formats.documents import newest_document, sequence_of
from bidglass._formats.race import track_file
from bidglass._formats.robots.grid import write_grid
from bidglass._messages.errors import UserError
from shared_rules.race.car import CAR_NAMES
from shared_rules.race.track import unpack_track
from shared_rules.robots.packed import unpack_position
from shared_rules.stored import ledger, log_records, results
from shared_rules.stored.games import GAMES, RACE, REFEREE
from shared_rules.stored.logs import LANES, NOTE, RESULTS, ROUNDS, SETTING, numbers_in
from shared_rules.stored.results import Result, name_in
from shared_rules.words import SIDES

_DOCUMENTS = (*GAMES, "settings", "fetched", "history", "club", "roster", "letter")
WANTED = re.compile(rf"({ROUNDS}|{RESULTS})-\d+\.log|({'|'.join(_DOCUMENTS)})\.[01]")
_KINDS = {"s": "guest", "n": "guest", "p": "computer", "c": "car", "b": "bot"}
_DAMAGE = (LookupError, TypeError, ValueError, struct.error)
_Key = tuple[str, int]  # a game and an id


def origin_of(result: Result) -> str:
    return f"{result.game}-{result.id:08x}"


def _name(key: str) -> str:
    if key[1] == "s":
        return SIDES[int(key[2])] + ("" if key[3:] == "1" else f" {key[3:]}")
    if key[1] == "n":
        return f"Seat {key[2:]}"
    return "Pico" if key[1] == "p" else CAR_NAMES[int(key[2:])]


def seats_of(result: Result) -> list[Seat]:
    """A result's seats. They have names only, as a handheld does not know the club's people."""
    return [
        Seat(
            None,
            name_in(key) or _name(key),
            PERSON if name_in(key) else _KINDS[key[1]],
            score,
            left,
        )
        for key, score, left in result.players
    ]


@dataclass
class Reported:
    """One match. It `is_open` while it is a saved game, which may go on."""

    result: Result
    is_open: bool
    seats: list[Seat]
    setting: str | None
    lanes: list[int] | None
    rounds: list[Json]
    tracker: Tracker


@dataclass
class Fetched:
    season: int
    games_begun: int
    typed_names: list[str]
    ledger_sequence: int
    club: Json  # the club's table, as the last letter gave it
    ledger: Json = field(default_factory=dict)
    matches: list[Reported] = field(default_factory=list)  # the oldest first
    log_files: dict[str, list[int]] = field(default_factory=dict)
    damaged: list[str] = field(default_factory=list)


def reported(result: Result, is_open: bool, records: list[tuple[int, bytes]]) -> Reported:
    """Each of the `records` has what is added to its game's kind, and its body."""
    last = dict(records)
    packed, setting, board = last.get(SETTING), None, None
    if packed and result.game == RACE:
        file = track_file.TrackFile(origin_of(result), unpack_track(packed), False)
        setting = track_file.write_track(file)
    elif packed:
        position = unpack_position(packed)
        setting, board = write_grid(position), position.board
    tracker, by_number = Tracker(), {}
    for sort, body in records:
        if sort == NOTE:
            tracker.add_note(body)
        elif not sort:
            played = (
                rounds.race_round(body)
                if result.game == RACE
                else rounds.match_round(body, result.game == REFEREE, board)
            )
            tracker.add_round(played)
            by_number[played["round"]] = played
    standing = [by_number[number] for number in sorted(by_number) if number <= result.rounds]
    lanes = list(last[LANES]) if LANES in last else None
    return Reported(result, is_open, seats_of(result), setting, lanes, standing, tracker)


def _records(
    files: dict[str, bytes], log: str, fetched: Fetched
) -> Iterator[tuple[int, int, bytes]]:
    fetched.log_files[log] = numbers_in(list(files), log)
    for name in (f"{log}-{number}.log" for number in fetched.log_files[log]):
        if log_records.is_too_new(files[name]):
            raise UserError(
                "a later Bidglass wrote this history. It is left as it is; update Bidglass."
            )
        records, is_whole = log_records.records_in(files[name])
        fetched.damaged += [] if is_whole else [name]
        yield from records


def read(files: dict[str, bytes]) -> Fetched:
    """`files` are those of the data folder whose names are WANTED."""
    settings = newest_document("settings", files) or {}
    fetched = Fetched(
        settings.get("season", 1),
        settings.get("games", 0),
        newest_document("roster", files) or [],
        sequence_of("history", files),
        newest_document("club", files) or {"season": 0, "table": {}},
    )
    records: dict[_Key, list[tuple[int, bytes]]] = defaultdict(list)
    for kind, game_id, body in _records(files, ROUNDS, fetched):
        records[GAMES[kind % SETTING], game_id].append((kind - kind % SETTING, body))
    found: dict[_Key, tuple[Result, bool]] = {}
    for kind, game_id, body in _records(files, RESULTS, fetched):
        game = GAMES[kind % SETTING]
        found[game, game_id] = results.unpacked(game, game_id, body), False
    stored = newest_document("history", files) or ledger.blank(fetched.season)
    if ledger.is_version_1(stored):
        stored = ledger.from_version_1(stored, (result for result, _ in found.values()))
    fetched.ledger = ledger.for_season(stored, fetched.season)
    for game in GAMES:
        try:
            if document := newest_document(game, files):
                result, own = results.of_saved(game, document), results.setting_records(document)
                if result.id != stored["filed"].get(game) or (game, result.id) not in found:
                    found[game, result.id] = result, result.id != stored["filed"].get(game)
                    records[game, result.id] += own
        except _DAMAGE:
            fetched.damaged.append(game)
    for key in sorted(found, key=lambda key: (not found[key][0].season, found[key][0].serial)):
        try:
            fetched.matches.append(reported(*found[key], records[key]))
        except _DAMAGE:
            fetched.damaged.append(origin_of(found[key][0]))
    return fetched
