"""The rows of docs/handheld/trouble.md that need no chip. tests/pico/test_trouble.py has the others."""

from bidglass._formats.folder.scan import scan_folder
from bidglass._formats.library import Item
from shared_rules.robots.packed import pack_position
from shared_rules.stored import framing, paths
from shared_rules.stored.library import BOARDS
from tests.support import first_start
from tests.support.boards import CORNER, open_board
from tests.support.builds import with_oled, with_stick
from tests.support.handheld import rules, simulated

ONTO_STORED_BOARD = "up down down click click click click "
TO_THE_SCOREBOARD = "wait:3 click left"


def test_the_self_test_mends_a_picture_that_is_turned_and_shifted():
    with simulated(parts=with_oled(controller="sh1106", upside_down=True)) as handheld:
        first_start.await_readable(handheld, "Referee")
        assert not handheld.shows("Referee")
        handheld.play("long click")
        assert first_start.pass_self_test(handheld, with_language=False) == 3


def test_the_self_test_mends_a_stick_that_is_turned_and_short_on_one_axis():
    with simulated(parts=with_stick(quarter_turns=2, travel=(0.4, 0.95))) as handheld:
        handheld.play("left")
        handheld.expect("Bidglass")
        handheld.play("up")
        handheld.expect("Puzzles")
        handheld.play("long long click")
        first_start.pass_self_test(handheld, with_language=False)
        first_start.assert_every_flick_is_right(handheld)


def test_a_damaged_save_falls_back():
    with simulated() as handheld:
        handheld.play("left left click right click")
        copies = handheld.chip.path(paths.DATA).glob("quick.?")
        max(copies, key=lambda copy: framing.unframe(copy.read_bytes(), 2)).write_bytes(
            b"\xff junk"
        )
        handheld.play("power")
        handheld.expect("Damaged file", within_ms=3000)
        handheld.play("click")
        assert handheld.shows("West") and not handheld.shows("East")


def test_the_way_to_the_languages_needs_no_reading():
    with simulated(language="cs") as handheld:
        handheld.play("down down click up click")
        handheld.expect("English")
        handheld.play("up click long")
        handheld.expect("Referee")


def test_another_name_takes_the_place_of_the_boxes(tmp_path):
    def boards(name):
        (tmp_path / "a.board").write_text(f"name: {name}\n{CORNER}", "utf-8")
        return scan_folder(tmp_path).items

    with simulated(items=boards("简单")) as handheld:
        handheld.play("up down down click")
        assert handheld.shows("1 of 1") and not handheld.shows("Easy")
        handheld.chip.sync(boards("Easy"))
        handheld.play("power up down down click")
        handheld.expect("1 of 1", "Easy")


def test_without_must_ricochet_the_best_route_is_shorter():
    straight = open_board("R . . .", *[". . . ."] * 3, target="red D1")
    with simulated(
        items=[Item(BOARDS, "Test", pack_position(straight))], rules=rules(ricochet=True)
    ) as handheld:
        handheld.play(ONTO_STORED_BOARD + TO_THE_SCOREBOARD)
        handheld.expect("Best: 3", "1 without must-ricochet", within_ms=2000)
        handheld.play("long click click down*3 click down*5 right click long " + TO_THE_SCOREBOARD)
        handheld.expect("Best: 1", within_ms=2000)
