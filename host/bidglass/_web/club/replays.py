"""A recorded round, for the page to replay. A match is the JSON of docs/reference/json.md."""

from bidglass._club.positions import round_position
from bidglass._formats.race.track_file import parse_track
from bidglass._formats.robots.entry import Entry
from bidglass._formats.robots.routes import parse_route
from bidglass._table import Json
from bidglass._table.scenes.drawings import (
    board_json,
    robots_json,
    route_json,
    target_json,
    track_json,
)
from bidglass._workshop.paste import link_code
from shared_rules.robots.board import COLOR_NAMES, SHAPE_NAMES, Position


def position_of(match: Json, played: Json) -> Position | None:
    """The position at a round's start, or None if no board is known."""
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
    target, name = played["target"], f"Match {match['number']}, round {played['round']}"
    return {
        "kind": "match",
        "board": board_json(position.board) if position else None,
        "robots": robots_json(position.robots) if position else [],
        "target": target_json(position.board, position.target)
        if position
        else _loose_target(target),
        "bids": [_bid(bid, position) for bid in played["bids"]],
        "best": best,
        "link": link_code(Entry(name, position)) if position else None,
    }


def race_round(match: Json, played: Json, lanes: list[int] | None) -> Json:
    """The record knows where each car ended a round, and so where it began the next.

    Release 1.0.0 kept no start `lanes`. Then a car is shown in the nearest to where it went.
    """
    file = parse_track(match["track"], "the history", "") if match.get("track") else None
    track = file.track if file else None
    earlier = (each["cars"] for each in match["rounds"] if each["round"] == played["round"] - 1)
    before = {car["player"]: car for car in next(earlier, [])}
    for car in played["cars"] if track and played["round"] == 1 else ():
        assert track
        nearest = min((abs(lane + 1 - car["lane"]), lane) for lane in track.start_lanes())[1]
        before[car["player"]] = {"lane": (lanes[car["player"]] if lanes else nearest) + 1, "row": 0}

    def place(car: Json | None) -> list[int] | None:
        return [car["lane"] - 1, car["row"]] if car and track else None

    cars = [
        {key: car[key] for key in ("player", "program", "ms", "slides")}
        | {"from": place(before.get(car["player"])), "to": place(car)}
        for car in sorted(played["cars"], key=lambda car: car["turn"])
    ]
    return {
        "kind": "race",
        "track": track_json(track),
        "cars": cars,
        "isStartGuessed": bool(track and played["round"] == 1 and not lanes),
        "link": link_code(file) if file else None,
    }
