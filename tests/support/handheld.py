"""A handheld under test: simulated or emulated, played through its stick, read from its screen."""

import contextlib
import functools
import tempfile
from pathlib import Path

from bidglass._formats.documents import newest_copy
from bidglass._formats.folder.scan import shipped
from bidglass._formats.library import Item
from bidglass._formats.roster.names import pack_roster
from bidglass._sim.player import Player
from bidglass._sim.virtual_pico import VirtualPico, ready_settings
from shared_rules.robots.presets import default_rules
from shared_rules.stored import paths
from shared_rules.stored.library import ROSTERS
from shared_rules.stored.profiles import DEFAULT_PROFILE, PROFILES
from tests.support.builds import meant_for
from tests.support.reading import drawn, shows

USED = {"seed": 1, "offered_lessons": True}  # every test's settings, unless it has others
THREE_SEATS = [["", 2], ["", 3], ["", 1]]  # South, West, East
REGULARS = (
    "Ann",
    "Bert",
    "Cyril",
    "Dana",
    "Eva",
    "Filip",
    "Greta",
    "Hana",
    "Ivo",
    "Jürgen",
    "Karel",
    "Lída",
)


@functools.cache
def shipped_items():
    return shipped("boards")


def roster(names):
    return Item(ROSTERS, "club", pack_roster({name: name for name in names}))


def rules(**changes):
    return default_rules() | changes


class Handheld(Player):
    @property
    def pixels(self):
        return self.chip.panel.pixels()

    def shows(self, text):
        return shows(self.pixels, text)

    def expect(self, *texts, within_ms=0):
        deadline = self.chip.now_ms + within_ms
        while not all(map(self.shows, texts)) and self.chip.now_ms < deadline:
            self.chip.run(50)
        for text in texts:
            assert self.shows(text), f"{text!r} is not on the screen:{drawn(self.pixels)}"

    def heard(self, tune, since_ms=0):
        """When each playing of the tune began."""
        notes = [(ms, pitch) for ms, pitch in self.chip.tones if pitch and ms >= since_ms]
        wanted = [pitch for pitch in tune[::2] if pitch]
        return [
            notes[at][0]
            for at in range(len(notes) - len(wanted) + 1)
            if all(abs(notes[at + n][1] - pitch) <= 2 for n, pitch in enumerate(wanted))
        ]


class Simulated(Handheld):
    def saved(self, name):
        copies = self.chip.path(paths.DATA).glob(f"{name}.?")
        return newest_copy(name, [path.read_bytes() for path in copies])[1]

    def crash_log(self):
        log = self.chip.path(paths.CRASH_LOG)
        return log.read_text() if log.exists() else ""


@contextlib.contextmanager
def simulated(
    profile=None,
    start_ms=0,
    first_start=False,
    may_crash=False,
    items=None,
    prepare=None,
    on_start=None,
    parts=None,
    **settings,
):
    """At the home menu, with the shipped boards synced. `prepare` gets the chip before power-on."""
    profile = profile or PROFILES[DEFAULT_PROFILE]
    parts = parts or meant_for(profile)
    with (
        tempfile.TemporaryDirectory() as root,
        contextlib.closing(VirtualPico(Path(root), profile, start_ms, parts)) as chip,
    ):
        chip.sync(items or shipped_items())
        if first_start:
            settings = {"checked_on": None, "language": settings.get("language")}
        if not first_start or settings["language"]:
            content = ready_settings(chip.profile, **USED | settings)
            chip.write_file(paths.DATA + "/settings.0", content)
        chip.on_start = on_start or chip.on_start
        if prepare:
            prepare(chip)
        handheld = Simulated(chip)
        handheld.pause(100)
        try:
            yield handheld
        finally:
            assert may_crash or not handheld.crash_log(), handheld.crash_log()
            assert not chip.panel.misuses
