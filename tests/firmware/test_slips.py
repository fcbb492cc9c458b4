"""One gesture too many does nothing final, and what the table needs stays in sight."""

import pytest

from bidglass._firmware.messages import Message
from bidglass._formats.library import Item
from bidglass._sim.screen import columns
from shared_rules import sounds
from shared_rules.robots.match import BIDDING, DRAWING, SETTLED
from shared_rules.robots.packed import pack_puzzles
from shared_rules.robots.presets import FAMILY, HOUSE
from shared_rules.seats import usual_seats
from shared_rules.stored.library import PUZZLES
from tests.firmware.fitting import Inspector
from tests.firmware.race_keys import GO, TABLE
from tests.firmware.test_referee import RANDOM_BOARD, STORED_BOARD, at_table
from tests.support.boards import CORNER, open_board, position
from tests.support.generated import printed_position
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.support.scripts import saved_match, saved_race
from tests.tools.pictures import BEGIN, BID, BIDS, CHIPS, SOLVED, WON

SOLVE_CORNER = f"left down*6 {BID} click right right down wait:1 click "


def test_clicks_on_the_victory_screen_keep_the_result():
    with simulated(rules=rules(goal=1)) as handheld:
        handheld.play(WON + "click*3 long")
        handheld.expect("East", "wins with 1")
        handheld.play("right right")
        handheld.expect("Round 1", "Flick to bid")


def test_a_doubled_click_on_a_bid_or_flick_on_a_verdict_counts_once():
    with simulated() as handheld:
        handheld.play(RANDOM_BOARD + "wait:3 down click click left click")
        assert saved_match(handheld).bids == ((1, 7), (0, 8))
    with simulated() as handheld:
        handheld.play(f"left left {BID} right {BID} click right down down")
        handheld.expect("West: 8")
        handheld.play("wait:0.3 up up")
        handheld.expect("Round 2", "Flick to bid")


def test_skipping_asks_first_when_there_are_bids_and_no_click_says_yes():
    with simulated() as handheld:
        handheld.play(RANDOM_BOARD + f"down {BID} click left left click click long")
        assert saved_match(handheld).bids
        handheld.play("click left up")
        assert saved_match(handheld).phase == SETTLED


def test_an_undone_first_bid_leaves_the_sand():
    with simulated() as handheld:
        handheld.play("left left click wait:40 long right click")
        match = saved_match(handheld, "quick")
        assert match.bids == ((3, 8),) and 17_000 < match.glass.left(0) < 20_000
        handheld.play("long long")
        handheld.expect("Undone: turning the glass", "Flick to bid")


def test_a_sideways_flick_never_changes_a_number():
    with simulated() as handheld:
        handheld.play("left left right right left click")
        assert saved_match(handheld, "quick").bids == ((1, 8),)


def test_every_undo_says_what_it_took_back():
    with simulated() as handheld:
        handheld.play(WON)
        handheld.play("long")
        handheld.expect("East loses the point")
        for step in ("closing the bids", "a bid", "a bid", "turning the glass"):
            handheld.play("long")
            handheld.expect(f"Undone: {step}")
        handheld.play("long")
        handheld.expect("Redo")


def test_the_next_round_shows_the_whole_board():
    seen = []
    for zoomed in (False, True):
        with simulated(zoomed=zoomed) as handheld:
            handheld.play(RANDOM_BOARD + f"down {BID} click right click*4 click wait:3.1")
            assert saved_match(handheld).round == 2
            seen.append(handheld.pixels)
    assert seen[0] == seen[1]


def test_a_barrier_shows_its_colour_and_slope_on_the_whole_board():
    seen = set()
    for color in range(4):
        for slope in (0, 1):
            start = printed_position(1)
            start.board.barriers[0x33] = (color, slope)
            with at_table(start) as handheld:
                handheld.play(STORED_BOARD + "wait:3")
                seen.add(handheld.pixels)
    assert len(seen) == 8


def test_a_board_has_four_edges():
    with at_table(printed_position(1)) as handheld:
        handheld.play("up down down click")
        board = columns(handheld.pixels)[:65]
        assert board[0] == board[64] == 2**64 - 1
        assert all(column & 1 for column in board) and sum(c >> 63 for c in board) > 55


@pytest.mark.parametrize("language", ["en", "cs", "de"])
def test_every_chip_of_every_side_has_its_colour_beside_it(language):
    inspector = Inspector(language)
    with simulated(on_start=inspector.attach, language=language) as handheld:
        for first in range(4):  # so that each group comes to each place
            handheld.play("power up" + " down" * bool(first) + " click")
            for place in range(4):
                handheld.play("right " * first * (place < 4 - first) + "down*4 click")
    assert not inspector.problems, "".join(f"{p}:{s}\n" for p, s in inspector.problems.items())
    assert Message("R") in inspector.seen()


def test_a_hinted_round_is_marked_and_no_undo_unmarks_it():
    with at_table(position(CORNER)) as handheld:
        handheld.play(STORED_BOARD + "click click click right click long click right long")
        handheld.play("wait:1 power long " + SOLVE_CORNER)
        assert handheld.shows("with hints") and not handheld.shows("Perfect")
        handheld.play("click")
        assert saved_match(handheld).perfect == (0, 0, 0) and not saved_match(handheld).hints


def test_hints_can_be_switched_off():
    with at_table(position(CORNER), rules=rules(hints=False)) as handheld:
        handheld.play(STORED_BOARD + "click right")
        assert handheld.shows("Skip") and not handheld.shows("Hint")


@pytest.mark.parametrize(
    "away", ["click click up click click click", "wait:2 power down click up click click"]
)
def test_a_packs_puzzle_resumes_with_its_hints_and_clock(away):
    pack = Item(PUZZLES, "Test", pack_puzzles([(position(CORNER), 2)]))
    with simulated(items=[pack]) as handheld:
        handheld.play("down click up click click wait:20 right click click click long")
        handheld.play(away)
        handheld.expect("Puzzle", "0:2")
        handheld.play("down wait:1")
        handheld.expect("2 moves in 0:2", "with hints", "Streak 0")


@pytest.mark.parametrize(("keys", "rest"), [("right", "down"), ("right left wait:16 long", "down")])
def test_a_packs_puzzle_keeps_a_move_or_its_undo_within_three_seconds(keys, rest):
    pack, onto = (
        Item(PUZZLES, "Test", pack_puzzles([(position(CORNER), 2)])),
        "down click up click click",
    )
    with simulated(items=[pack]) as handheld:
        handheld.play(f"{onto} {keys} wait:3 power {onto} {rest} wait:1")
        handheld.expect("2 moves in", "Streak 1")


def test_a_rule_that_cannot_change_now_says_when_it_will():
    with simulated() as handheld:
        handheld.play(RANDOM_BOARD + "click click down down click up up right click")
        handheld.expect("Not in this match")


def test_it_stays_bright_while_sand_runs_and_goes_dark_in_a_forgotten_round():
    with simulated(rules=rules(glass=180)) as handheld:
        panel = handheld.chip.panel
        handheld.play("left")
        bright = panel.contrast
        handheld.play("left click wait:170")
        assert panel.contrast == bright
        handheld.play("wait:60")
        assert panel.lit and panel.contrast < bright
        handheld.play("wait:570")
        assert not panel.lit


def test_the_landmark_stays_while_the_sand_runs():
    with simulated(people=THREE_SEATS) as handheld:
        handheld.play(BEGIN)
        handheld.expect("1 left, 2 down", "from the yellow circle")
        handheld.play(BIDS.removeprefix(BEGIN))
        handheld.expect("\x10yellow", "←1↓2", "BLUE")


def test_routes_are_spelt_out_before_the_wooden_robots_move():
    with simulated(people=THREE_SEATS, **CHIPS) as handheld:
        handheld.play(SOLVED + "right")
        moves = (("BLUE", "DOWN"), ("GREEN", "UP"), ("BLUE", "RIGHT"), ("BLUE", "UP"))
        for number, words in enumerate(moves, 1):
            handheld.expect(f"{number}/5", *words)
            handheld.play("right")
        handheld.play("right left left")
        handheld.expect("3/5", "RIGHT", "South")
        handheld.play("long click up")
        handheld.expect("Best route", "1/5")
        handheld.play("click*5 click")
        handheld.expect("Move robots", "Green", "J4", "\x11blue", "↓1")
        handheld.play("click")
        assert saved_match(handheld).round == 2


def test_the_computers_route_is_spelt_out_for_a_printed_board():
    with simulated(people=THREE_SEATS, computer=3, **CHIPS) as handheld:
        handheld.play(BEGIN + "wait:40 click right")
        handheld.expect("Success", within_ms=20_000)
        handheld.play("click")
        handheld.expect("Pico", "1/", "next")


def test_with_no_printed_board_it_stays_in_view_and_no_robots_are_moved():
    start = open_board("R . . .", ". . . .", ". . . .", ". . . .", target="red D1")
    with at_table(start) as handheld:
        handheld.play(STORED_BOARD + "left down*7")
        assert columns(handheld.pixels)[64] == 2**64 - 1  # its right edge
        handheld.play(f"{BID} click right")
        handheld.expect("give up")
        handheld.play("right wait:1 click click")
        assert saved_match(handheld).phase in (DRAWING, BIDDING)


def test_a_click_too_many_at_a_races_finish_starts_no_new_one():
    with simulated() as handheld:
        handheld.play(TABLE + GO + "up down click up up click click*4 wait:2")
        assert saved_race(handheld).is_over() and handheld.heard(sounds.VICTORY)


@pytest.mark.parametrize(
    ("keys", "setting", "wanted"),
    [
        ("up down*3 click right right click", "rules", FAMILY),
        ("up down*3 click down*2 right click", "rules", {"glass": 90}),
        ("up down*3 click click", "rules", HOUSE),
        ("right up click down right click", "race", {"limit": 120}),
    ],
)
def test_a_click_confirms_a_value_and_never_changes_it(keys, setting, wanted):
    with simulated() as handheld:
        handheld.play(keys + " wait:1")
        assert wanted.items() <= handheld.saved("settings")[setting].items()


def test_a_click_leaves_the_number_of_cars_and_a_lane_as_chosen():
    with simulated() as handheld, simulated() as twin:
        handheld.play("right click click down right click down*4 right click click wait:1")
        twin.play("right click click down right down*3 right up*4 click wait:1")
        assert handheld.saved("settings")["drivers"] == twin.saved("settings")["drivers"]
        assert len(saved_race(handheld).cars) == 3


def test_each_long_click_goes_one_screen_back_and_an_undo_names_the_point():
    with simulated(people=THREE_SEATS, **CHIPS) as handheld:
        handheld.play(SOLVED + "click down click up click")
        handheld.expect("Where does the guest sit?")
        for screen in ("Who comes or goes?", "Match", "● next"):
            handheld.play("long")
            handheld.expect(screen)
        assert max(saved_match(handheld).scores) == 1
        handheld.play("long")
        handheld.expect("South loses the point")


def test_a_guests_number_and_score_are_told_apart():
    with simulated(people=[["", seat] for seat in usual_seats(8)], language="cs") as handheld:
        handheld.play("left")
        handheld.expect("Sever 2: 0", "Sever: 0")
