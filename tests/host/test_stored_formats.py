"""What users stored with a release must open in every later one. Never regenerate these samples."""

import shutil
from pathlib import Path

import pytest

from bidglass._device.backup import load_backup
from bidglass._formats.documents import newest_copy
from bidglass._formats.folder.scan import scan_folder
from bidglass._formats.library import unpack_library
from bidglass._formats.pins import load_profile
from bidglass._messages.errors import UserError
from shared_rules.stored import framing, paths
from tests.support.handheld import simulated

VERSION_1 = Path(__file__).parents[1] / "stored" / "1"
RELEASE_2 = VERSION_1.with_name("2")


def test_version_1_text_files_and_library():
    scan = scan_folder(VERSION_1)
    items, errors = scan.items, scan.errors
    stored, damaged = unpack_library(load_backup(VERSION_1 / "backup.zip")["synced.lib"])
    assert (len(items), errors, len(stored), damaged) == (2, [], 6, 0)
    assert {item.as_file() for item in items} <= {item.as_file() for item in stored}
    assert load_profile(str(VERSION_1 / "my.pins"))["buzzer"] == 14


def test_a_version_1_backup_resumes_every_game():
    with simulated(first_start=True) as handheld:
        for name, content in load_backup(VERSION_1 / "backup.zip").items():
            handheld.chip.write_file(f"{paths.DATA}/{name}", content)
        handheld.play("power")
        handheld.expect("↓A", "East", "48", "resume")
        handheld.play("click click click up click left")
        handheld.expect("Round 2", "West: 1")
        handheld.play("click click up click right click")
        handheld.expect("Driving order", "Tank")
        assert handheld.saved("records")["pack Warm-up"][0] == 1


def test_what_a_later_release_stored_is_not_taken_for_damage():
    with pytest.raises(UserError, match="update Bidglass"):
        newest_copy("profile", [framing.encode({}, 0), framing.encode({}, 1, version=2)])
    with pytest.raises(UserError, match="update Bidglass"):
        unpack_library(b"BGL2" + bytes(40))


def test_the_second_releases_rosters():
    scan = scan_folder(RELEASE_2)
    assert [item.names for item in scan.items] == [
        [
            "Markéta Nováková",
            "Jürgen",
            "O'Neil",
            'Jan "Honza" Novák',
            "Ann & Bo",
            "Player 7",
            "R|D",
            "J. K.",
        ],
        ["Jörg Müller", "René", "Käthe"],
        ["Player", "Name", "Eva (new)", "=1+1"],
    ]


def test_the_second_releases_backup_and_history(bidglass):
    shutil.copy(RELEASE_2 / "history.jsonl", "copy.jsonl")
    with simulated(first_start=True) as handheld:
        for name, content in load_backup(RELEASE_2 / "backup.zip").items():
            handheld.chip.write_file(f"{paths.DATA}/{name}", content)
        done = bidglass("history", "--data", handheld.chip.root, "--copy", "copy.jsonl", "--json")
        handheld.play("power")
        handheld.expect("Round 3", "Greta: 1", "Karel: 1")
        handheld.play("click click up click down right")
        handheld.expect("1. Cyril", "1. Eva", "1/3")
        handheld.play("long long right click")
        handheld.expect("Paused")
    stored = (RELEASE_2 / "history.jsonl").read_text().splitlines()[1:]
    assert done.out.splitlines()[: len(stored)] == stored and not done.err
