"""Packed rounds as JSON. Each game's reports.py says how they are packed."""

import struct

from bidglass._club import Json
from shared_rules.race import reports as race_reports
from shared_rules.race.controller import COMMANDS
from shared_rules.robots import reports
from shared_rules.robots.board import COLOR_NAMES, SHAPE_NAMES, Board
from shared_rules.robots.moves import move_of
from shared_rules.robots.printed import SIDE_NAMES
from shared_rules.robots.targets import LOOSE, cell_name, chip_shape


def _target(board: Board | None, cell: int, color: int) -> Json | None:
    if color == reports.NO_TARGET:
        return None
    shape = chip_shape(board, (cell, color))
    return {
        "color": COLOR_NAMES[color],
        "cell": None if cell >= LOOSE else cell_name(cell),
        "shape": None if shape is None else SHAPE_NAMES[shape],
    }


def _moves(letters: bytes) -> list[list[str]]:
    return [[COLOR_NAMES[robot], "NESW"[way]] for robot, way in map(move_of, letters)]


def _bids(pairs: bytes, routes: list[bytes], is_won: bool, is_refereed: bool) -> list[Json]:
    bids = []
    for turn, (player, number) in enumerate(zip(pairs[::2], pairs[1::2], strict=True)):
        was_shown = turn < len(routes)
        verdict = "stands" if is_won and turn == len(routes) - 1 else "fails"
        is_keyed_in = was_shown and is_refereed and (routes[turn] or verdict == "fails")
        bids.append(
            {
                "player": player,
                "bid": number,
                "moves": _moves(routes[turn]) if is_keyed_in else None,
                "verdict": verdict if was_shown else None,
            }
        )
    return bids


def match_round(body: bytes, is_refereed: bool, board: Board | None) -> Json:
    number, mask, *cells, cell, color, flags, count = struct.unpack_from(reports.HEAD, body)
    rest, (at_least, is_proven) = body[struct.calcsize(reports.HEAD) : -2], body[-2:]
    routes = rest[2 * count :].split(b".")[:-1]
    bids = _bids(rest[: 2 * count], routes, bool(flags & reports.WON), is_refereed)
    placed = {place: cells[place] for place in range(5) if mask >> place & 1}
    sides = " ".join(SIDE_NAMES[side] for side in placed.values()) if not is_refereed else ""
    return {
        "round": number,
        "sides": sides or None,
        "robots": {COLOR_NAMES[r]: cell_name(c) for r, c in placed.items()}
        if is_refereed
        else None,
        "target": _target(board, cell, color),
        "rules": {
            "exact": bool(flags & reports.EXACT),
            "ricochet": bool(flags & reports.RICOCHET),
            "penalty": bool(flags & reports.PENALTY),
            "barriers": bool(flags & reports.BARRIERS),
        },
        "hinted": bool(flags & reports.HINTED),
        "bids": bids,
        "winner": next((bid["player"] for bid in bids if bid["verdict"] == "stands"), None),
        "best": at_least if is_proven else None,
        "at_least": at_least or None,
    }


def race_round(body: bytes) -> Json:
    cars = []
    for player, fields in enumerate(struct.iter_unpack(race_reports.CAR, body[3:])):
        lane, row, batteries, turn, effort, tiles = fields
        has_track, counts_slides = body[2] & race_reports.TRACK, body[2] & race_reports.SLIDES
        if turn != race_reports.SAT_OUT:
            cars.append(
                {
                    "player": player,
                    "turn": turn + 1,
                    "ms": None if counts_slides else effort,
                    "slides": effort if counts_slides else None,
                    "program": [COMMANDS[tile - 1] for tile in tiles if tile] or None,
                    "lane": lane + 1 if has_track else None,
                    "row": row if has_track else None,
                    "batteries": batteries,
                }
            )
    return {"round": int.from_bytes(body[:2], "little"), "cars": cars}
