"""Taking what a handheld or the laptop's engine reports into the record. No match is lost, and none counts twice."""

import datetime
import itertools
import json
import zlib

from bidglass._club import Json, gaps, match_rows
from bidglass._club.club import Club, Match
from bidglass._club.correction import SEASON
from bidglass._club.handheld_files import Fetched, Reported, origin_of
from bidglass._club.trails import Mark, Tracker, Trail
from bidglass._formats.lines import give_warning
from shared_rules.stored.results import Result


def heard_names(club: Club, told: Json) -> dict[str, int]:
    """Maps each name to the person whom it means, on a handheld that was last `told` this."""
    people = club.people
    if told.get("record") != club.fact("id"):
        return people.at(0).by_name | people.by_name
    return people.by_name | people.at(told["corrected_at"]).by_name


def _season_shift(club: Club, fetched: Fetched) -> int:
    """What to add to the handheld's season numbers.

    Its present season is the club's current one, or a new one.
    """
    told, current = fetched.ledger["told"], club.season
    was_told = told["season"] if told.get("record") == club.fact("id") else 0
    started = [each.details["season"] for each in club.corrections if each.kind == SEASON]
    taken_back = max(was_told - current, 0) if was_told in started else 0
    season = max(fetched.season - taken_back, current)
    for number in range(current + 1, season + 1) if not club.is_empty else ():
        club.correct(SEASON, season=number)
    club.reach_season(season)
    return season - fetched.season


def _trails(club: Club, known: Match, new: Reported) -> tuple[Trail, Trail]:
    """The trails of the known match and the new one.

    For a match from `history.jsonl`, only the rounds that stood are known.
    """
    marks, ours = new.tracker.marks, match_rows.stored_trail(club, known.number)
    if ours is None:
        tracker = Tracker()
        for played in club.rounds(known):
            tracker.add_round(played)
        ours, undone = tracker.marks, new.tracker.undone(new.result.rounds) - set(tracker.marks)
        marks = [mark for mark in marks if mark not in undone]
    return Trail(ours, known.rounds_played), Trail(marks, new.result.rounds)


def _ends_alike(known: Match, new: Reported) -> bool:
    scores = [[seat.score for seat in each.seats] for each in (known, new)]
    ours = known.rounds_played, known.is_finished, scores[0]
    return ours == (new.result.rounds, new.result.is_finished, scores[1])


def _by_result(candidates: list[Match], new: Reported) -> tuple[Match | None, bool]:
    """As `_place`, for a match whose rounds have all been dropped."""
    for known in candidates:
        if _ends_alike(known, new):
            return known, True
    for known in candidates:
        if not new.result.is_finished and new.result.rounds < known.rounds_played:
            return known, False
    return next((known for known in candidates if not known.is_finished), None), True


def _place(club: Club, candidates: list[Match], new: Reported) -> tuple[Match | None, bool]:
    """Finds the recorded match of which `new` is a state, if any.

    Also returns whether `new` is its latest known state.
    """
    if new.result.rounds and not new.tracker.marks:
        return _by_result(candidates, new)
    pairs = [(known, *_trails(club, known, new)) for known in candidates]
    pairs.sort(key=lambda p: (-len({*p[1].marks} & {*p[2].marks}), not _ends_alike(p[0], new)))
    for known, ours, theirs in pairs:
        if theirs.follows(ours):
            return known, True
    return next((known for known, ours, theirs in pairs if ours.follows(theirs)), None), False


def _is_free(club: Club, match_id: str) -> bool:
    return not club.database.execute("SELECT 1 FROM matches WHERE id = ?", [match_id]).fetchone()


def _own_id(club: Club, candidates: list[Match], new: Reported) -> str:
    """The id for a match that has parted from another.

    It is made from the step at which they parted.
    """
    shared: set[Mark] = set()
    for known in candidates:
        ours, theirs = _trails(club, known, new)
        pairs = zip(ours.marks, theirs.marks, strict=False)
        shared.update(mark for mark, _ in itertools.takewhile(lambda p: p[0] == p[1], pairs))
    step = next((mark for mark in new.tracker.marks if mark not in shared), new.result.packed())
    checksum = zlib.crc32(repr(step).encode())
    ids = (f"{origin_of(new.result)}-{(checksum + n) & 0xFFFFFF:06x}" for n in itertools.count())
    return next(each for each in ids if _is_free(club, each))


class Intake:
    """`numbers` has the record's number for each match, by its origin. `shift` is added to seasons."""

    def __init__(self, club: Club, told: Json, shift: int = 0) -> None:
        self._club, self._told = club, told
        self._source = told.get("stamp", "")
        self._names = heard_names(club, told)
        self._shift, self._season = shift, club.season
        self.numbers: dict[str, int] = {}

    def person_called(self, name: str) -> int:
        if name not in self._names:
            self._names[name] = self._club.add_person(name)
        return self._names[name]

    def _season_of(self, result: Result) -> int:
        return (
            min(max(result.season + self._shift, 1), self._season)
            if result.season
            else self._season
        )

    def take(self, new: Reported, date: datetime.date | None = None) -> None:
        """Takes one match in. Without a `date`, a new match is dated today."""
        club, origin = self._club, origin_of(new.result)
        candidates = club.reported("origin = ?", origin)
        known, is_latest = _place(club, candidates, new)
        # Another copy of the record may have seen this match part, and left its new id on the
        # handheld.
        given_id = self._told.get("ids", {}).get(origin)
        given_id = given_id if given_id and _is_free(club, given_id) else None
        if known:
            self.numbers[origin] = known.number
            if is_latest:
                match_rows.update(club, "matches", known.number, id=given_id)
                self._bring_up(known.number, new)
        elif new.result.was_played():
            own_id = origin if _is_free(club, origin) else _own_id(club, candidates, new)
            self.numbers[origin] = self._add(given_id or own_id, new, date or datetime.date.today())
            if candidates:
                give_warning(
                    f"match {candidates[0].number} has been carried on in another way too, as "
                    f"after a restore or on a second device. So that one is number {self.numbers[origin]}, "
                    "and both count. Strike one if it should not."
                )

    def _add(self, match_id: str, new: Reported, date: datetime.date) -> int:
        result = new.result
        facts = result.game, self._season_of(result), date.isoformat(), 0, False, False
        match = Match(0, match_id, origin_of(result), *facts, [])
        number = match_rows.add_match(self._club, match, self._source)
        self._bring_up(number, new)
        gaps.fill(self._club, self._source, number, result.serial)
        return number

    def _bring_up(self, number: int, new: Reported) -> None:
        club, result = self._club, new.result
        facts = {"is_finished": result.is_finished, "is_struck": result.is_struck}
        match_rows.update(club, "matches", number, rounds_played=result.rounds, **facts)
        if self._source:
            query = "UPDATE matches SET source = ? WHERE number = ? AND source = ''"
            club.database.execute(query, [self._source, number])
        known = match_rows.stored_trail(club, number) or []
        marks = dict.fromkeys([*known, *new.tracker.marks])
        match_rows.update(
            club,
            "courses",
            number,
            setting=new.setting,
            lanes=json.dumps(new.lanes) if new.lanes else None,
            trail=json.dumps(list(marks), separators=(",", ":")) if marks else None,
        )
        match_rows.put_seats(club, number, new.seats, self.person_called, len(marks) > len(known))
        match_rows.put_rounds(club, number, new.rounds, result.rounds)


def take_in(club: Club, fetched: Fetched) -> dict[str, int]:
    """Takes in all that a handheld has. Returns the record's number for each of its matches."""
    intake = Intake(club, fetched.ledger["told"], _season_shift(club, fetched))
    for new in fetched.matches:
        intake.take(new)
    gaps.find(club, fetched, set(intake.numbers.values()), intake.person_called)
    return intake.numbers
