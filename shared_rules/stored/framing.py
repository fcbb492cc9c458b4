"""A saved document's file: a line "bidglass VERSION SEQUENCE CRC32", and then JSON."""

import json
from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

VERSIONS = {"quick": 2, "referee": 2, "race": 2, "history": 2}  # the others are at 1


class TooNewError(Exception):
    """A later release wrote it. Only the first two words of such a file mean anything to us."""


def first_line(checksum: int, sequence: int, version: int) -> bytes:
    return f"bidglass {version} {sequence} {checksum}\n".encode()


def _json(value: "Any") -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()


def pieces_of(document: "Any") -> list[bytes]:
    """The document's JSON in pieces, each step of a game apart.

    In a long game, the heap may have no gap for the whole.
    """
    if not (isinstance(document, dict) and document.get("steps")):
        return [_json(document)]
    others = {key: document[key] for key in document if key != "steps"}
    pieces = [b'{"steps":[']
    for step in document["steps"]:
        pieces += [_json(step), b","]
    return pieces[:-1] + [b"]," if others else b"]", _json(others)[1:]]


def encode(document: "Any", sequence: int, version: int = 1) -> bytes:
    body = b"".join(pieces_of(document))
    return first_line(crc32(body), sequence, version) + body


def unframe(content: bytes, newest: int = 1) -> tuple[int, int, bytes]:
    """The sequence number, the version and the JSON. Raises ValueError if the file is damaged."""
    words = content[:60].split(b"\n")[0].split()
    if len(words) > 1 and words[0] == b"bidglass" and int(words[1]) > newest:
        raise TooNewError
    body = content[content.index(b"\n") + 1 :]
    if len(words) != 4 or int(words[1]) < 1 or int(words[3]) != crc32(body):
        raise ValueError("damaged")
    return int(words[2]), int(words[1]), body
