"""The record as users see it: what handhelds have reported, with the corrections applied."""

import itertools
import json
import sqlite3
import time
from collections import defaultdict
from dataclasses import dataclass
from functools import cache, cached_property
from operator import itemgetter
from typing import NamedTuple

from bidglass._club import Json
from bidglass._club.correction import DATE, SCORES, SEAT, STRIKE, UNSTRIKE, Correction
from bidglass._club.people import People
from bidglass._messages.errors import UserError
from shared_rules import standings
from shared_rules.stored.games import RACE

PERSON = "person"  # a seat's kind; the others are guest, computer, car and bot
AMONG = "number IN (SELECT value FROM json_each(?))"  # a condition, for a JSON list of matches
Table = dict[str, list[int]]


class Seat(NamedTuple):
    person: int | None
    name: str
    kind: str
    score: int
    has_left: bool


@dataclass(slots=True)
class Match:
    number: int
    id: str
    origin: str
    game: str
    season: int
    date: str
    rounds_played: int
    is_finished: bool
    is_struck: bool
    seats: list[Seat]

    @property
    def was_played(self) -> bool:
        return bool(self.rounds_played or any(seat.score for seat in self.seats))

    @property
    def counts(self) -> bool:
        return not self.is_struck and self.was_played

    @property
    def winning_score(self) -> int | None:
        scores = [seat.score for seat in self.seats]
        return standings.winning_score(scores) if self.is_finished else None

    def tally(self, table: Table) -> None:
        names = [seat.name if seat.kind == PERSON else "" for seat in self.seats]
        scores = [seat.score for seat in self.seats]
        standings.tally(table, names, scores, self.game == RACE, self.is_finished)


def _correct_scores(match: Match, details: Json, reported: list[Seat]) -> None:
    """If the match has gone on since, the points of its later rounds are added."""
    has_gone_on = match.rounds_played > details["rounds_played"]
    for place, was, score in (each for each in details["changes"] if each[0] < len(reported)):
        later = (reported[place].score - was) * has_gone_on
        match.seats[place] = match.seats[place]._replace(score=score + later)
    if details["is_finished"] is not None:
        match.is_finished = details["is_finished"]


class Gap(NamedTuple):
    season: int
    matches: int
    totals: Table


class Club:
    """The record, for the length of one transaction."""

    def __init__(self, database: sqlite3.Connection) -> None:
        self.database = database

    def fact(self, key: str) -> str:
        found = self.database.execute("SELECT value FROM facts WHERE key = ?", [key]).fetchone()
        return str(found[0]) if found else ""

    def set_fact(self, key: str, value: str) -> None:
        if self.fact(key) != value:
            self.database.execute("REPLACE INTO facts VALUES (?, ?)", [key, value])

    @property
    def season(self) -> int:
        """The current season's number. Seasons count from 1."""
        return int(self.database.execute("SELECT max(number) FROM seasons").fetchone()[0])

    def reach_season(self, number: int) -> None:
        new = ([each] for each in range(self.season + 1, number + 1))
        self.database.executemany("INSERT INTO seasons VALUES (?)", new)

    @property
    def is_empty(self) -> bool:
        return not self.database.execute("SELECT 1 FROM matches LIMIT 1").fetchone()

    # People and corrections

    @cached_property
    def corrections(self) -> list[Correction]:
        rows = self.database.execute("SELECT * FROM corrections ORDER BY number")
        return list(map(Correction.of_row, rows))

    @cached_property
    def people(self) -> People:
        first_names = dict(self.database.execute("SELECT id, name FROM people ORDER BY id"))
        return People(first_names, self.corrections)

    @cached_property
    def corrections_by_match(self) -> dict[int, list[Correction]]:
        """The corrections that have not been taken back, by match."""
        found = defaultdict(list)
        for each in self.corrections:
            if each.holds() and "match" in each.details:
                found[each.details["match"]].append(each)
        return dict(found)

    def forget(self) -> None:
        """Drops the cached people and corrections, as they have changed."""
        for name in ("corrections", "people", "corrections_by_match"):
            vars(self).pop(name, None)

    @property
    def corrected_at(self) -> int:
        return max((each.taken_back_at or each.made_at for each in self.corrections), default=0)

    def _now(self) -> int:
        return max(time.time_ns() // 1000, self.corrected_at + 1)

    def add_person(self, name: str) -> int:
        added = self.database.execute("INSERT INTO people (name) VALUES (?)", [name])
        vars(self).pop("people", None)
        return int(added.lastrowid or 0)

    def correct(self, kind: str, **details: object) -> Correction:
        self.database.execute(
            "INSERT INTO corrections (made_at, kind, details) VALUES (?, ?, ?)",
            [self._now(), kind, json.dumps(details)],
        )
        self.forget()
        return self.corrections[-1]

    def withdraw(self, correction: Correction) -> None:
        self.database.execute(
            "UPDATE corrections SET taken_back_at = ? WHERE number = ?",
            [self._now(), correction.number],
        )
        self.forget()

    # Matches

    def reported(self, condition: str = "1", *values: object) -> list[Match]:
        """The matches that meet an SQL `condition`, as they were reported.

        They have today's names, but not their own corrections.
        """
        names, same_as = self.people.names, self.people.same_as

        @cache  # A long record has the same few thousand seats again and again.
        def seat_of(row: tuple[int, str, str, int, int]) -> Seat:
            person, name, kind, score, has_left = row
            return Seat(same_as.get(person), names.get(person, name), kind, score, has_left == 1)

        chosen = f"FROM matches WHERE {condition}"
        rows = self.database.execute(
            "SELECT match, person, name, kind, score, has_left FROM seats "
            f"WHERE match IN (SELECT number {chosen}) ORDER BY match, place",
            values,
        )
        seats = {
            number: [seat_of(row[1:]) for row in group]
            for number, group in itertools.groupby(rows, itemgetter(0))
        }
        rows = self.database.execute(
            "SELECT number, id, origin, game, season, first_seen, rounds_played, is_finished, "
            f"is_struck {chosen} ORDER BY number",
            values,
        )
        return [Match(*row[:7], row[7] == 1, row[8] == 1, seats[row[0]]) for row in rows]  # type: ignore[call-arg]

    def corrected(self, match: Match) -> Match:
        """Applies the match's corrections to it, in place."""
        reported = match.seats[:]
        for correction in self.corrections_by_match.get(match.number, ()):
            kind, details, seats = correction.kind, correction.details, match.seats
            if kind in (STRIKE, UNSTRIKE):
                match.is_struck = kind == STRIKE
            elif kind == DATE:
                match.date = details["date"]
            elif kind == SCORES:
                _correct_scores(match, details, reported)
            elif kind == SEAT:
                for each in (each for each in details["seats"] if each["place"] < len(seats)):
                    person, seat = self.people.same_as[each["person"]], seats[each["place"]]
                    name = self.people.names[person]
                    seats[each["place"]] = seat._replace(person=person, name=name, kind=PERSON)
        return match

    def _played(self, condition: str, *values: object) -> list[Match]:
        matches = map(self.corrected, self.reported(condition, *values))
        return [match for match in matches if match.was_played]

    def matches(self, season: int | None = None) -> list[Match]:
        """The matches that were played, struck or not, the oldest first."""
        return self._played("1") if season is None else self._played("season = ?", season)

    def latest(self, count: int) -> list[Match]:
        """The latest of the matches that count."""
        spare = count
        while True:
            newest = "number IN (SELECT number FROM matches ORDER BY number DESC LIMIT ?)"
            matches = list(map(self.corrected, self.reported(newest, spare)))
            counting = [match for match in matches if match.counts]
            if len(counting) >= count or len(matches) < spare:
                return counting[-count:]
            spare *= 4

    def matches_of(self, person: int) -> list[Match]:
        """The matches that this person has played, struck or not."""
        ids = [each for each, same in self.people.same_as.items() if same == person]
        sat = "number IN (SELECT match FROM seats WHERE person IN (SELECT value FROM json_each(?)))"
        lists = json.dumps(ids), json.dumps(list(self.corrections_by_match))
        matches = self._played(f"{sat} OR {AMONG}", *lists)
        return [match for match in matches if person in (seat.person for seat in match.seats)]

    def match(self, number: int) -> Match:
        if found := self._played("number = ?", number) if 0 < number < 1 << 62 else []:
            return found[0]
        numbers = [match.number for match in self.matches()]
        there = f"Choose from {numbers[0]} to {numbers[-1]}" if numbers else "None is recorded"
        has_holes = numbers and numbers[0] < number < numbers[-1]
        there = "Its points were all undone. Choose another" if has_holes else there
        raise UserError(f"there is no match {number}. {there}.")

    def round_numbers(self, match: Match) -> list[int]:
        query = "SELECT number FROM rounds WHERE match = ? ORDER BY number"
        return [number for (number,) in self.database.execute(query, [match.number])]

    def rounds(self, match: Match) -> list[Json]:
        query = "SELECT played FROM rounds WHERE match = ? ORDER BY number"
        return [json.loads(text) for (text,) in self.database.execute(query, [match.number])]

    def course(self, match: Match) -> tuple[str | None, list[int] | None]:
        """The match's board or track, and a race's starting lanes if they are known."""
        query = "SELECT setting, lanes FROM courses WHERE match = ?"
        setting, lanes = self.database.execute(query, [match.number]).fetchone()
        return setting, json.loads(lanes or "null")

    def as_json(self, match: Match) -> Json:
        """The match as docs/reference/json.md describes it."""
        return {
            "number": match.number,
            "first_seen": match.date,
            "id": match.id,
            "season": match.season,
            "game": match.game,
            "finished": match.is_finished,
            "players": [
                {"name": seat.name, "score": seat.score, "kind": seat.kind, "left": seat.has_left}
                for seat in match.seats
            ],
            "rounds_played": match.rounds_played,
            "track" if match.game == RACE else "board": self.course(match)[0],
            "rounds": self.rounds(match),
        }

    # Standings

    def gaps(self, season: int | None = None) -> list[Gap]:
        found = []
        for number, count, text in self.database.execute(
            "SELECT season, matches, totals FROM gaps"
        ):
            totals: Table = {}
            for person, row in json.loads(text).items():
                standings.add(totals, {self.people.names[int(person)]: row})
            found += [Gap(number, count, totals)] if season in (None, number) else []
        return found

    def table(self, season: int | None, matches: list[Match] | None = None) -> Table:
        """The standings of one season, or of all.

        A caller that already has the `matches` may give them.
        """
        table: Table = {}
        for gap in self.gaps(season):
            standings.add(table, gap.totals)
        for match in self.matches(season) if matches is None else matches:
            if not match.is_struck:
                match.tally(table)
        return table
