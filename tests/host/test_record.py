"""The record's file: its takeover, its dated copies, and processes that share it or are killed."""

import datetime
import json
import os
import random
import shutil
import subprocess
import sys
from pathlib import Path

import pytest

from bidglass._club.record import COPIES_KEPT, Record, usual_folder
from bidglass._device.backup import load_backup
from tests.support import club_nights, killing
from tests.support.big_record import SAMPLE, write_history
from tests.support.club_nights import club_handheld, play
from tests.support.handheld import simulated

STORED = SAMPLE.read_text().splitlines()
ROOT = Path(__file__).parents[2]


def listed(bidglass, *flags):
    done = bidglass("history", "--json", *flags)
    assert done.status == 0, done.err
    return done.out.splitlines()


def test_the_usual_history_is_taken_over_whole_and_left_as_it_is(bidglass):
    usual_folder().mkdir(parents=True)
    old = shutil.copy(SAMPLE, usual_folder() / "history.jsonl")
    assert listed(bidglass) == STORED[1:] and old.read_bytes() == SAMPLE.read_bytes()
    bidglass("club", "strike", 2)
    assert listed(bidglass) == [STORED[1], *STORED[3:]]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_copy_is_converted_in_place_and_is_then_the_whole_record(bidglass, encoding):
    Path("mine.jsonl").write_bytes(original := "\r\n\r\n".join(STORED).encode(encoding))
    assert listed(bidglass, "--copy", "mine.jsonl") == STORED[1:]
    assert Path("mine.jsonl.original").read_bytes() == original
    bidglass("club", "rename", "Eva", "Eve", "--copy", "mine.jsonl")
    shutil.copy("mine.jsonl", "elsewhere")
    assert listed(bidglass, "--copy", "elsewhere") == [
        each.replace("Eva", "Eve") for each in STORED[1:]
    ]


@pytest.mark.parametrize(
    "damage",
    [
        lambda line: line[:200],
        lambda line: line[:99] + "\0" * 512 + line[700:],
        lambda line: line.replace('"score": 2', '"score": "two"'),
        lambda line: line.replace('"player": 1', '"player": 99'),
        lambda line: line.replace('"number": 2', '"number": 1'),
        lambda line: "[" * 100_000,
    ],
)
def test_a_damaged_line_costs_only_itself(bidglass, damage):
    Path("mine").write_text(original := "\n".join([*STORED[:2], damage(STORED[2]), *STORED[3:]]))
    done = bidglass("history", "--copy", "mine", "--json")
    assert done.out.splitlines() == [STORED[1], *STORED[3:]] and "damage in line 3" in done.err
    assert Path("mine.original").read_text() == original


def test_what_is_not_ours_is_left_alone(bidglass):
    Path("later").write_text(later := SAMPLE.read_text().replace("history 1", "history 2"))
    bidglass("history", "--copy", "later").refused("update Bidglass")
    bidglass("history", "--copy", ".").refused("not a file")
    assert Path("later").read_text() == later and not list(Path().glob("*.original"))


def test_dated_copies_have_the_corrections_and_bring_a_damaged_record_back(bidglass):
    shutil.copy(SAMPLE, "mine")
    bidglass("club", "strike", 1, "--copy", "mine")
    (today,) = Path("mine-copies").iterdir()
    assert today.name.startswith(str(datetime.date.today()))
    for day in range(1, 20):
        shutil.copy(today, today.with_name(f"2020-01-{day:02}{today.name[10:]}"))
    bidglass("club", "strike", 2, "--copy", "mine")
    assert len(os.listdir("mine-copies")) == COPIES_KEPT
    whole = Path("mine").read_bytes()
    for damaged in (whole[:5000], bytes(200) + whole[200:], b""):
        Path("mine").write_bytes(damaged)
        bidglass("club", "strike", 3, "--copy", "mine").refused("is damaged", f"copy {today}")
        assert Path("mine").read_bytes() == damaged
    shutil.copy(today, "mine")
    assert listed(bidglass, "--copy", "mine") == STORED[3:]


def _start(*words, step=None):
    program = ["-m", "bidglass"] if step is None else ["-m", killing.__name__, str(step)]
    words = [sys.executable, *program, *map(str, words)]
    pipes = {"stdout": subprocess.DEVNULL, "stderr": subprocess.PIPE, "text": True}
    own = {"PYTHONPATH": str(ROOT), "XDG_DATA_HOME": os.path.abspath("work/data")}
    return subprocess.Popen(words, env=os.environ | own, **pipes)


def test_commands_at_once_lose_nothing(bidglass):
    write_history(Path("mine"), 50)
    for number in range(4):
        with club_handheld() as handheld:
            play(handheld, number % 3, number % 3)
            shutil.copytree(handheld.chip.root, f"sim{number}")
    commands = [("history", "--data", f"sim{number}") for number in range(4)]
    commands += [("club", "strike", 7), ("club", "rename", "Žofie1", "Zoe")]
    for process in [_start(*words, "--copy", "mine") for words in commands]:
        assert not process.communicate()[1] and process.returncode == 0
    lines = listed(bidglass, "--copy", "mine")
    assert [json.loads(each)["number"] for each in lines] == [n for n in range(1, 55) if n != 7]
    assert "Zoe" in "".join(lines) and len(list(Path().glob("mine.original*"))) == 1


def test_a_reader_in_the_same_process_leaves_a_change_locked():
    record = Record.in_folder(usual_folder())
    probe = f"import sqlite3; sqlite3.connect({str(record.path)!r}, 0).execute('BEGIN IMMEDIATE')"
    with record.changing(), record.reading():
        assert (
            b"locked" in subprocess.run([sys.executable, "-c", probe], capture_output=True).stderr
        )


def killed_at_random_points(bidglass, count, is_converted):
    """Yields after each kill of a fetch into the copy "work/mine", which began as a sample."""
    Path("start").mkdir()
    shutil.copy(SAMPLE, "start/mine")
    with club_handheld() as handheld:
        play(handheld, 0, 1, 0)
        play(handheld, 2)
        shutil.copytree(handheld.chip.root, "start/sim")
    if is_converted:
        listed(bidglass, "--copy", "start/mine")

    def run(step):
        shutil.rmtree("work", ignore_errors=True)
        shutil.copytree("start", "work")
        process = _start("history", "--data", "work/sim", "--copy", "work/mine", step=step)
        return process.communicate()[1], process.returncode

    steps = int(run(0)[0])
    for step in [1, steps, *random.Random(1).sample(range(2, steps), min(count, steps - 2))]:
        assert run(step)[1] == killing.KILLED
        yield


@pytest.mark.parametrize("is_converted", [False, True], ids=["takeover", "fetch"])
def test_a_kill_leaves_the_old_record_or_the_new(bidglass, is_converted):
    lengths = set()
    for _ in killed_at_random_points(
        bidglass, int(os.environ.get("BIDGLASS_KILLS", 6)), is_converted
    ):
        left = listed(bidglass, "--copy", "work/mine")
        new = listed(bidglass, "--copy", "work/mine", "--data", "work/sim")
        assert left in (STORED[1:], new) and new[:-2] == STORED[1:]
        assert Path("work/mine.original").read_bytes() == SAMPLE.read_bytes()
        lengths.add(len(left))
    assert len(lengths) == 2


def test_the_second_releases_two_seasons_open_whole(bidglass):
    """Its table had a guest, and a win for no points. The last two matches were not fetched whole."""
    old = shutil.copy(SAMPLE.with_name("two-seasons.jsonl"), "mine")
    stored, table = (
        Path(old).read_text().splitlines()[1:],
        [(1, "Ann", 4, 1, 3), (2, "Jürgen", 4, 0, 1)],
    )
    with simulated() as handheld:
        club_nights.restore(handheld, load_backup(SAMPLE.with_name("two-seasons.zip")))
        club_nights.go_home(handheld)
        assert club_nights.table_on(handheld) == table
        lines = listed(bidglass, "--copy", "mine", "--data", handheld.chip.root)
        assert lines[:3] == stored[:3] and club_nights.table_on(handheld) == table
        play(handheld, 1)
        *_, carried_on, last = map(
            json.loads, listed(bidglass, "--copy", "mine", "--data", handheld.chip.root)
        )
    assert (carried_on["id"], carried_on["finished"]) == (json.loads(stored[3])["id"], True)
    assert (last["number"], last["season"], len(last["rounds"])) == (5, 2, 2)
