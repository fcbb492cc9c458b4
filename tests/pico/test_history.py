"""The history on real MicroPython and littlefs, fetched over USB."""

import json
import shutil
from pathlib import Path

import pytest

from bidglass._club.letters import MOST_ROWS
from bidglass._device.backup import load_backup
from bidglass._device.flash import install
from bidglass._formats.library import pack_library
from shared_rules.stored import paths
from tests.pico.fullest import BALLAST, STACK_FLOOR
from tests.pico.installed import command, emulated, firmware, linked
from tests.pico.rig import STACK_LIMIT
from tests.support import scripts
from tests.support.big_record import write_history
from tests.support.builds import BUILDS
from tests.support.club_nights import END, HOME, TRIO, point, seated
from tests.support.evening import SETTINGS, as_noted, evening
from tests.support.generated import many_boards
from tests.support.histories import fill_history, full_history
from tests.support.reference import IMAGES

PICO_W_BYTES = 848 * 1024  # its file system, in MicroPython's board definition
PICO_W_BOARDS = 700  # as docs/laptop/sync.md promises


def test_the_laptop_agrees_with_an_evening_round_for_round(tmp_path):
    steps, notes = evening()
    with emulated(**SETTINGS) as handheld:
        scripts.replay(steps, handheld)
        handheld.play("click click up click down right")
        handheld.expect("1. Cyril", "1. Eva", "1/3")
        done = command(handheld.chip, "history", "--json", "--copy", tmp_path / "copy.jsonl")
    assert [as_noted(json.loads(line)) for line in done.stdout.splitlines()] == notes


def _take_up(link, path, size):
    link.run(
        f"with open({path!r}, 'wb') as f:\n for _ in range({size // 1024}): f.write(bytes(1024))"
    )


def test_an_update_and_a_restore_fit_a_full_pico_w(tmp_path):
    """The flash that a Pico has more is taken up, and so is the room of the boards."""
    with emulated() as handheld:
        chip = handheld.chip
        fill_history(chip)
        with linked(chip) as link:
            block, _, blocks, *_ = link.call("os.statvfs", "/")
            _take_up(link, "/not-on-a-pico-w", block * blocks - PICO_W_BYTES)
            _take_up(link, "/boards", len(pack_library(many_boards(10))) * PICO_W_BOARDS // 10)
            assert install(link, firmware() | {"grown.mpy": bytes(8000)}).switched
        assert command(chip, "backup", tmp_path / "all.zip").returncode == 0
        logs = {path.rpartition("/")[2]: content for path, content in full_history().items()}
        assert logs.items() <= load_backup(tmp_path / "all.zip").items()
        with linked(chip) as link:
            for name in list(logs)[::4]:
                _take_up(link, f"{paths.DATA}/{name}", 4096)
        assert command(chip, "restore", tmp_path / "all.zip", cwd=tmp_path).returncode == 0
        done = command(chip, "history", "--json", "--copy", tmp_path / "copy.jsonl")
        assert not done.stderr and len(done.stdout.splitlines()) > 300
        handheld.play("power left")
        handheld.expect("Flick to bid", within_ms=3000)  # it was fetched, so there is no warning


def test_the_second_releases_club_is_restored_corrected_and_played_on(tmp_path):
    stored = Path(__file__).parents[1] / "stored/2"
    record = shutil.copy(stored / "two-seasons.jsonl", tmp_path / "record")
    (tmp_path / "boards").mkdir()
    with emulated() as handheld:

        def run(*words):
            done = command(handheld.chip, *words, cwd=tmp_path)
            assert (done.returncode, done.stderr) == (0, "")
            handheld.play("wait:3")
            return done.stdout

        run("restore", stored / "two-seasons.zip")
        handheld.play(HOME + "down right")
        handheld.expect("Season 2", "1. Ann", "1/4", "2. Jürgen", "0/4")
        for names in ("Ann\nJürgen", "Ann\nJurgen"):
            (tmp_path / "boards/club.players").write_text(names)
            printed = run("sync", "--copy", record)
        assert "Jürgen is called Jurgen now" in printed
        run("club", "rename", "Ann", "Anna", "--copy", record)
        handheld.play("left")
        handheld.expect("Anna: 0", "Jurgen: 1")
        handheld.play(point(0) + END + "down down down right")
        handheld.expect("1. Anna", "1/3", "2. Jurgen", "0/3")
        rows = [line.split() for line in run("history", "--copy", record).splitlines()[2:4]]
    assert rows == [["1", "Anna", "3", "1", "3"], ["2", "Jurgen", "3", "0", "0"]]


@pytest.mark.skipif(not IMAGES.is_dir(), reason="no official images beside the checkout")
def test_a_pico_w_takes_in_the_largest_table_and_plays_on(tmp_path):
    names = [f"Markéta Nováková {number}" for number in range(MOST_ROWS + 20)]
    write_history(record := tmp_path / "record", 200, rounds=1, names=names)
    image, parts = max(IMAGES.glob("RPI_PICO_W-*.uf2")), BUILDS["pico-w"]
    with emulated(image=image, parts=parts, instrument=BALLAST, people=seated(TRIO)) as handheld:
        handheld.play("left " + point(0) + HOME)
        first = command(handheld.chip, "history", "--copy", record).stdout.splitlines()[2].split()
        handheld.play("wait:4 down right")
        handheld.expect("1. Markéta", f"{first[-2]}/{first[-3]}", first[-1], within_ms=3000)
        handheld.play("long long left " + END + "up right")
        handheld.expect("Round 1", "Ann: 0", within_ms=5000)
        assert STACK_LIMIT - handheld.chip.deepest_stack() >= STACK_FLOOR
