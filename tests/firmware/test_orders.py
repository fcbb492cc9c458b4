"""Events that a laptop passes on. The handheld checks, sounds, shows and saves them like its own."""

import contextlib

import pytest

from bidglass._table.handhelds.courier import UNREACHED, Courier, order_line
from shared_rules import sounds
from shared_rules.engine import HOST, MALFORMED, NOT_YOURS, STALE, TOO_LATE, UNDO
from shared_rules.robots import events
from shared_rules.robots.bids import TAKEN
from tests.firmware.race_keys import RACE
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.support.ordering import Orderer, send_junk
from tests.support.scripts import saved_match, shortest_route

SOUTH, WEST, EAST = range(3)
INTO_A_MATCH = "up down click click click wait:5"


@contextlib.contextmanager
def in_a_match(keys=INTO_A_MATCH):
    with simulated(people=THREE_SEATS, rules=rules(fewest=3, most=4)) as handheld:
        handheld.play(keys)
        yield handheld, Orderer(handheld)


def test_a_bid_comes_in_the_middle_of_one_by_stick():
    with in_a_match() as (handheld, laptop):
        handheld.play("left up")
        since = handheld.chip.now_ms
        assert laptop.send(EAST, events.BID, EAST, 9) == 0 and handheld.heard(
            sounds.ACCEPTED, since
        )
        handheld.expect("West", "9 is taken by East")
        handheld.play("down click wait:1")
        assert laptop.send(SOUTH, events.BID, SOUTH, 8) == TAKEN
        assert saved_match(handheld).bids == ((WEST, 8), (EAST, 9))


def test_a_whole_round_by_orders_shows_on_the_screen():
    with in_a_match() as (handheld, laptop):
        route = shortest_route(saved_match(handheld).position())
        assert laptop.send(EAST, events.BID, EAST, len(route)) == 0 and handheld.heard(
            sounds.GLASS_TURNS
        )
        handheld.play("wait:60")
        assert laptop.send(WEST, events.BID, WEST, 9) == TOO_LATE
        assert laptop.send(WEST, events.BID, WEST, 9, age_ms=5000) == 0
        assert laptop.send(WEST, events.CLOSE_BIDS) == 0
        assert laptop.send(WEST, events.PUSH, *route[0]) == NOT_YOURS
        assert laptop.send(EAST, events.PUSH, 9, 0) == MALFORMED
        for number, move in enumerate(route):
            handheld.expect("East", f"{number}/{len(route)}")
            assert laptop.send(EAST, events.PUSH, *move) == 0
        handheld.expect("Success")
        assert handheld.heard(sounds.SUCCESS)
        assert laptop.send(HOST, UNDO) == 0
        handheld.expect("East loses the point")
        for event in ((events.PUSH, *route[-1]), (events.ACCEPT_VERDICT,), (events.NEXT_ROUND,)):
            assert laptop.send(EAST, *event) == 0
        handheld.expect("Round 2", within_ms=4000)
        assert saved_match(handheld).scores == (0, 0, 1)


def test_an_order_counts_once_and_only_for_its_moment():
    with in_a_match("left") as (handheld, laptop):
        laptop.send(WEST, events.BID, WEST, 9)
        late = laptop.line(EAST, events.BID, EAST, 3)
        laptop.send(WEST, events.BID, WEST, 8)
        undo = laptop.line(HOST, UNDO)
        laptop.report(undo)
        assert laptop.report(undo).game.bids == ((WEST, 9),)
        handheld.play("click right up wait:1")
        report = laptop.report(late)
        assert report.done[1] == STALE and report.game.round == 2 and not report.game.bids


def test_an_order_lets_a_quick_choice_in_a_menu_be_made_and_then_closes_it():
    with in_a_match() as (handheld, laptop):
        handheld.play("left click wait:0.5 click")
        handheld.chip.run(500, laptop.line(EAST, events.BID, EAST, 5))
        handheld.play("up wait:0.3")
        assert (match := laptop.report().game).glass.paused and len(match.bids) == 2
        handheld.play("click click click wait:1")
        handheld.expect("Correct a bid")
        assert laptop.send(SOUTH, events.BID, SOUTH, 4, ms=2000) == 0
        assert not handheld.shows("Correct a bid")


@pytest.mark.parametrize("keys", ["", RACE, "down click click"])
def test_outside_a_match_an_order_is_dropped(keys):
    with simulated() as handheld:
        handheld.play(keys + " wait:3")
        handheld.chip.run(3000, order_line(1, HOST, 0, [0, 1, 1, 0], (events.END,)))
        handheld.play("power wait:1" if keys else "left wait:3")
        assert not handheld.shows("Nobody") and not handheld.heard(sounds.VICTORY)


def test_junk_on_the_port_is_never_an_event():
    with in_a_match() as (handheld, _):
        send_junk(handheld, 400, seed=1)


def test_no_order_holds_a_control_byte_or_is_more_than_a_comment_to_a_repl():
    line = order_line(3, HOST, 3, [3], (events.CHANGE_PLAYERS, 3, ["\x03\r\n');x(", 3]))
    assert line.startswith(b"#") and line[:-1].decode().isprintable()


def test_the_courier_sends_one_at_a_time_again_and_then_gives_up():
    courier = Courier()
    first, second = (courier.take(HOST, [], (kind,), 0) for kind in (events.PAUSE, events.SKIP))
    sent = [courier.to_send(now) for now in (0, 0.1, 0.5)]
    assert sent[0] and not sent[1] and sent[2] and len(sent[0]) <= len(sent[2])
    courier.hear(0, 0)
    assert not first.done() and not courier.to_send(11)
    assert first.result() == second.result() == UNREACHED
