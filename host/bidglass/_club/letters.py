"""What the record tells a handheld after a fetch. handheld/history/letter.py has the format."""

import contextlib
import json
import zlib
from collections.abc import Callable

from bidglass._club import Json
from bidglass._club.club import AMONG, PERSON, Club, Match, Table
from bidglass._club.correction import DATE, SCORES, SEAT
from bidglass._club.handheld_files import Fetched, Reported, origin_of
from bidglass._club.intake import heard_names
from bidglass._formats.roster.names import MOST_NAMES
from bidglass._formats.roster.roster_file import roster_of
from bidglass._messages.errors import UserError
from shared_rules import standings
from shared_rules.stored.logs import RESULTS

MOST_ROWS = 100  # of a season's table, which the handheld's heap must hold
_MOST_RULED = 30

_Pair = tuple[Reported, Match]  # a match as the handheld has it, and as the club does


def renamed_since(club: Club, told: Json) -> dict[str, str]:
    names = club.people.names
    return {old: names[who] for old, who in heard_names(club, told).items() if names[who] != old}


def _short(name: str) -> str:
    """A short form for a name that no roster has."""
    with contextlib.suppress(UserError):
        return roster_of([name])[name]
    return name


def _is_ruled(club: Club, new: Reported, match: Match) -> bool:
    """Whether the club's word on this match replaces the handheld's.

    A game that is under way still adds its own points, whatever seat or score was corrected.
    """
    kinds = {each.kind for each in club.corrections_by_match.get(match.number, ())} - {DATE}
    return bool(kinds - {SEAT, SCORES} if new.is_open and not match.is_finished else kinds)


def _last(pairs: list[_Pair], season: int) -> list[object]:
    filed = [(new, match) for new, match in pairs if not new.is_open and new.result.was_played()]
    if not filed:
        return [0, -1, {}]
    (new, match), share = filed[-1], Table()
    if match.season == season:
        match.tally(share)
    return [new.result.id, new.result.serial, share]


def _old_names(club: Club, pairs: list[_Pair]) -> dict[str, str]:
    """Today's name for each old one, as the handheld's filed results keep their old names."""
    return {
        theirs.name: ours.name
        for new, match in pairs
        for theirs, ours in zip(new.seats, match.seats, strict=False)
        if theirs.kind == PERSON and theirs.name not in club.people.by_name
    }


def _club_table(club: Club, are_open: list[_Pair], renamed: dict[str, str]) -> Table:
    """The club's standings without the open games, which the handheld adds itself."""
    season, table = club.season, club.table(club.season)
    table = {name: table[name] for _, name in standings.ranked(table)[:MOST_ROWS]}
    for new, match in are_open:
        if match.season == season and not new.result.is_struck:
            for name, row in new.result.share().items():
                standings.add(table, {renamed.get(name, name): row}, -1)
    return {name: row for name, row in table.items() if any(row)}


def _documents(
    club: Club, fetched: Fetched, pairs: list[_Pair], renamed: dict[str, str]
) -> tuple[Json, Json]:
    """The new ledger, and the club's table."""
    ruled = [(new, match) for new, match in pairs if _is_ruled(club, new, match)]
    ruled = sorted(ruled, key=lambda pair: pair[0].is_open)[-_MOST_RULED:]
    are_open = [pair for pair in pairs if pair[0].is_open and pair not in ruled]
    season, table = club.season, _club_table(club, are_open, renamed)
    told = {
        "record": club.fact("id"),
        "corrected_at": club.corrected_at,
        "season": season,
        "serial": fetched.games_begun,
        "results_file": max(fetched.log_files[RESULTS], default=0),
        "open": [match.number for _, match in are_open],
        "ids": {match.origin: match.id for _, match in pairs if match.id != match.origin},
    }
    told["stamp"] = f"{zlib.crc32(json.dumps([told, table]).encode()):08x}"
    ledger = {
        "season": season,
        "table": {},
        "filed": fetched.ledger["filed"],
        "last": _last(pairs, season),
        "ruled": {str(new.result.id): match.is_struck for new, match in ruled},
        "names": _old_names(club, pairs),
        "told": told,
    }
    return ledger, {"season": season, "table": table}


def _newcomers(fetched: Fetched, ledger: Json, table: Table, renamed: dict[str, str]) -> list[str]:
    """The people who have played only on another handheld, and whose names need no short form."""
    seen = {seat.name for new in fetched.matches for seat in new.seats}
    seen |= {*fetched.club["table"], *fetched.ledger["table"], *fetched.typed_names}
    seen = {renamed.get(name, name) for name in seen} | set(ledger["names"].values())
    rows = table.items()
    return [name for name, row in rows if row[0] > 0 and name not in seen and _short(name) == name]


def letter_for(
    club: Club, fetched: Fetched, numbers: dict[str, int], synced: Callable[[], dict[str, str]]
) -> Json | None:
    """The letter for this handheld, or None if it would change nothing.

    `synced` gives the names and short forms in its rosters.
    """
    listed = json.dumps(list(numbers.values()))
    matches = club.reported(AMONG, listed)
    by_number = {match.number: club.corrected(match) for match in matches}
    known = ((new, numbers.get(origin_of(new.result))) for new in fetched.matches)
    pairs = [(new, by_number[number]) for new, number in known if number]
    renamed = renamed_since(club, fetched.ledger["told"])
    ledger, totals = _documents(club, fetched, pairs, renamed)
    if (ledger, totals) == (fetched.ledger, fetched.club) and not renamed:
        return None
    typed = list(dict.fromkeys(renamed.get(name, name) for name in fetched.typed_names))
    newcomers = _newcomers(fetched, ledger, totals["table"], renamed)
    shorts = synced() if renamed or newcomers else {}
    room = max(MOST_NAMES - len({*shorts, *typed}), 0)
    shown = {new: shorts.get(new) or _short(new) for new in renamed.values()}
    return {
        "seen": [fetched.ledger_sequence, fetched.season],
        "ledger": ledger,
        "club": totals,
        "renamed": {old: [new, shown[new] * (shown[new] != new)] for old, new in renamed.items()},
        "seasons": {str(new.result.id): match.season for new, match in pairs if new.is_open},
        "typed": typed + [name for name in newcomers if name not in shorts][:room],
    }
