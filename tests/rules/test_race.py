import itertools
import json

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bidglass._best_program import best_program
from bidglass._formats.library import DATA
from bidglass._formats.track_file import load_track, parse_track
from shared_rules.race import controller, slider
from shared_rules.race import match as phases
from shared_rules.race.bot import Bot
from shared_rules.race.car import GUARDIAN, Car, restore_car
from shared_rules.race.driving import Marshal, Turn
from shared_rules.race.match import Race
from shared_rules.race.planner import Rehearsal
from shared_rules.race.track import BLOCKED, Track, join, random_track
from shared_rules.rng import Rng
from tests.races import race_of_bots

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
    for index in race.racing():
        race.submit(index, programs[index].split(), efforts[index])
    race.hand_out_smileys(Marshal())
    while race.phase == phases.DRIVING:
        turn = race.start_turn(Marshal())
        for tile in race.programs[race.driver]:
            turn.run(tile)
        race.end_turn()


def cars(*rows):
    return [Car(lane=lane, row=row) for lane, row in enumerate(rows)]


def test_smileys_set_the_order_and_the_last_loses_a_battery():
    race = Race(FREE, cars(0, 0, 0), 1)
    played_round(race, ["T", "T", "T"], [30, 50, 10])
    assert race.order == [2, 0, 1] and [(car.row, car.batteries) for car in race.cars] == [
        (3, 3),
        (2, 2),
        (3, 3),
    ]


def test_a_car_alone_is_spared():
    race = Race(FREE, cars(0), 1)
    played_round(race, ["_"], [5])
    assert race.cars[0].batteries == 3


def test_shields_come_from_cars_strictly_ahead_and_do_not_keep():
    race = Race(FREE, [*cars(0, 0, 0), Car(GUARDIAN, 4)], 1)
    assert [car.shields for car in race.cars] == [0, 0, 0, 1]
    played_round(race, ["F2", "F2", "F1", "_"], [4, 3, 2, 1])
    race.next_round()
    assert [car.shields for car in race.cars] == [0, 0, 2, 4]
    played_round(race, ["_", "_", "F2", "_"], [1, 2, 3, 4])
    assert (race.cars[3].shields, race.cars[3].batteries) == (3, 3)  # being last is like any damage
    race.next_round()
    assert [car.shields for car in race.cars] == [1, 1, 0, 4]


@pytest.mark.parametrize(("programs", "places"), [(["F1", "F2"], [1, 0]), (["F2", "F2"], [0, 1])])
def test_the_furthest_wins_and_a_tie_goes_to_the_happier(programs, places):
    race = Race(FREE, cars(9, 9), 1)
    played_round(race, programs, [1, 2])
    assert (race.phase, race.places) == (phases.OVER, places)


def test_only_the_final_position_counts():
    race = Race(FREE, cars(9, 0), 1)
    played_round(race, ["F1 B", "_"], [1, 2])
    assert race.phase == phases.STANDINGS


def test_racing_on_for_places_leaves_the_finished_out():
    race = Race(FREE, cars(9, 5, 8), 1, all_places=True)
    played_round(race, ["F1", "_", "_"], [1, 2, 3])
    race.next_round()
    assert (race.places, race.cars[1].shields, race.cars[2].shields) == ([0], 1, 0)
    played_round(race, [None, "T F2", "_"], [None, 1, 2])
    assert (race.phase, race.places) == (phases.OVER, [0, 1, 2])


def test_a_race_survives_a_save():
    race, twin = Race(FREE, cars(0, 0), 7), Race(FREE, cars(0, 0), 0)
    played_round(race, ["T", "M"], [1, 2])
    twin.resume(json.loads(json.dumps(race.save())))
    assert twin.save() == race.save() and twin.scrambled() == race.scrambled()


def test_the_trap_is_named():
    track = parse_track("...\n##.\n.#.\n#..\n...", "test", "test")
    assert track.problems() == ["lane 1, row 2 is a trap"]


def test_our_sections_make_a_sound_track_in_any_order():
    """No move goes more than one row at a step, so every seam is checked by its triple."""
    sections = [load_track(path).track for path in sorted((DATA / "sections").iterdir())]
    assert len(sections) >= 8
    assert all(join(list(three)).is_sound() for three in itertools.product(sections, repeat=3))


@given(seeds, st.integers(3, 8), st.integers(2, 100))
def test_random_tracks_are_sound(seed, lanes, rows):
    assert random_track(lanes, rows, Rng(seed)).is_sound()


@settings(max_examples=120)
@given(seeds, st.lists(st.integers(0, 2), min_size=1, max_size=4), st.booleans())
def test_every_race_of_bots_ends_and_keeps_the_invariants(seed, levels, crash_ends_turn):
    def check(race):
        for car in race.cars:
            assert race.track.at(car.lane, car.row) != BLOCKED
            assert (
                0 <= car.batteries <= car.full
                and car.shields >= 0
                and (car.batteries or car.skips == 3)
            )
        assert not controller.surplus(race.programs[race.driver])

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
    monkeypatch.setattr("bidglass._best_program.SLOTS", 4)
    rng = Rng(seed)
    track = rough_track(rng)
    start = Car(seed, rng.choice(track.start_lanes()))
    start.batteries, start.shields = 1 + rng.below(3), rng.below(2)

    def merit(program):
        turn = Turn(track, restore_car(start.save()), [Car(lane=1, row=2)], Marshal())
        for tile in program:
            turn.run(tile)
        return turn.car.row, turn.car.batteries

    program = best_program(Rehearsal(track, start, [Car(lane=1, row=2)], Marshal(), True))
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
    race = Race(FREE, cars(0, 0), 1)
    bot = Bot(race, 0, 2, Rng(1), bytearray(slider.BUFFER_SIZE))
    while not bot.step():
        pass
    bot.submit(count_slides, limit_ms)
    slides = len(bot._slider.slides)
    assert race.efforts[0] == (slides if count_slides else limit_ms or slides * phases.SLIDE_MS)
    assert (race.programs[0] == bot._planner.program) == (not limit_ms)
