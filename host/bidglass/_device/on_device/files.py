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


def digest(path: str, offset: int = 0, size: int = 1 << 29) -> "str | None":
    if kind(path) in (0, _FOLDER):
        return None
    checksum = sha256()
    with open(path, "rb") as file:
        file.seek(offset)
        while chunk := file.read(min(size, 2048)):
            checksum.update(chunk)
            size -= len(chunk)
    return hexlify(checksum.digest()[:8]).decode()


def names(folder: str) -> "list[str]":
    return os.listdir(folder) if kind(folder) == _FOLDER else []


def archived(path: str) -> "dict[str | None, int]":
    """Where each file of a firmware archive starts, by its digest. Empty if it cannot be read."""
    try:
        with open(path, "rb") as file:
            index = file.read(min(int(file.readline(64).split()[3]), 16384)).split()
            start = file.tell()
        spans = [(start + int(index[i + 1]), int(index[i + 2])) for i in range(0, len(index), 3)]
        return {digest(path, offset, size): offset for offset, size in spans}
    except (OSError, ValueError, IndexError):
        return {}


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


def append(path: str, source: str, parts: "list[bytes | tuple[int, int]]") -> None:
    """Each part is base64, or an (offset, size) to copy from `source`."""
    make_folder(path[: path.rfind("/")])
    with open(path, "ab") as file:
        for part in parts:
            if isinstance(part, bytes):
                file.write(a2b_base64(part))
                continue
            with open(source, "rb") as old:
                old.seek(part[0])
                for done in range(0, part[1], 2048):
                    file.write(old.read(min(part[1] - done, 2048)))


def remove(path: str) -> None:
    if kind(path):
        os.remove(path)


def settle(pending: str, stage: str, draft: str) -> None:
    if kind(pending):
        with open(pending) as file:
            source = file.read()
        exec(source, {})
    for name in names(stage):
        os.remove(stage + "/" + name)
    if kind(stage):
        os.rmdir(stage)
    remove(draft)
