import pytest

from bidglass._formats.robots.routes import parse_route
from bidglass._formats.robots.sides import board_of
from shared_rules.game import IMPOSSIBLE, NOT_NOW
from shared_rules.rng import Rng
from shared_rules.robots import bids, events
from shared_rules.robots import match as phases
from shared_rules.robots.board import ANY, CIRCLE, GREEN, RED, TRIANGLE, cell_at
from shared_rules.robots.match import Match
from shared_rules.robots.players import Player
from shared_rules.robots.presets import OFFICIAL
from shared_rules.robots.targets import Bag, landmark, scatter
from shared_rules.standings import winning_score
from tests.support.boards import CORNER, position
from tests.support.handheld import rules
from tests.support.races import happen
from tests.support.scripts import shortest_route

PRINTED = board_of(["1A", "2A", "3A", "4A"])


def quick(players=3, **changes):
    return Match(rules(**changes), (Player(),) * players, 1)


def refereed(**changes):
    start = position(CORNER)
    match = Match(rules(**changes), (Player(),) * 3, 1, start.board, start.robots)
    happen(match, events.SET_TARGET, start.target)
    return match


def show(match, route):
    for move in parse_route(route):
        happen(match, events.PUSH, *move)


def win_round(match, player):
    happen(match, events.BID, player, 5)
    happen(match, events.CLOSE_BIDS)
    happen(match, events.JUDGE, True)


def test_house_bids():
    match = quick()
    assert [
        match.apply((events.BID, *bid), 0) for bid in ((0, 7), (1, 7), (1, 9), (0, 12), (2, 7))
    ] == [
        0,
        bids.TAKEN,
        0,
        0,
        0,
    ]
    assert match.bids == ((2, 7), (1, 9), (0, 12))


def test_official_bids():
    match = quick(**OFFICIAL)
    assert [
        match.apply((events.BID, *bid), 0) for bid in ((0, 8), (1, 7), (1, 9), (0, 7), (1, 7))
    ] == [
        0,
        0,
        bids.ONLY_DOWN,
        0,
        0,
    ]
    assert match.bids == ((1, 7), (0, 7))


def test_higher_bids_can_be_refused():
    match = quick(higher_bids=False)
    assert [match.apply((events.BID, *bid), 0) for bid in ((0, 7), (1, 8), (1, 6))] == [
        0,
        bids.NOT_LOWEST,
        0,
    ]


@pytest.mark.parametrize(
    ("targets", "standing", "number"),
    [("cell", (), 8), ("chips", (), 6), ("cell", ((0, 5),), 4), ("cell", ((0, 1), (2, 2)), 3)],
)
def test_where_the_number_starts(targets, standing, number):
    assert bids.suggestion(rules(targets=targets), standing, 1) == number


def test_a_bid_that_changes_hands_keeps_its_place_among_equals():
    match = quick(equal_bids=True)
    for player in (0, 1):
        happen(match, events.BID, player, 5)
    happen(match, events.HAND_OVER, 0, 2)
    assert match.bids == ((2, 5), (1, 5))
    assert match.apply((events.HAND_OVER, 0, 1), 0) and match.apply((events.WITHDRAW, 0), 0)


def test_once_a_match_has_begun_its_players_keep_their_order_and_nobody_absent_bids():
    match, (ann, bert) = quick(), (Player("Ann", 2), Player("Bert", 0))
    happen(match, events.CHANGE_PLAYERS, (ann, bert))
    happen(match, events.CORRECT_SCORES, (1, 2))
    for players in ((bert, ann), (ann,), (ann, bert, Player("Cyril", 0))):
        assert match.apply((events.CHANGE_PLAYERS, players), 0)
    happen(match, events.CHANGE_PLAYERS, (ann, Player("Bert", 0, is_away=True), Player("Cyril", 0)))
    assert match.scores == (1, 2, 0) and match.apply((events.BID, 1, 5), 0)


def test_the_first_bid_turns_the_glass_and_a_pause_holds_it():
    match = quick(glass=30)
    happen(match, events.BID, 0, 5, now=1000)
    happen(match, events.BID, 1, 4, now=5000)
    happen(match, events.PAUSE, now=11_000)
    assert match.glass.left(99_000) == 20_000
    happen(match, events.PAUSE, now=100_000)
    assert not match.glass.has_run_out(119_999) and match.glass.has_run_out(120_000)
    assert match.apply((events.BID, 2, 3), 125_000) == 0  # called in time, entered late


def test_undoing_a_bid_leaves_the_sand_and_one_more_undo_resets_it():
    match = quick()
    happen(match, events.BID, 0, 5)
    happen(match, events.BID, 1, 4, now=10_000)
    match.undo(20_000)
    assert (match.bids, match.glass.left(20_000)) == (((0, 5),), 40_000)
    match.undo(20_000)
    assert (match.bids, match.glass.left(30_000)) == ((), 30_000)
    assert match.undo(30_000) == events.START_SAND
    assert not match.glass.turned and not match.undo(20_000)


@pytest.mark.parametrize(("preset", "turns"), [({}, False), (OFFICIAL, True)])
def test_with_no_bid_the_official_glass_turns_after_five_minutes(preset, turns):
    match = quick(**preset)
    assert match.due(299_999) is None
    assert match.due(300_000) == ((events.TURN_GLASS,) if turns else None)


def test_a_failure_restores_the_robots_and_a_success_leaves_them():
    match = refereed(penalty=True)
    start = match.robots
    happen(match, events.BID, 0, 3)
    happen(match, events.BID, 1, 4)
    happen(match, events.CLOSE_BIDS)
    show(match, "red E S")
    happen(match, events.ACCEPT_VERDICT)
    assert (match.scores, match.bidder(), match.demonstration.robots) == ((-1, 0, 0), 1, start)
    show(match, "blue S N, red S E")
    happen(match, events.ACCEPT_VERDICT)
    happen(match, events.NEXT_ROUND, 2)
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
    happen(match, events.BID, 0, 1)
    happen(match, events.CLOSE_BIDS)
    show(match, "red E")
    happen(match, events.ACCEPT_VERDICT)
    assert match.phase == phases.SETTLED
    happen(match, events.NEXT_ROUND, 0)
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
    assert match.phase == phases.ENDED and match.scores[0] == winning_score(match.scores)


def test_a_change_of_rules_can_be_undone_even_if_it_ends_the_match():
    match = quick()
    win_round(match, 0)
    happen(match, events.CHANGE_RULES, rules(goal=1))
    assert match.phase == phases.ENDED and match.undo(0)
    assert (match.phase, match.goal(), match.scores) == (phases.BIDDING, 10, (1, 0, 0))


def test_a_tie_is_shared_when_the_chips_are_gone():
    match = quick(6, **OFFICIAL)
    for player in [0, 1] * 8 + [2]:
        win_round(match, player)
    assert match.phase == phases.ENDED and match.scores[:2] == (winning_score(match.scores),) * 2


def test_chips_are_not_put_back_until_all_are_gone():
    match = Match(
        rules(targets="chips", goal=20), (Player(),), 3, PRINTED, scatter(PRINTED, 4, Rng(2))
    )
    won = []
    while len(won) < 18:
        happen(match, events.SET_TARGET, next(match.candidates()))
        if route := shortest_route(match.position()):
            won.append(match.target)
            happen(match, events.BID, 0, len(route))
            happen(match, events.CLOSE_BIDS)
            for move in route:
                happen(match, events.PUSH, *move)
            happen(match, events.ACCEPT_VERDICT)
            happen(match, events.NEXT_ROUND, len(route))
        else:  # too hard for a quick test: shake the robots up
            happen(match, events.SKIP)
            happen(match, events.NEXT_ROUND, 0)
            for move in enumerate(scatter(PRINTED, 4, Rng(match.seed))[:4]):
                match.apply((events.MOVE_ROBOT, *move), 0)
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
    ("x", "y", "way"),
    [
        (1, 3, (0, 1, (GREEN, TRIANGLE))),
        (3, 3, (0, 0, (RED, CIRCLE))),
        (0, 2, (-1, 0, (GREEN, TRIANGLE))),
        (2, 1, (1, -1, (GREEN, TRIANGLE))),
    ],
)
def test_landmarks(x, y, way):
    assert landmark(position(CORNER).board, cell_at(x, y)) == way


def test_what_its_phase_does_not_take_is_refused():
    match = quick()
    assert match.apply((events.JUDGE, True), 0) == NOT_NOW
    happen(match, events.BID, 0, 5)
    assert match.apply((events.CHANGE_RULES, rules(goal=1)), 0) == NOT_NOW
    happen(match, events.CLOSE_BIDS)
    assert [match.apply((events.JUDGE, True), 0) for _ in range(2)] == [0, NOT_NOW]
    happen(match, events.END, 0)
    assert match.apply((events.BID, 1, 4), 0) == NOT_NOW
    assert (match.scores, match.bids) == ((1, 0, 0), ())


@pytest.mark.parametrize("bid", [(3, 5), (-1, 5), (0, 0), (0, 100)])
def test_a_bid_needs_a_player_and_a_number_from_1_to_99(bid):
    assert quick().apply((events.BID, *bid), 0) == IMPOSSIBLE


def test_the_computer_may_sit_anywhere_and_its_doings_are_no_steps():
    start = position(CORNER)
    match = Match(rules(), (Player(level=1), Player()), 1, start.board, start.robots)
    happen(match, events.SET_TARGET, start.target)
    happen(match, events.BID, 0, 2)
    assert match.computer() == 0 and not match.can_undo()
    happen(match, events.CLOSE_BIDS)
    show(match, "red E S")
    assert match.scores == (1, 0) and match.undo(0) == events.CLOSE_BIDS
    assert (match.phase, match.scores) == (phases.BIDDING, (0, 0))


@pytest.mark.parametrize("accepted", [False, True])
def test_a_match_that_is_ended_after_a_win_keeps_that_round(accepted):
    match = refereed()
    happen(match, events.BID, 0, 2)
    happen(match, events.CLOSE_BIDS)
    show(match, "red E S")
    if accepted:
        happen(match, events.ACCEPT_VERDICT)
    happen(match, events.END, 2)
    assert match.perfect == (1, 0, 0)
    assert match.rematch(rules(), 2).robots[0] == cell_at(3, 3)


def with_handicaps(*handicaps, **changes):
    players = tuple(Player("", seat, handicap=moves) for seat, moves in enumerate(handicaps))
    return Match(rules(**changes), players, 1)


def called(match, *made):
    for bid in made:
        assert match.apply((events.BID, *bid), 0) == 0
    return list(match.bids)


def test_a_handicap_changes_the_order_of_showing_and_nothing_else():
    match = with_handicaps(None, 2, 3)
    assert called(match, (0, 6), (1, 7), (2, 10)) == [(1, 7), (0, 6), (2, 10)]
    assert match.bid_refusal(0, 7) == bids.TAKEN and not match.bid_refusal(0, 5)
    assert bids.suggestion(match.rules, match.bids, 2) == 5
    match.apply((events.HAND_OVER, 0, 2), 0)
    assert match.bids == ((2, 6), (1, 7))
    match.apply((events.CLOSE_BIDS,), 0)
    match.apply((events.JUDGE, True), 0)
    assert match.scores == (0, 0, 1) and bytes((2, 6, 1, 7)) in match.report
    strict = with_handicaps(None, 2, None, higher_bids=False)
    called(strict, (1, 7), (0, 6))
    assert strict.bid_refusal(2, 8) == bids.NOT_LOWEST == strict.bid_refusal(1, 8)


@pytest.mark.parametrize(("fewer_first", "first"), [(False, 0), (True, 1)])
def test_a_tie_by_a_handicap_follows_the_rule_for_equal_bids(fewer_first, first):
    match = with_handicaps(None, 2, fewer_first=fewer_first)
    match.scores = 3, 1
    assert called(match, (0, 5), (1, 7))[0][0] == first
    assert called(with_handicaps(None, 2), (1, 7), (0, 5))[0] == (1, 7)


def test_a_bid_that_is_taken_back_has_its_old_place_among_its_equals():
    match = with_handicaps(None, 2, 1, None)
    before = tuple(called(match, (0, 5), (1, 7), (2, 6)))
    called(match, (1, 9), (3, 2))
    match.apply((events.TAKE_BACK, 1, before, True), 0)
    assert match.bids == ((3, 2), *before)
