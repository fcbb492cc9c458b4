"""Cutting the power in the middle of an update, a sync and a save.

Each job runs once while every erase and program is noted. The flash at a cut is the flash
before, the writes up to the cut, and the first half of the next one.
"""

import contextlib
import functools
import random
from collections.abc import Callable
from dataclasses import dataclass

from bidglass._device.flash import archive, install
from bidglass._device.link import digest
from bidglass._device.sync import plan_sync
from bidglass._formats.library import pack_library
from handheld import paths
from tests.generated import many_boards
from tests.pico.installed import Emulated, emulated, firmware, linked
from tests.pico.rig import EmulatedPico

LAST_WRITES = 6  # these commit, so they are always among the cuts
BIDS = ("left click", "right click", "down click", "up click")


@dataclass
class Job:
    before: bytes
    writes: list
    check: Callable  # takes a handheld that has booted after the cut

    def flash_at(self, cut):
        flash = bytearray(self.before)
        for number, (offset, content) in enumerate(self.writes[: cut + 1]):
            content = content[: len(content) // 2] if number == cut else content
            flash[offset : offset + len(content)] = content
        return bytes(flash)

    def cuts(self, count, seed):
        last = range(max(len(self.writes) - min(LAST_WRITES, count // 2), 0), len(self.writes))
        earlier = random.Random(seed).sample(range(last.start), min(count - len(last), last.start))
        return sorted([*earlier, *last])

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


JOBS = {"update": update, "sync": sync, "save": save}
