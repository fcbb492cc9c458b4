"""The puzzles' records on the flash: one for each level, and one for each pack ever played.

They are spread over the documents "records-a" to "records-p" by a hash of their name, so that any
number of them can be kept while few are in memory. Release 1.0.0 may have written one document, "records",
keyed by words; each of those is moved over when it next changes.
"""

from binascii import hexlify
from hashlib import sha256

from handheld.runtime.device import Device
from shared_rules.robots.records import Record

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_OLD_LEVELS = ("Easy", "Medium", "Hard")


class StoredRecord:
    def __init__(self, device: Device, name: str, old_key: str) -> None:
        digest = sha256(name.encode()).digest()
        self._device, self._old_key = device, old_key
        self._document = "records-" + chr(97 + (digest[0] & 15))
        self._held: dict[str, list[Any]] = {}
        self._key = hexlify(digest[1:7]).decode()
        saved = self._load(self._document).get(self._key) or self._load("records").get(old_key)
        self.record = Record(*(saved or ())[:7])

    def _load(self, document: str) -> "dict[str, list[Any]]":
        self._device.loop.save_now()  # what waits to be written is newer than the flash
        return self._device.store.load(document) or {}

    def save(self, keeps_document: bool = False, delay_ms: int = 0) -> None:
        """With `keeps_document`, the next save is quick. No other record may be saved before it."""
        records = self._held or self._load(self._document)
        old = {} if self._key in records else self._load("records")
        is_moved = self._old_key in old
        records[self._key] = self.record.save()
        self._device.autosave.request(self._document, lambda: records, delay_ms)
        self._held = records if keeps_document else {}
        if is_moved:
            del old[self._old_key]
            self._device.loop.save_now()
            if self._device.autosave.is_safe(self._document):
                self._device.autosave.request("records", lambda: old)


def of_level(device: Device, level: int) -> StoredRecord:
    return StoredRecord(device, f"level {level}", _OLD_LEVELS[level])


def of_pack(device: Device, name: str, title: bytes) -> StoredRecord:
    """A pack's record. `title` is the pack's title in the library's index."""
    return StoredRecord(device, "pack " + name, "pack " + title.rstrip(b"\0").decode())
