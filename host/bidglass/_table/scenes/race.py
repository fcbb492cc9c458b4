"""What every page may know of a race: no controller, no seed, and no program before it drives."""

from typing import Any

from bidglass._table import Json
from bidglass._table.scenes.drawings import shown_name, track_json
from bidglass._table.seats import seats_in
from shared_rules.race.car import CAR_NAMES, Car
from shared_rules.race.controller import COMMANDS
from shared_rules.race.match import DRIVING, PROGRAMMING, Race
from shared_rules.race.trace import ASKS_BOOST, ASKS_SHIELD
from shared_rules.race.words import ABILITIES, MEANINGS

_PHASES = ("programming", "driving", "standings", "over")
# By the numbers in turn.py, trace.py and live/story.py.
_NEWS = (
    "wall", "block", "obstacle", "car", "missile", "lying", "speeder", "carpet", "puddle", "swapped",
    "asks shield", "asks boost", "ends", "begins", "tile", "step", "crash", "boost",
)  # fmt: skip


def meaning_of(tile: str | None) -> str | None:
    return MEANINGS[COMMANDS.index(tile)] if tile in COMMANDS else None


def _car(race: Race, index: int, car: Car) -> Json:
    driver, effort = race.drivers[index], race.efforts[index]
    is_driven = race.phase != PROGRAMMING and index in race.order[: race.turn]
    return {
        "name": shown_name(driver.name, driver.short) or CAR_NAMES[driver.model],
        "isStockName": not driver.name,
        "seat": seats_in(race)[index],
        "isBot": driver.level is not None,
        "ability": ABILITIES[driver.model] if race.options["abilities"] else None,
        "lane": car.lane,
        "row": car.row,
        "batteries": car.batteries,
        "full": car.full,
        "shields": car.shields,
        "skips": car.skips,
        "place": race.places.index(index) + 1 if index in race.places else None,
        "isTimed": index in race.timed,
        "ms": None if race.counts_slides() else effort,
        "slides": effort if race.counts_slides() else None,
        "program": race.programs[index] if is_driven else None,
    }


def _turn(race: Race, facts: list[Any]) -> Json:
    """`facts` are those of a `TurnSoFar`. A handheld tells only what it waits for as news."""
    _, program, slot, lost, has_crashed, is_slippery, path, hits, news = facts
    tile = program[slot] if 0 <= slot < len(program) else None
    return {
        "car": race.driver(),
        "program": program,
        "isCoachs": tuple(program) != race.programs[race.driver()],
        "hasCrashed": has_crashed,
        "isSlippery": is_slippery,
        "slot": slot,
        "meaning": meaning_of(tile),
        "lost": lost,
        "path": path,
        "hits": hits,
        "news": {"kind": _NEWS[news[0]], "car": news[1], "detail": [*news, None][2]}
        if news
        else None,
    }


def _question(facts: list[Any]) -> Json | None:
    """The choice that the race waits for. Outside a turn, the `facts` are only whose it is."""
    news = (ASKS_SHIELD, *facts) if len(facts) == 1 else facts[-1] if facts else ()
    kind, car = news[:2] or (None, None)
    return (
        {"car": car, "isOfABoost": kind == ASKS_BOOST}
        if kind in (ASKS_SHIELD, ASKS_BOOST)
        else None
    )


def _smileys(race: Race, is_side_by_side: bool) -> list[int]:
    """The cars that have taken a smiley, the happiest first."""
    if race.phase != PROGRAMMING:
        return list(race.order)
    done = [index for index in race.smiley_order() if index not in race.waiting()]
    return done if is_side_by_side or not race.waiting() else []


def _order(race: Race) -> list[int]:
    """The order in which the cars are listed: as they drive, or else as they stand."""
    is_between = race.phase > DRIVING or bool(race.phase == PROGRAMMING and race.waiting())
    if race.is_over() or (race.track and is_between):
        return list(race.standings())
    driving = race.order if race.waiting() else _smileys(race, False)
    return [*(index for index in race.places if index not in driving), *driving]


def race_clock(race: Race, now: int = 0) -> Json | None:
    """The clock counts down to a deadline, and otherwise up."""
    if not race.timed:
        return None
    ms = race.deadline - race.elapsed(now) if race.deadline else race.elapsed(now)
    is_for_the_last = race.deadline and race.deadline != race.options["limit"] * 1000
    length = (race.options["last_player"] * 1000 or 1) if is_for_the_last else race.deadline
    return {
        "ms": ms,
        "length": length or None,
        "state": "paused" if race.glass.paused else "running",
    }


def race_scene(race: Race, facts: list[Any], is_side_by_side: bool = False) -> Json:
    is_shown = len(facts) > 1 and race.phase == DRIVING
    cars = [Car(*fields) for fields in facts[0]] if is_shown else race.cars
    is_programming = race.phase == PROGRAMMING
    is_settled = is_programming and not race.waiting()
    return {
        "kind": "race",
        "phase": _PHASES[race.phase],
        "round": race.round,
        "track": track_json(race.track),
        "cars": [_car(race, index, car) for index, car in enumerate(cars)],
        "order": _order(race),
        "nextUp": race.in_turn()[: None if race.at_table else 1] if is_programming else [],
        "smileys": _smileys(race, is_side_by_side or race.at_table),
        "slowest": race.slowest() if is_settled else None,
        "driver": race.driver() if race.phase == DRIVING and race.track else None,
        "turn": _turn(race, facts) if is_shown else None,
        "question": _question(facts),
        "live": None,
    }
