"""The two records that a page can show: the club's own and the simulator's.

All but `stamp` waits for files or a port, so call it in a thread.
"""

import abc
import contextlib
import os
from collections.abc import Iterator
from pathlib import Path

from bidglass._club import handheld_files
from bidglass._club.club import Club
from bidglass._club.record import Record
from bidglass._club.visits import OverUsb, Simulated, Visit, visiting
from bidglass._device.link import connect
from bidglass._table import table as tables
from bidglass._table.handhelds.reports import Link
from bidglass._web.hub import Hub
from shared_rules.stored import paths
from shared_rules.stored.results import Result

_Visited = contextlib.AbstractContextManager[Visit | None]


def _stamp(path: Path) -> object:
    with contextlib.suppress(OSError):
        facts = os.stat(path)
        return facts.st_ino, facts.st_size, facts.st_mtime_ns
    return None


class Source(abc.ABC):
    def __init__(self, hub: Hub, record: Record) -> None:
        self._hub, self.record = hub, record

    @property
    def unfetched(self) -> list[Result]:
        return []

    def stamp(self) -> object:
        """A value that changes whenever something that the page shows has changed."""
        return _stamp(self.record.path), [result.packed() for result in self.unfetched]

    def reading(self) -> contextlib.AbstractContextManager[Club]:
        return self.record.reading()

    @abc.abstractmethod
    def visited(self, is_needed: bool) -> _Visited:
        """Visits the handheld around a correction. Unless that `is_needed`, it interrupts no game."""


class OwnRecord(Source):
    """The laptop files its games here as they go. A handheld's come when they are fetched."""

    _fetched: frozenset[tuple[int, bytes]] = frozenset()  # the results as they were then

    @property
    def unfetched(self) -> list[Result]:
        shown = self._hub.table.unfetched.values()
        return [result for result in shown if (result.id, result.packed()) not in self._fetched]

    @contextlib.contextmanager
    def _fetching(self) -> Iterator[Visit | None]:
        with (
            self._hub.lent_port() as port,
            connect(port) as link,
            visiting(self.record, OverUsb(link)) as visit,
        ):
            assert visit
            results = (each.result for each in visit.fetched.matches)
            self._fetched = frozenset((result.id, result.packed()) for result in results)
            self._hub.table.unfetched = {}
            yield visit

    def fetch(self) -> None:
        with self._fetching():
            pass

    def visited(self, is_needed: bool) -> _Visited:
        table = self._hub.table
        is_playing = table.may_have_a_game(tables.Source.HANDHELD)
        is_visited = table.link is Link.LIVE and (is_needed or not is_playing)
        return self._fetching() if is_visited else contextlib.nullcontext()


class Simulator(Source):
    """The simulator's record.

    It fetches whenever the simulator's files have changed, as that interrupts nothing.
    """

    def __init__(self, hub: Hub, root: Path, record: Record) -> None:
        super().__init__(hub, record)
        self._root, self._fetched_at = root, object()

    def _files_stamp(self) -> object:
        folder = self._root / paths.DATA.lstrip("/")
        names = filter(handheld_files.WANTED.fullmatch, sorted(os.listdir(folder)))
        return [_stamp(folder / name) for name in names]

    def stamp(self) -> object:
        return super().stamp(), self._files_stamp()

    @contextlib.contextmanager
    def visited(self, is_needed: bool) -> Iterator[Visit | None]:
        assert self._hub.simulation
        with self._hub.simulation.lock, visiting(self.record, Simulated(self._root)) as visit:
            yield visit

    def reading(self) -> contextlib.AbstractContextManager[Club]:
        if (stamp := self.stamp()) != self._fetched_at:
            with self.visited(False):
                self._fetched_at = stamp
        return self.record.reading()
