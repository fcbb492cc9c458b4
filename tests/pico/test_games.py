"""The cross-compiled firmware on real MicroPython, played through the stick alone."""

import pytest

from bidglass._club.handheld_files import WANTED
from bidglass._club.record import Record
from bidglass._club.visits import OverUsb
from bidglass._formats.library import Item
from bidglass._sim.parts import USB_POWER_PIN, VSYS_PIN, battery_reading
from shared_rules import sounds
from shared_rules.robots.packed import pack_puzzles
from shared_rules.stored.library import PUZZLES
from tests.firmware.race_keys import ALL_LESSONS, CLOCK, DONE, lesson
from tests.pico import probes
from tests.pico.fullest import STACK_FLOOR
from tests.pico.installed import emulated, installed_flash, linked, started_afresh
from tests.pico.rig import STACK_LIMIT, EmulatedPico
from tests.pico.soaking import soak_pico
from tests.support import one_script, scripts
from tests.support.boards import CORNER, position
from tests.support.builds import BUILDS
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.tools.pictures import SHOTS

# What a Pico W's network stack takes from the heap is of this order.
SMALLER_HEAP = "ballast = bytearray(50 * 1024)\n"


@pytest.fixture(scope="module")
def shared_pico():
    """Booted once, for the tests that only look at screens."""
    with EmulatedPico(installed_flash()) as pico:
        yield pico


def test_a_three_player_match_has_the_simulators_frames():
    with emulated(**scripts.MATCH_SETTINGS) as handheld:
        scripts.replay(scripts.full_match(), handheld)
        handheld.play("wait:2")
        assert handheld.heard(sounds.VICTORY)


def test_one_script_of_events_gives_the_laptops_saved_game_and_history(tmp_path):
    with emulated(**one_script.SETTINGS) as handheld:
        scripts.replay(one_script.in_the_simulator()[0], handheld)
        with linked(handheld.chip) as link:
            flash = OverUsb(link)
            files = {name: flash.read(name) for name in filter(WANTED.fullmatch, flash.names())}
    laptops = Record(tmp_path / "laptop.sqlite")
    ours = one_script.comparable(one_script.on_the_laptop(laptops), laptops)
    assert ours == one_script.of_a_handheld(files, Record(tmp_path / "pico.sqlite"))


def test_a_four_car_race_has_the_simulators_frames():
    with emulated(**scripts.RACE_SETTINGS) as handheld:
        scripts.replay(scripts.full_race(), handheld)
        handheld.play("wait:2")
        assert handheld.heard(sounds.VICTORY)
        assert handheld.chip.deepest_stack() < STACK_LIMIT - STACK_FLOOR


@pytest.mark.parametrize(
    "name",
    [
        "name",
        "hint",
        "roster",
        "quick-targets",
        "quick-target",
        "results",
        "whose-bid",
        "puzzle-result",
        "race-coach",
        "race-lesson-tiles",
        "race-sections",
        "table-pits",
        "table-program",
        "self-test-battery",
        "language",
        "german",
        "statistics",
    ],
)
def test_the_other_screens_are_the_simulators(name, shared_pico):
    shot = SHOTS[name]
    settings = {"people": THREE_SEATS} | shot.settings
    with simulated(**settings) as twin, started_afresh(shared_pico, **settings) as handheld:
        twin.play(shot.keys)
        scripts.replay([shot.keys, twin.pixels], handheld)


def test_names_in_other_scripts_have_the_simulators_frames():
    name = "Žluťoučký Легко 简单 🎲"
    items = [Item(PUZZLES, name, pack_puzzles([(position(CORNER), 2)]))]
    with simulated(items=items) as twin, emulated(items=items) as handheld:
        twin.play("down click up click")
        scripts.replay(["down click up click", twin.pixels], handheld)
        handheld.play(
            "click wait:1 right down wait:3 power down click up click click long down*3 click"
        )
        handheld.expect("Streak 0, longest 1")


def test_a_move_in_a_packs_puzzle_survives_a_power_cut():
    pack = Item(PUZZLES, "Test", pack_puzzles([(position(CORNER), 2)]))
    onto = "down click wait:3 up click wait:1 click wait:2"
    with emulated(items=[pack]) as handheld:
        handheld.play(f"{onto} right wait:3 power wait:2 {onto} down wait:2")
        handheld.expect("2 moves in", "Streak 1", within_ms=3000)


def test_the_computer_plays_a_target_drawn_to_a_difficulty():
    with emulated(
        computer=3, rules=rules(fewest=3, most=4, silver=True, ricochet=True)
    ) as handheld:
        handheld.play("up down click click click wait:30 click right")
        handheld.expect("Pico", "Success", within_ms=15_000)


def test_with_a_smaller_heap_it_still_referees_and_solves():
    with emulated(
        instrument=SMALLER_HEAP, rules=rules(targets="chips"), people=THREE_SEATS
    ) as handheld:
        handheld.play(SHOTS["scoreboard"].keys)
        handheld.expect("Best: 5. Perfect!", within_ms=3000)
        handheld.play("down click up click up wait:1")  # a guest, for whom the buffer must go
        handheld.expect("North", "Best: 5", within_ms=5000)
        handheld.play("down up up click up wait:0.5 right wait:1")
        handheld.expect("Round 1", within_ms=5000)


def test_with_a_smaller_heap_it_draws_to_a_difficulty_and_gives_hints():
    with emulated(instrument=SMALLER_HEAP, rules=rules(fewest=3, most=8)) as handheld:
        handheld.play("up down click click click")
        for _ in range(2):
            handheld.expect("✚bid", within_ms=15_000)
            handheld.play("click right click*3 long click left up")
            handheld.expect("1/", "moves", within_ms=3000)
            handheld.play("long click")


def test_a_display_that_drops_off_comes_back():
    with emulated() as handheld:
        handheld.play("left left click")
        handheld.chip.connect_display(False)
        handheld.play("right click wait:1")
        handheld.chip.connect_display(True)
        handheld.expect("West", "East", "undo", within_ms=3000)


@pytest.mark.parametrize("build", ["analog", "pico-w"])
def test_on_batteries_it_sleeps_and_a_flick_only_wakes_it(build):
    with emulated(instrument=probes.IDLES_SOONER, may_crash=True, parts=BUILDS[build]) as handheld:
        chip = handheld.chip
        handheld.expect("USB")
        chip.set_pin(USB_POWER_PIN, False)
        chip.set_adc(VSYS_PIN, battery_reading(4.0))
        chip.run(4000)
        polls = chip.polls
        chip.run(1000)
        assert not chip.panel.lit and 10 < chip.polls - polls < 50  # awake, it looks 200 times
        handheld.hold("left")
        chip.run(100)
        handheld.hold(None)
        chip.run(300)
        handheld.expect("Referee")


def test_random_gestures_break_nothing_and_lose_no_heap():
    first, last = soak_pico(250, seed=3)
    assert min(first, last) > 50_000


def test_a_pico_w_has_room_for_the_guided_round_and_the_race_after_it():
    with emulated(parts=BUILDS["pico-w"], offered_lessons=False) as handheld:
        handheld.play("right click click " + ALL_LESSONS + "click")
        handheld.expect("Your turn", within_ms=3000)
        handheld.play(CLOCK + "left up " + DONE + "wait:3 click click up wait:3 click wait:3")
        handheld.expect("●next", within_ms=5000)
        assert handheld.chip.deepest_stack() < STACK_LIMIT - STACK_FLOOR


def test_a_lesson_in_which_the_car_hits_an_obstacle_fits_the_c_stack():
    with emulated(offered_lessons=False) as handheld:
        handheld.play(f"right click click {lesson(0)} click {lesson(1)} click click {DONE}")
        handheld.play("wait:3 click wait:4 click wait:4 click wait:4")
        assert handheld.heard(sounds.DAMAGE) and not handheld.crash_log()
        assert handheld.chip.deepest_stack() < STACK_LIMIT - STACK_FLOOR
