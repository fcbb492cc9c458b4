import contextlib
import csv
import datetime
import io
import json
import shutil
import sqlite3
from pathlib import Path

import pytest

from bidglass import load, solve
from shared_rules.stored import paths
from tests.firmware.race_keys import RACE
from tests.support import club_nights, scripts
from tests.support.evening import SETTINGS, as_noted, evening
from tests.support.handheld import simulated
from tests.support.histories import fill_history
from tests.support.stored_saves import GAMES, SAMPLES
from tests.tools.pictures import BID

POINT = f"{BID} click right up wait:0.3 "
DATA = Path("sim" + paths.DATA)


def take_flash(handheld):
    handheld.pause(3000)
    shutil.rmtree(DATA, ignore_errors=True)
    shutil.copytree(handheld.chip.path(paths.DATA), DATA)


def play(bidglass, keys):
    assert bidglass("sim", "--headless", "--data", "sim", "--keys", keys).status == 0


def matches(bidglass, *flags):
    done = bidglass("history", "--data", "sim", "--json", *flags)
    assert (done.status, done.err) == (0, "")
    return list(map(json.loads, done.out.splitlines()))


def in_the_record(statement):
    with contextlib.closing(sqlite3.connect("sim/club.sqlite", isolation_level=None)) as database:
        database.execute(statement)


@pytest.fixture
def after_the_evening(bidglass):
    with simulated(**SETTINGS) as handheld:
        scripts.replay(evening()[0], handheld)
        take_flash(handheld)


def test_it_agrees_with_the_evening_round_for_round(bidglass, after_the_evening):
    found = matches(bidglass)
    assert list(map(as_noted, found)) == evening()[1]
    assert [player["name"] for player in found[1]["players"] if player["left"]] == ["Ann"]
    assert {match["first_seen"] for match in found} == {datetime.date.today().isoformat()}
    assert matches(bidglass) == found
    rows = [line.split() for line in bidglass("history", "--data", "sim").out.splitlines()]
    assert rows[2:4] == [["1", "Cyril", "3", "1", "2"], ["1", "Eva", "3", "1", "2"]]


def test_a_round_becomes_a_board_file_and_a_match_a_pack(bidglass, after_the_evening):
    noted = evening()[1][0]["rounds"]
    bidglass("history", "--data", "sim", "--match", "1", "--round", "2", "-o", "one.board")
    assert len(solve(load("one.board")).moves) == noted[1]["best"]
    assert "Bert" in Path("one.board").read_text()
    bidglass("history", "--data", "sim", "--match", "1", "-o", "pack.board")
    checked = bidglass("boards", "check", "pack.board").out
    assert "3 puzzles: ok" in checked and "does not take" not in checked
    assert "Eva 2" in bidglass("history", "--data", "sim", "--match", "1").out


@pytest.mark.parametrize(
    ("flags", "message"),
    [
        ("--match 9", "Choose from 1 to 3"),
        ("--match 1 --round 7", "no recorded round 7"),
        ("--round 1", "say which match"),
        ("--match 3 --round 1 -o a.board", "no board is known"),
        ("--season 4", "Choose from 1, all"),
        ("--csv -o sim/history.jsonl --force", "the club's record"),
        ("--csv -o sim/club.sqlite --force", "the club's record"),
        ("--json --csv", "at most"),
    ],
)
def test_what_is_not_there(bidglass, after_the_evening, flags, message):
    done = bidglass("history", "--data", "sim", *flags.split())
    assert done.status == 2 and message in done.err


def test_the_copy_follows_a_match_and_its_undo_and_keeps_its_first_date(bidglass):
    play(bidglass, f"left right {POINT} right {POINT}")
    (first,) = matches(bidglass)
    assert (first["finished"], first["players"][3]["name"], first["players"][3]["score"]) == (
        False,
        "East",
        2,
    )
    in_the_record("UPDATE matches SET first_seen = '2001-02-03'")
    play(bidglass, "long")
    (second,) = matches(bidglass)
    assert (second["first_seen"], second["rounds"]) == ("2001-02-03", first["rounds"][:1])


def test_the_copy_keeps_what_the_handheld_has_lost(bidglass):
    play(bidglass, f"left right {POINT}")
    older = shutil.copytree(DATA, "older")
    play(bidglass, f"right {POINT}" * 3 + "click click up up click up right left " + POINT)
    both = matches(bidglass)
    assert [match["rounds_played"] for match in both] == [4, 1]
    for name in DATA.glob("*.log"):
        name.unlink()
    assert matches(bidglass) == both
    shutil.rmtree(DATA)
    shutil.copytree(older, DATA)
    assert matches(bidglass) == both


def test_a_round_counts_from_its_verdict(bidglass):
    play(bidglass, "up down click click click wait:3 click left wait:1")
    ((played,),) = [match["rounds"] for match in matches(bidglass)]
    assert played["best"] and not played["bids"] and played["winner"] is None


def test_a_quick_games_round_has_its_board_and_target(bidglass):
    play(bidglass, f"left click down click down click click*4 long right {POINT}")
    ((played,),) = [match["rounds"] for match in matches(bidglass)]
    assert played["sides"] == "1A 2A 3A 4A" and played["robots"] is None
    bidglass("history", "--data", "sim", "--match", "1", "--round", "1", "-o", "q.board")
    assert f"target: {played['target']['color']} " in Path("q.board").read_text()


def test_a_race_is_recorded(bidglass):
    with simulated(**scripts.RACE_SETTINGS) as handheld:
        scripts.replay(scripts.full_race(), handheld)
        race = scripts.saved_race(handheld)
        handheld.play("right")
        take_flash(handheld)
    (first,) = matches(bidglass)
    assert first["finished"] and len(first["rounds"]) == race.round
    assert [first["players"][index]["score"] for index in race.places] == [3, 2, 1, 0]
    for car in first["rounds"][-1]["cars"]:
        index = car["player"]
        assert (car["row"], tuple(car["program"])) == (race.cars[index].row, race.programs[index])
    Path("it.track").write_text(first["track"])
    assert f"{race.track.rows} rows: sound" in bidglass("boards", "check", "it.track").out
    assert "slides" in bidglass("history", "--data", "sim", "--match", "1").out


@pytest.mark.parametrize("name", GAMES)
def test_a_game_of_the_first_release_is_listed_once(bidglass, name):
    facts = SAMPLES[name]["facts"]
    DATA.mkdir(parents=True)
    for file, content in SAMPLES[name]["files"].items():
        (DATA / file).write_text(content)
    before = [match for match in matches(bidglass) if match["game"] == facts["game"]]
    assert len(before) == 1 or (not before and facts["round"] == 1)
    if any(facts.get("scores", ())):
        assert [player["score"] for player in before[0]["players"]] == facts["scores"]
    play(bidglass, "wait:1")
    assert [m["id"] for m in matches(bidglass) if m["game"] == facts["game"]] == [
        m["id"] for m in before
    ]


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "-2", "007", "May 4", "TRUE", "[red]x"])
def test_a_name_stays_text(bidglass, name):
    with simulated(people=[[name, 3], ['Žofie "Z"', 1]]) as handheld:
        handheld.play(f"left left {POINT}")
        take_flash(handheld)
    bidglass("history", "--data", "sim", "--csv", "-o", "all.csv")
    rows = list(csv.DictReader(io.StringIO(Path("all.csv").read_text("utf-8-sig"))))
    assert [(row["name"], row["score"]) for row in rows] == [(f"'{name}", "1"), ('Žofie "Z"', "0")]
    assert name in bidglass("history", "--data", "sim").out


def test_damage_is_named_and_a_later_version_is_left_alone(bidglass):
    play(bidglass, f"left right {POINT} right {POINT}")
    log = DATA / "rounds-1.log"
    log.write_bytes(log.read_bytes()[:-1])
    play(bidglass, f"right {POINT}")
    done = bidglass("history", "--data", "sim", "--json")
    assert "rounds-1.log" in done.err
    assert [each["round"] for each in json.loads(done.out)["rounds"]] == [1, 3]
    log.write_bytes(later := log.read_bytes().replace(b"history 2", b"history 3"))
    bidglass("history", "--data", "sim").refused("update Bidglass")
    assert log.read_bytes() == later
    log.unlink()
    in_the_record("PRAGMA user_version = 2")
    later = Path("sim/club.sqlite").read_bytes()
    bidglass("history", "--data", "sim").refused("update Bidglass")
    assert Path("sim/club.sqlite").read_bytes() == later


def test_a_file_that_is_no_copy_is_not_overwritten(bidglass):
    play(bidglass, RACE)
    Path("notes.txt").write_text("Ann won\n")
    done = bidglass("history", "--data", "sim", "--copy", "notes.txt")
    assert "notes.txt, line 1" in done.err and Path("notes.txt").read_text() == "Ann won\n"
    assert "no simulator has played" in bidglass("history", "--data", "elsewhere").err


def test_a_full_history_holds_200_results_and_30_matches_rounds_in_128_kb(bidglass):
    with simulated(prepare=fill_history) as handheld:
        handheld.play("left")
        handheld.expect("The history is full")
        before = len(list(handheld.chip.path(paths.DATA).glob("*.log")))
        handheld.play("click")
        take_flash(handheld)
    sizes = [log.stat().st_size for log in DATA.glob("*.log")]
    assert len(sizes) == before - 1 and before * 4096 <= 128 * 1024 and max(sizes) <= 4096
    found = [match for match in matches(bidglass) if match["game"] == "referee"]
    assert len(found) >= 200
    assert all(len(match["rounds"]) == match["rounds_played"] == 55 for match in found[-30:])


def test_it_warns_in_mid_match_too_before_anything_goes():
    def nearly_full(chip):
        fill_history(chip, 0)
        last = max(chip.path(paths.DATA).glob("rounds-*"), key=lambda path: int(path.stem[7:]))
        last.write_bytes(last.read_bytes().ljust(4060, b"\0"))

    with simulated(prepare=nearly_full) as handheld:
        oldest = [handheld.chip.path(f"{paths.DATA}/{log}-1.log") for log in ("rounds", "results")]
        handheld.play(f"left right {POINT} right {POINT}")
        handheld.expect("The history is full")
        assert all(path.exists() for path in oldest)
        handheld.play("click")
        handheld.expect("Round 3")
        assert sum(path.exists() for path in oldest) == 1


def test_a_long_click_on_the_warning_drops_nothing_and_it_asks_again():
    with simulated(prepare=fill_history) as handheld:
        before = set(handheld.chip.path(paths.DATA).glob("*.log"))
        handheld.play("left")
        handheld.expect("The history is full", "not now")
        handheld.play(f"long right {POINT} click click up up click up right")
        handheld.expect("The history is full")
        assert before <= set(handheld.chip.path(paths.DATA).glob("*.log"))


def test_a_power_cut_between_filing_a_game_and_saving_the_next_counts_it_once():
    with club_nights.club_handheld() as handheld:
        club_nights.play(handheld, 1, 1)
        saves = {
            name: content
            for name, content in club_nights.files_of(handheld).items()
            if "quick" in name
        }
        handheld.play("left wait:1")
        club_nights.restore(handheld, club_nights.files_of(handheld) | saves)
        handheld.play("wait:1 " + club_nights.point(0) + club_nights.HOME)
        assert club_nights.table_on(handheld)[:2] == [(1, "Bert", 2, 1, 2), (2, "Ann", 2, 0, 1)]


def test_what_a_laptop_has_fetched_is_dropped_without_a_word_and_stays_there(bidglass):
    with simulated(prepare=fill_history) as handheld:
        take_flash(handheld)
    before, logs = matches(bidglass), len(list(DATA.glob("*.log")))
    play(bidglass, f"left right {POINT}")
    assert len(list(DATA.glob("*.log"))) == logs - 1
    *old, new = matches(bidglass)
    assert old == before and new["rounds_played"] == 1
