"""The games of a handheld on USB, which a fetch would interrupt. They are shown, and not stored."""

import datetime

from bidglass._club.club import Club, Match
from bidglass._club.handheld_files import origin_of, seats_of
from shared_rules.stored.results import Result

UNNUMBERED = 0


def with_unfetched(club: Club, season: int, results: list[Result]) -> list[Match]:
    """That season's matches, as a fetch would most likely leave them."""
    matches = {match.number: match for match in club.matches(season)}
    names, added = club.people.at(0).by_name | club.people.by_name, []
    for result in results:
        origin, seats = origin_of(result), seats_of(result)
        for place, seat in enumerate(seats):
            if seat.kind == "person" and (person := names.get(seat.name)):
                same = club.people.same_as[person]
                seats[place] = seat._replace(person=same, name=club.people.names[same])
        today = datetime.date.today().isoformat()
        facts = result.rounds, result.is_finished, result.is_struck, seats
        match = Match(UNNUMBERED, origin, origin, result.game, club.season, today, *facts)
        for known in club.reported("origin = ?", origin)[-1:]:
            match.number, match.season, match.date = known.number, known.season, known.date
        if match.season == season and match.number:
            matches[match.number] = club.corrected(match)
        elif match.season == season:
            added.append(match)
    return [
        match for match in (*dict(sorted(matches.items())).values(), *added) if match.was_played
    ]
