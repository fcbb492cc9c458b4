import itertools

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bidglass._formats.race.track_file import load_track, parse_track
from bidglass._formats.text import DATA
from bidglass._solver.best_program import best_program
from shared_rules.game import IMPOSSIBLE, NOT_NOW
from shared_rules.race import controller, events, lessons, slider
from shared_rules.race import match as phases
from shared_rules.race.bot import SLIDE_MS, Bot, Bots
from shared_rules.race.car import GUARDIAN, Car
from shared_rules.race.drivers import GENTLE, HARD, LEVELS, Driver
from shared_rules.race.match import Race
from shared_rules.race.options import UNLIMITED
from shared_rules.race.planner import Rehearsal
from shared_rules.race.track import BLOCKED, Track, join, random_track
from shared_rules.race.turn import Turn, TurnWatcher
from shared_rules.rng import Rng
from tests.support.beginner import race_against
from tests.support.races import happen, play_round, race_of_bots

FREE = Track(5, b"." * 50)
seeds = st.integers(0, 2**29)


def rough_track(rng, rows=14):
    """Sound, but with walls and dead ends that random_track never makes."""
    while True:
        lanes = 3 + rng.below(4)
        track = Track(lanes, bytes(rng.choice(b".......~+o%###") for _ in range(lanes * rows)))
        if track.is_sound():
            return track


def played_round(race, programs, efforts):
    play_round(race, [program and program.split() for program in programs], efforts)


def cars(*rows):
    return [Car(lane=lane, row=row) for lane, row in enumerate(rows)]


def race_from(standing, level=0, at_table=False, track=FREE, **options):
    """With the cars standing where they are given."""
    drivers = tuple(Driver(car.ability, car.lane, level) for car in standing)
    race = Race(options, drivers, 1, track, at_table)
    for car, wanted in zip(race.cars, standing, strict=True):
        car.row = wanted.row
    return race


def test_smileys_set_the_order_and_the_last_loses_a_battery():
    race = race_from(cars(0, 0, 0))
    played_round(race, ["T", "T", "T"], [30, 50, 10])
    assert race.order == (2, 0, 1) and [(car.row, car.batteries) for car in race.cars] == [
        (3, 3),
        (2, 2),
        (3, 3),
    ]


def test_a_car_alone_is_spared():
    race = race_from(cars(0))
    played_round(race, ["_"], [5])
    assert race.cars[0].batteries == 3


def test_shields_come_from_cars_strictly_ahead_and_do_not_keep():
    race = race_from([*cars(0, 0, 0), Car(GUARDIAN, 4)])
    assert [car.shields for car in race.cars] == [0, 0, 0, 1]
    played_round(race, ["F2", "F2", "F1", "_"], [4, 3, 2, 1])
    happen(race, events.NEXT_ROUND)
    assert [car.shields for car in race.cars] == [0, 0, 2, 4]
    played_round(race, ["_", "_", "F2", "_"], [1, 2, 3, 4])
    assert (race.cars[3].shields, race.cars[3].batteries) == (3, 3)  # being last is like any damage
    happen(race, events.NEXT_ROUND)
    assert [car.shields for car in race.cars] == [1, 1, 0, 4]


@pytest.mark.parametrize(("programs", "places"), [(["F1", "F2"], (1, 0)), (["F2", "F2"], (0, 1))])
def test_the_furthest_wins_and_a_tie_goes_to_the_happier(programs, places):
    race = race_from(cars(9, 9))
    played_round(race, programs, [1, 2])
    assert (race.phase, race.places) == (phases.OVER, places)


def test_only_the_final_position_counts():
    race = race_from(cars(9, 0))
    played_round(race, ["F1 B", "_"], [1, 2])
    assert race.phase == phases.STANDINGS


def test_racing_on_for_places_leaves_the_finished_out():
    race = race_from(cars(9, 5, 8), all_places=True)
    played_round(race, ["F1", "_", "_"], [1, 2, 3])
    happen(race, events.NEXT_ROUND)
    assert (race.places, race.cars[1].shields, race.cars[2].shields) == ((0,), 1, 0)
    played_round(race, [None, "T F2", "_"], [None, 1, 2])
    assert (race.phase, race.places) == (phases.OVER, (0, 1, 2))


def test_a_person_is_timed_and_a_slide_taken_back_counts_as_one():
    race = race_from(cars(0, 0), None, count_slides=True)
    assert race.apply((events.SLIDE, 0), 0) == NOT_NOW
    happen(race, events.START, (0,))
    assert race.apply((events.START, (1,)), 0) == NOT_NOW and not race.can_undo()
    assert any(not race.apply((events.SLIDE, way), 0) for way in (0, 2))
    assert race.undo(0) == events.SLIDE
    happen(race, events.DONE, 0)
    assert list(race.programs[0]) == race.scrambled(0)[4:12] and race.efforts == (2, None)
    assert not race.can_undo()


def test_who_programs_first_goes_round_and_the_scrambles_have_nothing_in_common():
    race, firsts, alike = race_from(cars(0, 0, 0), None), [], 0
    for _ in range(60):
        firsts.append(race.in_turn()[0])
        assert race.apply((events.START, (race.in_turn()[1],)), 0) == IMPOSSIBLE
        alike += sum(map(str.__eq__, race.scrambled(0), race.scrambled(1)))
        race._open_round((0, 0, 0))
    assert firsts == [0, 1, 2] * 20 and 50 < alike < 100  # 75 by chance


def test_the_time_limit_leaves_out_a_pause():
    race = race_from(cars(0), None, limit=45)
    happen(race, events.START, (0,), now=1000)
    happen(race, events.PAUSE, now=11_000)
    happen(race, events.PAUSE, now=100_000)
    assert race.due(134_999) is None and race.apply((events.TIME_UP,), 134_999) == IMPOSSIBLE
    happen(race, *race.due(136_000), now=136_000)
    assert race.efforts == (45_000,)


def test_at_a_table_the_last_has_ten_seconds_more_and_an_undo_leaves_the_clock_running():
    race = race_from(cars(0, 0, 0), None, at_table=True)
    happen(race, events.START, (0, 1, 2))
    happen(race, events.DONE, 1, now=5000)
    assert race.apply((events.DONE, 1), 6000) == IMPOSSIBLE
    happen(race, events.DONE, 0, now=7000)
    assert race.time_left(8000) == 9000 and race.undo(8000) and race.time_left(8000) == 0
    happen(race, events.DONE, 2, now=9000)
    happen(race, *race.due(19_000), now=19_000)
    assert race.efforts == (19_000, 5000, 9000)


@pytest.mark.parametrize("choices", [((), 0), ((True, True), 0), ((True,), 1)])
def test_a_turn_takes_only_the_choices_that_it_offers(choices):
    race = race_from([Car(GUARDIAN)], track=Track(3, b"...ooo......"))
    happen(race, events.SUBMIT, 0, ["F1"], 1)
    happen(race, events.HAND_OUT_SMILEYS, False)
    assert race.apply((events.DRIVE, *choices), 0) == IMPOSSIBLE
    happen(race, events.DRIVE, (False,), 1)
    assert (race.cars[0].row, race.cars[0].batteries, race.cars[0].shields) == (3, 2, 0)


def test_the_trap_is_named():
    track = parse_track("...\n##.\n.#.\n#..\n...", "test", "test")
    assert list(map(str, track.problems())) == ["lane 1, row 2 is a trap"]


def test_our_sections_make_a_sound_track_in_any_order():
    """No move goes more than one row at a step, so every seam is checked by its triple."""
    sections = [load_track(path).track for path in sorted((DATA / "sections").iterdir())]
    assert len(sections) >= 8
    assert all(join(list(three)).is_sound() for three in itertools.product(sections, repeat=3))


@given(seeds, st.integers(3, 8), st.integers(2, 100))
def test_random_tracks_are_sound(seed, lanes, rows):
    assert random_track(lanes, rows, Rng(seed)).is_sound()


@settings(max_examples=120)
@given(seeds, st.lists(st.sampled_from(LEVELS), min_size=1, max_size=4), st.booleans())
def test_every_race_of_bots_ends_and_keeps_the_invariants(seed, levels, crash_ends_turn):
    def check(turn, cars):
        for car in cars:
            assert turn.track.at(car.lane, car.row) != BLOCKED
            assert (
                0 <= car.batteries <= car.full
                and car.shields >= 0
                and (car.batteries or car.skips == 3)
            )

    rng = Rng(seed)
    abilities = [rng.below(9) for _ in levels]
    race = race_of_bots(
        rough_track(rng),
        levels,
        rng,
        abilities,
        check,
        crash_ends_turn=crash_ends_turn,
        all_places=True,
    )
    assert race.phase == phases.OVER and sorted(race.places) == list(range(len(levels)))


@pytest.mark.parametrize("seed", range(8))
def test_the_plan_equals_brute_force_on_short_programs(seed, monkeypatch):
    monkeypatch.setattr("bidglass._solver.best_program.SLOTS", 4)
    rng = Rng(seed)
    track = rough_track(rng)
    start = Car(seed, rng.choice(track.start_lanes()))
    start.batteries, start.shields = 1 + rng.below(3), rng.below(2)

    def merit(program):
        turn = Turn(track, start.copy(), [Car(lane=1, row=2)], TurnWatcher())
        for tile in program:
            turn.run(tile)
        return turn.car.row, turn.car.batteries

    program = best_program(Rehearsal(track, start, [Car(lane=1, row=2)], TurnWatcher(), True))
    assert not controller.surplus(program)
    assert merit(program) == max(map(merit, set(itertools.permutations(controller.TILES, 4))))


@given(seeds)
def test_slides_reach_any_program(seed):
    rng = Rng(seed)
    tiles, program = controller.scramble(rng), controller.program_of(controller.scramble(rng))
    search = slider.Slider(bytearray(slider.BUFFER_SIZE), tiles, program)
    while not search.step():
        pass
    assert all(controller.slide(tiles, direction) for direction in search.slides)
    assert controller.program_of(tiles) == program


def test_a_tile_slides_the_way_of_the_flick():
    tiles = list(controller.TILES)
    assert not controller.slide(tiles, 0) and controller.slide(tiles, 2)
    assert (tiles[11], tiles[15]) == ("_", "M")


@pytest.mark.parametrize(("count_slides", "limit_ms"), [(True, 0), (False, 0), (False, 7000)])
def test_a_bot_is_timed_by_its_slides(count_slides, limit_ms):
    race = race_from(cars(0, 0), count_slides=count_slides, limit=limit_ms // 1000)
    bot = Bot(race, 0, HARD, bytearray(slider.BUFFER_SIZE))
    while not bot.step():
        pass
    happen(race, *bot.submission())
    slides = len(bot._slider.slides)
    assert race.efforts[0] == (slides if count_slides else limit_ms or slides * SLIDE_MS)
    assert (list(race.programs[0]) == bot._planner.program) == (not limit_ms)


def finished(work):
    """Fails where it would never end."""
    assert any(work.step() for _ in range(3000))
    return work


def test_the_slide_search_does_not_go_round_in_circles():
    tiles = ["B", "L1", "R1", "+", "F1", "-", "F2", "F1", "M", "C", "R2", "T", "J", "L2", "_", "F2"]
    program = ["T", "L2", "R2", "+", "J", "F2", "F2", "R1"]
    search = finished(slider.Slider(bytearray(slider.BUFFER_SIZE), tiles, program))
    assert all(controller.slide(tiles, way) for way in search.slides)
    assert controller.program_of(tiles) == program


@pytest.mark.parametrize(("effort", "batteries"), [(1000, 2), (89_000, 3)])
def test_a_hard_bot_that_is_last_plans_for_the_battery_that_it_will_lose(effort, batteries):
    for seed in range(10):
        race = Race({}, (Driver(8, 0), Driver(8, 4, HARD)), seed, random_track(5, 40, Rng(seed)))
        bots = finished(Bots(race, bytearray(slider.BUFFER_SIZE)))
        first = bots.submissions[1]
        happen(race, events.START, (0,))
        happen(race, events.DONE, 0, now=effort)
        second = finished(bots).submissions[1]
        happen(race, *second)
        happen(race, events.HAND_OUT_SMILEYS, False)
        assert race.cars[1].batteries == batteries and second[3] >= first[3]
        assert race.rehearsal(1).drive(second[2]).row >= 12


def test_better_bots_are_quicker_and_win_more():
    races = {level: [race_against(level, seed) for seed in range(12)] for level in LEVELS}
    paces = [
        sum(race.total_effort[1] for race in some) / sum(race.round for race in some)
        for some in races.values()
    ]
    wins = {level: sum(race.places[0] for race in some) for level, some in races.items()}
    assert paces == sorted(paces, reverse=True) and wins[GENTLE] < 6 < wins[HARD]


@pytest.mark.parametrize("number", range(lessons.COUNT))
def test_a_lesson_is_passed_by_its_solution_and_not_before(number):
    lesson = lessons.Lesson(number, "")
    tiles, verdicts = lesson.scrambled(0), []
    for way in (*lesson.solution, None):
        verdicts.append(
            lesson.is_passed_by(lesson.rehearsal(0).drive(controller.program_of(tiles)))
        )
        assert way is None or controller.slide(tiles, way)
    assert verdicts == [False] * len(lesson.solution) + [True]


def timed_table(count, **options):
    race = race_from(cars(*[0] * count), None, True, None, **options)
    happen(race, events.START, tuple(range(count)))
    for index in range(count - 1):
        happen(race, events.DONE, index, now=1000 + index)
    return race


def driving_table(count, **options):
    race = timed_table(count, **options)
    happen(race, events.DONE, count - 1, now=2000)
    happen(race, events.HAND_OUT_SMILEYS, False)
    return race


@pytest.mark.parametrize(("seconds", "effort"), [(10, 11_000), (0, 1001), (UNLIMITED, None)])
def test_the_last_players_time_is_an_option(seconds, effort):
    race = timed_table(2, last_player=seconds)
    race.apply((events.TIME_UP,), 500_000)
    assert race.efforts == (1000, effort)


@pytest.mark.parametrize("is_allowed", [True, False])
def test_a_shield_for_the_slowest_is_an_option(is_allowed):
    race = race_from([Car(), Car(GUARDIAN)], shields_slowest=is_allowed)
    happen(race, events.SUBMIT, 0, ["_"], 1)
    happen(race, events.SUBMIT, 1, ["_"], 2)
    assert race.apply((events.HAND_OUT_SMILEYS, True), 0) == (0 if is_allowed else IMPOSSIBLE)


def test_only_counts_of_cars_ahead_that_some_rows_give_are_taken():
    rows = itertools.product(range(3), repeat=3)
    possible = {tuple(sum(other > row for other in each) for row in each) for each in rows}
    for counts in itertools.product(range(3), repeat=3):
        assert (driving_table(3).apply((events.COUNT_AHEAD, counts), 0) == 0) == (
            counts in possible
        )


def test_a_table_that_only_keeps_score_races_on_for_places():
    race = driving_table(4, all_places=True)
    happen(race, events.DECLARE_FINISHER, 2)
    for refused in ((events.DECLARE_FINISHER, 2), (events.DAMAGE, 2, False)):
        assert race.apply(refused, 0) == IMPOSSIBLE
    happen(race, events.DECLARE_FINISHER, 0)
    happen(race, events.COUNT_AHEAD, (0, 1, 0, 0))
    happen(race, events.START, (1, 3))
    happen(race, events.DONE, 1, now=5)
    happen(race, events.DONE, 3, now=6)
    happen(race, events.HAND_OUT_SMILEYS, False)
    happen(race, events.DECLARE_FINISHER, 3)
    assert (race.phase, race.places) == (phases.OVER, (2, 0, 3, 1))
