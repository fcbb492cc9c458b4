"""The record for people to read: on a terminal, and in a spreadsheet."""

import csv
import io
from typing import TYPE_CHECKING

from bidglass._club.club import PERSON, Gap, Match, Table
from bidglass._club.correction import (
    DATE,
    MERGE,
    RENAME,
    SCORES,
    SEASON,
    SEAT,
    STRIKE,
    UNSTRIKE,
    Correction,
)
from bidglass._messages.terminal import as_cell, printable
from shared_rules.standings import ranked

if TYPE_CHECKING:
    import rich.table

_COLUMNS = ("match", "first_seen", "season", "game", "finished", "rounds", "name", "score", "won")
_WORDINGS = {
    RENAME: "{old} is called {new}",
    MERGE: "{old} and {new} are one person",
    SEAT: "In match {match}, {new} has the seat of {old}",
    STRIKE: "Match {match} is struck",
    UNSTRIKE: "Match {match} counts, though the handheld has struck it",
    DATE: "Match {match} was played on {date}",
    SCORES: "Match {match} has the scores {scores}",
    SEASON: "Season {season} has begun",
}


def _table(*columns: str) -> "rich.table.Table":
    """A column whose title starts with > holds numbers."""
    import rich.table  # an export needs none

    table = rich.table.Table(box=None, pad_edge=False)
    for title in columns:
        table.add_column(title.lstrip(">"), justify="right" if title[0] == ">" else "left")
    return table


def standings(totals: Table) -> "rich.table.Table":
    table = _table("> ", "Name", ">Played", ">Won", ">Points")
    for rank, name in ranked(totals):
        table.add_row(str(rank), printable(name), *map(str, totals[name]))
    return table


def gap_text(gap: Gap) -> str:
    return (
        f"A full handheld dropped about {gap.matches} of season {gap.season}'s matches before any "
        "fetch. They count in the table, but cannot be listed."
    )


def scores_text(match: Match) -> str:
    seats = sorted(match.seats, key=lambda seat: -seat.score)
    scores = ", ".join(f"{seat.name} {seat.score}{' (left)' * seat.has_left}" for seat in seats)
    return scores + " (unfinished)" * (not match.is_finished) + " (struck)" * match.is_struck


def listing(matches: list[Match]) -> "rich.table.Table":
    table = _table(">Match", "First seen", "Game", ">Rounds", "Scores")
    for match in matches:
        cells = match.number, match.date, match.game, match.rounds_played
        table.add_row(*map(str, cells), printable(scores_text(match)))
    return table


def correction_text(correction: Correction) -> str:
    details, wording = correction.details, _WORDINGS[correction.kind]
    return ". ".join(wording.format(**details | each) for each in details.get("seats", [{}]))


def corrections(listed: list[Correction]) -> "rich.table.Table":
    table = _table(">Number", "Made", "Correction")
    for each in listed:
        table.add_row(str(each.number), each.date, printable(correction_text(each)))
    return table


def as_csv(matches: list[Match]) -> bytes:
    """A row for each player of each match. Its BOM makes Excel read the accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for match in matches:
        facts = [match.number, match.date, match.season, match.game, int(match.is_finished)]
        for seat in match.seats:
            name = as_cell(seat.name) if seat.kind == PERSON else printable(seat.name)
            has_won = int(seat.score == match.winning_score)
            writer.writerow([*facts, match.rounds_played, name, seat.score, has_won])
    return text.getvalue().encode("utf-8-sig")
