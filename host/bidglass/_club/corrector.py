"""Making corrections, and taking them back. One that is refused changes nothing."""

import datetime
import json

from bidglass._club.club import AMONG, PERSON, Club, Match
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
from bidglass._club.rosters import Rosters
from bidglass._formats.roster.roster_file import tidied, typed_name
from bidglass._formats.text import shorten, unaccented
from bidglass._messages.errors import UserError

_GUESTS = ("guest", "car")


def _nobody(club: Club, typed: str) -> UserError:
    import difflib

    for match in reversed(club.matches()):
        if any(s.kind in _GUESTS and s.name.casefold() == typed.casefold() for s in match.seats):
            return UserError(
                f"{shorten(typed)} is a guest. Say in which match, as with --match {match.number}."
            )
    near = difflib.get_close_matches(typed, list(club.people.by_name), 1)
    advice = f"Did you mean {shorten(near[0])}?" if near else "'bidglass history' lists the names."
    return UserError(f"the club has nobody called {shorten(typed)}. {advice}")


def meeting(club: Club, one: int, other: int) -> Match | None:
    """The first match in which they played each other."""
    met = (m for m in club.matches_of(one) if other in (seat.person for seat in m.seats))
    return next(met, None)


def rename(club: Club, old: str, new: str, rosters: Rosters, typed_names: list[str]) -> Correction:
    """If somebody has the new name, the two become one. `typed_names` are the handheld's own."""
    old, new = tidied(old), typed_name(new)
    person = club.people.find(old)
    listed = [name for name in (*rosters.names, *typed_names) if name.casefold() == old.casefold()]
    person = person or (club.add_person(listed[0]) if listed else club.people.find(old, True))
    if not person:
        raise _nobody(club, old)
    old, other = club.people.names[person], club.people.find(new)
    if new == old:
        raise UserError(f"{shorten(old)} has that name already. Type the new one.")
    listed = [name for name in rosters.names if name.casefold() == new.casefold() and name != old]
    other = other or (club.add_person(listed[0]) if listed else None)
    if other is None or other == person:
        rosters.rename(old, new)
        return club.correct(RENAME, person=person, old=old, new=new)
    new = club.people.names[other]
    if met := meeting(club, person, other):
        raise UserError(
            f"{shorten(old)} and {shorten(new)} played each other in match {met.number}, so they are "
            "two people. Choose another name, or give one seat of that match to somebody else."
        )
    was_listed = rosters.rename(old, new)
    return club.correct(MERGE, person=person, into=other, old=old, new=new, roster=was_listed)


def place_of(match: Match, typed: str) -> int:
    """The place in the match of the player with this name.

    If a guest and a regular share the name, the guest is meant.
    """
    for fold in (str, unaccented):
        alike = [n for n, seat in enumerate(match.seats) if fold(seat.name) == fold(tidied(typed))]
        if alike:
            return min(alike, key=lambda place: match.seats[place].kind not in _GUESTS)
    names = ", ".join(seat.name for seat in match.seats)
    raise UserError(
        f"match {match.number} has nobody called {shorten(typed)}. Choose from {names}."
    )


def give_seats(club: Club, match: Match, names: dict[int, str], rosters: Rosters) -> Correction:
    """Gives each place its name from `names`.

    This is one correction, so two people can swap seats.
    """
    given, persons = [], [seat.person for seat in match.seats]
    for place, typed in names.items():
        seat, new = match.seats[place], typed_name(typed)
        if seat.kind not in (PERSON, *_GUESTS):
            raise UserError(f"{seat.name} is the computer's seat. Choose a person's or a guest's.")
        listed = [name for name in rosters.names if name.casefold() == new.casefold()]
        person = persons[place] = club.people.find(new) or club.add_person([*listed, new][0])
        given.append(
            {"place": place, "person": person, "old": seat.name, "new": club.people.names[person]}
        )
    for place in names:
        if persons.count(who := persons[place]) > 1 or who == match.seats[place].person:
            name = shorten(club.people.names[who or 0])
            raise UserError(f"{name} has a seat in match {match.number} already. Choose another.")
    return club.correct(SEAT, match=match.number, seats=given)


def set_struck(club: Club, match: Match, is_struck: bool) -> None:
    """Strikes a match, or brings it back.

    An opposite correction is taken back, so that the handheld's own word counts again.
    """
    opposite, kind = (UNSTRIKE, STRIKE) if is_struck else (STRIKE, UNSTRIKE)
    own = club.corrections_by_match.get(match.number, [])
    for each in (each for each in own if each.kind == opposite):
        club.withdraw(each)
    is_wanted = is_struck or club.match(match.number).is_struck
    if is_wanted and kind not in (each.kind for each in own):
        club.correct(kind, match=match.number)


def set_date(club: Club, match: Match, typed: str) -> None:
    try:
        date = datetime.date.fromisoformat(typed).isoformat()
    except ValueError:
        raise UserError(f"{shorten(typed)} is no date. Write it like 2027-01-31.") from None
    if date > max(match.date, datetime.date.today().isoformat()):
        raise UserError(f"{date} is yet to come. Choose today or an earlier day.")
    if date != match.date:
        club.correct(DATE, match=match.number, date=date)


def set_scores(club: Club, match: Match, scores: list[int], is_finished: bool) -> None:
    if len(scores) != len(match.seats):
        raise UserError(f"match {match.number} has other players by now. Open it again.")
    if not (match.rounds_played or any(scores)):
        raise UserError(f"nothing would be left of match {match.number}. Strike it instead.")
    (reported,) = club.reported("number = ?", match.number)
    changes = [
        [place, reported.seats[place].score, score]
        for place, score in enumerate(scores)
        if score != match.seats[place].score
    ]
    if changes or is_finished != match.is_finished:
        shown = ", ".join(f"{seat.name} {n}" for seat, n in zip(match.seats, scores, strict=True))
        club.correct(
            SCORES,
            match=match.number,
            rounds_played=match.rounds_played,
            changes=changes,
            is_finished=None if is_finished == match.is_finished else is_finished,
            scores=shown,
        )


def start_season(club: Club) -> None:
    club.reach_season(season := club.season + 1)
    club.correct(SEASON, season=season)


def _end_season(club: Club, season: int) -> None:
    """Dissolves a season. Its matches join the season before."""
    if season != club.season:
        raise UserError(f"season {club.season} has begun since. Take that one back first.")
    club.database.execute("UPDATE matches SET season = season - 1 WHERE season = ?", [season])
    club.database.execute(
        "UPDATE gaps SET season = season - 1, source = source || '+' || season WHERE season = ?",
        [season],
    )
    club.database.execute("DELETE FROM seasons WHERE number = ?", [season])


def _doubles(club: Club, numbers: list[int]) -> set[str]:
    """Finds what no correction may cause.

    That is one name for two people, or two seats for one person in these matches.
    """
    people = club.people
    twins = (
        people.names[each] for each in people.distinct if people.by_name[people.names[each]] != each
    )
    found = {f"two people would be called {shorten(name)}" for name in twins}
    for match in map(club.corrected, club.reported(AMONG, json.dumps(numbers))):
        persons = [seat.person for seat in match.seats if seat.person]
        twice = (each for each in persons if persons.count(each) > 1)
        found |= {
            f"{shorten(people.names[each])} would sit twice in match {match.number}"
            for each in twice
        }
    return found


def take_back(club: Club, number: int, rosters: Rosters) -> Correction:
    holding = {each.number: each for each in club.corrections if each.holds()}
    if not (correction := holding.get(number)):
        raise UserError(f"no correction {number} holds. 'bidglass club corrections' lists them.")
    details, before = correction.details, club.people
    seated = [details["match"]] if correction.kind == SEAT else []
    doubles = _doubles(club, seated)
    club.withdraw(correction)
    for problem in sorted(_doubles(club, seated) - doubles):
        raise UserError(f"then {problem}. Take back the later correction first, or rename one.")
    if correction.kind == SEASON:
        _end_season(club, details["season"])
    elif correction.kind == RENAME:
        rosters.rename(before.names[details["person"]], club.people.names[details["person"]])
    elif correction.kind == MERGE and details["roster"]:
        rosters.add(club.people.names[details["person"]], beside=before.names[details["person"]])
    return correction
