"""The race on the handheld."""

import pytest

from bidglass._formats.font import ASCENT, glyphs
from bidglass._formats.library import Item
from bidglass._sim.screen import columns
from handheld.ui import icons
from shared_rules import sounds
from shared_rules.race.drivers import EASY, GENTLE
from shared_rules.race.match import OVER
from shared_rules.race.track import Track, pack_track
from shared_rules.stored.library import TRACKS
from tests.firmware.race_keys import ALL_LESSONS, CLOCK, DONE, RACE, flicks, lesson
from tests.support import scripts
from tests.support.beginner import best_slides
from tests.support.handheld import REGULARS, roster, simulated
from tests.support.scripts import saved_race

PEOPLE = [3, [[-1, 0, 0], [-1, 4, 1], [-1, 6, 2], [-1, 7, 3]]]
ALONE = [1, [[-1, 7, 2]] * 4]
SYNCED = "right click up click click click "
LEARN = "right click click "


def track(*rows):
    """From the start row on."""
    return [Item(TRACKS, "Test", pack_track(Track(5, "".join(rows).encode())))]


def controller(handheld):
    return [handheld.pixels[page * 128 : page * 128 + 52] for page in range(6)]


def lit_slots(handheld):
    def is_lit(x, y):
        return handheld.pixels[(y >> 3) * 128 + x] >> (y & 7) & 1

    return [slot for slot in range(8) if is_lit(13 * (slot & 3), 14 * (1 + slot // 4) + 6)]


def shows_space(handheld, icon):
    """On the track beside the controller."""
    wanted, bits = (
        [column >> ASCENT for column in glyphs()[ord(icon)][:5]],
        columns(handheld.pixels),
    )
    return any(
        [column >> y & 31 for column in bits[x : x + 5]] == wanted
        for x in range(69, 123)
        for y in range(55)
    )


def test_a_whole_race():
    assert sum(isinstance(step, bytes) for step in scripts.full_race()) > 20


def test_each_gets_a_scramble_of_their_own_and_only_once_their_clock_runs():
    with simulated(drivers=PEOPLE) as handheld:
        handheld.play(RACE + "wait:20")
        hidden = controller(handheld)
        handheld.play(CLOCK)
        first = controller(handheld)
        handheld.play("left up wait:5 " + DONE + CLOCK)
        assert controller(handheld) not in (first, hidden) and first != hidden
        handheld.play(DONE + CLOCK + "wait:92")
        handheld.expect("slowest to plan", "90.0 s")
        assert saved_race(handheld).smiley_order() == [1, 0, 2] and handheld.heard(sounds.TIME_UP)


def test_a_slide_can_be_undone():
    with simulated() as handheld:
        handheld.play(RACE + CLOCK + "left down click left left right click")
        race = saved_race(handheld)
        assert list(race.programs[0]) == race.scrambled(0)[4:12]


def test_eight_rows_ahead_are_seen_and_a_view_further_on_stays():
    items = track(*["....."] * 8, "~....", "o....", *["....."] * 19, "#....")
    with simulated(items=items, drivers=ALONE) as handheld:
        handheld.play(SYNCED + "up*12")
        assert shows_space(handheld, icons.BLOCKED) and not saved_race(handheld).timed
        handheld.play(CLOCK)
        assert shows_space(handheld, icons.CARPET) and not shows_space(handheld, icons.OBSTACLE)
        handheld.play("click up long left up right long click")
        assert shows_space(handheld, icons.OBSTACLE) and handheld.shows("slide")


@pytest.mark.parametrize(
    "slip", ["click*5", "click up right down left right up", "click up right long long"]
)
def test_no_slip_ends_the_programming(slip):
    with simulated() as handheld:
        handheld.play(RACE + CLOCK + slip + " wait:2")
        assert saved_race(handheld).timed == (0,)


@pytest.mark.parametrize("late", ["click click", "click right click", "right*8 click"])
def test_gestures_as_the_time_runs_out_start_nobodys_clock(late):
    with simulated(drivers=PEOPLE) as handheld:
        handheld.play(f"{RACE} right wait:89.7 {late} wait:3")
        handheld.expect("Pass the device", "Guardian")
        assert not saved_race(handheld).timed


@pytest.mark.parametrize("keys", ["long wait:30 click", "long long wait:30 click right"])
def test_the_legend_and_the_menu_stop_the_clock_and_hide_the_controller(keys):
    with simulated() as handheld:
        handheld.play(RACE + CLOCK + "left wait:1")
        tiles, (away, back) = controller(handheld), keys.split(" wait:30 ")
        handheld.play(away + " wait:30")
        assert controller(handheld) != tiles
        handheld.play(back + " wait:0.3")
        assert controller(handheld) == tiles
        handheld.play(DONE)
        assert saved_race(handheld).efforts[0] < 4000


def test_the_preview_counts_what_the_car_runs_into_and_leaves_the_spaces_readable():
    items = track(".....", "~~~~~", ".....", "#####")
    with simulated(items=items, drivers=ALONE, race={"preview": True}) as handheld:
        handheld.play(SYNCED + CLOCK)
        assert handheld.shows(icons.NO + "1") and shows_space(handheld, icons.CARPET)


def test_a_lying_car_has_the_slots_that_it_must_skip_marked():
    with simulated(items=track(".....", *["ooooo"] * 60), drivers=ALONE) as handheld:
        handheld.play(SYNCED)
        while not (race := saved_race(handheld)).cars[0].skips:
            assert race.round < 12
            handheld.play(CLOCK + DONE + "click*4")
        handheld.play(CLOCK)
        assert lit_slots(handheld) == list(range(race.cars[0].skips, 8))


def test_a_turn_that_is_cut_short_is_driven_again():
    with simulated() as handheld:
        handheld.play(RACE + CLOCK + DONE + "wait:3 click wait:1.5 power wait:30")
        handheld.expect("Daredevil", "coach")
        assert saved_race(handheld).cars[0].row == 0


def test_the_coach_drives_its_program_and_the_race_keeps_the_players():
    with simulated(drivers=ALONE, items=track(*["....."] * 40)) as handheld:
        handheld.play(SYNCED + CLOCK + DONE + "click click")
        summary = handheld.pixels
        handheld.play("up wait:3")
        handheld.expect("Better", "rows +15")
        began = handheld.chip.now_ms
        handheld.play("click " + "wait:4 click " * 8)
        assert len(handheld.heard(sounds.STEP, began)) == 15 and handheld.pixels == summary
        handheld.play("up wait:3 click wait:4")
        handheld.expect("Coach's idea")
        handheld.play("long")
        assert handheld.pixels == summary


def test_one_person_races_the_clock():
    with simulated(drivers=ALONE, race={"rows": 20}) as handheld:
        handheld.play(RACE)
        while (race := saved_race(handheld)).phase != OVER:
            handheld.play(CLOCK + flicks(best_slides(race, 0)) + DONE + "click*3")
            handheld.play("click" if handheld.shows("After round") else "wait:3")
        handheld.expect("Finished!", "rounds")


def test_a_track_is_built_from_sections():
    with simulated() as handheld:
        handheld.play(
            "right click down click click click click down click long click click up click click"
        )
        assert saved_race(handheld).track.rows == 13


def test_an_unfinished_race_is_replaced_only_on_a_yes():
    with simulated() as handheld:
        handheld.play(RACE + "long long up click")
        seed = saved_race(handheld).seed
        handheld.play("right down click click click*3")
        assert handheld.shows("not finished") and saved_race(handheld).seed == seed
        handheld.play("up wait:1")
        assert saved_race(handheld).seed != seed


def test_regulars_and_typed_names_drive_and_the_season_counts_them():
    with simulated(items=[roster(REGULARS), *track(".....")], drivers=[2, PEOPLE[1]]) as handheld:
        handheld.play(SYNCED[:-6] + "down*3 right down*3 click up click down*2 click down*2 click")
        assert [each.name for each in saved_race(handheld).drivers] == ["Ann", "B"]
        handheld.expect("Pass the device", "Ann")
        for _ in range(60):
            is_asked = handheld.shows("What pays?")
            handheld.play(
                CLOCK + DONE if handheld.shows("Pass the") else "up" if is_asked else "click"
            )
        handheld.play("wait:3 down down right")
        handheld.expect("Season 1", "Ann", "1/1", "0/1")
        assert handheld.saved("roster") == ["B"]


def test_the_guided_round_is_offered_once_and_leads_to_a_beginners_race():
    with simulated(offered_lessons=False) as handheld:
        handheld.play(LEARN + ALL_LESSONS)
        assert len(handheld.heard(sounds.SUCCESS)) == 5 and not handheld.saved("race")
        handheld.play("click")
        race = saved_race(handheld)
        assert race.options["preview"] and not race.limit_ms() and race.drivers[1].level == GENTLE
        handheld.play("long long up click right")
        handheld.expect("Learn to drive", "Resume")


@pytest.mark.parametrize("astray", ["", "up up left down", "right down down left click left long"])
def test_a_lessons_hints_lead_home_from_anywhere(astray):
    with simulated(offered_lessons=False) as handheld:
        handheld.play(LEARN + lesson(0) + "click click " + DONE + "click*6")
        handheld.expect("Again!")
        handheld.play("click click " + astray)
        for _ in range(8):
            for arrow, flick in zip(icons.ARROWS, scripts.FLICKS, strict=True):
                handheld.play(flick if handheld.shows(f"Flick {arrow}") else "")
        handheld.expect("That works!")


def test_the_presets_set_the_preview_the_limit_and_the_bots():
    with simulated() as handheld:
        for preset, limit, level in (("beginner", 0, GENTLE), ("standard", 90, EASY)):
            handheld.play("right up click right")
            handheld.expect(preset)
            handheld.play("long long wait:1")
            settings = handheld.saved("settings")
            assert settings["race"]["limit"] == limit and settings["drivers"][1][1][0] == level
