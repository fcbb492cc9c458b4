"""The laptop's race, through the server."""

import json
import random
import time

import pytest

from shared_rules.engine import MALFORMED, NOT_YOURS, STALE
from shared_rules.race import lessons
from shared_rules.race.controller import TILES, program_of
from shared_rules.race.drivers import EASY
from tests.host.test_hosting import recorded, scores
from tests.support import hosting, racing
from tests.support.phones import DOOR, phone
from tests.support.served import Watcher, served, until


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "boards").mkdir()
    for name, text in (
        ("narrow.section", "name: Narrow\n...\n.~.\n"),
        ("left.section", "name: Left\n###.#\n.....\n.....\n"),
        ("right.section", "name: Right\n.####\n#...#\n"),
        ("gate.track", "name: Gate\n....\n....\n#..#\n"),
        ("shut.track", "name: Shut\n###\n...\n"),
    ):
        (home / "boards" / name).write_text(text)
    with served("--data", home / "data", "--seed", 1, *DOOR, cwd=home) as web:
        line = Watcher(web)
        line.data = home / "data"
        yield line


@pytest.fixture
def seated(host):
    """Gives phones their seats, which are free again afterwards."""
    yield lambda *names: [phone(host, name) for name in names]
    for each in host.phones["phones"]:
        host.intend("free-seat", phone=each["id"])


def tiles_told(line, since=0):
    return [tile for tile in TILES if f'"{tile}"' in json.dumps(line.events[since:])]


def test_each_controller_goes_to_its_own_phone_alone(host, seated):
    ann, bert, watcher = seated("Ann", "Bert", None)
    since = len(host.events)
    racing.start(host, ("Ann", "Bert"), [EASY], preview=True)
    for car, each in enumerate((ann, bert)):
        each.sees(kind="race", round=1)
        assert each.tap("ready", car=car, isReady=True) == 0
    racing.live(ann, countdown=1)
    assert not tiles_told(ann)
    scramble = until(lambda: ann.controllers[-1])["tiles"]
    ways = racing.wander(scramble, random.Random(1), 25)
    racing.live(ann, isRunning=True)
    assert ann.tap("slide", car=0, before=0, ways=ways) == ann.tap("done", car=0) == 0
    assert bert.tap("slide", car=0, before=25, ways=[]) == NOT_YOURS
    assert watcher.tap("done", car=1) == NOT_YOURS
    assert bert.tap("slide", car=1, before=0, ways=[7]) == MALFORMED
    assert bert.tap("done", car=1, at="1 1") == STALE
    own = ann.controllers[-1]
    assert own["tiles"] == racing.slid(scramble, ways) and own["preview"]["path"][0] == [0, 0]
    assert host.sees(smileys=[0])["cars"][1]["isTimed"]
    assert [each["tiles"] for each in bert.controllers if each] == [scramble]
    assert not tiles_told(host, since) and not tiles_told(watcher)
    assert bert.intend("coach", car=0) is None
    assert str(racing.hosted_race(host.data).seed) not in json.dumps(bert.events)

    assert bert.tap("done", car=1) == 0
    driving = host.sees(phase="driving")
    assert driving["turn"]["program"] == program_of(own["tiles"])
    assert [car["program"] for car in driving["cars"]] == [None] * 3
    host.intend("hurry")
    host.sees(driver=1)
    coaching = ann.intend("coach", car=0)
    assert coaching["driven"]["path"] == own["preview"]["path"]
    assert coaching["better"]["gain"] > coaching["driven"]["gain"]


def test_a_freed_seats_tiles_do_not_go_to_the_big_screen(host, seated):
    ann, _ = seated("Ann", "Bert")
    since = len(host.events)
    racing.start(host)
    host.intend("count-down")
    until(lambda: ann.controllers[-1])
    host.intend("free-seat", phone=ann.own["id"])
    until(lambda: ann.controllers[-1] is None)
    assert not tiles_told(host, since)
    (again,) = seated("Ann")
    assert until(lambda: again.controllers[-1])["car"] == 0


@pytest.mark.parametrize(
    ("changes", "words"),
    [
        ({"track": {"kind": "sections", "names": ["Slalom", "Narrow"]}}, "5 lanes"),
        ({"track": {"kind": "sections", "names": ["Left", "Right"]}}, "make a trap"),
        ({"track": {"kind": "sections", "names": ["Slalom"] * 17}}, "at most 100 rows"),
        ({"track": {"kind": "sections", "names": []}}, "no section"),
        ({"track": {"kind": "stored", "name": "Shut"}}, "Choose another"),
        ({"track": {"kind": "stored", "name": "Gate"}}, "lane 1"),
        ({"people": ["Ann", "ann"]}, "twice"),
        ({"people": [], "bots": [EASY]}, "a person"),
        ({"people": list("ABCDE")}, "1 to 4 cars"),
        ({"rows": 101}, "Reload"),
    ],
)
def test_a_form_that_makes_no_race_says_why(host, changes, words):
    assert words in host.intend("start-race", **racing.form(**changes))


def test_each_game_keeps_its_form_while_the_other_is_played(host):
    hosting.start(host, ("Eva",), glass=45)
    racing.start(host, ("Ann", ""), track={"kind": "sections", "names": ["Narrow"]}, preview=True)
    assert host.intend("offers")["form"]["rules"]["glass"] == 45
    hosting.start(host)
    form = host.intend("offers")["race"]
    assert form["options"]["preview"] and form["track"]["names"] == ["Narrow"]
    assert [each["name"] for each in form["drivers"]] == ["Ann", ""]


@pytest.mark.parametrize(
    ("game", "key", "lacking"), [("match", "rules", "hints"), ("race", "options", "limit")]
)
def test_a_stored_form_gets_the_defaults_of_rules_that_it_lacks(tmp_path, game, key, lacking):
    starts = {
        "match": lambda line: hosting.start(line, ("Eva",), glass=45),
        "race": lambda line: racing.start(line, preview=True),
    }
    with served("--data", tmp_path) as web:
        starts.pop(game)(line := Watcher(web))
        # A form is read from the file only while the other game is played.
        starts.popitem()[1](line)
    content = json.loads((file := tmp_path / "club" / "game.json").read_text())
    stored = content["forms"][game][key]
    default = stored.pop(lacking)
    file.write_text(json.dumps(content))
    with served("--data", tmp_path) as web:
        offers = Watcher(web).intend("offers")
    assert offers["form" if game == "match" else game][key] == stored | {lacking: default}


@pytest.mark.parametrize("number", range(lessons.COUNT))
def test_a_lessons_advice_leads_over_the_line_from_a_wrong_start(host, number):
    def lesson(ways, **more):
        return host.intend("lesson", number=number, ways=ways, **more)

    first = lesson([])
    assert first["tiles"] and first["advice"] is None and not lesson([], drives=True)["isPassed"]
    ways = racing.wander(first["controller"]["tiles"], random.Random(number), 3)
    while not (state := lesson(ways, isGuided=True))["wouldPass"]:
        ways.append(state["advice"])
    assert lesson(ways, drives=True)["isPassed"] and "Reload" in lesson([0] * 4)


def test_a_race_in_turns_survives_a_killed_server_and_goes_into_the_record(tmp_path, bidglass):
    track = {"kind": "random", "seed": 1}
    with served("--data", tmp_path) as web:
        racing.start(line := Watcher(web), track=track, rows=10, abilities=False)
        line.intend("count-down")
        ways = racing.good_slides(racing.hosted_race(tmp_path), 0)
        tiles = racing.slid(until(lambda: line.controllers[-1])["tiles"], ways)
        assert line.intend("slide", car=0, before=0, ways=ways) == 0
        until(lambda: racing.hosted_race(tmp_path).counts[0])
        web.kill()
    with served("--data", tmp_path) as web:
        line = Watcher(web)
        assert line.states[-1]["clock"]["state"] == "paused" and line.controllers == [None]
        line.intend("count-down")
        assert until(lambda: line.controllers[-1])["tiles"] == tiles
        for intention in ("done", "count-down"):
            assert line.intend(intention, car=0) == 0
        assert until(lambda: line.controllers[-1])["car"] == 1
        line.intend("done", car=1)
        until(lambda: line.intend("hurry") is None or line.states[-1]["laptopGame"] == "over")
    (race,) = recorded(bidglass, "--data", tmp_path)
    assert (
        race["game"] == "race"
        and scores(race) == {"Ann": 1, "Bert": 0}
        and len(race["rounds"]) == 1
    )


def test_those_who_wait_for_a_sliding_driver_get_signs_of_life(tmp_path):
    with served("--data", tmp_path, *DOOR, cwd=tmp_path) as web:
        host = Watcher(web)
        racing.start(host, ("Ann", "Bert"))
        ann, bert, watcher = (phone(host, name) for name in ("Ann", "Bert", None))
        for car, each in enumerate((ann, bert)):
            assert each.tap("ready", car=car, isReady=True) == 0
        racing.live(ann, isRunning=True)
        before = {line: line.signs_of_life for line in (bert, watcher, host)}
        ways = racing.wander(until(lambda: ann.controllers[-1])["tiles"], random.Random(1), 60)
        for count, way in enumerate(ways):
            assert ann.tap("slide", car=0, before=count, ways=[way]) == 0
            if not (unheard := [line for line in before if line.signs_of_life == before[line]]):
                break
            time.sleep(0.2)
        assert not unheard
