"""The server of `bidglass web`, without a browser: its guards, its secrets and its messages."""

import json
import re
import socket
import string
import sys
from types import SimpleNamespace

import pytest
import serial
from websockets.exceptions import InvalidStatus
from websockets.sync.client import connect

from bidglass._club.record import FILE_NAME, usual_folder
from bidglass._firmware import languages
from bidglass._formats.robots.entry import Entry
from bidglass._table.handhelds.reports import Listener
from bidglass._web import texts
from bidglass._workshop.contents import content_json
from shared_rules.race.controller import TILES
from tests.firmware.race_keys import CLOCK, DONE, RACE
from tests.support import hosting, scripts
from tests.support.handheld import THREE_SEATS, rules, simulated
from tests.support.scripts import route_keys, saved_match, shortest_route
from tests.support.served import Plugged, Watcher, served, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no Ctrl-C or pty for a child")
on_linux = pytest.mark.skipif(sys.platform != "linux", reason="it needs a second loopback address")
INTO_A_MATCH = "up down click click click "
ELSEWHERE = "127.0.0.2"  # to the server, this is as a phone on the network


@pytest.fixture(scope="module")
def server():
    with served("--sim", "--seed", 1) as running:
        yield running


@pytest.mark.parametrize(
    ("method", "path", "details", "status"),
    [
        ("GET", "/", {}, 200),
        ("GET", "/", {"Host": "localhost"}, 200),
        ("GET", "/", {"Sec_Fetch_Site": "cross-site"}, 200),
        ("GET", "/", {"Host": "club.example"}, 403),
        ("GET", "/api/hello", {"Host": "127.0.0.1.club.example"}, 403),
        ("GET", "/api/hello", {"Host": "["}, 403),
        ("GET", "/api/hello", {"Origin": "http://club.example"}, 403),
        ("GET", "/api/club/simulator/season/0", {"Sec_Fetch_Site": "same-site"}, 403),
        ("POST", "/api/workshop/shelf", {"Origin": "null"}, 403),
        ("POST", "/api/workshop/shelf", {"Origin": "http://127.0.0.1:1"}, 403),
        ("POST", "/api/club/own/strike", {"body": bytes(5000)}, 413),
        ("POST", "/api/club/own/strike", {"body": iter([b"x"])}, 413),
        ("POST", "/api/workshop/power", {}, 404),
        ("GET", "/api/workshop/shelf", {}, 405),
        ("GET", "/static/../app.py", {}, 404),
        ("GET", "/api/texts/fr", {}, 404),
        ("GET", "/api/club/simulator/match/1/1", {}, 409),
        ("GET", f"/api/club/simulator/match/{10**30}", {}, 409),
        ("GET", "/api/club/simulator/person/7", {}, 409),
        ("GET", "/api/club/other/people", {}, 404),
        ("POST", "/api/club/simulator/strike", {}, 409),
        ("POST", "/api/club/own/fetch", {}, 409),
    ],
)
def test_who_may_ask_what(server, method, path, details, status):
    assert server.ask(path, method, **details)[0] == status


@pytest.mark.parametrize("origin", ["http://club.example", "http://127.0.0.1:1", "null"])
def test_another_site_gets_no_line(server, origin):
    with pytest.raises(InvalidStatus, match="403"):
        Watcher(server, origin=origin)
    assert Watcher(server, origin=server.address.rstrip("/")).states


def test_a_line_for_another_name_is_refused(server):
    with (
        socket.create_connection(("127.0.0.1", server.port)) as cable,
        pytest.raises(InvalidStatus, match="403"),
    ):
        connect(f"ws://club.example:{server.port}/api/live", sock=cable).__enter__()


@on_linux
def test_it_listens_on_loopback_only(server):
    with pytest.raises(ConnectionRefusedError):
        server.ask("/", host=ELSEWHERE)


def test_a_port_that_is_taken_gets_one_message(bidglass, tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as other:
        bidglass("web", "--sim", "--listen", other.getsockname()[1]).refused("in use", "--listen")
    with (
        simulated() as handheld,
        Plugged(handheld, tmp_path / "pico") as plugged,
        serial.Serial(str(plugged.port), exclusive=True),
    ):
        bidglass("web", "--port", plugged.port).refused("is busy", "Close the program")
    bidglass("web", "--port", "nowhere").refused("does not exist")
    bidglass("web", "--port", "x", "--sim").refused("Leave out --sim")


def test_the_answer_reaches_no_page_before_the_round_is_over(tmp_path):
    with simulated(people=THREE_SEATS, rules=rules(fewest=3, most=5)) as handheld:
        handheld.play(INTO_A_MATCH + "wait:20")
        match = saved_match(handheld)
        route = shortest_route(match.position())
        with Plugged(handheld, tmp_path / "pico") as plugged, served("--port", plugged.port) as web:
            watcher = Watcher(web)
            watcher.sees(phase="bidding")
            plugged.play(scripts.bid_keys(match, "left", len(route)) + " click right")
            watcher.sees(phase="showing")
            plugged.play(route_keys(route, match.target[1]) + " wait:1")
            watcher.sees(phase="judged")
            early = watcher.states
            copied = json.dumps({"content": content_json(Entry("Copy", match.position()), None)})
            status, refusal = web.ask("/api/workshop/solve", "POST", body=copied)
            assert status == 409 and "being played" in refusal
            plugged.play("click wait:3")
            best = until(lambda: watcher.sees(phase="settled")["best"])
            assert len(best["route"]) == len(route) and best["isProven"]
            plugged.play("long")
            assert watcher.sees(phase="showing")["best"] is None
    assert not any(state["scene"] and state["scene"]["best"] for state in early)
    assert str(match.seed) not in json.dumps(watcher.events)


def test_an_undo_makes_a_recorded_round_secret_again(tmp_path, monkeypatch, bidglass):
    monkeypatch.setenv("XDG_DATA_HOME", str(tmp_path))
    monkeypatch.setenv("HOME", str(tmp_path))
    with simulated(people=THREE_SEATS, seed=4) as handheld:
        handheld.play(INTO_A_MATCH + "click left wait:3")
        assert (
            bidglass(
                "history", "--data", handheld.chip.root, "--copy", usual_folder() / FILE_NAME
            ).status
            == 0
        )
        with Plugged(handheld, tmp_path / "pico") as plugged, served("--port", plugged.port) as web:
            watcher = Watcher(web)
            watcher.sees(phase="settled")
            assert web.get("club/own/match/1/1")["best"]["route"]
            plugged.play("long")
            watcher.sees(phase="bidding")
            assert web.get("club/own/match/1/1") == {"kind": "secret"}


def test_no_scramble_reaches_a_page_and_no_program_before_it_drives(tmp_path):
    drivers = [2, [[-1, 0, 1], [-1, 6, 3], [0, 4, 2], [0, 7, 0]]]
    with (
        simulated(drivers=drivers) as handheld,
        Plugged(handheld, tmp_path / "pico") as plugged,
        served("--port", plugged.port) as web,
    ):
        watcher = Watcher(web)
        for keys in (RACE, CLOCK + "up left", DONE, CLOCK + "down"):
            plugged.play(keys + " wait:2")
            count = len(watcher.states)
            until(lambda count=count: len(watcher.states) > count)
        until(lambda: watcher.sees(kind="race")["cars"][1]["isTimed"])
        with plugged.holding_still():
            race, told = scripts.saved_race(handheld), json.dumps(watcher.events)
        assert race.programs[0] and race.tiles and str(race.seed) not in told
        assert not [tile for tile in TILES if f'"{tile}"' in told]
        plugged.play(DONE + "click wait:1 click wait:3")
        turn = until(lambda: watcher.sees(phase="driving")["turn"])
        assert tuple(turn["program"]) == scripts.saved_race(handheld).programs[turn["car"]]
        assert watcher.sees(phase="driving")["cars"][1 - turn["car"]]["program"] is None


def test_the_handheld_says_nothing_unasked_and_answers_each_question_once():
    with simulated() as handheld:
        chip, heard = handheld.chip, []
        handheld.play("left left click")
        assert not chip.serial_output
        listener = Listener(heard.append, 0)
        chip.run(400, listener.exchange(b"", 0))
        handheld.play("wait:1 right click wait:5")
        listener.exchange(bytes(chip.serial_output), 1)
    assert [len(report.game.bids) for report in heard] == [1]


def test_an_answer_that_finds_no_room_costs_the_game_nothing():
    def no_room(*_, **__):
        raise MemoryError

    with simulated() as handheld:
        handheld.play("left left click")
        handheld.chip.importer.modules["handheld.hardware.port"].json = SimpleNamespace(
            dumps=no_room
        )
        handheld.chip.run(400, Listener(print, 0).exchange(b"", 0))
        handheld.play("right click")
        handheld.expect("East", "West")
        assert not handheld.chip.serial_output


def test_a_handheld_is_found_when_it_is_plugged_in_and_is_only_offered_while_the_laptop_runs_a_game(
    tmp_path,
):
    port = tmp_path / "pico"
    program = "import os, sys; from bidglass._device import ports\n"
    program += (
        f"ports.micropython_ports = lambda: [{str(port)!r}] * os.path.exists({str(port)!r})\n"
    )
    program += "from bidglass._cli import main; main()"
    with (
        served("--seed", 1, command=[sys.executable, "-c", program]) as web,
        simulated() as handheld,
    ):
        watcher = Watcher(web)
        watcher.sees(source="laptop", link="none")
        assert "not there" in watcher.intend("show", source="handheld")
        watcher.intend("show", source="simulator")
        watcher.intend("press", gesture="left")
        watcher.sees(source="simulator", isRefereed=False)
        handheld.play(INTO_A_MATCH)
        with Plugged(handheld, port):
            watcher.sees(source="handheld", link="live", isRefereed=True)
            assert watcher.intend("press", gesture="left") is False
        watcher.sees(link="pulled", isRefereed=True)
        watcher.intend("show", source="simulator")
        watcher.sees(source="simulator", isRefereed=False)

        hosting.start(watcher, isQuick=True)
        watcher.intend("bid", player=0, number=5)
        with Plugged(handheld, port):
            assert watcher.sees(source="laptop", link="live")["bids"]
            watcher.intend("show", source="handheld")
            watcher.sees(isRefereed=True, laptopGame="open")
            assert watcher.intend("bid", player=1, number=4) == 0
            watcher.intend("show", source="laptop")
            assert len(watcher.sees(source="laptop")["bids"]) == 1
            assert watcher.states[-1]["clock"]["state"] == "paused"


@pytest.mark.parametrize(
    "junk",
    [b'[2,"referee",{"ste', b"MPY: soft reboot", b"[3,1,1,1]", b'[2,"race",{},0]', b"7", b"\xff"],
)
def test_a_line_that_is_cut_short_is_asked_for_again(junk):
    heard = []
    listener = Listener(heard.append, 0)
    at_once, when_it_changes = listener.exchange(b"", 0), listener.exchange(b"null\n", 0.01)
    assert listener.exchange(junk + b"\n", 0.02) + listener.exchange(b"", 0.2) == at_once
    assert at_once != when_it_changes and heard == [None] and listener.is_silent(8)


@pytest.mark.parametrize("code", [code for code in languages.installed() if code != "en"])
def test_the_page_speaks_every_language_of_the_handheld(code):
    def fields(text):
        return {part[1] for part in string.Formatter().parse(text)} - {None}

    own = texts.texts_in(code)["own"]
    for message in filter(lambda message: message.id, texts.template()):
        text = message.id if isinstance(message.id, str) else message.id[0]
        wanted = fields(text) - ({"chip"} if message.locations[0][0] == "flaws.py" else set())
        assert all(fields(form) == wanted for form in own[text]), "run make translations"
    assert len(set(own["R G B Y S"][0].split())) == 5


def test_the_page_needs_no_internet_and_builds_no_markup_from_text():
    for path in texts.STATIC.rglob("*.*"):
        source = path.read_text("utf-8").replace("http://www.w3.org/2000/svg", "")
        assert not re.search(r"https?:|innerHTML|insertAdjacentHTML|document\.write", source), path
