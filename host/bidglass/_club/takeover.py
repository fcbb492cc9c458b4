"""Taking over the history of release 1.0.0: a first line, and then a line of JSON for each match."""

import datetime
import itertools
import json
import re
import shutil
import sqlite3
from pathlib import Path

from bidglass._club import Json, match_rows
from bidglass._club.club import Club, Match, Seat
from bidglass._club.round_text import round_lines
from bidglass._formats.lines import give_warning, lines_of
from bidglass._formats.text import decoded, read_bytes, write_file
from bidglass._messages.errors import UserError
from bidglass._messages.terminal import count
from shared_rules.stored.games import GAMES

_FORMAT = "bidglass history "
_LARGEST = 1024 * 1024 * 1024
_MOST_NAMED = 10  # of damaged lines
_SCORES, _COUNTS, _NUMBERS = range(-(1 << 15), 1 << 15), range(1 << 16), range(1, 1 << 31)
_KINDS = ("person", "guest", "computer", "car", "bot")
_DAMAGE = (LookupError, TypeError, ValueError, AttributeError, RecursionError, OverflowError)


def _within(value: object, allowed: range) -> int:
    if not (isinstance(value, int) and value in allowed):
        raise ValueError(value)
    return value


def _match(found: Json) -> Match:
    """Reads one line's match. It raises one of _DAMAGE unless all of the match can be shown."""
    seats = [
        Seat(None, each["name"], each["kind"], _within(each["score"], _SCORES), bool(each["left"]))
        for each in found["players"]
    ]
    are_sound = all(seat.name.strip() and seat.kind in _KINDS for seat in seats)
    if not (seats and are_sound and found["game"] in GAMES and found["id"].strip()):
        raise ValueError(found)
    for played in found["rounds"]:
        list(round_lines([seat.name for seat in seats], played))
    return Match(
        _within(found["number"], _NUMBERS),
        found["id"],
        found["id"],
        found["game"],
        _within(found["season"], _COUNTS[1:]),
        datetime.date.fromisoformat(found["first_seen"]).isoformat(),
        _within(found["rounds_played"], _COUNTS),
        bool(found["finished"]),
        False,
        seats,
    )


def _add(club: Club, found: Json) -> None:
    match = _match(found)
    club.reach_season(match.season)
    number = match_rows.add_match(club, match, "")
    match_rows.update(club, "courses", number, setting=found.get("board") or found.get("track"))
    match_rows.put_seats(
        club,
        number,
        match.seats,
        lambda name: club.people.by_name.get(name) or club.add_person(name),
    )
    match_rows.put_rounds(club, number, found["rounds"], match.rounds_played)


def _kept_beside(path: Path, content: bytes) -> Path:
    """Keeps a copy beside the file, unless a takeover that was killed has kept one already."""
    for number in itertools.count(1):
        kept = path.with_name(f"{path.name}.original{f'-{number}' * (number > 1)}")
        if not kept.exists():
            write_file(kept, content)
            shutil.copymode(path, kept)
        if kept.is_file() and kept.read_bytes() == content:
            break
    return kept


def take_over(club: Club, path: Path, is_replaced: bool) -> None:
    """A damaged line is left out and named. If the file `is_replaced`, it is kept beside itself."""
    content, damaged, is_ours = read_bytes(path, _LARGEST), [], False
    # A crash can leave a run of zeros in a file, which would make all of it no text.
    for line in lines_of(decoded(re.sub(b"\0\0+", b"", content), str(path)).text, str(path)):
        club.database.execute("SAVEPOINT line")
        try:
            found = json.loads(line.text)
            if not str(found.get("format")).startswith(_FORMAT):
                _add(club, found)
            elif found["format"] != f"{_FORMAT}1":
                raise UserError(
                    f"a later Bidglass wrote {path}. It is left as it is; update Bidglass."
                )
            is_ours = True
        except (*_DAMAGE, sqlite3.IntegrityError, sqlite3.ProgrammingError, sqlite3.InterfaceError):
            club.database.execute("ROLLBACK TO line")
            club.forget()
            damaged.append(line.number)
        club.database.execute("RELEASE line")
    if damaged and not is_ours:
        raise UserError(
            f"{path}, line {damaged[0]}: this is no record that Bidglass has written. "
            "Nothing was changed. Name another file."
        )
    original = _kept_beside(path, content) if is_replaced else path
    if damaged:
        numbers = ", ".join(map(str, damaged[:_MOST_NAMED])) + " and more" * (
            len(damaged) > _MOST_NAMED
        )
        notice = (
            f"{original} has damage in line {numbers}, so {count(len(damaged), 'line')} could not be taken over. "
            "A match that the handheld still has comes back with the next fetch."
        )
        club.set_fact("notice", notice)
        give_warning(notice)
