"""One person's results: over time, against each other player, and at the bidding."""

from collections import Counter
from dataclasses import dataclass, field

from bidglass._club.club import Club, Match
from shared_rules.stored.games import RACE


@dataclass
class Career:
    matches: list[Match]  # those that count, the oldest first
    # For each other regular: how often this person finished ahead of them, level and behind.
    against: dict[int, Counter[str]] = field(default_factory=dict)
    bids_shown: int = 0
    bids_stood: int = 0
    # For each bid in a round whose shortest route is proven: how many moves it was above that.
    above_best: list[int] = field(default_factory=list)


def _add_bids(career: Career, club: Club, match: Match, place: int) -> None:
    for played in club.rounds(match):
        for bid in (bid for bid in played["bids"] if bid["player"] == place):
            career.bids_shown += bool(bid["verdict"])
            career.bids_stood += bid["verdict"] == "stands"
            if played["best"]:
                career.above_best.append(bid["bid"] - played["best"])


def career_of(club: Club, person: int) -> Career:
    career = Career([match for match in club.matches_of(person) if match.counts])
    for match in career.matches:
        place = [seat.person for seat in match.seats].index(person)
        own = match.seats[place].score
        for seat in match.seats:
            if seat.person is not None and seat.person != person:
                outcome = "ahead" if own > seat.score else "behind" if own < seat.score else "level"
                career.against.setdefault(seat.person, Counter())[outcome] += 1
        if match.game != RACE:
            _add_bids(career, club, match, place)
    return career
