"""The matches in the site's export, for the club's record."""

from datetime import date

from bidglass._club.club import PERSON, Club
from bidglass._club.handheld_files import Reported
from bidglass._club.intake import Intake
from bidglass._formats import export
from bidglass._table import Json, kept_file
from bidglass._table.club_desk import report_of
from bidglass._table.set_up import person_called

_SOURCE = "site"  # in the record


def _dated(content: Json) -> tuple[int, date, Reported]:
    stored = content["match"]
    return int(stored["named_at"]), date.fromisoformat(content["date"]), report_of(stored)


def matches_in(data: bytes, source: str) -> list[tuple[date, Reported]]:
    """The export's matches with their dates, the oldest first."""
    found = [
        kept_file.opened(content, f"{name} in {source}", _dated)
        for name, content in export.unpack(data, source).items()
        if export.MATCH.fullmatch(name)
    ]
    return [each[1:] for each in sorted(found, key=lambda each: each[0])]


def take_in(club: Club, matches: list[tuple[date, Reported]]) -> tuple[int, list[str]]:
    """Returns how many matches were new to the club, and which people were.

    A regular is known in any letter case.
    """
    intake, before, known = Intake(club, {"stamp": _SOURCE}), _count(club), set(club.people.names)
    regulars = [*club.people.by_name, *club.people.at(0).by_name]
    for day, match in matches:
        match.seats = [
            seat._replace(name=person_called(seat.name, regulars)) if seat.kind == PERSON else seat
            for seat in match.seats
        ]
        intake.take(match, day)
    return _count(club) - before, [n for who, n in club.people.names.items() if who not in known]


def _count(club: Club) -> int:
    return int(club.database.execute("SELECT count(*) FROM matches").fetchone()[0])
