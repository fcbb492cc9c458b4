"""The history for people to read: on a terminal, and in a spreadsheet."""

import csv
import io
import re
from collections.abc import Iterator

from rich.table import Table

from bidglass._history import Json
from bidglass._terminal import count, printable
from handheld.history import results
from handheld.history.results import NAMELESS, Result

_COLUMNS = ("match", "first_seen", "season", "game", "finished", "rounds", "name", "score", "won")
# What a spreadsheet would take for a formula, a number, a date or a truth value.
_NOT_PLAIN = re.compile(r"[\W\d]|(true|false)$|[^\W\d]+\W*\d", re.IGNORECASE)


def _table(*columns: str) -> Table:
    """A column whose title starts with > holds numbers."""
    table = Table(box=None, pad_edge=False)
    for title in columns:
        table.add_column(title.lstrip(">"), justify="right" if title[0] == ">" else "left")
    return table


def _is_winner(match: Json, player: Json) -> bool:
    best = max(each["score"] for each in match["players"])
    return bool(match["finished"] and player["score"] == best)


def tally(totals: "results.Table", match: Json) -> None:
    players = [
        (
            f"{NAMELESS}c" if each["kind"] in ("car", "bot") else results.key_of(each["name"]),
            each["score"],
            False,
        )
        for each in match["players"]
    ]
    result = Result(match["game"], [0, 0, 0], match["rounds_played"], match["finished"], players)
    results.tally(totals, result)


def standings(matches: list[Json]) -> Table:
    totals: results.Table = {}
    for match in matches:
        tally(totals, match)
    table = _table("> ", "Name", ">Played", ">Won", ">Points")
    for place, key in enumerate(results.ranked(totals), 1):
        table.add_row(str(place), printable(results.name_in(key)), *map(str, totals[key]))
    return table


def listing(matches: list[Json]) -> Table:
    table = _table(">Match", "First seen", "Game", ">Rounds", "Scores")
    for match in matches:
        players = sorted(match["players"], key=lambda player: -player["score"])
        scores = ", ".join(
            f"{player['name']} {player['score']}{' (left)' * player['left']}" for player in players
        )
        cells = match["number"], match["first_seen"], match["game"], match["rounds_played"]
        table.add_row(
            *map(str, cells), printable(scores + ("" if match["finished"] else " (unfinished)"))
        )
    return table


def _bid_text(names: list[str], bid: Json) -> str:
    route = ", ".join(map(" ".join, bid["moves"] or ()))
    verdict = f" {bid['verdict']}" if bid["verdict"] else ""
    return f"{names[bid['player']]} {bid['bid']}{verdict}{f': {route}' if route else ''}"


def _car_text(names: list[str], car: Json) -> str:
    effort = count(car["slides"], "slide") if car["ms"] is None else f"{car['ms'] / 1000:.1f} s"
    place = "" if car["row"] is None else f", to row {car['row']}"
    return f"{names[car['player']]}: {effort}{place}  {' '.join(car['program'] or ())}".rstrip()


def _heading(played: Json) -> str:
    facts, target = [], played.get("target")
    if target:
        facts.append(f"{target['color']} {target['shape'] or target['cell']}")
    if played.get("at_least"):
        facts.append(f"best {played['best'] or 'at least ' + str(played['at_least'])}")
    facts += ["with hints"] if played.get("hinted") else []
    return f"Round {played['round']}" + (f": {', '.join(facts)}" if facts else "")


def round_lines(match: Json, played: Json) -> Iterator[str]:
    names = [player["name"] for player in match["players"]]
    yield _heading(played)
    yield from (f"  {_bid_text(names, bid)}" for bid in played.get("bids", ()))
    cars = sorted(played.get("cars", ()), key=lambda car: car["turn"])
    yield from (f"  {_car_text(names, car)}" for car in cars)


def as_csv(matches: list[Json]) -> bytes:
    """A row for each player of each match. Its BOM makes Excel read the accents."""
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(_COLUMNS)
    for match in matches:
        facts = [match[key] for key in ("number", "first_seen", "season", "game")]
        facts += [int(match["finished"]), match["rounds_played"]]
        for player in match["players"]:
            name = printable(player["name"])
            is_plain = player["kind"] != "person" or not _NOT_PLAIN.match(name)
            cells = (
                name if is_plain else f"'{name}",
                player["score"],
                int(_is_winner(match, player)),
            )
            writer.writerow([*facts, *cells])
    return text.getvalue().encode("utf-8-sig")
