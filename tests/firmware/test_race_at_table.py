"""Refereeing the printed race game."""

from shared_rules import sounds
from shared_rules.race.controller import COMMANDS
from tests.firmware.race_keys import GO, ON_A_SYNCED_TRACK, TABLE, driving, entering
from tests.firmware.test_race import PEOPLE, track
from tests.support.handheld import simulated
from tests.support.scripts import saved_race


def supplies(handheld):
    return [(car.batteries, car.shields) for car in saved_race(handheld).cars]


def test_the_start_counts_three_two_one_and_can_be_called_off():
    with simulated() as handheld:
        handheld.play(TABLE + "click wait:1 long wait:5")
        assert handheld.shows("Scramble") and not handheld.heard(sounds.GO)
        began = handheld.chip.now_ms
        handheld.play(GO + "wait:2")
        times = handheld.heard(sounds.READY, began) + handheld.heard(sounds.GO, began)
        assert [round((at - times[0]) / 100) for at in times] == [0, 10, 20, 30]
        handheld.expect("Flick when done", "2")


def test_it_times_the_players_and_counts_down_the_last():
    with simulated(drivers=PEOPLE) as handheld:
        handheld.play(TABLE + GO + "wait:5 left long right wait:2 down wait:8")
        assert not handheld.heard(sounds.TIME_UP)
        handheld.play("wait:2 click")
        handheld.expect("Guardian", "What pays?")
        handheld.play("down click down")
        assert saved_race(handheld).order == (2, 0, 1)
        assert supplies(handheld) == [(3, 0), (2, 1), (2, 0)]
        handheld.play("long down*3 click right click")
        handheld.expect("Cannot be")
        handheld.play("right click")
        assert supplies(handheld) == [(3, 2), (2, 1), (3, 0)]


def test_with_no_shield_for_the_slowest_nobody_is_asked():
    with simulated(drivers=PEOPLE, race={"shields_slowest": False}) as handheld:
        handheld.play(TABLE + GO + "right down left click")
        assert handheld.shows("Next round") and supplies(handheld)[1] == (2, 1)


def test_any_program_takes_17_gestures():
    for program in (COMMANDS[:8], COMMANDS[-8:]):
        with simulated() as handheld:
            keys = entering(" ".join(program)) + "click"
            handheld.play(ON_A_SYNCED_TRACK + keys + " wait:1")
            assert len(keys.split()) == 17 and saved_race(handheld).programs[0] == program


def test_a_program_is_verified_and_odd_tiles_get_a_warning():
    with simulated(items=track(*["....."] * 9)) as handheld:
        handheld.play(ON_A_SYNCED_TRACK + entering("F1 F1 F1") + "click")
        handheld.expect("Check the tiles")
        handheld.play("up wait:0.3 click click")
        assert saved_race(handheld).cars[0].row == 3


def test_a_long_click_takes_back_one_tile_and_never_the_times():
    with simulated() as handheld:
        handheld.play(ON_A_SYNCED_TRACK + "up up left left long")
        handheld.expect("1/8", "Undone: a tile")
        handheld.play("long long wait:2")
        assert handheld.shows("Go on") and all(saved_race(handheld).efforts)


def test_an_undone_program_comes_back_to_be_corrected():
    with simulated(items=track(*["....."] * 9)) as handheld:
        handheld.play(ON_A_SYNCED_TRACK + driving("F2") + "long down down click")
        handheld.play("long up up click up wait:0.3 click click")
        assert saved_race(handheld).cars[0].row == 3


def test_the_track_is_laid_out_from_sections():
    with simulated() as handheld:
        handheld.play("right down click up click click click click down click up click click")
        race = saved_race(handheld)
        assert race.at_table and race.track.rows == 13


def test_only_keeping_score_it_asks_for_the_other_places():
    with simulated(drivers=PEOPLE, race={"all_places": True}) as handheld:
        handheld.play(TABLE + GO + "down left right click up up click down click")
        assert not saved_race(handheld).is_over()
        handheld.play("up click down click wait:3")
        handheld.expect("1. Guardian", "2. Tank", "3. Daredevil")


def test_a_clock_with_no_limit_is_saved_as_it_runs():
    with simulated() as handheld:
        handheld.play(TABLE + GO + "wait:100 power " + GO)
        handheld.expect("Flick when done", "90")


def test_a_whole_timing_can_be_redone():
    with simulated() as handheld:
        handheld.play(TABLE + GO + "wait:3 down wait:2 up wait:1")
        efforts = saved_race(handheld).efforts
        handheld.play("long*4 click*3 wait:1")
        assert handheld.shows("Driving order") and saved_race(handheld).efforts == efforts
