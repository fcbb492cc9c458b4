"""Saved documents: settings, games, records.

Each has two files, NAME.0 and NAME.1, written in turn, so the one before is always there. A file
is a line "bidglass VERSION SEQUENCE CRC32", then JSON. littlefs commits a file when it is closed.
"""

import json
from binascii import crc32

from handheld.loan import Loan
from handheld.paths import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator
    from typing import Any

VERSIONS = {"quick": 2, "referee": 2, "race": 2, "history": 2}  # the others are at 1


class TooNewError(Exception):
    """A later release wrote it. Only the first two words of such a file mean anything to us."""


def _first_line(checksum: int, sequence: int, version: int) -> bytes:
    return f"bidglass {version} {sequence} {checksum}\n".encode()


def _json(value: "Any") -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def _body(document: "Any") -> list[bytes]:
    """In pieces, a game's steps apart: in a long game the heap may have no gap for the whole."""
    if not (isinstance(document, dict) and document.get("steps")):
        return [_json(document)]
    others = {key: document[key] for key in document if key != "steps"}
    pieces = [b'{"steps":[']
    for step in document["steps"]:
        pieces += [_json(step), b","]
    return pieces[:-1] + [b"]," if others else b"]", _json(others)[1:]]


def encode(document: "Any", sequence: int, version: int = 1) -> bytes:
    body = b"".join(_body(document))
    return _first_line(crc32(body), sequence, version) + body


def unframe(content: bytes, newest: int = 1) -> tuple[int, int, bytes]:
    """The sequence number, the version and the JSON. Raises ValueError if the file is damaged."""
    words = content[:60].split(b"\n")[0].split()
    if len(words) > 1 and words[0] == b"bidglass" and int(words[1]) > newest:
        raise TooNewError
    body = content[content.index(b"\n") + 1 :]
    if len(words) != 4 or int(words[1]) < 1 or int(words[3]) != crc32(body):
        raise ValueError("damaged")
    return int(words[2]), int(words[1]), body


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
                from handheld import upgrade

                document = upgrade.from_version_1(name, document)
        return document

    def sequence(self, name: str) -> int:
        """It grows with each save, from -1 for none."""
        return self._read(name)[0]

    def _read(self, name: str) -> tuple[int, int, bytes]:
        best, broken = (-1, VERSIONS.get(name, 1), b"null"), False
        for copy in (0, 1):
            try:
                with open(f"{DATA}/{name}.{copy}", "rb") as file:
                    content = file.read()
                if content:  # a power cut can leave a new file empty
                    best = max(best, unframe(content, VERSIONS.get(name, 1)))
            except OSError:
                pass
            except TooNewError:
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
                    file.write(_first_line(crc32(body), self._newest[name] + 1, version) + body)
                self._newest[name] += 1
        except OSError:
            pass

    def _next_path(self, name: str) -> str:
        return f"{DATA}/{name}.{(self._newest[name] + 1) & 1}"

    def appending(self, path: str, first_line: bytes, record: bytes) -> "Iterator[None]":
        """As `writing`, for a log. A new file gets its `first_line`."""
        yield
        with open(path, "ab") as file:
            yield
            file.write(record if file.seek(0, 2) else first_line + record)
            yield

    def writing(self, name: str, document: "Any") -> "Iterator[None]":
        """Saves in steps, as the flash holds the processor while it erases. Raises OSError."""
        if name not in self._newest:
            self._read(name)
        pieces, checksum = _body(document), 0
        del document
        for piece in pieces:
            checksum = crc32(piece, checksum)
        digest = sum(map(len, pieces)), checksum
        if name in self.too_new or digest == self._written.get(name):
            return
        yield
        with open(self._next_path(name), "wb") as file:
            yield
            file.write(_first_line(checksum, self._newest[name] + 1, VERSIONS.get(name, 1)))
            for piece in pieces:
                file.write(piece)
            yield
        self._newest[name] += 1
        self._written[name] = digest
