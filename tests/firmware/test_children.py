"""The Family rules and handicaps, on the handheld."""

from shared_rules.robots import presets
from tests.support.handheld import rules, simulated
from tests.support.scripts import bid_keys, route_keys, saved_match, shortest_route
from tests.support.served import Plugged, Watcher, served

PEOPLE = [["Ann", 2], ["Tim", 3]]
HANDICAPS = "click click up*4 click "  # from a round's start


def test_a_child_with_a_handicap_shows_first_and_may_arrive_early():
    with simulated(people=PEOPLE, rules=rules(**presets.FAMILY), seed=2) as handheld:
        handheld.play(f"up down click click click wait:9 {HANDICAPS} down right right click wait:3")
        match = saved_match(handheld)
        route = shortest_route(match.position())
        assert 2 <= len(route) <= 5 and not match.board.barriers and match.goal() == 5
        handheld.play(bid_keys(match, "down", 6) + " wait:3")
        handheld.play("left up click wait:3")
        handheld.expect("7(-2)")
        handheld.play("click right")
        handheld.expect("Tim", "0/7")
        handheld.play(route_keys(route, match.target[1] % 5) + " wait:3")
        assert saved_match(handheld).scores == (0, 1)
        assert handheld.saved("settings")["people"] == [["Ann", 2], ["Tim", 3, "", 2]]


def test_a_handicap_is_changed_in_a_match_and_kept_for_the_next():
    with simulated(people=[["Ann", 2], ["Tim", 3, "", 1]]) as handheld:
        handheld.play("left")
        handheld.expect("Tim(-1): 0")
        handheld.play("left click wait:0.3 click right up wait:3")
        handheld.play(HANDICAPS + "right right right click wait:3")
        assert [each.handicap for each in saved_match(handheld, "quick").players] == [3, 1]
        assert handheld.saved("settings")["people"][0] == ["Ann", 2, "", 3]


def test_family_rules_that_were_stored_stay_as_they_were():
    stored = rules(fewest=3, most=8)
    with simulated(people=PEOPLE, rules=stored) as handheld:
        handheld.play("up up click click")
        handheld.play("power up down click click click wait:9")
        assert saved_match(handheld).rules == stored and stored["exact"]


def test_the_page_sets_a_handicap_in_a_handhelds_match(tmp_path):
    with (
        simulated(people=PEOPLE) as handheld,
        Plugged(handheld, tmp_path / "pico") as pico,
        served("--port", pico.port, "--data", tmp_path / "laptop") as web,
    ):
        pico.play("left")
        (host := Watcher(web)).sees(phase="bidding")
        for moves in (2, 2, 0):
            assert host.intend("handicap", player=1, moves=moves) == 0
            assert [each["handicap"] for each in host.sees()["players"]] == [0, moves]
