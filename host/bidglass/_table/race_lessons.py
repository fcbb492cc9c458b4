"""The guided round on a page. The page sends all its slides each time, so nothing is kept."""

from bidglass._table import Json
from bidglass._table.asked import Asked, MalformedError
from bidglass._table.live_race import controller_json
from bidglass._table.scenes.race import meaning_of, race_scene
from shared_rules.race import events
from shared_rules.race.car import Car
from shared_rules.race.controller import COMMANDS
from shared_rules.race.lessons import COUNT, Lesson
from shared_rules.race.live.story import Story
from shared_rules.race.track import FREE


def _signs(number: int) -> tuple[set[str], set[int]]:
    lesson = Lesson(number, "")
    assert lesson.track
    return set(lesson.scrambled(0)), set(lesson.track.spaces)


def _new_in(number: int) -> Json:
    """The tiles and the spaces that no earlier lesson has."""
    tiles, spaces = _signs(number)
    for known_tiles, known_spaces in map(_signs, range(number)):
        tiles, spaces = tiles - known_tiles, spaces - known_spaces
    return {
        "tiles": [
            {"tile": each, "meaning": meaning_of(each)} for each in COMMANDS if each in tiles
        ],
        "spaces": [chr(mark) for mark in sorted(spaces - {FREE})],
    }


def _drive(lesson: Lesson) -> Json:
    lesson.apply((events.DONE, 0), 0)
    lesson.apply((events.HAND_OUT_SMILEYS, False), 0)
    beats = Story(lesson, lesson.programs[0] or (), ()).beats
    car = Car(*beats[-1][1][0][0])
    return {
        "beats": [{"ms": ms, "scene": race_scene(lesson, facts)} for ms, facts in beats],
        "isPassed": lesson.is_passed_by(car),
        "isHurt": car.batteries < lesson.cars[0].batteries,
    }


def lesson_json(asked: Asked) -> Json:
    lesson = Lesson(number := asked.number("number", range(COUNT)), "")
    lesson.apply((events.START, (0,)), 0)
    for way in asked.numbers("ways", range(4)):
        if lesson.apply((events.SLIDE, way), 0):
            raise MalformedError("ways")
        lesson.follow_tiles()
    if asked.flag("drives"):
        return _drive(lesson)
    return _new_in(number) | {
        "count": COUNT,
        "scene": race_scene(lesson, []),
        "controller": controller_json(lesson, 0, lesson.tiles, lesson.slides),
        "wouldPass": lesson.would_pass(),
        "advice": None if lesson.would_pass() else lesson.advice(asked.flag("isGuided")),
    }
