"""What is waiting to be saved. The loop writes it in steps, between gestures and notes."""

from handheld.hardware.clock import Clock
from handheld.storage.documents import Store

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator
    from typing import Any

UNHURRIED_MS = 1500  # for events that come in runs, so that one write takes several
_OVERDUE_MS = 2200  # Even with the write's own time, a power cut loses at most 3 s.


class Autosave:
    def __init__(self, store: Store, clock: Clock) -> None:
        self._store, self._clock = store, clock
        self._waiting: dict[str, Callable[[], Any]] = {}
        self._records: list[tuple[str, bytes, bytes]] = []
        self._writing: Iterator[None] | None = None
        self._name = ""
        self._begun: Any = None  # the record or the document that is being written
        self._failed: set[str] = set()
        self.lacks_room = False  # whether the last step found no room on the heap
        self._oldest = self._due = 0

    def request(self, name: str, document: "Callable[[], Any]", delay_ms: int = 0) -> None:
        """`document` is called when the write begins."""
        now = self._clock.now()
        if not (self._waiting or self._writing):
            self._oldest = now
        self._due = min(self._due, now + delay_ms) if self._waiting else now + delay_ms
        self._waiting[name] = document

    def append(self, path: str, first_line: bytes, record: bytes) -> None:
        """Adds a record to a log.

        It is written ahead of the documents, so request a document too.
        """
        self._records.append((path, first_line, record))

    def is_due(self, now: int) -> bool:
        return self._writing is not None or (bool(self._waiting) and now >= self._due)

    def is_overdue(self, now: int) -> bool:
        return bool(self._waiting or self._writing) and now >= self._oldest + _OVERDUE_MS

    def is_safe(self, name: str) -> bool:
        """Whether this document, once written, is on the flash as it is in memory."""
        return name not in self._failed and name not in self._store.too_new

    def is_working(self) -> bool:
        return not self._failed

    def forget_games(self) -> None:
        self._waiting = {name: self._waiting[name] for name in self._waiting if name == "settings"}

    def step(self) -> bool:
        """Returns False if the write has failed. After a MemoryError, the next step begins it again."""
        if self._records and not self._writing:
            self._name, self._begun = "log", self._records.pop(0)
        elif not self._writing:
            # "history" goes before the games, and the settings, which name the one to resume, last.
            self._name = min((name == "settings", name) for name in self._waiting)[1]
            self._begun = self._waiting.pop(self._name)
        try:
            if not self._writing:
                self._failed.discard(self._name)
                self.lacks_room = False
                self._writing = (
                    self._store.appending(*self._begun)
                    if self._name == "log"
                    else self._store.writing(self._name, self._begun())
                )
            next(self._writing)
            return True
        except StopIteration:
            pass
        except OSError:
            self._failed.add(self._name)
        except MemoryError:
            self._writing, self.lacks_room = None, True
            if self._name == "log":
                self._records.insert(0, self._begun)
            else:
                self._waiting.setdefault(self._name, self._begun)
            raise
        self._writing = self._begun = None
        return self._name not in self._failed
