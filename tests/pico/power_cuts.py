"""Cutting the power in the middle of an update, a sync, a restore, a save, the history and a letter.

Each job runs once while every erase and program is noted. The flash at a cut is the flash
before, the writes up to the cut, and the first half of the next one.
"""

import ast
import contextlib
import functools
import random
import re
import tempfile
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path

from bidglass._club import corrector, handheld_files
from bidglass._club.record import Record
from bidglass._club.rosters import Rosters
from bidglass._club.visits import OverUsb, visiting
from bidglass._device.backup import read_device, restore_device
from bidglass._device.flash import archive, install
from bidglass._device.link import digest, on_device_source
from bidglass._device.sync import plan_sync
from bidglass._formats.documents import newest_document
from bidglass._formats.library import pack_library
from shared_rules.stored import paths
from tests.pico.installed import Emulated, emulated, firmware, linked
from tests.pico.rig import EmulatedPico
from tests.support.generated import many_boards
from tests.support.histories import fill_history, full_history
from tests.tools.pictures import BID

LAST_WRITES = 6  # these commit, so they are always among the cuts
POINT = f"{BID} click right up wait:0.3 "
BIDS = ("left click", "right click", "down click", "up click")


@dataclass
class Job:
    before: bytes
    writes: list
    check: Callable  # takes a handheld that has booted after the cut
    decisive: int | None = None  # from this write on it commits, if not only with its last ones

    def flash_at(self, cut):
        flash = bytearray(self.before)
        for number, (offset, content) in enumerate(self.writes[: cut + 1]):
            content = content[: len(content) // 2] if number == cut else content
            flash[offset : offset + len(content)] = content
        return bytes(flash)

    def cuts(self, count, seed):
        """Half of them, if there are so many, fall among the writes that commit."""
        rng, end = random.Random(seed), len(self.writes)
        start = self.decisive or max(end - min(LAST_WRITES, count // 2), 0)
        last = rng.sample(range(start, end), min(end - start, count // 2))
        return sorted([*rng.sample(range(start), min(count - len(last), start)), *last])

    def survive(self, cut):
        with EmulatedPico(self.flash_at(cut)) as pico:
            handheld = Emulated(pico)
            handheld.await_boot()
            assert not handheld.shows("Damaged")
            self.check(handheld)
            assert not handheld.crash_log()


@contextlib.contextmanager
def _recording(pico, job):
    job.before = pico.read_flash()
    pico.record_flash_writes()
    yield
    job.writes = pico.flash_writes


def _replacing(path, old, new, prepare, command):
    def user_data(link):
        names = link.call("names", paths.DATA)
        return {
            name: link.call("digest", f"{paths.DATA}/{name}")
            for name in names
            if not path.endswith(name)
        }

    def check(handheld):
        handheld.expect("Referee")
        with linked(handheld.chip) as link:
            assert link.call("digest", path) in (digest(old), digest(new))
            command(link)
            assert link.call("digest", path) == digest(new)
            assert user_data(link) == untouched

    job = Job(b"", [], check)
    with emulated() as handheld:
        with linked(handheld.chip) as link:
            prepare(link)
            untouched = user_data(link)
        with _recording(handheld.chip, job), linked(handheld.chip) as link:
            command(link)
    return job


@functools.cache
def update():
    older = {"removed.mpy": bytes(3000)} | firmware()
    older["handheld/system/views/home.mpy"] = older["handheld/system/views/home.mpy"].replace(
        b"Bidglass", b"Oldglass"
    )
    prepare, command = (functools.partial(install, files=files) for files in (older, firmware()))
    return _replacing(paths.FIRMWARE, archive(older), archive(firmware()), prepare, command)


@functools.cache
def sync():
    def send(items):
        return lambda link: plan_sync(link, items, prune=True).carry_out(link)

    old, new = many_boards(70)[:50], many_boards(70)[10:]
    return _replacing(paths.LIBRARY, pack_library(old), pack_library(new), send(old), send(new))


@functools.cache
def save():
    def check(handheld):
        """The bids are those before some save or after it, and the next bid is saved again."""
        shown = [handheld.shows(name) for name in ("West", "East", "South", "North")]
        assert handheld.shows("PAUSED") and shown[0] and shown == sorted(shown, reverse=True)
        handheld.play("up down*4 click wait:1 power")
        handheld.expect("North", "West", within_ms=5000)

    job = Job(b"", [], check)
    with emulated() as handheld:
        handheld.play(f"up click*8 {BIDS[0]} wait:3")  # until it is saved
        with _recording(handheld.chip, job):
            handheld.play((" ".join(BIDS[1:]) + " long long long ") * 3)
    return job


def _digests(pico):
    """Read past the laptop's tools, which would complete a restore themselves."""
    pico.interrupt()
    code = f"print({{n: digest({paths.DATA!r} + '/' + n) for n in names({paths.DATA!r})}})"
    return ast.literal_eval(pico.execute(f"{on_device_source('files')}\n{code}"))


@functools.cache
def restore():
    """Files are changed, added and deleted, and the starter is first brought up to date."""

    def check(handheld):
        assert _digests(handheld.chip) in (old, new)
        with linked(handheld.chip) as link:
            restore_device(link, backup, read_device(link))
            assert sorted(link.call("names", paths.HOME)) == ["data", "firmware"]
        assert _digests(handheld.chip) == new

    job, logs = Job(b"", [], check), list(full_history().items())
    with emulated() as handheld:
        chip = handheld.chip
        for path, content in logs[:4]:
            chip.write_file(path, content)
        starter = re.sub(r"try:\n    execfile.*\n.*\n.*\n", "", on_device_source("main"))
        assert "execfile" not in starter
        chip.write_file("/main.py", starter.encode())
        old = _digests(chip)
        with linked(chip) as link:
            present = read_device(link)
        backup = {name: present[name] for name in present if not name.endswith(".log")}
        backup |= {path.rpartition("/")[2]: content for path, content in logs[3:7]}
        backup["synced.lib"] = pack_library(many_boards(10))
        with _recording(chip, job), linked(chip) as link:
            restore_device(link, backup, present)
        new = _digests(chip)
    assert new == {name: digest(content) for name, content in backup.items()}
    job.decisive = max(
        number for number, (_, content) in enumerate(job.writes) if b"def switch" in content
    )
    return job


def _refereed(fetched):
    return [(m.result.packed(), m.rounds) for m in fetched.matches if m.result.game == "referee"]


@functools.cache
def history():
    """A game is filed, the full history drops its oldest file, and a round is added."""

    def fetched(chip):
        with linked(chip) as link:
            files = read_device(link)
        return handheld_files.read(files)

    def check(handheld):
        now = fetched(handheld.chip)
        assert not now.damaged
        assert _refereed(now) in (_refereed(before), _refereed(after))
        games = [match for match in now.matches if match.result.game == "quick"]
        counted = now.ledger["table"].get("Ann", [0, 0, 0])[1]
        assert counted + sum(game.is_open for game in games) == len(games)
        assert games[0].result.rounds == 1

    job = Job(b"", [], check)
    with emulated(people=[["Ann", 1], ["", 3]]) as handheld:
        chip = handheld.chip
        handheld.play(f"left right {POINT} click click up up click up wait:3")
        fill_history(chip)
        before = fetched(chip)
        handheld.play("power")
        with _recording(chip, job):
            handheld.play("left")
            handheld.expect("The history is full", within_ms=3000)
            handheld.play(f"click right {POINT} wait:3")
        after = fetched(chip)
    assert _refereed(after) != _refereed(before) and after.matches[-1].rounds
    return job


@functools.cache
def letter():
    """A laptop's letter is taken in, with a new name and a new season."""

    def check(handheld):
        handheld.play("wait:2 down right")
        handheld.expect("Season 2", "No regular")
        with linked(handheld.chip) as link:
            files = read_device(link)
        now = handheld_files.read(files)
        assert "letter.0" not in files and now.ledger["told"] and now.typed_names == ["Eva"]
        assert (
            now.matches[-1].seats[0].name
            == newest_document("settings", files)["people"][0][0]
            == "Eva"
        )

    job = Job(b"", [], check)
    with (
        emulated(people=[["Ann", 1], ["", 3]]) as handheld,
        tempfile.TemporaryDirectory() as folder,
    ):
        chip, record = handheld.chip, Record.in_folder(Path(folder))
        handheld.play(f"left click up long right {POINT} click click up up click up wait:3")
        with linked(chip) as link:
            with visiting(record, OverUsb(link)), record.changing() as club:
                corrector.rename(club, "Ann", "Eva", Rosters(Path(folder)), [])
                corrector.start_season(club)
            written = link.read(paths.LETTER)
            link.call("remove", paths.LETTER)
        chip.write_file(paths.LETTER, written)
        with _recording(chip, job):
            handheld.play("power wait:3")
    return job


JOBS = {job.__name__: job for job in (update, sync, restore, save, history, letter)}
