from handheld import sounds
from shared_rules.race.match import OVER
from tests import scripts
from tests.handheld import simulated
from tests.scripts import saved_race

START = "right click click click "
AT_TABLE = "right down click click click "
PEOPLE = [3, [[-1, 0, 0], [-1, 4, 1], [-1, 6, 2], [-1, 7, 3]]]


def test_a_whole_race():
    assert sum(isinstance(step, bytes) for step in scripts.full_race()) > 20


def test_all_get_the_same_scramble_and_only_once_their_clock_runs():
    def controller(pixels):
        return [pixels[page * 128 : page * 128 + 60] for page in range(7)]

    with simulated(drivers=PEOPLE) as handheld:
        handheld.play(START + "wait:20")
        assert not handheld.shows("F1")
        handheld.play("click")
        first = controller(handheld.pixels)
        handheld.play("left up wait:5 click click click")
        assert controller(handheld.pixels) == first
        handheld.play("click click click wait:91")
        handheld.expect("Car 3 is last", "90.0 s")
        assert saved_race(handheld).smiley_order() == [1, 0, 2] and handheld.heard(sounds.TIME_UP)


def test_a_slide_can_be_undone():
    with simulated() as handheld:
        handheld.play(START + "click left down long long click click")
        race = saved_race(handheld)
        assert list(race.programs[0]) == race.scrambled()[4:12]


def test_a_turn_that_is_cut_short_is_driven_again():
    with simulated() as handheld:
        handheld.play(START + "click click click wait:3 click wait:1.5 power wait:30")
        handheld.expect("Daredevil", "coach")
        assert saved_race(handheld).cars[0].row == 0


def test_one_person_races_the_clock():
    with simulated(drivers=[1, PEOPLE[1]], race={"rows": 20}) as handheld:
        handheld.play(START)
        while (race := saved_race(handheld)).phase != OVER:
            handheld.play(f"click {scripts.slide_keys(race, 0)} click click click click click")
            handheld.play("click" if handheld.shows("After round") else "")
        handheld.expect("Finished!", "rounds")


def test_a_track_is_built_from_sections():
    with simulated() as handheld:
        handheld.play(
            "right click down click click click click down click long click click up click click"
        )
        assert saved_race(handheld).track.rows == 13


def test_at_a_table_it_times_the_players_and_counts_down_the_last():
    with simulated(drivers=PEOPLE) as handheld:
        handheld.play(AT_TABLE)
        handheld.expect("pass it left")
        handheld.play("click wait:5 left long right wait:2 down wait:8")
        assert handheld.heard(sounds.START) and not handheld.heard(sounds.TIME_UP)
        handheld.play("wait:2 click")
        handheld.expect("Spend a shield")  # the Guardian was last
        handheld.play("down click down")
        race = saved_race(handheld)
        assert race.order == (2, 0, 1) and [(car.batteries, car.shields) for car in race.cars] == [
            (3, 0),
            (2, 1),
            (2, 0),
        ]
        handheld.play("long down*3 click right right click")
        assert [(car.batteries, car.shields) for car in saved_race(handheld).cars] == [
            (3, 2),
            (2, 1),
            (3, 0),
        ]


def test_at_a_table_a_program_is_verified_and_odd_tiles_get_a_warning():
    with simulated() as handheld:
        handheld.play("right down click down click click click click down up click")
        handheld.play("down right down right down click")
        handheld.expect("Check the tiles", "F1")
        handheld.play("up click click")
        assert saved_race(handheld).cars[0].row == 3


def test_a_clock_with_no_limit_is_saved_as_it_runs():
    with simulated() as handheld:
        handheld.play(AT_TABLE + "click wait:100 power click")
        handheld.expect("Flick when done", "90")


def test_at_a_table_a_whole_timing_can_be_redone():
    with simulated() as handheld:
        handheld.play(AT_TABLE + "click wait:3 down wait:2 up wait:1")
        efforts = saved_race(handheld).efforts
        handheld.play("long*4 click*3 wait:1")
        assert handheld.shows("Driving order") and saved_race(handheld).efforts == efforts
