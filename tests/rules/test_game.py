"""What holds for any event of either game."""

import json
import random

import pytest

from shared_rules.game import NOT_NOW, UNDO_DEPTH
from shared_rules.race import events as race_events
from shared_rules.race.drivers import Driver
from shared_rules.race.match import Race, resumed_race
from shared_rules.robots import events
from shared_rules.robots.match import Match, resumed_match
from shared_rules.robots.players import Player
from tests.support.handheld import rules
from tests.support.random_play import GAMES, new_game, random_event, states


def state(game, now=0):
    """All but the sand, and the count of slides, to which an undo adds one."""
    shown = getattr(game, "demonstration", None)
    fields = game.save(now)[0] | {"sand": 0, "slides": 0}
    return fields, shown and (shown.robots, shown.outcome, shown.made)


def resumed(game, document):
    resume = resumed_race if isinstance(game, Race) else resumed_match
    return resume(json.loads(json.dumps(document)), 0)


@pytest.mark.parametrize("name", GAMES)
def test_an_event_is_refused_whole_or_can_be_undone_and_redone(name):
    rng, accepted, undone = random.Random(1), set(), 0
    for _ in range(40):
        game = new_game(name, rng)
        for now in range(0, 600_000, 4000):
            event, before, steps = random_event(game, rng), state(game), list(game._done)
            was_timed = game.is_timed()
            was_allowed, refusal = game.allows(event[0]), game.apply(event, now)
            assert was_allowed or refusal == NOT_NOW
            if refusal:
                assert state(game) == before and game._done == steps
                continue
            accepted.add(event[0])
            if game._done[-1:] not in ([], steps[-1:]) and event[0] != race_events.SLIDE:
                after, undone = state(game), undone + 1
                count = 1 + (event[0] == events.BID and name != "race" and not was_timed)
                kinds = [game.undo(now) for _ in range(count)]
                assert kinds[0] == event[0] and state(game) == before
                for _ in kinds[1:]:
                    assert game.redo(now) == events.START_SAND
                assert game.redo(now) == event[0] and state(game) == after
    only_with_a_board = {events.TAKE_HINT, events.PUSH, events.GIVE_UP, events.ACCEPT_VERDICT}
    only_with_a_board |= {events.NEXT_ROUND, events.MOVE_ROBOT, events.IT_WORKED}
    never = {
        "quick": only_with_a_board,
        "referee": {events.JUDGE, events.DRAW_TARGETS},
        "race": set(),
    }[name]
    assert accepted == game.EVENTS.keys() - never and undone > 200


@pytest.mark.parametrize("name", GAMES)
def test_any_state_survives_a_save_with_its_last_three_steps(name):
    for game, now in states(name, random.Random(2), 1500):
        twin = resumed(game, game.document(now))
        assert twin.save(0) == game.save(now) and state(twin) == state(game)
        assert len(twin._done) == min(len(game._done), 3)
        assert twin.glass.paused or not twin.glass.left(0)


def bidding(count):
    match = Match(rules(), (Player(),), 1)
    for number in range(1, count + 1):
        match.apply((events.BID, 0, number), 0)
    return match


def test_24_steps_can_be_undone_and_all_of_them_redone():
    match = bidding(30)
    assert sum(match.undo(0) is not None for _ in range(30)) == UNDO_DEPTH == 24
    assert match.bids == ((0, 6),)
    assert sum(match.redo(0) is not None for _ in range(30)) == 24 and match.bids == ((0, 30),)


def test_a_new_step_ends_the_redo_and_a_pause_does_not():
    match = bidding(3)
    match.undo(0)
    match.apply((events.PAUSE,), 0)
    assert match.can_redo()
    match.apply((events.BID, 0, 9), 0)
    assert match.redo(0) is None and match.bids == ((0, 9),)


def test_a_redo_cannot_go_back_into_a_phase_that_play_has_left():
    race = Race({}, (Driver(0, 0), Driver(1, 1)), 1, None, at_table=True)
    for event in ((race_events.START, (0, 1)), (race_events.DONE, 0), (race_events.DONE, 1)):
        race.apply(event, 0)
    race.undo(0)
    race.apply((race_events.PAUSE,), 0)
    assert race.apply(race.due(10_000), 10_000) == 0 and race.can_redo()
    assert race.apply((race_events.HAND_OUT_SMILEYS, False), 10_000) == 0 and not race.can_redo()


def test_a_field_that_a_save_lacks_keeps_its_default():
    document = json.loads(json.dumps(bidding(1).document(0)))
    del document["steps"][0]["on_table"], document["steps"][0]["rules"]["glass"]
    match = resumed_match(document, 0)
    assert match.on_table and match.rules["glass"] == 60 and match.bids == ((0, 1),)


@pytest.mark.parametrize("name", GAMES)
def test_a_long_run_of_undos_and_redos_passes_through_the_same_states(name):
    longest = 0
    for number, (game, now) in enumerate(states(name, random.Random(3), 1500)):
        if number % 25 == 0:
            twin = resumed(game, game.document(now, UNDO_DEPTH))
            passed = [state(game)]
            while game.undo(now) is not None:
                assert twin.undo(0) is not None and state(twin) == state(game)
                passed.append(state(game))
            longest = max(longest, len(passed) - 1)
            for expected in passed[-2::-1]:
                assert game.redo(now) is not None and state(game) == expected
    assert longest >= (5 if name == "race" else UNDO_DEPTH)
