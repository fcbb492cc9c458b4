"""How people write race programs, controllers and cars."""

import re

from bidglass._formats.lines import lines_of
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from shared_rules.race import turn
from shared_rules.race.car import CAR_NAMES, PLAIN, SKIPS, Car
from shared_rules.race.controller import COMMANDS, SLOTS, TILES, surplus
from shared_rules.race.track import BLOCKED, Track

REMARKS = {
    turn.HIT_WALL: "hit the wall",
    turn.HIT_BLOCK: "hit a block",
    turn.HIT_OBSTACLE: "hit an obstacle",
    turn.HIT_CAR: "hit a car",
    turn.HIT_BY_MISSILE: "hit by a missile",
    turn.LYING_DOWN: "lying down: charges",
    turn.ON_SPEEDER: "speeder",
    turn.ON_CARPET: "carpet: 1 space",
    turn.IN_PUDDLE: "puddle: slippery",
    turn.SIDES_SWAPPED: "sides swapped",
}

_MEANINGS = {
    "F1": "forward 1", "F2": "forward 2", "L1": "left 1", "L2": "left 2", "R1": "right 1",
    "R2": "right 2", "B": "back 1", "J": "jump 2", "T": "turbo", "M": "missile, then forward 1",
    "C": "charge 1", "+": "one more for the next slot", "-": "one less for the next slot",
    "_": "nothing",
}  # fmt: skip
_AS_TYPED = str.maketrans(
    dict.fromkeys("\u2212\u2013", "-") | dict.fromkeys("\"'`[]\u2018\u2019\u201c\u201d", " ")
)
_PAST_THE_LINE = 50  # rows; further than any turn goes


def meaning(tile: str, modifier: int) -> str:
    if not modifier or tile == "_":
        return _MEANINGS[tile]
    if tile in "+-":
        return "cancels the slot before"
    return _MEANINGS[tile] + (", one more" if modifier > 0 else ", one less")


def _tiles(text: str) -> list[str]:
    code = " ".join(line.code for line in lines_of(text, "")).upper().translate(_AS_TYPED)
    tiles = re.findall(
        r"[^\s,;/|]+", re.sub(r"(?<!\w)\d[.):]", " ", code).strip().removesuffix(".")
    )
    for tile in tiles:
        if tile not in COMMANDS:
            raise UserError(
                f"{shorten(tile)} is no tile. Use {' '.join(COMMANDS)}, with spaces between."
            )
    for tile in surplus(tiles):
        raise UserError(
            f"the tile set has only {TILES.count(tile)} of '{tile}', not {tiles.count(tile)}. Use another tile."
        )
    return tiles


def parse_program(text: str) -> list[str]:
    program = _tiles(text)
    if len(program) > SLOTS:
        raise UserError(f"the program has {len(program)} slots. Give at most {SLOTS}.")
    return program


def parse_controller(text: str) -> list[str]:
    tiles = _tiles(text)
    if len(tiles) != len(TILES):
        raise UserError(
            f"the controller has {len(tiles)} places. Give all 16, in your order: {' '.join(TILES)}"
        )
    return tiles


def _ability(name: str | None) -> int:
    if name is None:
        return PLAIN
    names = [re.sub(r"[\W_]", "", each.lower()) for each in (*CAR_NAMES, name)]
    if names[-1] not in names[:-1]:
        raise UserError(f"{shorten(name)} is no car. Use one of: {', '.join(CAR_NAMES)}.")
    return names.index(names[-1])


def parse_car(
    track: Track,
    place: str,
    name: str | None = None,
    batteries: int | None = None,
    shields: int = 0,
) -> Car:
    match = re.fullmatch(r"\s*([0-9]{1,3})\s*[, ]\s*([0-9]{1,3})\s*", place)
    if not match:
        raise UserError(f"{shorten(place)} is no place. Write LANE,ROW, such as 2,0.")
    car = Car(_ability(name), int(match[1]) - 1, int(match[2]))
    if not 0 <= car.lane < track.lanes or car.row >= track.rows + _PAST_THE_LINE:
        raise UserError(
            f"{place} is off the track. Use lanes 1 to {track.lanes} and rows 0 to {track.rows - 1}."
        )
    if track.at(car.lane, car.row) == BLOCKED:
        raise UserError(f"{place} is a blocked space. Put the car on another.")
    if batteries is not None and batteries > car.full:
        raise UserError(f"this car holds {car.full} batteries. Give fewer, or use --car Long-life.")
    car.batteries, car.shields = car.full if batteries is None else batteries, shields
    car.skips = 0 if car.batteries else SKIPS
    return car
