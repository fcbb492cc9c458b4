"""What the Club page is shown. static/club/types.js has the same shapes."""

from statistics import fmean

from bidglass._club.careers import career_of
from bidglass._club.club import PERSON, Club, Match, Table
from bidglass._messages.errors import UserError
from bidglass._table import Json
from bidglass._web.club.unfetched import with_unfetched
from shared_rules import standings
from shared_rules.stored.results import Result

MATCHES_A_PAGE = 24
_LINES_IN_THE_CHART, _POINTS_A_LINE = 8, 100


def match_json(club: Club, match: Match) -> Json:
    winning = match.winning_score
    players = [
        {
            "name": seat.name,
            "isStockName": seat.kind not in (PERSON, "computer"),
            "isMachine": seat.kind in ("computer", "bot"),
            "person": seat.person,
            "score": seat.score,
            "hasWon": seat.score == winning,
        }
        for seat in match.seats
    ]
    return {
        "number": match.number,
        "season": match.season,
        "date": match.date,
        "game": match.game,
        "isFinished": match.is_finished,
        "isStruck": match.is_struck,
        "players": players,
        "rounds": club.round_numbers(match),
    }


def _page(club: Club, matches: list[Match], page: int) -> Json:
    """One page of the matches, the newest first."""
    pages = max(-(-len(matches) // MATCHES_A_PAGE), 1)
    page = min(max(page, 1), pages)
    shown = matches[::-1][(page - 1) * MATCHES_A_PAGE :][:MATCHES_A_PAGE]
    return {"page": page, "pages": pages, "matches": [match_json(club, each) for each in shown]}


def _over_time(table: Table, matches: list[Match]) -> list[tuple[int, Table]]:
    """Adds the matches to the table, and returns how the table stood at some points on the way."""
    stride, steps = len(matches) // _POINTS_A_LINE + 1, [(0, dict(table))]
    for played, match in enumerate(matches, 1):
        match.tally(table)
        if played % stride == 0 or played == len(matches):
            steps.append((played, dict(table)))
    return steps


def _line(steps: list[tuple[int, Table]], name: str, column: int) -> list[int]:
    return [table[name][column] if name in table else 0 for _, table in steps]


def _row(table: Table, name: str) -> Json:
    return dict(zip(("played", "won", "points"), table[name], strict=True))


def season_json(club: Club, season: int, page: int, unfetched: list[Result]) -> Json:
    """If there is no such season, it gives the current one."""
    season = season if 0 < season <= club.season else club.season
    every = with_unfetched(club, season, unfetched)
    matches, table = [match for match in every if not match.is_struck], club.table(season, [])
    steps, order = _over_time(table, matches), standings.ranked(table)
    rows = [
        {"rank": rank, "name": name, "person": club.people.by_name.get(name)} | _row(table, name)
        for rank, name in order
    ]
    lines = [
        {"name": name, "values": _line(steps, name, 2)} for _, name in order[:_LINES_IN_THE_CHART]
    ]
    return _page(club, matches, page) | {
        "season": season,
        "currentSeason": club.season,
        "standings": rows,
        "chart": {"played": [played for played, _ in steps], "lines": lines},
        "dropped": sum(gap.matches for gap in club.gaps(season)),
        "notice": club.fact("notice") if season == club.season else "",
    }


def people_json(club: Club) -> Json:
    table = club.table(None)
    names = sorted((name for _, name in standings.ranked(table)), key=str.casefold)
    rows = [
        {"name": name, "person": club.people.by_name[name]} | _row(table, name) for name in names
    ]
    return {"people": rows}


def person_json(club: Club, person: int, page: int) -> Json:
    if person not in club.people.same_as:
        raise UserError("the club has no such person. Choose one from the list.")
    career, name = career_of(club, club.people.same_as[person]), club.people.names[person]
    steps, seasons = _over_time({}, career.matches), []
    for season in sorted({match.season for match in career.matches}, reverse=True):
        table = club.table(season)
        ranks = (rank for rank, each in standings.ranked(table) if each == name)
        seasons += [{"season": season, "rank": rank} | _row(table, name) for rank in ranks]
    against = [
        {"name": club.people.names[other], "person": other}
        | {key: counts[key] for key in ("ahead", "level", "behind")}
        for other, counts in sorted(career.against.items(), key=lambda pair: -pair[1].total())
    ]
    return _page(club, career.matches, page) | {
        "name": name,
        "person": club.people.same_as[person],
        "seasons": seasons,
        "played": [played for played, _ in steps],
        "won": _line(steps, name, 1),
        "points": _line(steps, name, 2),
        "against": against,
        "bidsShown": career.bids_shown,
        "bidsStood": career.bids_stood,
        "bidsCompared": len(career.above_best),
        "bidsAtBest": career.above_best.count(0),
        "aboveBest": fmean(career.above_best) if career.above_best else None,
    }


def corrections_json(club: Club) -> Json:
    """The corrections, the newest first."""
    listed = [
        each.details | {"number": each.number, "kind": each.kind, "madeOn": each.date}
        for each in reversed(club.corrections)
        if each.holds()
    ]
    struck = [match_json(club, match) for match in reversed(club.matches()) if match.is_struck]
    return {"corrections": listed, "struck": struck}
