"""Saved documents: settings, matches, records.

Each has two files, NAME.0 and NAME.1, written in turn, so the one before is always there. A file
is a line "bidglass VERSION SEQUENCE CRC32", then JSON. littlefs commits a file when it is closed.
"""

import json
from binascii import crc32

from handheld.paths import DATA

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_VERSION = 1


def encode(document: "Any", sequence: int) -> bytes:
    body = json.dumps(document, separators=(",", ":")).encode()
    return f"bidglass {_VERSION} {sequence} {crc32(body)}\n".encode() + body


def decode(content: bytes) -> "tuple[int, Any]":
    """The sequence number and the document. Raises ValueError if the file is damaged."""
    head, body = content.split(b"\n", 1)
    _, version, sequence, checksum = head.split(b" ")
    if int(version) != _VERSION or int(checksum) != crc32(body):
        raise ValueError("damaged")
    return int(sequence), json.loads(body)


class Store:
    def __init__(self) -> None:
        self._sequences: dict[str, int] = {}
        self.damaged: list[str] = []  # for whoever tells the player

    def load(self, name: str) -> "Any":
        """The newest good copy, or None."""
        newest, document, broken = -1, None, False
        for copy in (0, 1):
            try:
                with open(f"{DATA}/{name}.{copy}", "rb") as file:
                    content = file.read()
                if content:  # a power cut can leave a new file empty
                    sequence, found = decode(content)
                    if sequence > newest:
                        newest, document = sequence, found
            except OSError:
                pass
            except ValueError:
                broken = True
        self._sequences[name] = newest
        if broken:
            self.damaged.append(name)
            # Over both copies, so that the damage is reported once.
            self.save(name, document)
            self.save(name, document)
        return document

    def save(self, name: str, document: "Any") -> bool:
        if name not in self._sequences:
            self.load(name)
        sequence = self._sequences[name] + 1
        content = encode(document, sequence)
        try:
            with open(f"{DATA}/{name}.{sequence & 1}", "wb") as file:
                file.write(content)
        except OSError:
            return False
        self._sequences[name] = sequence
        return True
