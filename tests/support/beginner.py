"""A modelled beginner: the best program within six slides, judged on the rows that the screen
shows, at two seconds a slide."""

from bidglass._firmware.constants import constants_of
from shared_rules.race import events, slider
from shared_rules.race.bot import Bots
from shared_rules.race.controller import program_of, slide
from shared_rules.race.drivers import Driver
from shared_rules.race.match import Race
from shared_rules.race.options import DEFAULT_OPTIONS
from shared_rules.race.planner import Rehearsal
from shared_rules.race.track import Track, random_track
from shared_rules.race.turn import TurnWatcher
from shared_rules.rng import Rng
from tests.support.races import drive_round, happen

ROWS_AHEAD = constants_of("handheld.race.views.controller")["ROWS_AHEAD"]
MOST_SLIDES, SLIDE_MS = 6, 2000


def _within_reach(tiles, most):
    """Each program, with the fewest slides that make it."""
    found, seen, fringe = {}, {tuple(tiles)}, [(tiles, ())]
    for controller, slides in fringe:
        found.setdefault(tuple(program_of(controller)), slides)
        for way in range(4) if len(slides) < most else ():
            after = list(controller)
            if slide(after, way) and tuple(after) not in seen:
                seen.add(tuple(after))
                fringe.append((after, (*slides, way)))
    return found


def best_slides(race, index, most=MOST_SLIDES):
    """What is out of sight is taken to be free."""
    car, track = race.cars[index], race.track
    seen = track.spaces[: (car.row + 1 + ROWS_AHEAD) * track.lanes].ljust(len(track.spaces), b".")
    others = [race.cars[each] for each in race.racing() if each != index]
    others = [other for other in others if other.row <= car.row + ROWS_AHEAD]
    rehearsal = Rehearsal(Track(track.lanes, seen), car, others, TurnWatcher(), True)

    def worth(program):
        rehearsal.drive(program)
        return rehearsal.worth()

    programs = _within_reach(race.scrambled(index), most)
    return programs[max(programs, key=worth)]


def race_against(level, seed, most=MOST_SLIDES):
    """Both have the same car, on a default track. The beginner is car 0."""
    rng, buffer = Rng(seed), bytearray(slider.BUFFER_SIZE)
    track, lanes = random_track(5, DEFAULT_OPTIONS["rows"], rng), [1, 3]
    rng.shuffle(lanes)
    drivers = Driver(seed % 8, lanes[0]), Driver(seed % 8, lanes[1], level)
    race = Race({}, drivers, rng.fork().state, track)
    while True:
        slides, bots = best_slides(race, 0, most), Bots(race, buffer)
        happen(race, events.START, (0,))
        for way in slides:
            happen(race, events.SLIDE, way)
        happen(race, events.DONE, 0, now=SLIDE_MS * len(slides))
        while not bots.step():
            pass
        happen(race, *bots.submissions[1])
        drive_round(race, boosts=True)
        if race.is_over():
            return race
        happen(race, events.NEXT_ROUND)
