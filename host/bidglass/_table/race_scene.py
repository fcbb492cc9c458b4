"""What a page may know of a race. The scramble is the same for all, so no page gets it, nor its
seed, nor a program before it drives."""

from typing import Any

from bidglass._table import Json
from bidglass._table.drawings import shown_name, track_json
from shared_rules.race.car import CAR_NAMES, Car
from shared_rules.race.controller import COMMANDS
from shared_rules.race.match import DRIVING, PROGRAMMING, Race
from shared_rules.words import MEANINGS

_PHASES = ("programming", "driving", "standings", "over")


def _car(race: Race, index: int, car: Car) -> Json:
    driver, effort = race.drivers[index], race.efforts[index]
    is_driven = race.phase != PROGRAMMING and index in race.order[: race.turn]
    return {
        "name": shown_name(driver.name, driver.short) or CAR_NAMES[driver.model],
        "isStockName": not driver.name,
        "isBot": driver.level is not None,
        "lane": car.lane,
        "row": car.row,
        "batteries": car.batteries,
        "full": car.full,
        "shields": car.shields,
        "isDown": bool(car.skips),
        "place": race.places.index(index) + 1 if index in race.places else None,
        "isTimed": index in race.timed,
        "ms": None if race.counts_slides() else effort,
        "slides": effort if race.counts_slides() else None,
        "program": race.programs[index] if is_driven else None,
    }


def _turn(race: Race, facts: list[Any]) -> Json:
    """`facts` are those of the handheld's `Scene`."""
    _, program, slot, lost, has_crashed, path, hits = facts
    tile = program[slot] if 0 <= slot < len(program) else None
    return {
        "car": race.driver(),
        "program": program,
        "isCoachs": tuple(program) != race.programs[race.driver()],
        "hasCrashed": has_crashed,
        "slot": slot,
        "meaning": MEANINGS[COMMANDS.index(tile)] if tile else None,
        "lost": lost,
        "path": path,
        "hits": hits,
    }


def race_clock(race: Race) -> Json | None:
    """It counts down to a deadline, and otherwise up."""
    if not race.timed:
        return None
    ms = race.deadline - race.elapsed(0) if race.deadline else race.elapsed(0)
    length = race.deadline or None
    return {"ms": ms, "length": length, "state": "paused" if race.glass.paused else "running"}


def race_scene(race: Race, facts: list[Any]) -> Json:
    is_shown = bool(facts) and race.phase == DRIVING
    cars = [Car(*fields) for fields in facts[0]] if is_shown else race.cars
    finished = [index for index in race.places if index not in race.order]
    is_ranked = race.track and race.phase > DRIVING
    return {
        "kind": "race",
        "phase": _PHASES[race.phase],
        "round": race.round,
        "track": track_json(race.track),
        "cars": [_car(race, index, car) for index, car in enumerate(cars)],
        "order": list(race.standings())
        if is_ranked or race.is_over()
        else [*finished, *race.order],
        "driver": race.driver() if race.phase == DRIVING and race.track else None,
        "turn": _turn(race, facts) if is_shown else None,
    }
