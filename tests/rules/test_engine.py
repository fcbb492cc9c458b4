"""Running a game: who may do what, what time brings about, and what goes into the history."""

import random

import pytest

from shared_rules.engine import HOST, MALFORMED, NOT_YOURS, REDO, STRIKE, TOO_LATE, UNDO
from shared_rules.game import IMPOSSIBLE, NOT_NOW
from shared_rules.race import events as race_events
from shared_rules.race.drivers import Driver
from shared_rules.race.engine import RaceEngine
from shared_rules.race.match import Race
from shared_rules.race.track import random_track
from shared_rules.rng import Rng
from shared_rules.robots import events
from shared_rules.robots import match as phases
from shared_rules.robots.board import ANY, BLUE, EAST, RED, SOUTH, cell_at
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import Match
from shared_rules.robots.players import Player
from shared_rules.robots.referee import Referee
from shared_rules.stored.logs import NOTE
from tests.support.boards import CORNER, position
from tests.support.handheld import rules
from tests.support.random_play import GAMES, new_game, random_event
from tests.support.solvers import compiled

ANN, BERT, PICO = 0, 1, 2
PLAYERS = (Player("Ann", 2), Player("Bert", 3), Player(level=2))
JUNK = (
    None, True, -1, -100, 0, 1, 3, 5, 9, 17, 255, 256, 10**30, 0.5, float("nan"), "", "F1", "chips",
    b"x", (), (0,), (0, 0), (300, 1), (0, 1, 2, 3), ((0,),), ("F1",) * 8, [], [0], {}, {"goal": "x"},
    rules(glass=0), rules(targets=[]), (Player(7),), (Player("\ud800", 2),), (Player(level=9),), len,
)  # fmt: skip


def running(name, game):
    kind = RaceEngine if name == "race" else Referee if game.board else MatchEngine
    engine = kind(name, game, 7, lambda: [1, 1])
    engine.solver, engine.buffer = compiled(40_000), bytearray(60_000)
    engine.follow(0)
    return engine


def let_work(engine, now):
    """Returns the events that were due."""
    while engine.job and not engine.job.step():
        pass
    return list(iter(lambda: engine.tick(now), None))


def refereed(target=None, **changes):
    start = position(CORNER)
    match = Match(rules(**changes), PLAYERS, 1, start.board, start.robots)
    match.apply((events.SET_TARGET, target or start.target), 0)
    return running("referee", match)


def do(engine, *all_events, now=0):
    for event in all_events:
        assert engine.submit(HOST, event, now) == 0, event


@pytest.mark.parametrize("name", GAMES)
def test_whatever_is_submitted_it_is_applied_or_refused_whole(name):
    rng, refusals = random.Random(5), set()
    for _ in range(30):
        engine = running(name, game := new_game(name, rng))
        for now in range(0, 400_000, 1000):
            event = list(random_event(game, rng))[: 1 if rng.random() < 0.2 else None]
            if rng.random() < 0.5:
                at = rng.randrange(len(event) + 1)
                event[at : at + 1] = [rng.choice(JUNK)]
            event = tuple(event) if rng.random() < 0.95 else rng.choice(JUNK)
            actor = rng.choice((HOST, HOST, HOST, 0, 1, rng.choice(JUNK)))
            before = game.save(now)
            refusals.add(refusal := engine.submit(actor, event, now))
            assert not refusal or game.save(now) == before, event
            if not getattr(engine, "sifts", bool)():
                engine.tick(now)
    assert refusals >= {0, NOT_NOW, IMPOSSIBLE, NOT_YOURS, MALFORMED}


@pytest.mark.parametrize(
    "event", [(events.PUSH, 9, 0), (events.PUSH, 0), (events.BID, 0, "7"), (99,), (UNDO, 1), "x"]
)
def test_a_malformed_event_is_refused(event):
    assert refereed().submit(HOST, event, 0) == MALFORMED


def test_a_player_bids_for_nobody_else_and_only_while_the_sand_runs():
    engine = refereed()
    assert engine.submit(BERT, (events.BID, ANN, 5), 0) == NOT_YOURS
    assert engine.submit(HOST, (events.BID, PICO, 5), 0) == NOT_YOURS
    assert engine.submit(ANN, (events.BID, ANN, 5), 0) == 0
    assert engine.submit(BERT, (events.BID, BERT, 4), 60_000) == TOO_LATE
    assert engine.submit(HOST, (events.BID, BERT, 4), 60_000) == 0
    for event in ((events.SKIP,), (UNDO,), (events.END,), (events.WITHDRAW, ANN)):
        assert engine.submit(ANN, event, 60_000) == NOT_YOURS
    assert engine.submit(ANN, (events.CLOSE_BIDS,), 59_999) == NOT_NOW
    assert engine.submit(ANN, (events.CLOSE_BIDS,), 60_000) == 0


def test_a_slip_is_taken_back_with_the_glass_that_it_turned():
    engine = refereed()
    assert engine.submit(ANN, (events.BID, ANN, 5), 1000) == 0
    assert engine.submit(BERT, (events.TAKE_BACK, ANN), 2000) == NOT_YOURS
    assert engine.submit(ANN, (events.TAKE_BACK, ANN), 2000) == 0
    assert not (engine.game.bids or engine.game.glass.turned)
    assert engine.submit(ANN, (events.TAKE_BACK, ANN), 2000) == TOO_LATE
    assert engine.submit(ANN, (events.BID, ANN, 6), 3000) == 0
    assert engine.submit(ANN, (events.TAKE_BACK, ANN), 10_000) == TOO_LATE


@pytest.mark.parametrize(("equal_bids", "left"), [(True, ((0, 9), (1, 9))), (False, ((1, 9),))])
def test_a_slip_gives_the_earlier_bid_its_place_again_if_its_number_is_free(equal_bids, left):
    engine = refereed(equal_bids=equal_bids, raise_own=False)
    for player, number, now in ((ANN, 9, 0), (ANN, 2, 20_000), (BERT, 9, 21_000)):
        assert engine.submit(player, (events.BID, player, number), now) == 0
    assert engine.submit(ANN, (events.BID, ANN, 2), 22_000) == NOT_NOW  # a double tap
    assert engine.submit(ANN, (events.TAKE_BACK, ANN), 23_000) == 0
    assert engine.game.bids == left and engine.game.time_left(23_000) == 37_000


def test_only_the_bidder_pushes_and_anyone_goes_on():
    engine = refereed()
    do(engine, (events.BID, ANN, 2), (events.CLOSE_BIDS,))
    assert engine.submit(BERT, (events.PUSH, RED, EAST), 0) == NOT_YOURS
    assert engine.submit(ANN, (events.IT_WORKED, RED), 0) == NOT_YOURS
    for way in (EAST, SOUTH):
        assert engine.submit(ANN, (events.PUSH, RED, way), 0) == 0
    for kind in (events.ACCEPT_VERDICT, events.NEXT_ROUND):
        assert engine.submit(PICO, (kind,), 0) == NOT_YOURS
        assert engine.submit(BERT, (kind,), 0) == 0
    assert let_work(engine, 0)[0][0] == events.SET_TARGET and engine.game.scores == (1, 0, 0)


def test_the_computer_bids_after_it_has_thought_and_shows_a_move_at_a_time():
    engine = refereed()
    assert not let_work(engine, 5000)
    ((kind, player, number),) = let_work(engine, 20_000)
    assert (kind, player) == (events.BID, PICO)
    do(engine, (events.CLOSE_BIDS,), now=20_000)
    made = [len(let_work(engine, 20_500 + 1000 * second)) for second in range(number + 1)]
    assert made == [0] + [1] * number and engine.game.scores == (0, 0, 1)


def test_a_round_is_recorded_with_its_best_length_and_an_undo_or_a_strike_as_a_note():
    engine = refereed()
    let_work(engine, 0)
    assert engine.submit(HOST, (STRIKE,), 0) == NOT_NOW and not engine.game.label[1]
    do(engine, (events.BID, ANN, 2), (events.CLOSE_BIDS,))
    do(engine, (events.PUSH, RED, EAST), (events.PUSH, RED, SOUTH), (UNDO,), (REDO,), (STRIKE,))
    assert [kind - 1 for kind, *_ in engine.records] == [0, NOTE, NOTE, NOTE]
    assert engine.records[0][2][-2:] == bytes([2, True]) and engine.game.is_struck


def test_it_worked_puts_the_runner_on_the_target_and_lets_the_others_be_put_right():
    engine = refereed()
    match, elsewhere = engine.game, cell_at(0, 3)
    let_work(engine, 0)
    do(engine, (events.BID, BERT, 2), (events.CLOSE_BIDS,), (events.PUSH, BLUE, EAST))
    assert engine.submit(HOST, (events.IT_WORKED, BLUE), 0) == IMPOSSIBLE
    do(engine, (events.IT_WORKED, RED), (events.ACCEPT_VERDICT,))
    assert match.seen[RED] == match.target[0] and match.seen[BLUE] == match.robots[BLUE]
    do(engine, (events.MOVE_ROBOT, BLUE, elsewhere), (events.NEXT_ROUND,))
    assert (match.robots[RED], match.robots[BLUE]) == (cell_at(3, 3), elsewhere)
    assert match.scores == match.perfect == (0, 1, 0)
    do(engine, (UNDO,), (UNDO,), (UNDO,))
    assert (match.phase, match.scores, match.seen) == (phases.SHOWING, (0, 0, 0), ())


def test_for_the_vortex_it_worked_names_the_runner():
    engine = refereed((cell_at(3, 3), ANY))
    do(engine, (events.BID, ANN, 9), (events.CLOSE_BIDS,), (events.IT_WORKED, BLUE))
    assert engine.game.robots_after_round()[BLUE] == cell_at(3, 3)


@pytest.mark.parametrize(("fewer_first", "order"), [(False, [3, 0, 1, 2]), (True, [3, 1, 2, 0])])
def test_among_equal_bids_the_earlier_or_the_poorer_goes_first(fewer_first, order):
    match = Match(rules(equal_bids=True, fewer_first=fewer_first), (Player(),) * 4, 1)
    engine = running("quick", match)
    do(engine, (events.CORRECT_SCORES, (3, 1, 1, 5)))
    do(engine, *[(events.BID, player, 7) for player in range(3)], (events.BID, 3, 6))
    assert [player for player, _ in match.bids] == order


def test_a_driver_slides_only_their_own_controller_and_the_bots_hand_in_last():
    drivers = (Driver(0, 0), Driver(1, 1), Driver(2, 2, 0))
    engine = running("race", race := Race({}, drivers, 1, random_track(4, 20, Rng(1))))
    for car in (0, 1):
        assert not let_work(engine, 0)
        assert engine.submit(1 - car, (race_events.START, (car,)), 0) == NOT_YOURS
        assert engine.submit(car, (race_events.START, (car,)), 0) == 0
        assert engine.submit(1 - car, (race_events.SLIDE, 0), 0) == NOT_YOURS
        assert engine.submit(car, (race_events.DONE, car), 1000) == 0
    assert let_work(engine, 1000)[0][:2] == (race_events.SUBMIT, 2) and not race.waiting()


def test_five_minutes_without_a_bid_count_from_the_start_of_a_new_match():
    engine = MatchEngine("quick", Match(rules(turns_itself=True), PLAYERS[:2], 1), 7, list)
    engine.follow(began := 10 * phases.PATIENCE_MS)
    assert not engine.tick(began + phases.PATIENCE_MS - 1)
    assert engine.tick(began + phases.PATIENCE_MS) == (events.TURN_GLASS,)
