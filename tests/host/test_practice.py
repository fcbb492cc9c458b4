"""Practice: the daily puzzle, the lessons, help and progress."""

import copy
import csv
import hashlib
import io
import json
import os
import random
import shutil
import subprocess
import sys
from datetime import date, datetime, timedelta, timezone
from pathlib import Path

import pytest

import bidglass as package
from bidglass._formats.robots import json_lines
from bidglass._formats.robots.entry import Entry
from bidglass._practice import hints
from bidglass._practice.daily import daily
from bidglass._practice.ideas import IDEAS
from bidglass._practice.progress import Progress, Try
from bidglass._practice.puzzles import Puzzles
from bidglass._practice.recipes import LEVELS
from bidglass._practice.shortest import Shortest, after
from shared_rules.robots.demonstration import GOING, Demonstration
from tests.support import hosting, practice_checks
from tests.support.oracle import Puzzle, named
from tests.support.phones import DOOR, phone
from tests.support.served import Watcher, served

PUZZLES = Puzzles(dict)
TODAY = "2027-01-31"
PACK = """name: Yard
+---+---+---+---+
|               |
+   +   +   +   +
|               |
+   +   +   +   +
|               |
+   +   +   +   +
|               |
+---+---+---+---+
puzzle: red A1, blue B2; target red D4; 2 moves
puzzle: red A1, blue A4; target red C4; 1 move
puzzle: red A1; target red B2; 3 moves
"""


def test_the_days_are_proven_different_and_follow_the_weeks_curve():
    practice_checks.check_days(date(2028, 2, 21), 14)


def test_a_date_gives_the_puzzle_that_it_always_gave():
    """Never change this digest: players have had these puzzles on these days."""
    digest, shortest = hashlib.sha256(), Shortest()
    for day in (date(2027, 1, 1) + timedelta(37 * n) for n in range(100)):
        position, route = daily(day, shortest)
        digest.update(f"{json_lines.write_json(Entry('', position))}{len(route)}".encode())
    assert digest.hexdigest()[:16] == "a4fd7f11635e0f52"


@pytest.mark.parametrize("hours", [14, -12])
def test_today_is_the_local_day(hours):
    def local():
        return datetime.now(timezone(timedelta(hours=hours))).date()

    words, days = [sys.executable, "-m", "bidglass", "daily", "--json"], [local()]
    printed = subprocess.check_output(words, env=os.environ | {"TZ": f"XXX{-hours}"}, text=True)
    assert printed in [
        subprocess.check_output([*words, "--date", f"{day}"], text=True) for day in {*days, local()}
    ]


def test_the_command_draws_it_and_writes_what_solve_reads(bidglass, tmp_path):
    drawn = bidglass("daily", "--date", TODAY).out
    assert "Target:" in drawn and "moves" not in drawn
    line = bidglass("daily", "--date", TODAY, "--json").out
    assert line.count("\n") == 1 and json.loads(line)["optimal"] == 12
    (tmp_path / "printed.jsonl").write_text(line)
    for name in ("day.board", "day.jsonl", "day.svg"):
        bidglass("daily", "--date", "2027-1-31", "-o", tmp_path / name)
    for name in ("printed.jsonl", "day.board", "day.jsonl"):
        assert len(package.solve(package.load(tmp_path / name)).moves) == 12
    bidglass("daily", "-o", tmp_path / "day.jpg").refused(".svg")
    assert "<svg" in (tmp_path / "day.svg").read_text("utf-8")


@pytest.mark.parametrize("day", ["2027-02-30", "31.1.2027", "", "0000-01-01", "tomorrow"])
def test_a_date_that_is_none_is_refused(bidglass, day):
    bidglass("daily", "--date", day).refused("like 2027-01-31")


@pytest.mark.parametrize("idea", IDEAS)
def test_a_lessons_puzzles_need_just_its_idea(idea):
    assert practice_checks.check_lesson(idea, 5) >= 5


def test_each_level_has_its_lengths():
    for level, recipe in enumerate(LEVELS, 1):
        assert recipe.fewest <= len(PUZZLES.find(f"level/{level}/7").route) <= recipe.most


@pytest.mark.parametrize("seed", range(25))
def test_a_review_finds_the_move_that_lost_the_shortest_route(seed):
    rng, puzzle = random.Random(seed), PUZZLES.find(f"level/2/{seed}")
    position, length = puzzle.position, len(puzzle.route)
    other = rng.choice(Puzzle.from_position(position).routes(length))
    moves = [(["red", "green", "blue"].index(robot), "NESW".index(way)) for robot, way in other]
    moves = moves[: rng.randrange(length + 1)]
    shown = Demonstration(position, 99, False, False, moves)
    while shown.outcome == GOING and len(moves) < 6:
        moves += _a_move(shown, rng)
    kept, route = hints.best_way_on(puzzle, moves, PUZZLES.shortest)
    left = [
        Puzzle.from_position(after(position, moves[:n])).shortest() for n in range(len(moves) + 1)
    ]
    assert kept == max(n for n, rest in enumerate(left) if n + rest == length)
    assert route[:kept] == moves[:kept] and len(route) == length
    assert Puzzle.from_position(position).accepts(named(route))


def _a_move(shown, rng):
    move = rng.randrange(3), rng.randrange(4)
    return [move] if shown.push(*move) else []


def tried(puzzle, moves=5, hints=0, day=TODAY):
    return Try(1, "Ann", day, puzzle, moves, 5, hints, 1000)


@pytest.mark.parametrize(
    ("results", "level"),
    [("", 1), ("P", 3), ("PP", 4), ("PH", 3), ("LP", 3), ("LL", 2), ("PG", 2), ("GPP", 4)],
)
def test_training_gets_harder_and_easier(results, level):
    facts = {"P": (5, 0), "H": (5, 1), "L": (6, 0), "G": (None, 0)}
    tries = [tried(f"level/3/{n}", *facts[each]) for n, each in enumerate(results)]
    assert Progress(tries).level("level", 10) == level
    assert (
        Progress([*tries, *map(copy.copy, tries[-1:] * 2)]).level("level", 10) == level
    )  # a second try is none


def test_a_streak_is_of_puzzles_solved_on_their_own_day():
    def on(day, played=None, moves=5):
        return tried(f"daily/2027-01-{day:02}", moves, day=f"2027-01-{played or day:02}")

    progress = Progress(
        [on(1), on(2), on(3), on(4, 5), on(5), on(6, moves=None), on(6), on(7), on(8)]
    )
    streaks = [progress.days_in_a_row(date(2027, 1, day)) for day in (8, 9, 10)]
    assert streaks == [(2, 3), (2, 3), (0, 3)]


def ask(line, what, person="Ann", **details):
    return line.intend("practice", what=what, person=person, **{"today": TODAY} | details)


def finish(line, key, route, **details):
    moves = [4 * robot + way for robot, way in route]
    return ask(
        line, "finish", **{"puzzle": key, "moves": moves, "hints": 0, "ms": 61_000} | details
    )


def solve_next(line, course="level", **details):
    key = ask(line, "draw", course=course, **details)["key"]
    return finish(line, key, PUZZLES.find(key).route, **details)


@pytest.fixture(scope="module")
def host(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    (home / "boards").mkdir()
    (home / "boards" / "yard.board").write_text(PACK)
    with served("--data", home / "data", *DOOR, cwd=home) as web:
        line = Watcher(web)
        line.home = home
        yield line


def test_hints_come_one_at_a_time_and_lead_to_the_target(host):
    visitor, key = phone(host), f"daily/{TODAY}"
    opened = ask(visitor, "open", puzzle=key, moves=[])
    assert set(opened) == {"key", "board", "robots", "target", "route", "pushes", "hasArrived"}
    hints = [ask(visitor, "hint", puzzle=key, moves=[], hints=n) for n in range(3)]
    assert [each["kind"] for each in hints] == ["length", "movers", "block"]
    moves, stops = [], set()
    while not (standing := ask(host, "push", puzzle=key, moves=moves))["hasArrived"]:
        hint = ask(host, "hint", puzzle=key, moves=moves, hints=3)
        assert hint["kept"] == len(moves) and hint["move"] in standing["pushes"]
        moves.append(4 * hint["move"]["robot"] + hint["move"]["way"])
        stops.add(hint["move"]["path"][-1])
    assert len(moves) == hints[0]["length"] == 12 and hints[2]["cell"] in stops
    assert sorted({move // 4 for move in moves}) == hints[1]["robots"]


@pytest.mark.parametrize(
    ("what", "details"),
    [
        ("open", {"puzzle": "level/11/1", "moves": []}),
        ("open", {"puzzle": "lesson/luck/1/1", "moves": []}),
        ("open", {"puzzle": "daily/20270131", "moves": []}),
        ("open", {"puzzle": "../x", "moves": []}),
        ("push", {"puzzle": "level/1/1", "moves": [19]}),
        ("push", {"puzzle": "level/1/1", "moves": [0, 0]}),
        ("example", {"idea": "walls/1"}),
        ("draw", {"course": "level", "level": 0}),
        ("solve", {}),
    ],
)
def test_a_question_that_makes_no_sense_is_refused(host, what, details):
    assert "Reload the page" in ask(host, what, **details)


def test_a_packs_star_is_true_and_goes_with_its_wall(host):
    def marks():
        return [each["mark"] for each in ask(host, "pack", name="Yard")["puzzles"]]

    first, second, third = (each["key"] for each in ask(host, "pack", name="Yard")["puzzles"])
    assert finish(host, first, [(0, 1), (0, 2)])["result"]["mark"] == "perfect"
    assert finish(host, first, [])["result"]["mark"] == "given up"
    assert len(finish(host, second, [])["route"]) == 3  # and not what the file says
    assert "no shortest route" in ask(host, "open", puzzle=third, moves=[])
    copied = [(move["robot"], move["way"]) for move in finish(host, second, [])["route"]]
    assert not finish(host, second, copied)["counts"]
    assert marks() == ["perfect", "given up", None]
    assert finish(host, second, copied, today="2027-02-01")["counts"] and marks()[1] == "perfect"
    walled = PACK.replace("|               |", "|       |       |", 1)
    (host.home / "boards" / "yard.board").write_text(walled)
    assert marks() == [None] * 3


def test_progress_outlasts_a_restart_follows_a_rename_and_is_exported(tmp_path, bidglass):
    with served("--data", tmp_path) as web:
        hosting.start(line := Watcher(web), ("=Ann", "Bert"), isQuick=True)
        line.intend("scores", scores=[1, 0])
        line.intend("end")
        for person in ("=Ann", "=ann", "=Ann", ""):
            assert solve_next(line, person=person)["counts"]
        web.kill()
    with served("--data", tmp_path):
        pass  # it files the match
    diary = tmp_path / "club" / "practice.jsonl"
    diary.write_bytes(diary.read_bytes()[:-9])  # as a power cut may leave it
    assert bidglass("club", "rename", "=Ann", "=Anna", "--data", tmp_path).status == 0
    with served("--data", tmp_path) as web:
        solve_next(line := Watcher(web), person="=Anna")
        overview = ask(line, "overview", "=Anna")
        assert overview["people"] == ["=Anna", "Bert"] and overview["perfectInARow"] == [4, 4]
        assert [each["level"] for each in overview["trained"]] == [1, 1, 2, 2]
        rows = list(csv.DictReader(io.StringIO(ask(line, "export", "=Anna")["text"])))
        assert [(row["name"], row["seconds"], row["result"]) for row in rows] == [
            ("'=Anna", "61", "perfect")
        ] * 4
    assert "cannot read (1)" in web.complaints


def test_a_diary_of_version_1_is_read(tmp_path):
    (tmp_path / "club").mkdir()
    shutil.copy(Path(__file__).parents[1] / "stored" / "3" / "practice.jsonl", tmp_path / "club")
    with served("--data", tmp_path) as web:
        overview = ask(Watcher(web), "overview", "Jiří")
    assert overview["days"][TODAY]["extra"] == 2 and overview["level"] == 4
    assert overview["lessons"][2] == {"idea": "block", "solved": 1}
