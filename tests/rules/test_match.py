import json

import pytest
from hypothesis import given
from hypothesis import strategies as st

from bidglass._formats.notation import parse_route
from bidglass._formats.sides import board_of
from shared_rules.rng import Rng
from shared_rules.robots import bids
from shared_rules.robots import match as phases
from shared_rules.robots.board import ANY, cell_at
from shared_rules.robots.match import Match
from shared_rules.robots.presets import OFFICIAL
from shared_rules.robots.targets import Bag, landmark, scatter
from tests.boards import CORNER, position
from tests.handheld import rules
from tests.scripts import shortest_route

PRINTED = board_of(["1A", "2A", "3A", "4A"])


def quick(players=3, **changes):
    return Match(rules(**changes), players, 1)


def refereed(**changes):
    start = position(CORNER)
    match = Match(rules(**changes), 3, 1, start.board, start.robots)
    match.set_target(start.target, 0)
    return match


def show(match, route):
    for move in parse_route(route):
        match.push(*move, 0)


def win_round(match, player):
    match.bid(player, 5, 0)
    match.close_bids(0)
    match.judge(True, 0)
    match.accept_verdict()
    match.next_round(0)


def test_house_bids():
    match = quick()
    assert [match.bid(*bid, 0) for bid in ((0, 7), (1, 7), (1, 9), (0, 12), (2, 7))] == [
        0,
        bids.TAKEN,
        0,
        0,
        0,
    ]
    assert match.bids == ((2, 7), (1, 9), (0, 12))


def test_official_bids():
    match = quick(**OFFICIAL)
    assert [match.bid(*bid, 0) for bid in ((0, 8), (1, 7), (1, 9), (0, 7), (1, 7))] == [
        0,
        0,
        bids.ONLY_DOWN,
        0,
        0,
    ]
    assert match.bids == ((1, 7), (0, 7))


def test_higher_bids_can_be_refused():
    match = quick(higher_bids=False)
    assert [match.bid(*bid, 0) for bid in ((0, 7), (1, 8), (1, 6))] == [0, bids.NOT_LOWEST, 0]


@pytest.mark.parametrize(
    ("targets", "standing", "number"),
    [("cell", (), 8), ("chips", (), 6), ("cell", ((0, 5),), 4), ("cell", ((0, 1),), 1)],
)
def test_where_the_number_starts(targets, standing, number):
    assert bids.suggestion(rules(targets=targets), standing) == number


def test_the_first_bid_turns_the_glass_and_a_pause_holds_it():
    match = quick(glass=30)
    match.bid(0, 5, 1000)
    match.bid(1, 4, 5000)
    match.glass.toggle_pause(11_000)
    assert match.glass.left(99_000) == 20_000
    match.glass.toggle_pause(100_000)
    assert not match.glass.has_run_out(119_999) and match.glass.has_run_out(120_000)
    assert match.bid(2, 3, 125_000) == 0  # called in time, entered late


def test_undoing_the_only_bid_resets_the_glass_and_undoing_another_does_not():
    match = quick()
    match.bid(0, 5, 0)
    match.bid(1, 4, 10_000)
    match.undo(20_000)
    assert (match.bids, match.glass.left(20_000)) == (((0, 5),), 40_000)
    match.undo(20_000)
    assert not match.glass.turned and not match.undo(20_000)


@pytest.mark.parametrize(("preset", "turns"), [({}, False), (OFFICIAL, True)])
def test_with_no_bid_the_official_glass_turns_after_five_minutes(preset, turns):
    match = quick(**preset)
    match.tick(299_999)
    assert not match.glass.turned
    match.tick(300_000)
    assert match.glass.turned == turns


def test_a_failure_restores_the_robots_and_a_success_leaves_them():
    match = refereed(penalty=True)
    start = match.robots
    match.bid(0, 3, 0)
    match.bid(1, 4, 0)
    match.close_bids(0)
    show(match, "red E S")
    match.accept_verdict()
    assert (match.scores, match.bidder, match.demonstration.robots) == ((-1, 0, 0), 1, start)
    show(match, "blue S N, red S E")
    match.accept_verdict()
    match.next_round(0, at_least=2)
    assert (match.scores, match.won, match.failed, match.perfect) == (
        (-1, 1, 0),
        (0, 1, 0),
        (1, 0, 0),
        (0, 0, 0),
    )
    assert (match.robots[0], match.robots[2]) == (cell_at(3, 3), cell_at(2, 0))


def test_if_all_fail_nobody_scores():
    match = refereed()
    start = match.robots
    match.bid(0, 1, 0)
    match.close_bids(0)
    show(match, "red E")
    match.accept_verdict()
    assert match.phase == phases.SETTLED
    match.next_round(0)
    assert (match.scores, match.robots, match.phase) == ((0, 0, 0), start, phases.DRAWING)


@pytest.mark.parametrize(
    ("preset", "players", "rounds"),
    [
        ({}, 1, 10),
        ({}, 8, 10),
        (OFFICIAL, 2, 8),
        (OFFICIAL, 3, 6),
        (OFFICIAL, 4, 5),
        (OFFICIAL, 5, 17),
    ],
)
def test_rounds_to_win(preset, players, rounds):
    match = quick(players, **preset)
    for _ in range(rounds):
        assert match.phase != phases.ENDED
        win_round(match, 0)
    assert (match.phase, match.leaders()) == (phases.ENDED, [0])


def test_a_change_of_rules_can_be_undone_even_if_it_ends_the_match():
    match = quick()
    win_round(match, 0)
    match.change_rules(rules(goal=1), 0)
    assert match.phase == phases.ENDED and match.undo(0)
    assert (match.phase, match.goal(), match.scores) == (phases.BIDDING, 10, (1, 0, 0))


def test_a_tie_is_shared_when_the_chips_are_gone():
    match = quick(6, **OFFICIAL)
    for player in [0, 1] * 8 + [2]:
        win_round(match, player)
    assert (match.phase, match.leaders()) == (phases.ENDED, [0, 1])


def test_chips_are_not_put_back_until_all_are_gone():
    match = Match(rules(targets="chips", goal=20), 1, 3, PRINTED, scatter(PRINTED, 4, Rng(2)))
    won = []
    while len(won) < 18:
        match.set_target(next(match.candidates()), 0)
        if route := shortest_route(match.position()):
            won.append(match.target)
            match.bid(0, len(route), 0)
            match.close_bids(0)
            for move in route:
                match.push(*move, 0)
            match.next_round(0, len(route))
        else:  # too hard for a quick test: shake the robots up
            match.skip(0)
            match.next_round(0)
            match.correct(match.scores, scatter(PRINTED, 4, Rng(match.seed)), 0)
    assert len(set(won[:17])) == 17 and match.perfect == (18,)


def test_a_drawn_target_is_neither_met_nor_walled_off():
    start = position(
        "+---+---+---+---+\n| R     |    ro |\n" + "+   +   +   +   +\n|       |       |\n" * 2
        + "+   +   +   +   +\n|       | B   @ |\n+---+---+---+---+"
    )  # fmt: skip
    bag = Bag(start.board)
    assert list(bag.chips(start.robots, (), Rng(1))) == [(cell_at(3, 3), ANY)]
    cells = set(bag.cells(start.robots, Rng(1)))
    assert len(cells) == 14 and all((cell & 15 < 2) == (color == 0) for cell, color in cells)


@pytest.mark.parametrize(
    ("x", "y", "words"),
    [
        (1, 3, ("1 below", "the green triangle")),
        (3, 3, ("on", "the red circle")),
        (0, 2, ("1 left of", "the green triangle")),
        (2, 1, ("1 right, 1 up from", "the green triangle")),
    ],
)
def test_landmarks(x, y, words):
    assert landmark(position(CORNER).board, cell_at(x, y)) == words


def _happen(match, event):
    """Does whatever the phase allows with these two numbers."""
    one, other = event
    if match.phase == phases.DRAWING:
        match.set_target(next(match.candidates()), 0, undoable=True)
    elif match.phase == phases.BIDDING and one < 3:
        match.bid(one, other + 1, 0)
    elif match.phase == phases.BIDDING:
        match.close_bids(0)
    elif match.phase == phases.SHOWING:
        match.push(2 * (one & 1), other, 0)
    elif match.phase == phases.JUDGED:
        match.accept_verdict()
    elif match.phase == phases.SETTLED:
        match.next_round(0)


def _state(match):
    return match.save(0)[-1][1:], match.demonstration and match.demonstration.robots


@given(st.lists(st.tuples(st.integers(0, 3), st.integers(0, 3)), max_size=40))
def test_any_state_survives_a_save_and_any_event_can_be_undone(events):
    match = refereed(penalty=True)
    for event in events:
        before, was_judged = _state(match), match.phase == phases.JUDGED
        _happen(match, event)
        twin = refereed(penalty=True)
        twin.resume(json.loads(json.dumps(match.save(0))), 0)
        assert _state(twin) == _state(match)
        if _state(match) != before and not was_judged:
            assert twin.undo(0) and _state(twin) == before
