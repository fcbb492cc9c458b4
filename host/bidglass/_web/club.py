"""The history as the club's pages show it."""

from bidglass._formats.race.track_file import parse_track
from bidglass._formats.robots.routes import parse_route
from bidglass._history import copy, tables
from bidglass._history.positions import round_position
from bidglass._web import Json
from bidglass._web.drawings import board_json, robots_json, route_json, target_json, track_json
from handheld.history import results
from shared_rules.robots.board import COLOR_NAMES, SHAPE_NAMES, Position

_LINES_IN_THE_CHART = 8


def _named(player: Json) -> Json:
    return {"name": player["name"], "isStockName": player["kind"] not in ("person", "computer")}


def _listed(match: Json) -> Json:
    return {
        "number": match["number"],
        "date": match["first_seen"],
        "game": match["game"],
        "isFinished": match["finished"],
        "players": [_named(player) | {"score": player["score"]} for player in match["players"]],
        "rounds": [played["round"] for played in match["rounds"]],
    }


def season_json(matches: list[Json], season: int | None) -> Json:
    """Without a `season`, the latest. A line of the chart has the points after each match."""
    matches = list(filter(copy.counts, matches))
    seasons = sorted({match["season"] for match in matches})
    season = season if season in seasons else max(seasons, default=1)
    matches = [match for match in matches if match["season"] == season]
    totals, steps = dict[str, list[int]](), []
    for match in matches:
        tables.tally(totals, match)
        steps.append({name: row[2] for name, row in totals.items()})
    named = {
        results.key_of(player["name"]): _named(player)
        for match in matches
        for player in match["players"]
    }
    standings = [
        named[name] | dict(zip(("played", "won", "points"), totals[name], strict=True))
        for name in results.ranked(totals)
    ]
    return {
        "seasons": seasons,
        "season": season,
        "standings": standings,
        "lines": [
            [step.get(name, 0) for step in steps]
            for name in results.ranked(totals)[:_LINES_IN_THE_CHART]
        ],
        "matches": list(map(_listed, matches)),
    }


def position_of(match: Json, played: Json) -> Position | None:
    """None where no board is known."""
    return round_position(match, played) if match.get("board") or played.get("sides") else None


def _loose_target(target: Json | None) -> Json | None:
    return target and {
        "cell": None,
        "name": target["cell"],
        "color": COLOR_NAMES.index(target["color"]),
        "shape": SHAPE_NAMES.index(target["shape"]) if target["shape"] else None,
    }


def _bid(bid: Json, position: Position | None) -> Json:
    route = parse_route(", ".join(map(" ".join, bid["moves"]))) if bid["moves"] else []
    return {
        "player": bid["player"],
        "number": bid["bid"],
        "verdict": {"fails": "failed"}.get(bid["verdict"], bid["verdict"]),
        "route": route_json(position, route) if position else [],
    }


def match_round(match: Json, played: Json, position: Position | None, best: Json | None) -> Json:
    target = played["target"]
    return {
        "kind": "match",
        "board": board_json(position.board) if position else None,
        "robots": robots_json(position.robots) if position else [],
        "target": target_json(position.board, position.target)
        if position
        else _loose_target(target),
        "bids": [_bid(bid, position) for bid in played["bids"]],
        "best": best,
    }


def race_round(match: Json, played: Json) -> Json:
    """The history knows where each car ended a round, and so where it began the next."""
    track = parse_track(match["track"], "the history", "").track if match.get("track") else None
    earlier = (each["cars"] for each in match["rounds"] if each["round"] == played["round"] - 1)
    before = {car["player"]: car for car in next(earlier, [])}

    def place(car: Json | None) -> list[int] | None:
        return [car["lane"] - 1, car["row"]] if car and track else None

    cars = [
        {key: car[key] for key in ("player", "program", "ms", "slides")}
        | {"from": place(before.get(car["player"])), "to": place(car)}
        for car in sorted(played["cars"], key=lambda car: car["turn"])
    ]
    return {"kind": "race", "track": track_json(track), "cars": cars}
