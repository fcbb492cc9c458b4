"""Writing a match into the record. What is there already is not written again."""

import json
from collections.abc import Callable

from bidglass._club import Json
from bidglass._club.club import PERSON, Club, Match, Seat
from bidglass._club.trails import Mark


def add_match(club: Club, match: Match, source: str) -> int:
    """Adds a match's row, but not its seats. A match whose `number` is 0 gets the next free one."""
    facts = match.id, match.origin, source, match.game, match.season, match.date
    added = club.database.execute(
        "INSERT INTO matches VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
        [match.number or None, *facts, match.rounds_played, match.is_finished, match.is_struck],
    )
    club.database.execute("INSERT INTO courses (match) VALUES (?)", [added.lastrowid])
    return int(added.lastrowid or 0)


def update(club: Club, table: str, number: int, **values: object) -> None:
    """Updates that match's row in `matches` or `courses`.

    A value of None leaves the stored one as it is.
    """
    values = {column: value for column, value in values.items() if value is not None}
    if values:
        columns, marks = ", ".join(values), ", ".join(f":{column}" for column in values)
        club.database.execute(
            f"UPDATE {table} SET ({columns}) = ({marks}) "
            f"WHERE rowid = :number AND ({columns}) IS NOT ({marks})",
            values | {"number": number},
        )


def put_seats(
    club: Club,
    number: int,
    seats: list[Seat],
    person_called: Callable[[str], int],
    has_gone_on: bool = True,
) -> None:
    """Writes the seats.

    A seat keeps its person if it has a name that they have ever had, or if the match has not gone
    on.
    """
    old = club.database.execute(
        "SELECT * FROM seats WHERE match = ? ORDER BY place", [number]
    ).fetchall()
    new = []
    for place, seat in enumerate(seats):
        person, name = old[place][2:4] if place < len(old) else (None, "")
        if seat.kind != PERSON:
            person = None
        elif not person or (
            has_gone_on and name != seat.name and seat.name not in club.people.ever_called(person)
        ):
            person = person_called(seat.name)
        new.append((number, place, person, *seat[1:]))
    if new != old:
        club.database.execute("DELETE FROM seats WHERE match = ?", [number])
        club.database.executemany("INSERT INTO seats VALUES (?, ?, ?, ?, ?, ?, ?)", new)


def put_rounds(club: Club, number: int, rounds: list[Json], rounds_played: int) -> None:
    """Writes the rounds.

    Rounds that the handheld has dropped stay, and rounds that it has undone go.
    """
    club.database.execute(
        "DELETE FROM rounds WHERE match = ? AND number > ?", [number, rounds_played]
    )
    club.database.executemany(
        "INSERT INTO rounds VALUES (?, ?, ?) ON CONFLICT (match, number) "
        "DO UPDATE SET played = excluded.played WHERE played != excluded.played",
        ((number, each["round"], json.dumps(each, separators=(",", ":"))) for each in rounds),
    )


def stored_trail(club: Club, number: int) -> list[Mark] | None:
    query = "SELECT trail FROM courses WHERE match = ?"
    text = club.database.execute(query, [number]).fetchone()[0]
    return text and [(played, digest) for played, digest in json.loads(text)]
