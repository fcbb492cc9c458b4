"""The race's form in "New game", and the race that it asks for. set_up/types.js has its shape."""

from bidglass._formats.race.track_file import TrackFile
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from bidglass._table import Json
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.scenes.drawings import track_json
from bidglass._table.set_up import RANDOM, STORED, person_called, refuse_twins
from shared_rules.race import track as tracks
from shared_rules.race.car import CAR_NAMES, TANK
from shared_rules.race.drivers import EASY, LEVELS, MAX_CARS, Driver
from shared_rules.race.live.race import LIVE, LiveRace
from shared_rules.race.options import DEFAULT_OPTIONS, UNLIMITED
from shared_rules.race.track import MAX_ROWS, Track
from shared_rules.race.words import ABILITIES
from shared_rules.rng import Rng

SECTIONS = "sections"
Tracks = dict[tuple[str, str], TrackFile]  # by SECTIONS or STORED, and by name
FIRST_FORM: Json = {
    "drivers": [{"name": "", "level": EASY, "model": TANK, "lane": 3}],
    "track": {"kind": RANDOM},
    "options": DEFAULT_OPTIONS | LIVE,
}
_LANES = 5
_NUMBERS = {
    "limit": range(601),
    "rows": range(10, MAX_ROWS + 1),
    "last_player": range(UNLIMITED, 61),
}


def _options(asked: Asked) -> Json:
    chosen = asked.part("options")
    return {
        key: chosen.number(key, _NUMBERS[key]) if key in _NUMBERS else chosen.flag(key)
        for key in FIRST_FORM["options"]
    }


def _found(kind: str, name: str, stored: Tracks) -> Track:
    if (kind, name) not in stored:
        raise UserError(f"{shorten(name)} is not in the boards folder any more. Choose another.")
    return stored[kind, name].track


def _joined(names: list[str], stored: Tracks) -> Track:
    sections: list[Track] = []
    for name in names:
        fault = tracks.joint_fault(sections, section := _found(SECTIONS, name, stored))
        if fault == tracks.OTHER_LANES:
            raise UserError(
                f"{name} has not the {sections[0].lanes} lanes of the others. Choose another."
            )
        if fault:
            raise UserError(f"a track has at most {MAX_ROWS} rows. Take a section off first.")
        sections.append(section)
    if not sections:
        raise UserError("the track has no section yet. Add one.")
    if not (track := tracks.join(sections)).is_sound():
        raise UserError("in that order, these sections make a trap. Choose another.")
    return track


def _track(asked: Asked, stored: Tracks, rng: Rng) -> tuple[Track, Json]:
    """Returns the track, and how it was chosen. A random one is drawn unless its seed is given."""
    chosen = asked.part("track")
    if (kind := chosen.text("kind")) == STORED:
        name = chosen.text("name")
        return _found(STORED, name, stored), {"kind": kind, "name": name}
    if kind == SECTIONS:
        names = chosen.texts("names")
        return _joined(names, stored), {"kind": kind, "names": names}
    if kind != RANDOM:
        raise MalformedError("kind")
    # The seed is not the generator's own state, as that would give the scrambles away.
    seed = chosen.number("seed", range(1 << 15)) if chosen.has("seed") else rng.below(1 << 15)
    track = tracks.random_track(_LANES, _options(asked)["rows"], Rng(seed))
    return track, {"kind": kind, "seed": seed}


def catalogue(stored: Tracks) -> Json:
    """What the form has to choose from."""
    listed = [
        {"kind": kind, "name": name, "rows": track_json(each.track)}
        for (kind, name), each in stored.items()
    ]
    cars = [
        {"name": name, "ability": text} for name, text in zip(CAR_NAMES, ABILITIES, strict=True)
    ]
    return {"tracks": listed, "cars": cars}


def laid_out(asked: Asked, stored: Tracks, rng: Rng) -> Json:
    track, choice = _track(asked, stored, rng)
    return {"choice": choice, "rows": track_json(track), "lanes": track.start_lanes()}


def _driver(asked: Asked, track: Track, regulars: list[str]) -> Driver:
    level = asked.number("level", range(len(LEVELS))) if asked.has("level") else None
    name = person_called(asked.text("name"), regulars) if level is None else ""
    if (lane := asked.number("lane", range(tracks.MAX_LANES))) not in track.start_lanes():
        raise UserError(f"no car can start in lane {lane + 1} of this track. Choose another.")
    return Driver(asked.number("model", range(len(CAR_NAMES))), lane, level, name)


def new_race(asked: Asked, stored: Tracks, regulars: list[str], rng: Rng) -> tuple[LiveRace, Json]:
    """Returns the race, and how its track was chosen."""
    track, choice = _track(asked, stored, rng)
    drivers = tuple(_driver(each, track, regulars) for each in asked.parts("drivers"))
    if len(drivers) > MAX_CARS or not any(each.level is None for each in drivers):
        raise UserError(f"a race is for 1 to {MAX_CARS} cars, and a person. Change who drives.")
    if len({each.model for each in drivers}) < len(drivers):
        raise UserError("there is one of each car. Give each driver another.")
    refuse_twins([each.name for each in drivers])
    return LiveRace(_options(asked), drivers, rng.fork().state, track), choice


def form_after(race: LiveRace, track: Json) -> Json:
    """The form with that race's drivers, options and track. A random track is drawn anew."""
    drivers = [
        {"name": each.name, "level": each.level, "model": each.model, "lane": each.lane}
        for each in race.drivers
    ]
    chosen = {"kind": RANDOM} if track["kind"] == RANDOM else track
    return {"drivers": drivers, "track": chosen, "options": race.options}


def with_a_track(form: Json, stored: Tracks) -> Json:
    """Falls back on a random track, if the form's has gone or changed."""
    try:
        _track(Asked(form, "form"), stored, Rng(0))
    except UserError:
        return form | {"track": {"kind": RANDOM}}
    return form
