"""Phones at the table, without a browser: the door, its key, the seats, fairness and limits."""

import contextlib
import json
import socket
import sys
from types import SimpleNamespace

import pytest
from websockets.exceptions import ConnectionClosed, InvalidStatus

from bidglass._web import door as doors
from shared_rules.engine import NOT_YOURS, STALE, TOO_LATE
from shared_rules.robots.bids import TAKEN
from tests.support.handheld import rules, simulated
from tests.support.hosting import hosted_match, start
from tests.support.phones import DOOR, Phone, Visitor, phone
from tests.support.scripts import saved_match, shortest_route
from tests.support.served import Plugged, Watcher, served, until

pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="it needs more loopback addresses")
SECRET = ("/api/live", "/api/qr.svg", "/api/club/own/season/0", "/api/club/simulator/people")


@contextlib.contextmanager
def hosting(data, *arguments):
    with served("--data", data, *(arguments or DOOR), cwd=data) as web:
        yield Watcher(web)


def bids_of(line):
    return [(bid["player"], bid["number"]) for bid in line.states[-1]["scene"]["bids"]]


def test_the_door_is_shut_until_invite_and_is_never_the_hosts(tmp_path):
    with hosting(tmp_path, "--lan-address", "127.0.0.2") as host:
        assert host.phones["door"] is None and "key" not in host.site.printed
        with pytest.raises(ConnectionRefusedError):
            host.site.ask("/", host="127.0.0.2")
        assert host.intend("open-door") == ["127.0.0.2"]
        visitor = phone(host).site
        hello = visitor.get("hello")
        assert (hello["isHost"], hello["folder"]) == (False, None)
        assert "<svg" in visitor.ask("/api/qr.svg")[1]
        for path in ("workshop/shelf", "club/own/strike", "club/own/fetch"):
            status, text = visitor.ask(f"/api/{path}", "POST", X_Forwarded_For="127.0.0.1")
            assert status == 403 and "Only the host" in text
        assert visitor.ask("/", Host="localhost")[0] == 403
        assert host.intend("close-door") == 0
        with pytest.raises(ConnectionRefusedError):
            visitor.ask("/")
    with hosting(tmp_path, "--lan-address", "127.0.0.2") as host:
        assert host.phones["door"] is None


def test_without_the_key_nobody_sees_anything_and_guessing_is_slowed(tmp_path):
    with hosting(tmp_path) as host:
        start(host)
        door = host.phones["door"]
        assert f"{door['home']} with the key {door['key']}" in host.site.printed
        stranger, neighbour = (Visitor(host.site, door, f"127.0.0.{n}") for n in (3, 4))
        assert stranger.ask("/")[0] == stranger.ask("/static/main.js")[0] == 200
        assert (
            not stranger.get("hello")["hasKey"] and door["key"] not in stranger.ask("/api/hello")[1]
        )
        assert {stranger.ask(path)[0] for path in SECRET} == {403}
        assert stranger.ask("/static/../api/club/own/people")[0] == 404
        with pytest.raises(InvalidStatus):
            Watcher(stranger)
        for guess in ("AAAAA0", "AAAAA1"):  # by cookie too
            stranger.cookies = f"bidglass-key={guess}"
            assert {stranger.ask(path)[0] for path in SECRET} == {403}
        assert [stranger.enter(f"BBBBB{n}") for n in "012"] == [403, 403, 429]
        assert stranger.enter(door["key"]) == 429
        assert neighbour.enter(f" {door['key'][:3]}-{door['key'][3:]} ".lower()) == 200
        told = {topic for _, topic, state in Watcher(neighbour).events if state is not None}
        assert told <= {"phones", "table", "club"}


def test_a_new_key_shuts_everybody_out_and_their_seats_wait(tmp_path):
    with hosting(tmp_path) as host:
        start(host)
        ann, old = phone(host, "Ann"), host.phones["door"]["key"]
        host.intend("new-key")
        ann.join(30)
        assert ann.site.ask(SECRET[2])[0] == ann.site.enter(old) == 403
        until(lambda: host.phones["phones"][0]["isAway"])
        assert ann.site.enter(host.phones["door"]["key"]) == 200
        assert Phone(ann.site).tap("bid", player=0, number=5) == 0


def test_the_door_and_the_seats_outlive_a_killed_server_but_not_the_evening(tmp_path):
    with hosting(tmp_path) as host:
        start(host)
        visitor, door = phone(host, "Bert").site, host.phones["door"]
        host.site.kill()
    with hosting(tmp_path, "--seed", 1) as host:
        assert host.phones["door"] == door and host.phones["phones"][0]["isAway"]
        visitor.lines = host.site.lines
        assert Phone(visitor).tap("bid", player=1, number=5) == 0
    file = tmp_path / "club" / "door.json"
    assert file.stat().st_mode & 0o077 == 0
    assert visitor.cookies.rpartition("=")[2] not in (tmp_path / "club" / "seats.json").read_text()
    file.write_text(json.dumps(json.loads(file.read_text()) | {"opened_at": 0}))
    with hosting(tmp_path, "--seed", 1) as host:
        assert host.phones["door"] is None


def test_a_mistyped_latecomer_leaves_the_match_again_and_a_listed_player_stays(tmp_path):
    with hosting(tmp_path) as host:
        start(host)
        before = [each.name for each in hosted_match(tmp_path).players]
        for name, added in (("Bobb", ["Bobb"]), ("Ann", [])):
            slipped = phone(host, name)
            assert [each.name for each in hosted_match(tmp_path).players] == before + added
            assert slipped.intend("stand-up") == 0
            assert [each.name for each in hosted_match(tmp_path).players] == before


def test_a_taken_seat_is_the_hosts_to_give(tmp_path):
    with hosting(tmp_path) as host:
        scene = start(host)
        first, second = phone(host, "Bert"), phone(host)
        assert first.intend("stand-up") == first.intend("sit", name="ann") == 0
        assert first.tap("bid", player=0, number=9) == 0
        assert "another seat" in first.intend("sit", name="Bert")
        assert second.intend("sit", name="Ann") == 0 and second.own["isAsking"]
        assert second.tap("bid", player=0, number=8) == NOT_YOURS
        assert second.intend("give-seat", phone=second.own["id"]) == NOT_YOURS
        host.intend("give-seat", phone=second.own["id"])
        assert second.tap("bid", player=0, number=8) == 0
        assert first.tap("bid", player=0, number=7) == NOT_YOURS
        assert first.intend("sit", seat=scene["players"][2]["seat"]) == 0
        assert first.tap("bid", player=2, number=7) == 0
        host.intend("end")
        until(lambda: first.own["mayStandUp"])
        assert first.intend("sit", name="Cyril") == 0
        assert "left the match" in phone(host).intend("sit", seat="#p")


def test_a_latecomer_joins_after_the_round_and_a_rename_keeps_the_seat(tmp_path, bidglass):
    with hosting(tmp_path) as host:
        start(host, isQuick=True)
        host.intend("bid", player=0, number=5)
        late = phone(host, "Tomsa")
        assert late.own["isJoining"] and late.tap("bid", player=3, number=4) == NOT_YOURS
        host.intend("close-bids")
        host.intend("judge", stands=True)
        until(lambda: len(late.sees(round=2)["players"]) == 4)
        until(lambda: len(host.site.get("club/own/people")["people"]) == 3)
        assert bidglass("club", "rename", "Tomsa", "Tomas", "--data", tmp_path).status == 0
        until(lambda: late.own["name"] == late.sees(round=2)["players"][3]["name"] == "Tomas")
        assert late.tap("bid", player=3, number=4) == 0
        assert "Shorten" in phone(host).intend("sit", name="x" * 30)


def test_bids_are_fair(tmp_path):
    with hosting(tmp_path) as host:
        start(host, glass=2, isQuick=True)
        ann, bert = phone(host, "Ann"), phone(host, "Bert")
        first_round = ann.states[-1]["controls"]["at"]
        assert ann.tap("bid", player=0, number=9, tap="once") == 0
        assert bert.tap("bid", player=1, number=9) == TAKEN
        assert ann.tap("bid", player=0, number=7) == 0
        assert ann.tap("bid", player=0, number=9, tap="once") == STALE
        assert until(lambda: not hosted_match(tmp_path).glass.left(0))
        assert bert.tap("bid", player=1, number=3) == TOO_LATE
        assert host.intend("bid", player=1, number=8) == 0 and bids_of(host) == [(0, 7), (1, 8)]
        assert bert.tap("close-bids") == 0
        ann.sees(phase="showing")
        assert ann.tap("judge", stands=True) == NOT_YOURS and bert.tap("judge", stands=True) == 0
        assert ann.tap("bid", player=0, number=2, at=first_round) == STALE
        assert not host.sees(round=2)["bids"]


def test_a_flood_is_cut_off_and_a_crowd_keeps_nobody_out(tmp_path):
    with hosting(tmp_path) as host, contextlib.ExitStack() as idle:
        start(host)
        ann, flooder, large = phone(host, "Ann"), phone(host, "Bert", "127.0.0.3"), phone(host)
        with contextlib.suppress(ConnectionClosed):
            for _ in range(500):
                flooder.line.send('{"do": "regulars"}')
        large.line.send("x" * 2000)
        for each in (flooder, large):
            each.join(30)
        assert (flooder.line.close_code, large.line.close_code) in ((1008, 1009), (1006, 1009))
        assert 429 in (flooder.site.ask(SECRET[2])[0] for _ in range(200))
        for _ in range(450):
            place = ann.site.host, ann.site.port
            idle.enter_context(socket.create_connection(place, source_address=("127.0.0.3", 0)))
        assert ann.tap("bid", player=0, number=5) == 0
        assert bids_of(phone(host, source="127.0.0.4")) == [(0, 5)]


def test_a_phone_that_stops_answering_is_away_and_holds_nobody_up(tmp_path):
    with hosting(tmp_path) as host:
        start(host)
        ann, bert = phone(host, "Ann"), phone(host, "Bert")
        with bert.line.protocol_mutex:  # it now answers no ping
            for number in range(20, 10, -1):
                assert ann.tap("bid", player=0, number=number) == 0
            until(lambda: [each["isAway"] for each in host.phones["phones"]] == [False, True])


@pytest.mark.parametrize("is_simulated", [False, True])
def test_a_handheld_stays_in_charge_of_what_phones_and_the_page_do(tmp_path, is_simulated):
    people = [["Ann", 2], ["Bert", 3]]
    with contextlib.ExitStack() as stack:
        handheld = stack.enter_context(
            simulated(people=people, rules=rules(fewest=3, most=4, goal=1))
        )
        handheld.play("up down click click click wait:5")
        route = shortest_route(saved_match(handheld).position())
        if is_simulated:
            handheld.chip.interrupt()
            host = stack.enter_context(hosting(handheld.chip.root, "--sim", *DOOR))
        else:
            plugged = stack.enter_context(Plugged(handheld, tmp_path / "pico"))
            host = stack.enter_context(hosting(tmp_path, "--port", plugged.port, *DOOR))
        host.sees(phase="bidding")
        ann, eva = phone(host, "Ann"), phone(host, "Eva-Marie Dlouhá")
        until(lambda: len(ann.sees(phase="bidding")["players"]) == 3)
        assert host.intend("rules", rules=rules(fewest=3, most=4, goal=1, penalty=True)) == 0
        assert eva.tap("bid", player=2, number=1) == eva.tap("take-back", player=2) == 0
        assert eva.tap("bid", player=2, number=len(route)) == 0
        assert ann.tap("bid", player=0, number=len(route)) == TAKEN
        assert ann.tap("bid", player=1, number=9) == ann.tap("undo") == NOT_YOURS
        assert host.intend("close-bids") == 0
        eva.sees(phase="showing")
        assert [eva.tap("push", robot=robot, way=way) for robot, way in route] == [0] * len(route)
        assert host.intend("undo") == host.intend("redo") == 0
        for phase, name in (("judged", "go-on"), ("settled", "next-round")):
            ann.sees(phase=phase)
            assert ann.tap(name) == 0
        assert host.sees(phase="ended")["players"][2]["hasWon"]
        until(lambda: saved_match(handheld).is_over())
        saved = saved_match(handheld)
        assert saved.rules["penalty"] and 3 < len(saved.players[2].short) < 10
        assert (
            host.intend("rematch") == 0 and len(host.sees(phase="bidding", round=1)["players"]) == 3
        )
        assert not (tmp_path / "club" / "game.json").exists()


def test_the_likeliest_address_comes_first(monkeypatch):
    def adapter(name, *addresses):
        ips = [SimpleNamespace(ip=each, is_IPv4=isinstance(each, str)) for each in addresses]
        return SimpleNamespace(nice_name=name, ips=ips)

    found = [
        adapter("lo", "127.0.0.1"),
        adapter("docker0", "172.17.0.1"),
        adapter("eth0", "169.254.3.4"),
        adapter("wlan0", ("fe80::1", 0, 3), "192.168.43.7"),
    ]
    monkeypatch.setattr(doors.ifaddr, "get_adapters", lambda: found)
    assert doors.lan_addresses() == ["192.168.43.7", "169.254.3.4", "172.17.0.1"]


@pytest.mark.parametrize("typed", ["0.0.0.0", "laptop", "::1"])
def test_an_address_that_is_none_gets_one_message(bidglass, typed):
    bidglass("web", "--seed", 1, "--listen", 0, "--lan", "--lan-address", typed).refused(
        "no IPv4 address"
    )
