import pytest

from bidglass._formats.library import Item
from bidglass._formats.robots.positions import load_positions
from bidglass._formats.robots.sides import recognise
from bidglass._formats.text import DATA
from shared_rules import sounds
from shared_rules.robots.board import ANY, cell_at
from shared_rules.robots.match import BIDDING, SHOWING
from shared_rules.robots.packed import pack_position
from shared_rules.robots.presets import OFFICIAL
from shared_rules.stored.library import BOARDS
from tests.support import scripts
from tests.support.boards import CORNER, open_board, position
from tests.support.generated import hard_position, printed_position
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.support.scripts import saved_match, shortest_route

RANDOM_BOARD = "up down click click click "
STORED_BOARD = "up down down click click click click "


def at_table(start, **settings):
    """A handheld whose only stored board is this position."""
    return simulated(
        items=[Item(BOARDS, "Test", pack_position(start))], **{"people": THREE_SEATS} | settings
    )


def test_a_whole_match():
    assert sum(isinstance(step, bytes) for step in scripts.full_match()) > 25


def test_two_gestures_start_a_quick_glass_and_a_bid_takes_at_most_four():
    with simulated(people=THREE_SEATS) as handheld:
        handheld.play("left left")
        assert handheld.heard(sounds.GLASS_TURNS)
        handheld.play("down down click")
        assert saved_match(handheld, "quick").bids == ((1, 6),)


def test_the_glass_sounds_at_ten_seconds_and_at_the_end_even_under_a_menu():
    with simulated(start_ms=2**30 - 30_000) as handheld:
        handheld.play("left left click wait:0.3 click wait:61")
        (turned,), (warned,), (ended,) = map(
            handheld.heard, (sounds.GLASS_TURNS, sounds.TEN_SECONDS, sounds.TIME_UP)
        )
        assert (warned - turned, ended - turned) == pytest.approx((50_000, 60_000), abs=10)


def test_a_paused_glass_waits_and_a_cancelled_first_bid_resets_it():
    with simulated() as handheld:
        handheld.play("left left long wait:70")
        handheld.expect("Flick to bid")
        handheld.play("left click wait:20 click up wait:100")
        handheld.expect("PAUSED", "40")
        assert not handheld.heard(sounds.TIME_UP)
        handheld.play("click wait:41")
        assert handheld.heard(sounds.TIME_UP)


def test_mute():
    with simulated() as handheld:
        handheld.play("down down click click long power left left click wait:61")
        assert not handheld.chip.tones


def test_a_late_bid_counts_until_the_holder_confirms():
    with simulated() as handheld:
        handheld.play("left left click wait:65 right click wait:0.3 click")
        handheld.expect("East: 7")
        handheld.play("down")
        handheld.expect("West: 8")
        handheld.play("long")
        handheld.expect("East: 7")


def test_undo_ends_at_the_menu_wherever_the_history_runs_out():
    with simulated() as handheld:
        handheld.play("left left click wait:0.3 click right up left click power long*4")
        handheld.expect("Redo", "Scores")


def test_the_menu_redoes_what_was_undone():
    with simulated() as handheld:
        handheld.play("left left click wait:0.3 click right up long long")
        handheld.expect("West", "PAUSED")
        handheld.play("click click click click")
        handheld.expect("West: 8")
        handheld.play("click click")
        handheld.expect("Round 2", "West: 1")


def test_redo_can_be_reached_from_an_empty_glass():
    with simulated() as handheld:
        handheld.play("left down click wait:61 click up long long wait:2")
        handheld.expect("TIME", "more")
        handheld.play("click click click click click")
        handheld.expect("Round 2", "South: 1")


def test_a_glass_that_turned_by_itself_outlasts_a_power_cut():
    with simulated(rules=rules(**OFFICIAL)) as handheld:
        handheld.play("left wait:320 power")
        handheld.expect("PAUSED", "45")


def test_an_empty_seat_is_refused():
    with simulated(people=THREE_SEATS) as handheld:
        handheld.play("left up")
        assert handheld.shows("Nobody sits there") and handheld.heard(sounds.REFUSED)
        assert not handheld.heard(sounds.GLASS_TURNS)


def test_the_furthest_printed_board_takes_at_most_25_gestures():
    keys = "up click  left left up up click  left up up click  left up up click  up up click  click click click"
    assert len(keys.split()) <= 25
    with simulated() as handheld:
        handheld.play(keys)
        assert recognise(saved_match(handheld).board) == ["3C", "4C", "2C", "1C"]


def test_the_same_board_and_players_again_take_one_click():
    with at_table(position(CORNER), rules=rules(goal=1)) as handheld:
        handheld.play(
            STORED_BOARD + "left down*6 click wait:0.3 click right right down wait:1 click click"
        )
        handheld.expect("West", "wins with 1 point!")
        handheld.play("down power click")
        match = saved_match(handheld)
        assert (match.phase, match.scores, match.board.width, match.robots[0]) == (
            BIDDING,
            (0, 0, 0),
            4,
            cell_at(3, 3),
        )


def test_robots_are_placed_with_the_cursor():
    with simulated() as handheld:
        handheld.play("up down click down click  click  click")
        handheld.expect("Another robot is there")
        handheld.play("left click  up click  right down click")
        handheld.expect("Nothing can stand there")
        handheld.play("left click click")
        assert saved_match(handheld).robots == (0x66, 0x65, 0x56, 0x76, -1)


def test_switching_off_resumes_the_match_with_the_glass_paused():
    with simulated() as handheld:
        handheld.play(RANDOM_BOARD + "left click wait:20 right click power wait:30")
        handheld.expect("West", "East", "resume", "40")
        handheld.play("long")
        assert saved_match(handheld).bids == ((1, 8),)


def test_switching_off_brings_back_at_most_fifteen_seconds():
    with simulated() as handheld:
        handheld.play("left left click wait:55 power")
        handheld.expect("PAUSED", "15")


def test_leaving_keeps_the_sand_as_it_is():
    with simulated() as handheld:
        handheld.play("left left click wait:9 click click up click wait:20 click")
        handheld.expect("PAUSED", "50")


def test_a_match_with_points_is_not_dropped_without_a_question():
    with simulated() as handheld:
        handheld.play(RANDOM_BOARD + "click click click right click up click")
        handheld.play("up down down click click click")
        handheld.expect("not over")
        handheld.play("long click")
        assert saved_match(handheld).scores == (1, 0, 0, 0) and handheld.shows("Round 1")


def test_a_quick_game_does_not_overwrite_a_refereed_match():
    with simulated() as handheld:
        handheld.play(RANDOM_BOARD + "click click up click")
        handheld.play("left left click wait:0.3 click click up click up click")
        assert (
            handheld.shows("Round 1")
            and saved_match(handheld).board
            and saved_match(handheld, "quick").bids
        )


def test_a_chip_is_entered_with_two_flicks():
    with at_table(position(CORNER), rules=rules(targets="hand")) as handheld:
        handheld.play(STORED_BOARD + "click left click up right")
        handheld.expect("not on this board")
        handheld.play("up up")
        handheld.expect("RED", "CIRCLE")
        handheld.play("long down click up click")
        assert saved_match(handheld).target == (cell_at(2, 0), 2)


def test_scores_and_robots_can_be_corrected():
    with at_table(position(CORNER)) as handheld:
        handheld.play(
            STORED_BOARD
            + "click click click down right right click down click click right click long long"
        )
        match = saved_match(handheld)
        assert (match.scores, match.robots[0]) == ((0, 2, 0), cell_at(1, 0))


def test_the_silver_robot_a_barrier_and_the_vortex():
    start = open_board("R G B Y", ". . . .", ". g\\ . S", ". . . .", target="any B2")
    with at_table(start) as handheld:
        handheld.play(STORED_BOARD + "left down*7 click wait:0.3 click right click up left wait:1")
        handheld.expect("Success", "arrived in 1")
        assert saved_match(handheld).target[1] == ANY


def test_must_ricochet_is_named_when_it_matters():
    start = open_board("R . . .", ". . . .", ". . . .", ". . . .", target="red D1")
    with at_table(start, rules=rules(**OFFICIAL)) as handheld:
        handheld.play(STORED_BOARD + "left down*4 click wait:0.3 click right right")
        handheld.expect("Must ricochet")
        handheld.play("left wait:2")
        handheld.expect("must ricochet")
        handheld.play("click")
        handheld.expect("Best: 3", "1 without must-ricochet")


def test_an_unfinished_search_is_reported_honestly():
    with at_table(hard_position()) as handheld:
        handheld.play(STORED_BOARD + "click left")
        handheld.expect("Best: at least")


def test_the_answer_is_not_given_away():
    """An easy and a hard target look and sound alike, but for the target itself."""
    easy, hard = hard_position(), hard_position()
    easy.robots = tuple(
        easy.target[0] ^ 1 if robot == easy.target[1] else cell
        for robot, cell in enumerate(easy.robots)
    )
    seen = []
    for start in (easy, hard):
        with at_table(start) as handheld:
            handheld.play(STORED_BOARD + "click down")
            frames = [handheld.pixels for _ in handheld.steps("left wait:1 click wait:0.5*6")]
            seen.append((frames, [pitch for _, pitch in handheld.chip.tones]))
    assert seen[0] == seen[1]


@pytest.mark.parametrize("targets", ["chips", "cell"])
def test_targets_are_drawn_to_a_difficulty(targets):
    with simulated(rules=rules(fewest=5, most=6, targets=targets)) as handheld:
        handheld.play(RANDOM_BOARD)
        for _ in range(3):
            handheld.expect("bid", within_ms=9000)
            handheld.play("wait:1")
            assert len(shortest_route(saved_match(handheld).position())) in (5, 6)
            handheld.play("click left click")


def test_the_computer_bids_in_its_own_time_and_shows_its_route():
    with at_table(printed_position(3), computer=3) as handheld:
        handheld.play(STORED_BOARD + "wait:5")
        assert not saved_match(handheld).bids
        handheld.play("wait:40 click right wait:1 power")
        assert saved_match(handheld).phase == SHOWING
        handheld.expect("Pico", "Success", within_ms=20_000)
        handheld.play("wait:1")
        assert saved_match(handheld).scores == (0, 0, 0, 1)


def test_hints_come_one_at_a_time():
    with at_table(position(CORNER)) as handheld:
        handheld.play(STORED_BOARD + "click right")
        assert handheld.shows("At most 3") and not handheld.shows("Exactly")
        handheld.play("click long click right")
        assert handheld.shows("Exactly 2") and not handheld.shows("only red")
        handheld.play("click")
        handheld.expect("only red")
        handheld.play("click click")
        handheld.expect("2/2", "RED", "RIGHT")
        handheld.play("left")
        handheld.expect("1/2", "RED", "DOWN")
        assert len(handheld.heard(sounds.HINT)) == saved_match(handheld).hints == 5


def test_puzzles_keep_streaks_and_bests():
    puzzles = load_positions(str(DATA / "boards/warm-up.board"))[0].puzzles
    solutions = [
        scripts.route_keys(shortest_route(puzzle), puzzle.target[1] % 5)
        for puzzle, _ in puzzles[:3]
    ]
    with simulated() as handheld:
        handheld.play(f"down click up click click wait:9 {solutions[0]} wait:1")
        handheld.expect("Perfect!", "Streak 1", "Fastest 0:")
        handheld.play(f"power down click up click click {solutions[1]} wait:1")
        handheld.expect("Streak 2", "New record!")
        handheld.play(f"click wait:1 long click long {solutions[2]} wait:1")
        handheld.expect("with hints", "Streak 0, longest 2")


@pytest.mark.parametrize(("keys", "lengths"), [("", "234"), ("down", "567")])
def test_a_drawn_puzzle_has_its_difficulty(keys, lengths):
    with simulated() as handheld:
        handheld.play(f"down click {keys} click wait:9 long down*3 click")
        assert any(handheld.shows(f"Best: {length}") for length in lengths)
