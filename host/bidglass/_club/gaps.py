"""Matches that a full handheld has dropped before any fetch. Its ledger still has their totals."""

import json
from collections.abc import Callable

from bidglass._club.club import AMONG, Club, Match, Table
from bidglass._club.handheld_files import Fetched
from shared_rules import standings
from shared_rules.stored import ledger
from shared_rules.stored.logs import RESULTS


def _by_person(table: Table, person_called: Callable[[str], int]) -> Table:
    return {str(person_called(name)): row for name, row in table.items()}


def _take_away(club: Club, totals: Table, matches: list[Match]) -> Table:
    """Takes these matches' share off the `totals`.

    The totals and the result are keyed by person.
    """
    rest: Table = {}
    for person, row in totals.items():
        standings.add(rest, {str(club.people.same_as[int(person)]): row})
    shares: Table = {}
    for match in (match for match in matches if match.counts):
        match.tally(shares)
    standings.add(rest, _by_person(shares, club.people.by_name.__getitem__), -1)
    return {person: row for person, row in rest.items() if row[0] > 0}


def _put(
    club: Club, source: str, season: int, before_serial: int, count: int, totals: Table
) -> None:
    if not totals:
        club.database.execute("DELETE FROM gaps WHERE source = ? AND season = ?", [source, season])
        return
    count = max(count, *(row[0] for row in totals.values()))
    row = source, season, before_serial, count, json.dumps(totals)
    club.database.execute("REPLACE INTO gaps VALUES (?, ?, ?, ?, ?)", row)


def find(
    club: Club, fetched: Fetched, present: set[int], person_called: Callable[[str], int]
) -> None:
    """Finds the totals of dropped matches.

    `present` has the numbers of those that the handheld still has.
    """
    told, files = fetched.ledger["told"], fetched.log_files[RESULTS]
    if not files or files[0] <= max(told.get("results_file", 1), 1):
        return
    filed = [each.result for each in fetched.matches if not each.is_open]
    unseen: Table = dict(fetched.ledger["table"])
    for result in filed:
        standings.add(unseen, ledger.share_of(fetched.ledger, result), -1)
    # The handheld's table also counts the dropped matches that the record already has.
    source, season = told.get("stamp", ""), club.season
    condition = f"season = ? AND (source = ? OR {AMONG})"
    were_open = told["open"] if told.get("record") == club.fact("id") else []
    known = club.reported(condition, season, source, json.dumps(were_open))
    known = [match for match in known if match.number not in present]
    first = min((result.serial for result in filed if result.serial), default=1)
    count = first - 1 - told.get("serial", 0) - len(known) + len(were_open)
    _put(
        club,
        source,
        season,
        first,
        count,
        _take_away(club, _by_person(unseen, person_called), known),
    )


def fill(club: Club, source: str, number: int, serial: int) -> None:
    """Takes a match out of its gap, as a restored backup can bring a dropped match back."""
    query = (
        "SELECT gaps.season, before_serial, matches, totals FROM gaps JOIN matches USING (source, season) "
        "WHERE number = ? AND before_serial > ?"
    )
    for season, before, count, totals in club.database.execute(query, [number, serial]).fetchall():
        rest = _take_away(club, json.loads(totals), club.reported("number = ?", number))
        _put(club, source, season, before, count - 1, rest)
