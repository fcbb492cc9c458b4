"""The laptop's own match, over a page's line: set-up, saving, secrets and the club's record."""

import json
import shutil
import sys
from pathlib import Path

import pytest

from bidglass._club.record import Record
from bidglass._formats.robots.entry import Entry
from bidglass._workshop.contents import content_json
from shared_rules.engine import MALFORMED
from shared_rules.game import IMPOSSIBLE, NOT_NOW
from shared_rules.robots import bids
from tests.support import one_script
from tests.support.boards import CORNER
from tests.support.hosting import form, hosted_match, start
from tests.support.scripts import shortest_route
from tests.support.served import Watcher, served, until

pytestmark = pytest.mark.skipif(sys.platform == "win32", reason="no Ctrl-C for a child")
EASY = {"fewest": 3, "most": 5}


@pytest.fixture(scope="module")
def club(tmp_path_factory):
    """A server with a roster and a stored board, and the host's line to it."""
    home = tmp_path_factory.mktemp("home")
    (home / "boards").mkdir()
    (home / "boards" / "corner.board").write_text("name: Corner" + CORNER)
    (home / "boards" / "club.players").write_text("Ann\nJiří\n", "utf-8")
    with served("--data", home / "data", "--seed", 1, cwd=home) as web:
        host = Watcher(web)
        host.web, host.data = web, home / "data"
        yield host


def do(host, *names):
    for name in names:
        assert host.intend(name) == 0, name


def win_round(host, data, player):
    route = shortest_route(hosted_match(data).position())
    assert host.intend("bid", player=player, number=len(route)) == 0
    do(host, "close-bids")
    for robot, way in route:
        assert host.intend("push", robot=robot, way=way) == 0
    return route


def win_quickly(host, player):
    assert host.intend("bid", player=player, number=5) == 0
    do(host, "close-bids")
    assert host.intend("judge", stands=True) == 0


def recorded(bidglass, *where):
    return [json.loads(line) for line in bidglass("history", "--json", *where).out.splitlines()]


def scores(match):
    return {player["name"]: player["score"] for player in match["players"]}


def test_a_match_survives_a_killed_server_and_goes_into_the_record(tmp_path, bidglass):
    data = tmp_path / "evening"
    with served("--data", data) as web:
        host = Watcher(web)
        assert host.sees(source="laptop", laptopGame=None) is None
        start(host, goal=2, **EASY)
        first = win_round(host, data, 1)
        do(host, "go-on", "next-round")
        host.sees(round=2, phase="bidding")
        assert host.intend("bid", player=0, number=40) == 0
        before = host.states[-1]
        web.kill()
    with served("--data", data) as web:
        host = Watcher(web)
        after = host.states[-1]
        assert after["scene"] == before["scene"] and after["clock"]["state"] == "paused"
        assert after["clock"]["ms"] == pytest.approx(before["clock"]["ms"], abs=3500)
        do(host, *["undo"] * (len(first) + 3))
        assert host.sees(round=1, phase="showing")["route"] == []
        do(host, *["redo"] * (len(first) + 3))
        win_round(host, data, 1)
        do(host, "go-on", "next-round")
        assert [each["hasWon"] for each in host.sees(phase="ended")["players"]] == [0, 1, 0]
    (match,) = recorded(bidglass, "--data", data)
    assert scores(match) == {"Ann": 0, "Bert": 2, "East": 0} and match["finished"]
    assert [len(each["bids"]) for each in match["rounds"]] == [1, 2] and match["board"]
    assert match["rounds"][0]["best"] == len(first) == len(match["rounds"][0]["bids"][0]["moves"])
    assert not recorded(bidglass, "--data", data, "--sim")
    bidglass("history").refused("no match is recorded")


def test_next_week_opens_on_new_game_with_last_weeks_people_under_todays_names(tmp_path, bidglass):
    with served(cwd=tmp_path) as web:
        host = Watcher(web)
        start(host, ("Tomsa", "Eva"), isQuick=True, goal=1, penalty=True)
        win_quickly(host, 0)
    assert bidglass("club", "rename", "Tomsa", "Tomas").status == 0
    with served(cwd=tmp_path) as web:
        host = Watcher(web)
        assert host.sees(laptopGame="over") is None
        offers = host.intend("offers")
        assert offers["form"]["people"] == ["Tomas", "Eva"] and offers["form"]["rules"]["penalty"]
        assert offers["regulars"] == ["Eva", "Tomas"]
        host.intend("show", source="laptop")
        do(host, "rematch")
        win_quickly(host, 0)
        start(host, ("Tomsa", "eva"), isQuick=True, goal=1)
        win_quickly(host, 0)
    assert [scores(match) for match in recorded(bidglass)] == [
        *[{"Tomas": 1, "Eva": 0}] * 2,
        {"Tomsa": 1, "Eva": 0},
    ]
    assert len(recorded(bidglass)) == len({match["id"] for match in recorded(bidglass)})


def test_a_rename_reaches_the_running_match_and_a_last_point_ends_it(tmp_path, bidglass):
    def recorded_players():
        (match,) = recorded(bidglass, "--data", tmp_path)
        return match["finished"], [(each["name"], each["left"]) for each in match["players"]]

    with served("--data", tmp_path) as web:
        host = Watcher(web)
        start(host, ("Tomsa", "Eva"), goal=2, **EASY)
        win_round(host, tmp_path, 0)
        do(host, "go-on")
        assert host.intend("leave", player=1) == 0
        until(lambda: web.get("club/own/season/0")["matches"])
        until(lambda: recorded_players() == (False, [("Tomsa", False), ("Eva", True)]))
        assert bidglass("club", "rename", "Tomsa", "Tomas", "--data", tmp_path).status == 0
        assert "already" in host.intend("join", name="Tomas")
        do(host, "undo", "next-round")
        assert host.sees(round=2, phase="bidding")["players"][0]["name"] == "Tomas"
        until(lambda: recorded_players() == (False, [("Tomas", False), ("Eva", False)]))
        win_round(host, tmp_path, 0)
    assert recorded_players()[0]


def test_an_undo_and_a_strike_reach_the_record(tmp_path, bidglass):
    with served("--data", tmp_path) as web:
        host = Watcher(web)
        start(host, isQuick=True)
        win_quickly(host, 0)
        until(lambda: web.get("club/own/season/0")["matches"])
        do(host, "undo")
        until(lambda: not web.get("club/own/season/0")["matches"])
        assert host.intend("judge", stands=True) == 0
        do(host, "end", "strike")
    assert not recorded(bidglass, "--data", tmp_path)
    assert bidglass("club", "unstrike", 1, "--data", tmp_path).status == 0
    assert len(recorded(bidglass, "--data", tmp_path)) == 1


def test_matches_wait_while_the_record_is_out_of_reach(tmp_path, bidglass):
    (record := tmp_path / "club" / "club.sqlite").mkdir(parents=True)
    with served("--data", tmp_path) as web:
        host = Watcher(web)
        for winner in (0, 1):
            start(host, isQuick=True, goal=1)
            win_quickly(host, winner)
        assert "not a file" in until(lambda: host.states[-1]["troubles"].get("filing"))
        web.kill()
    record.rmdir()
    with served("--data", tmp_path) as web:
        until(lambda: len(web.get("club/own/season/0")["matches"]) == 2)
    assert [scores(match)["Bert"] for match in recorded(bidglass, "--data", tmp_path)] == [0, 1]


def test_a_game_that_cannot_be_saved_says_so_and_plays_on(tmp_path):
    with served("--data", tmp_path) as web:
        host = Watcher(web)
        (blocked := tmp_path / "club" / "game.json").mkdir()
        start(host, isQuick=True)
        assert "cannot be written" in host.states[-1]["troubles"]["saving"]
        blocked.rmdir()
        win_quickly(host, 0)
        assert not host.states[-1]["troubles"] and hosted_match(tmp_path).scores == (1, 0, 0)


def test_a_damaged_save_is_put_aside_and_a_later_releases_is_left(tmp_path, bidglass):
    (file := tmp_path / "club" / "game.json").parent.mkdir()
    file.write_text('{"version": 2}')
    bidglass("web", "--data", tmp_path, "--listen", 0).refused("later Bidglass", "update")
    file.write_text(damaged := '{"version": 1, "match": {"saved": 7')
    with served("--data", tmp_path) as web:
        start(Watcher(web))
    assert "damaged" in web.complaints and file.with_stem("game-damaged").read_text() == damaged


def test_a_save_of_version_1_resumes(tmp_path, bidglass):
    (tmp_path / "club").mkdir()
    shutil.copy(Path(__file__).parents[1] / "stored" / "3" / "game.json", tmp_path / "club")
    with served("--data", tmp_path) as web:
        host = Watcher(web)
        assert host.intend("offers")["form"]["people"] == ["Ann", "Jiří", ""]
        host.intend("show", source="laptop")
        scene = host.sees(round=2, phase="bidding")
        assert [bid["number"] for bid in scene["bids"]] == [7, 9]
        do(host, "end")
    (match,) = recorded(bidglass, "--data", tmp_path)
    assert (
        scores(match) == {"Ann": 0, "Jiří": 1, "East": 0, "Pico": 0} and match["rounds"][0]["best"]
    )


def test_the_answer_is_in_no_state_before_the_round_is_over(club):
    start(club, **EASY)
    match, first = hosted_match(club.data), len(club.states)
    copied = json.dumps({"content": content_json(Entry("Copy", match.position()), None)})
    assert "being played" in club.web.ask("/api/workshop/solve", "POST", body=copied)[1]
    route = win_round(club, club.data, 0)
    early = club.states[first - 1 :]
    assert len(early) == 3 + len(route)  # one for each event, and none for the search's end
    assert not any(state["scene"]["best"] or state["controls"]["hints"]["facts"] for state in early)
    assert str(match.seed) not in json.dumps(early)
    do(club, "go-on")
    assert len(until(lambda: club.sees(phase="settled")["best"])["route"]) == len(route)


def test_hints_come_one_at_a_time_and_end_with_the_route(club):
    start(club, board={"kind": "stored", "name": "Corner"})
    told = []
    while not club.states[-1]["controls"]["hints"]["areAll"]:
        until(lambda: club.intend("hint") == 0)
        hints = club.states[-1]["controls"]["hints"]
        told.append(([fact["value"] for fact in hints["facts"]], len(hints["moves"])))
    assert told == [([3], 0), ([3, 2], 0), ([3, 2, [0]], 0), ([3, 2, [0]], 1), ([3, 2, [0]], 2)]


def test_a_pad_says_which_numbers_are_barred_and_why(club):
    start(club, raise_own=False)
    assert club.intend("bid", player=0, number=3) == 0
    pads = club.states[-1]["controls"]["pads"]
    assert pads[0]["barred"][:5] == f"000{bids.ONLY_DOWN}{bids.ONLY_DOWN}"
    assert pads[1]["barred"][:5] == f"00{bids.TAKEN}00"
    assert club.intend("bid", player=1, number=3) == bids.TAKEN


def test_latecomers_take_free_seats_and_whoever_returns_has_their_points(club):
    start(club, ("Ann", ""), isQuick=True)
    assert club.intend("leave", player=1) == club.intend("join", name="jiří") == 0
    win_quickly(club, 1)
    assert club.intend("leave", player=1) == club.intend("join", name="") == 0
    assert club.intend("join", name="JIŘÍ ") == 0 and "already" in club.intend("join", name="Ann")
    players = club.sees(kind="match")["players"]
    assert [(each["name"], each["score"]) for each in players] == [
        ("Ann", 0),
        ("Jiří", 1),
        ("West", 0),
    ]
    for _ in range(5):
        assert club.intend("join", name="") == 0
    assert "room for 8" in club.intend("join", name="")
    assert len({player.seat for player in hosted_match(club.data).players}) == 8


def test_a_set_up_keeps_the_robots_that_can_stay(club):
    printed = {"kind": "printed", "sides": ["1A", "2B", "3C", "4D"]}
    standing = [{"robot": 0, "cell": 0}, {"robot": 1, "cell": 0x77}, {"robot": 2, "cell": 5}]
    laid = club.intend("lay-out", **form(board=printed, silver=True), robots=standing)
    cells = [each["cell"] for each in laid["robots"]]
    assert len(set(cells) & set(laid["openCells"])) == 5 and cells[0:3:2] == [0, 5]
    assert [each["name"] for each in club.intend("stored-boards")][:2] == ["Corner", "First steps"]


@pytest.mark.parametrize(
    ("changes", "cause"),
    [
        ({"people": []}, "1 to 8"),
        ({"people": [""] * 8, "computer": 0}, "1 to 8"),
        ({"people": ["Eva", "eva"]}, "twice"),
        ({"people": ["x" * 25]}, "Shorten"),
        ({"people": ["a\x1b[2J"]}, "cannot be printed"),
        ({"people": ["\ud800"]}, "cannot be printed"),
        ({"board": {"kind": "stored", "name": "../x"}}, "no board"),
        ({"board": {"kind": "printed", "sides": ["9Z"]}}, "four sides"),
        ({"robots": [{"robot": 0, "cell": 0x77}]}, "no cell to stand on"),
        ({"robots": []}, "no cell to stand on"),
        ({"rules": {"glass": -1}}, "Reload"),
        ({"computer": 7}, "Reload"),
        ({"isQuick": True, "draws": "x"}, "Reload"),
    ],
)
def test_a_set_up_that_cannot_be_gets_its_cause_and_replaces_no_game(club, changes, cause):
    before = club.states[-1]["scene"]
    assert cause in club.intend("start", **form() | {"robots": [{"robot": 0, "cell": 0}]} | changes)
    assert club.states[-1]["scene"] == before


def test_a_malformed_intention_is_refused(club):
    before = start(club)
    for text in ("", "[", "7", "[" * 9000, '{"do": 5}', '{"do": "fly"}', '{"do": "leave"}'):
        assert "Reload" in club.say(text)
    for details in ({}, {"player": 0, "number": "7"}, {"player": [0], "number": 1e400}):
        assert club.intend("bid", **details) == MALFORMED
    assert club.intend("bid", player=9, number=3) == IMPOSSIBLE
    assert club.intend("push", robot=0, way=0) == NOT_NOW and club.sees(kind="match") == before


def test_one_script_of_events_gives_the_simulators_saved_game_and_history(tmp_path):
    files, laptops = one_script.in_the_simulator()[2], Record(tmp_path / "laptop.sqlite")
    ours = one_script.comparable(one_script.on_the_laptop(laptops), laptops)
    assert ours == one_script.of_a_handheld(files, Record(tmp_path / "simulator.sqlite"))
    assert [each["winner"] for each in ours[2]["rounds"]] == [1, 0, 3, 1]
    assert ours[2]["rounds"][0]["hinted"] and ours[2]["rounds"][1]["bids"][0]["moves"] is None
    assert len(ours[2]["players"]) == 5
