"""Saved documents: settings, games, records.

Each has two files, NAME.0 and NAME.1, written in turn, so the one before is always there.
littlefs commits a file when it is closed.
"""

import json
from binascii import crc32

from handheld.runtime.loan import Loan
from shared_rules.stored import framing
from shared_rules.stored.framing import VERSIONS
from shared_rules.stored.paths import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any


class Store:
    def __init__(self) -> None:
        self._newest: dict[str, int] = {}  # each document's sequence number
        self._written: dict[str, tuple[int, int]] = {}  # and its size and CRC, once we wrote it
        self.too_new: set[str] = set()  # these are never written
        self.unreported: list[str] = []  # damaged or too new, for whoever tells the player

    def load(self, name: str) -> "Any":
        """The newest good copy, or None. A game comes in today's version."""
        version, body = self._read(name)[1:]
        document = json.loads(body)
        if document and version < VERSIONS.get(name, 1) and name != "history":
            with Loan():
                from shared_rules.stored import upgrade

                document = upgrade.from_version_1(name, document)
        return document

    def sequence(self, name: str) -> int:
        """The document's sequence number. It is -1 for none, and grows with each save."""
        return self._read(name)[0]

    def _read(self, name: str) -> tuple[int, int, bytes]:
        best, broken = (-1, VERSIONS.get(name, 1), b"null"), False
        for copy in (0, 1):
            try:
                with open(f"{DATA}/{name}.{copy}", "rb") as file:
                    content = file.read()
                if content:  # a power cut can leave a new file empty
                    best = max(best, framing.unframe(content, VERSIONS.get(name, 1)))
            except OSError:
                pass
            except framing.TooNewError:
                self.too_new.add(name)
            except ValueError:
                broken = True
        self._newest[name] = best[0]
        if (broken or name in self.too_new) and name not in self.unreported:
            self.unreported.append(name)
        if broken and name not in self.too_new:
            self._mend(name, best[2], best[1])
        return best

    def _mend(self, name: str, body: bytes, version: int) -> None:
        """Writes over both copies, so that the damage is reported once."""
        try:
            for _ in range(2):
                with open(self._next_path(name), "wb") as file:
                    file.write(
                        framing.first_line(crc32(body), self._newest[name] + 1, version) + body
                    )
                self._newest[name] += 1
        except OSError:
            pass

    def _next_path(self, name: str) -> str:
        return f"{DATA}/{name}.{(self._newest[name] + 1) & 1}"

    def appending(self, path: str, first_line: bytes, record: bytes) -> "Iterator[None]":
        """Appends to a log in steps, as `writing` saves. A new file gets its `first_line`."""
        yield
        with open(path, "ab") as file:
            yield
            file.write(record if file.seek(0, 2) else first_line + record)
            yield

    def writing(self, name: str, document: "Any") -> "Iterator[None]":
        """Saves in steps, as the flash holds the processor while it erases. Raises OSError."""
        if name not in self._newest:
            self._read(name)
        pieces, checksum = framing.pieces_of(document), 0
        del document
        for piece in pieces:
            checksum = crc32(piece, checksum)
        digest = sum(map(len, pieces)), checksum
        if name in self.too_new or digest == self._written.get(name):
            return
        yield
        with open(self._next_path(name), "wb") as file:
            yield
            file.write(framing.first_line(checksum, self._newest[name] + 1, VERSIONS.get(name, 1)))
            for piece in pieces:
                file.write(piece)
            yield
        self._newest[name] += 1
        self._written[name] = digest
