"""An evening's jobs, each within its count of gestures."""

import itertools
import random

import pytest

from bidglass._club.record import Record
from bidglass._formats.library import Item
from bidglass._formats.robots.sides import recognise
from bidglass._formats.roster.names import pack_roster
from bidglass._sim.player import parse_keys
from shared_rules.robots.board import COLOR_NAMES, SHAPE_NAMES
from shared_rules.robots.presets import OFFICIAL
from shared_rules.robots.targets import cell_name
from shared_rules.stored.library import ROSTERS
from tests.support import club_nights
from tests.support.handheld import REGULARS, THREE_SEATS, rules, simulated
from tests.support.scripts import pointing_keys, saved_match, shortest_route
from tests.tools.pictures import BID, CLUB, EVENING, PLACED, PRINTED, SIX, TO_TWO

POINT = f"{BID} click right up wait:0.3 "
CHAIRS = {"down": 10, "down left": 2, "left": 3, "up": 0, "up right": 8, "right": 1}


def gestures(keys):
    return sum(isinstance(key, str) for key in parse_keys(keys))


def table(handheld, game="quick"):
    match = saved_match(handheld, game)
    return {p.name: (p.seat, match.scores[n]) for n, p in enumerate(match.players) if not p.is_away}


@pytest.mark.parametrize("seed", range(4))
def test_any_six_of_twelve_are_seated_in_24_gestures(seed):
    came = REGULARS[1::2] if not seed else random.Random(seed).sample(REGULARS, 6)
    seats = dict(zip(sorted(came), CHAIRS, strict=True))
    keys = " ".join(f"click {seats[name]}" if name in came else "down" for name in REGULARS)
    keys = f"down {keys} long click"
    assert gestures(keys) <= 24
    with simulated(**CLUB) as handheld:
        handheld.play(PLACED + keys)
        assert table(handheld, "referee") == {name: (CHAIRS[seats[name]], 0) for name in came}
        handheld.play("click click up click left")
        handheld.expect("Flick to bid", *came)  # a quick game starts at once, with them


def test_a_long_click_loses_no_tick_and_unticking_loses_no_name():
    with simulated(people=[["Ola", 2], ["Pia", 3], ["", 1]]) as handheld:
        handheld.play(PLACED + "down click long click")
        assert list(table(handheld, "referee")) == ["Pia", ""]
        handheld.play("power click click up click up click click")
        handheld.expect("Ola", "Pia")


def test_unticking_a_name_on_a_new_handheld_keeps_the_guests():
    with simulated() as handheld:
        handheld.play(PLACED + "right click down click right up*4 click long click")
        assert [each.name for each in saved_match(handheld).players] == [""] * 3


def test_the_first_regular_sends_away_only_the_guests_that_nobody_has_added():
    with simulated(**CLUB) as handheld:
        handheld.play(PLACED + "up*2 click right up long down click down long click")
        players = saved_match(handheld).players
        assert sorted((each.name, each.seat & 3) for each in players) == [("", 1), (REGULARS[0], 2)]


def test_a_guest_who_changes_sides_is_announced_by_the_name_that_the_table_knows():
    with simulated(people=[["", 2], ["", 3]]) as handheld:
        handheld.play(f"left left {POINT} click up click up")
        handheld.expect("South changes seats")


def test_a_second_long_click_asks_before_it_drops_the_ticks():
    with simulated(people=THREE_SEATS) as handheld:
        handheld.play(PLACED + "down click long long long click")
        assert len(saved_match(handheld).players) == 2


def test_whoever_makes_way_for_a_latecomer_gets_another_seat():
    with simulated(**CLUB, **SIX) as handheld:
        handheld.play(f"left left {POINT} click up click up left")
        handheld.expect("Where does Greta sit?")
        handheld.play("right down")
        assert (table(handheld)["Bert"], table(handheld)["Greta"]) == ((0, 0), (9, 0))


def test_a_typed_name_joins_the_roster_until_it_is_forgotten():
    with simulated(people=THREE_SEATS) as handheld:
        handheld.play(PLACED + "up*3 click down right down*2 click left wait:1 power")
        handheld.play("up click click")
        handheld.expect("Ab")
        handheld.play("down click click click click")
        handheld.expect("off the list")
        handheld.play("up wait:1 power up click click")
        assert handheld.shows("Who plays?") and not handheld.shows("Ab")


def test_a_long_name_is_shortened_only_on_the_screen():
    item = Item(ROSTERS, "club", pack_roster({"Markéta Nováková": "Markéta"}))
    with simulated(items=[item]) as handheld:
        handheld.play("left click up down click left long click power")
        handheld.expect("Markéta: 0")
        assert list(table(handheld)) == ["Markéta Nováková"]


@pytest.mark.parametrize(
    ("place", "moves"),
    list(
        enumerate(
            ("", "down", "down*2", "down*3", "right up", "right", "right down", "right down*2")
        )
    ),
)
def test_any_absent_regular_joins_in_8_gestures(place, moves):
    people = [[name, seat] for name, seat in zip(REGULARS, (2, 3, 0, 1), strict=False)]
    keys = f"click up {moves} click left up"
    assert gestures(keys) <= 8
    with simulated(people=people, rules=rules(**OFFICIAL), **CLUB) as handheld:
        handheld.play(f"left left {POINT} {keys}")
        late = REGULARS[4 + place]
        handheld.expect(f"{late} joins", "Bert: 1", f"{late}: 0")
        assert (table(handheld)[late], table(handheld)["Bert"]) == ((3, 0), (11, 1))
        assert saved_match(handheld, "quick").goal() == 5  # that of four players


def test_a_regular_joins_from_the_scoreboard():
    with simulated(**CLUB, **SIX) as handheld:
        handheld.play(PLACED + "click click left click click left " + "down click click left up")
        handheld.expect("Bert", "Bert joins")
        assert table(handheld, "referee")["Bert"] == (3, 0)


def test_leaving_coming_back_and_changing_seats_keep_the_points():
    with simulated(people=[["Ola", 2], ["Pia", 3], ["Rolf", 1]]) as handheld:
        handheld.play(f"left left {POINT} click up down click click left")
        handheld.expect("Nobody sits there")
        handheld.play("power click up click up")
        assert table(handheld) == {"Ola": (2, 0), "Pia": (0, 1), "Rolf": (1, 0)}
        handheld.play("click up click right down")
        assert table(handheld) == {"Ola": (9, 0), "Pia": (0, 1), "Rolf": (1, 0)}
        handheld.play("long")
        handheld.expect("Undone: changing players")
        assert table(handheld)["Ola"] == (2, 0)


@pytest.mark.parametrize("silent", range(6))
def test_five_of_six_bid_9_8_7_10_and_6_in_20_gestures(silent):
    bidders = [index for index in range(6) if index != silent]
    with simulated(**SIX) as handheld:
        handheld.play("left")
        players = saved_match(handheld, "quick").players
        keys = " ".join(
            f"{pointing_keys(players, bidder)} {number} click"
            for bidder, number in zip(bidders, ("up", "", "", "up", ""), strict=True)
        )
        assert gestures(keys) <= 20
        handheld.play(keys)
        assert dict(saved_match(handheld, "quick").bids) == dict(
            zip(bidders, (9, 8, 7, 10, 6), strict=True)
        )


def test_each_of_the_first_releases_eight_can_be_pointed_at():
    with simulated(people=[["", 4]] * 8, rules=rules(equal_bids=True)) as handheld:
        handheld.play("left")
        players = saved_match(handheld, "quick").players
        handheld.play(" ".join(f"{pointing_keys(players, n)} up click" for n in range(8)))
        assert [player for player, _ in saved_match(handheld, "quick").bids] == list(range(8))


def test_a_bid_is_handed_over_or_withdrawn_and_the_sand_stays():
    with simulated(**SIX) as handheld:
        handheld.play(f"left left {BID} right {BID} wait:20")
        handheld.play("click click click down click wait:0.3 up right")
        assert saved_match(handheld, "quick").bids == ((5, 7), (4, 8))
        handheld.play("click click click click wait:0.3 click " * 2)
        match = saved_match(handheld, "quick")
        assert not match.bids and 30_000 < match.glass.left(0) < 36_000
        handheld.play("wait:36")
        handheld.expect("TIME")


@pytest.mark.parametrize("ending", ["", "up up click down"], ids=["unfinished", "finished"])
def test_last_weeks_board_with_random_robots_takes_4_gestures(ending):
    with simulated() as handheld:
        handheld.play("up click right down click down click up click click click click click")
        handheld.play("click click click right click " + (ending or "up click") + " wait:1 power")
        before, board, players, question = saved_match(handheld), "up click click", "click", "up"
        question *= not ending
        assert gestures(f"{board} {question}") <= 4
        handheld.play(f"{board} {players} {question}")
        match = saved_match(handheld)
        assert recognise(match.board) == recognise(before.board) and match.on_table
        assert match.robots != before.robots and not any(match.scores)


def test_the_last_result_and_the_standings_take_2_gestures_from_home():
    with simulated(**TO_TWO) as handheld:
        handheld.play(EVENING + "down power down left")
        handheld.expect("Quick game", "1/3", "Rounds: 2", "played out")
        handheld.play("right")
        handheld.expect("2/3", "Rounds: 3")
        handheld.play("long long down right")
        handheld.expect("1. Eva", "2/3", "2. Karel", "1/3")


def test_a_quick_game_draws_every_chip_once():
    with simulated(rules=rules(goal=20)) as handheld:
        handheld.play("left click down click click long")
        drawn = []
        for _ in range(17):
            cell, color = saved_match(handheld, "quick").target
            drawn.append((color, cell & 7))
            handheld.expect(COLOR_NAMES[color].upper(), SHAPE_NAMES[cell & 7].upper())
            handheld.play("left " + POINT)
        assert sorted(drawn) == [*itertools.product(range(4), range(4)), (5, 4)]


def test_a_quick_game_is_offered_the_last_board_and_gives_its_landmarks():
    with simulated() as handheld:
        handheld.play(PRINTED + "wait:1 power left click down click")
        handheld.expect("any cell", "On 1A 2A 3A 4A")
        handheld.play("down click up up click")
        handheld.expect("Put robots on")
        handheld.play("click long wait:2.5 power wait:2.5")
        handheld.expect(cell_name(saved_match(handheld, "quick").target[0]))
        assert not handheld.shows("corner")


def test_the_family_presets_targets_take_2_to_5_moves():
    with simulated() as handheld:
        handheld.play("up up click right right")
        handheld.expect("family")
        handheld.play("long up*2 click click click")
        for _ in range(6):
            handheld.expect("bid", within_ms=9000)
            handheld.play("wait:1")
            assert 2 <= len(shortest_route(saved_match(handheld).position())) <= 5
            handheld.play("click left click")


def test_the_tables_have_short_names_and_any_name_stays_a_name(tmp_path):
    names = {"Markéta Nováková": "Markéta", "#c1": "#c1", "#p": "#p"}
    people = [[name, seat] for name, seat in zip(names, (3, 1, 2), strict=True)]
    with simulated(items=[Item(ROSTERS, "club", pack_roster(names))], people=people) as handheld:
        handheld.play(f"left left {POINT} click click up click down right")
        handheld.expect("1. Markéta", "2. #c1", "2. #p")
        assert not handheld.shows("Nov")
        handheld.play("long left")
        handheld.expect("Markéta", "#c1", "#p")
        assert not handheld.shows("Nov")
        club_nights.fetch(record := Record(tmp_path / "record"), handheld)
    assert [row[1] for row in club_nights.table_in(record)] == list(names)
