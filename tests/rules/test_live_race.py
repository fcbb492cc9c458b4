"""A live race, on a clock of the test's own."""

import json
import random

import pytest

from shared_rules.engine import HOST, MALFORMED, NOT_YOURS, UNDO
from shared_rules.game import IMPOSSIBLE, NOT_NOW
from shared_rules.race import events
from shared_rules.race.bot import SLIDE_MS
from shared_rules.race.car import GUARDIAN, PLAIN, Car
from shared_rules.race.controller import program_of
from shared_rules.race.drivers import GENTLE, HARD, Driver
from shared_rules.race.live.engine import LiveEngine
from shared_rules.race.live.race import SLIP_MS, LiveRace
from shared_rules.race.match import DRIVING, PROGRAMMING, Race, resumed_race
from shared_rules.race.options import UNLIMITED
from shared_rules.race.trace import ASKS_BOOST, ASKS_SHIELD
from shared_rules.race.track import Track, random_track
from shared_rules.rng import Rng
from tests.support.racing import slid, wander

FREE = Track(5, b"." * 300)


class Table:
    """`levels` has None for a person. All people have phones, unless `phones` names some."""

    def __init__(self, levels=(None,) * 3, phones=None, track=FREE, seed=1, models=None, **options):
        models = models or [PLAIN] * len(levels)
        drivers = tuple(map(Driver, models, range(4), levels))
        people = tuple(at for at, level in enumerate(levels) if level is None)
        self.now, self._phones = 0, people if phones is None else phones
        self._run(LiveRace(options, drivers, seed, track))

    def _run(self, race):
        self.race, self.engine = race, LiveEngine("race", race, 5, lambda: [1, 1])
        self.engine.phones = self._phones
        self.engine.follow(self.now)

    def restart(self):
        saved = json.loads(json.dumps(self.race.document(self.now)))
        self._run(resumed_race(saved, self.now, LiveRace))

    def wait(self, ms):
        for self.now in range(self.now, self.now + ms + 1, 50):  # noqa: B020
            while self.engine.tick(self.now):
                pass

    def send(self, actor, *event):
        refusal = self.engine.submit(actor, event, self.now)
        self.wait(0)
        return refusal

    def do(self, actor, *event):
        assert self.send(actor, *event) == 0, event

    def start(self):
        self.do(HOST, events.COUNT_DOWN)
        self.wait(3000)
        assert self.race.is_running()

    def done(self, *cars):
        for car in cars:
            self.do(HOST, events.DONE, car)

    def finish_round(self):
        number = self.race.round
        while self.race.round == number and not self.race.is_over():
            self.send(HOST, events.CHOOSE, True)
            self.wait(1000)


def test_all_start_on_one_countdown_once_all_are_ready():
    table = Table()
    race = table.race
    for car in (0, 1):
        table.do(car, events.READY, car, True)
    table.do(1, events.READY, 1, False)
    table.do(2, events.READY, 2, True)
    table.wait(60_000)
    assert not race.beat
    table.do(1, events.READY, 1, True)
    table.wait(2950)
    assert not any(race.controllers) and table.send(1, events.READY, 1, False) == NOT_NOW
    table.wait(50)
    assert race.timed == (0, 1, 2) and race.elapsed(table.now) == 0
    assert len(set(race.controllers)) == 1


def test_a_setting_gives_each_phone_its_own_scramble():
    (table := Table(same_scramble=False)).start()
    assert len(set(table.race.controllers)) == 3


def test_there_is_no_limit_until_one_is_left_who_then_has_ten_seconds_and_loses_a_battery():
    (table := Table()).start()
    race = table.race
    table.wait(600_000)
    table.done(2, 0)
    table.wait(9950)
    assert race.timed == (1,)
    table.wait(100)
    assert not race.waiting() and race.smiley_order() == [2, 0, 1]
    table.wait(3000)
    assert race.phase == DRIVING and [car.batteries for car in race.cars] == [3, 2, 3]


@pytest.mark.parametrize(("seconds", "is_sliding"), [(0, False), (UNLIMITED, True)])
def test_the_last_may_stop_at_once_or_have_no_limit(seconds, is_sliding):
    (table := Table(last_player=seconds)).start()
    table.done(0, 1)
    table.wait(60_000 if is_sliding else 50)
    assert bool(table.race.timed) == is_sliding


@pytest.mark.parametrize("seed", range(6))
def test_of_two_in_one_instant_the_first_to_arrive_has_the_smiley(seed):
    (table := Table(seed=seed)).start()
    order = random.Random(seed).sample(range(3), 3)
    table.done(*order)
    assert table.race.smiley_order() == order


def test_slides_count_once_and_only_where_they_can_be_made():
    (table := Table()).start()
    race = table.race
    scramble = race.controllers[0]
    ways = tuple(wander(scramble, random.Random(1), 9))
    for before, upto in ((0, 4), (0, 4), (2, 7), (0, 3)):
        table.do(0, events.MOVE_TILES, 0, before, ways[before:upto])
    assert table.send(0, events.MOVE_TILES, 0, 8, ways[8:]) == IMPOSSIBLE
    assert table.send(0, events.MOVE_TILES, 0, 7, (0, 0, 0, 0)) == IMPOSSIBLE
    assert race.counts == (7, 0, 0) and list(race.controllers[0]) == slid(scramble, ways[:7])
    table.done(0)
    assert table.send(0, events.MOVE_TILES, 0, 7, ways[7:]) == NOT_NOW
    assert list(race.programs[0]) == program_of(slid(scramble, ways[:7]))


def test_nobody_acts_for_another_and_the_host_slides_no_phones_tiles():
    table = Table((None, None, HARD))
    assert table.send(0, events.READY, 1, True) == table.send(0, events.COUNT_DOWN) == NOT_YOURS
    table.start()
    for actor, *event in (
        (0, events.MOVE_TILES, 1, 0, ()),
        (HOST, events.MOVE_TILES, 1, 0, ()),
        (0, events.DONE, 1),
        (2, events.DONE, 2),
        (0, events.PAUSE),
        (0, UNDO),
    ):
        assert table.send(actor, *event) == NOT_YOURS
    for event in ((events.SUBMIT, 2, ("F1",), 1), (events.NEXT_BEAT,), (events.DRIVE,), ("x",)):
        assert table.send(HOST, *event) == MALFORMED
    assert table.send(HOST, UNDO) == NOT_NOW


def test_done_can_be_taken_back_for_a_moment_and_the_last_gets_their_time_back():
    (table := Table()).start()
    table.done(0, 1)
    table.wait(SLIP_MS - 50)
    table.do(1, events.TAKE_BACK, 1)
    table.wait(60_000)
    assert table.race.timed == (1, 2) and table.send(0, events.TAKE_BACK, 0) == NOT_NOW


def test_a_bot_takes_its_smiley_when_its_time_has_come():
    (table := Table((None, HARD))).start()
    race = table.race
    while race.efforts[1] is None:
        table.wait(50)
    assert 0 <= race.elapsed(table.now) - race.efforts[1] <= 50 < SLIDE_MS <= race.efforts[1]
    assert race.deadline == race.efforts[1] + 10_000


def test_nobody_waits_for_a_bot_and_the_last_one_has_ten_seconds_too():
    (table := Table((None, GENTLE))).start()
    table.wait(2000)
    table.done(0)
    assert table.race.efforts == (2000, 12_000)


def test_in_turns_each_has_a_scramble_and_a_clock_and_the_first_goes_round():
    table, firsts = Table(phones=()), []
    race = table.race
    for _ in range(4):
        order = []
        while race.waiting():
            table.start()
            order += race.timed
            table.wait(30_000 * len(order))
            table.done(*race.timed)
        assert len(set(race.controllers)) == 3 and race.smiley_order() == order
        firsts.append(order)
        table.finish_round()
    assert firsts == [[0, 1, 2], [1, 2, 0], [2, 0, 1], [0, 1, 2]]


def test_whoever_has_no_phone_takes_a_turn_after_the_others():
    table = Table(phones=(0, 2))
    race = table.race
    for car in (0, 2):
        table.do(car, events.READY, car, True)
    assert not race.beat  # the third may be about to sit down
    table.start()
    table.done(0)
    table.wait(20_000)
    assert race.timed == (2,) and not race.controllers[1]
    table.done(2)
    table.start()
    assert race.controllers[0] == race.controllers[2] != race.controllers[1]
    table.done(1)
    assert race.smiley_order()[-1] == 2


def test_after_a_restart_the_tiles_and_the_clock_wait_for_everybody():
    (table := Table()).start()
    ways = tuple(wander(table.race.controllers[1], random.Random(1), 5))
    table.do(1, events.MOVE_TILES, 1, 0, ways)
    table.wait(7000)
    table.done(0)
    tiles = table.race.controllers
    table.restart()
    table.wait(60_000)
    assert table.send(1, events.MOVE_TILES, 1, 5, ()) == table.send(1, events.DONE, 1) == NOT_NOW
    for car in (1, 2):
        table.do(car, events.READY, car, True)
    table.wait(3000)
    race = table.race
    assert (race.timed, race.controllers, race.elapsed(table.now)) == ((1, 2), tiles, 7000)


def test_each_choice_about_a_shield_is_its_drivers():
    table = Table((None, None), models=[GUARDIAN, GUARDIAN])
    race = table.race
    race.cars = (Car(GUARDIAN, 0, 0, shields=1), Car(GUARDIAN, 0, 5, shields=2))
    table.start()
    table.done(0, 1)
    race.programs = (("M",) + ("_",) * 7, ("_",) * 8)
    asked = []
    for is_spent in (False, True, True, False):
        table.wait(60_000)
        asked.append(question := race.question())
        assert table.send(1 - question[1], events.CHOOSE, is_spent) == NOT_YOURS
        table.do(question[1], events.CHOOSE, is_spent)
    assert asked == [(ASKS_SHIELD, 1), (ASKS_SHIELD, 1), (ASKS_BOOST, 0), (ASKS_BOOST, 1)]
    table.wait(1500)
    assert [(car.row, car.batteries, car.shields) for car in race.cars] == [(3, 3, 0), (5, 2, 1)]


def _random_event(race, rng):
    car = rng.randrange(len(race.cars))
    ways = tuple(wander(race.controllers[car], rng, 6)) if race.controllers[car] else (1,)
    often = [(events.DONE, car), (events.TAKE_BACK, car), (events.CHOOSE, rng.random() < 0.5)]
    seldom = [(events.READY, car, True), (events.COUNT_DOWN,), (events.PAUSE,), (events.HURRY,)]
    return rng.choice([(events.MOVE_TILES, car, race.counts[car], ways)] * 4 + often * 2 + seldom)


@pytest.mark.parametrize("seed", range(12))
def test_random_play_with_restarts_ends_and_each_story_ends_where_the_rules_put_the_cars(seed):
    rng = random.Random(seed)
    levels = [None, *rng.choices([None, None, GENTLE, HARD], k=rng.randrange(4))]
    people = [at for at, level in enumerate(levels) if level is None]
    table = Table(
        levels,
        tuple(car for car in people if rng.random() < 0.7),
        random_track(5, 20, Rng(seed)),
        seed,
        rng.sample(range(8), len(levels)),
        limit=rng.choice((0, 45)),
        count_slides=rng.random() < 0.3,
        all_places=rng.random() < 0.5,
    )
    turns = 0
    while not (race := table.race).is_over():
        table.send(rng.choice([HOST, *people]), *_random_event(race, rng))
        if race.phase == DRIVING and not (story := race.story()).question:
            plain = resumed_race(race.document(table.now), 0, Race)
            assert plain.apply((events.DRIVE, story.answers, story.boosts), 0) == 0
            cars = [[getattr(car, name) for name in Car.FIELDS] for car in plain.cars]
            assert story.beats[-1][1][0] == cars
            turns += 1
        assert race.phase == PROGRAMMING or not race.timed
        table.wait(rng.choice((0, 500, 4000)))
        if rng.random() < 0.05:
            table.restart()
    assert turns and sorted(race.places) == list(range(len(levels)))
