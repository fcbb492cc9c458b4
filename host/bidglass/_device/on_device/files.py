"""File helpers for the laptop to call in the raw REPL."""

import os
from binascii import a2b_base64, b2a_base64, hexlify
from hashlib import sha256

_FOLDER = 0x4000


def kind(path: str) -> int:
    try:
        return int(os.stat(path)[0]) & 0xF000
    except OSError:
        return 0


def digest(path: str) -> "str | None":
    if kind(path) in (0, _FOLDER):
        return None
    checksum = sha256()
    with open(path, "rb") as file:
        while chunk := file.read(2048):
            checksum.update(chunk)
    return hexlify(checksum.digest()[:8]).decode()


def digests(folder: str, inner: str = "") -> "dict[str, str | None]":
    found = {}
    for entry in os.ilistdir(folder) if kind(folder) == _FOLDER else ():
        if entry[1] == _FOLDER:
            found.update(digests(folder + "/" + entry[0], inner + entry[0] + "/"))
        else:
            found[inner + entry[0]] = digest(folder + "/" + entry[0])
    return found


def read(path: str, offset: int) -> "bytes | None":
    if kind(path) in (0, _FOLDER):
        return None
    with open(path, "rb") as file:
        file.seek(offset)
        return b2a_base64(file.read(3072))


def make_folder(path: str) -> None:
    if path and not kind(path):
        make_folder(path[: path.rfind("/")])
        os.mkdir(path)


def write(path: str, mode: str, source: str, parts: "list[bytes | tuple[int, int]]") -> None:
    """Each part is base64, or an (offset, size) to copy from `source`."""
    make_folder(path[: path.rfind("/")])
    with open(path, mode) as file:
        for part in parts:
            if isinstance(part, bytes):
                file.write(a2b_base64(part))
                continue
            with open(source, "rb") as old:
                old.seek(part[0])
                for done in range(0, part[1], 2048):
                    file.write(old.read(min(part[1] - done, 2048)))


def remove(path: str) -> None:
    if kind(path) == _FOLDER:
        for name in os.listdir(path):
            remove(path + "/" + name)
        os.rmdir(path)
    elif kind(path):
        os.remove(path)
