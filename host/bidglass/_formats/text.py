"""Reading and writing text files as people really save them."""

import codecs
import contextlib
import functools
import os
import sys
from pathlib import Path
from typing import TextIO

from bidglass._errors import UserError

DATA = Path(__file__).parents[1] / "data"  # the files that come with Bidglass
SMALL_FILE, LARGEST_FILE = 256 * 1024, 8 * 1024 * 1024
STANDARD = "-"  # in place of a file's name: standard input or output
_NOT_PLAIN = {b"{\\rtf": "an RTF", b"%PDF-": "a PDF", b"PK\3\4": "a ZIP or office"}


def shorten(text: str) -> str:
    """Users' text, quoted for a message."""
    return "'" + (text if len(text) <= 40 else text[:37] + "...") + "'"


def described(value: object) -> str:
    """A program's argument, for a message."""
    return f"the text {shorten(value)}" if isinstance(value, str) else shorten(repr(value))[1:-1]


def suffix_of(path: Path | str) -> str:
    """In lower case, and without the ".txt" that some editors add."""
    return Path(str(path).lower().removesuffix(".txt")).suffix


def name_of(path: Path | str) -> str:
    """For a message."""
    return "standard input" if str(path) == STANDARD else str(path)


def stem_of(path: Path | str) -> str:
    """What its content is called, if it does not say."""
    return "input" if str(path) == STANDARD else Path(path).stem


@functools.lru_cache(1)
def _all_of(stream: TextIO | None) -> bytes:
    """Kept, because a command may look at it first to tell what it is."""
    return stream.buffer.read(LARGEST_FILE + 1) if stream else b""


def _read(path: Path, size: int) -> bytes:
    if str(path) == STANDARD:
        return _all_of(sys.stdin)[:size]
    with path.open("rb") as file:
        return file.read(size)


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        content = _read(path, limit + 1)
    except FileNotFoundError:
        raise UserError(f"{path}: there is no such file. Check the name.") from None
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else error.strerror
        raise UserError(
            f"{path} cannot be read: {reason}. Name a file that you may read."
        ) from None
    if len(content) > limit:
        raise UserError(
            f"{name_of(path)} is over the limit of {limit // 1024:,} KB. Is it the right file?"
        )
    return content


def encoding_of(content: bytes) -> str:
    """One that keeps a byte order mark as the first letter, which the readers pass over."""
    for mark, encoding in ((codecs.BOM_UTF16_LE, "utf-16-le"), (codecs.BOM_UTF16_BE, "utf-16-be")):
        if content.startswith(mark):
            return encoding
    try:
        content.decode("utf-8")
    except UnicodeDecodeError:
        return "cp1252"
    return "utf-8"


def decoded(content: bytes, source: str) -> str:
    for start, kind in _NOT_PLAIN.items():
        if content.startswith(start):
            raise UserError(f"{source} is {kind} file. Save it as plain text (UTF-8).")
    encoding = encoding_of(content)
    if b"\0" in content and not encoding.startswith("utf-16"):
        raise UserError(f"{source} is not a text file. Save it as plain text (UTF-8).")
    return content.decode(encoding, errors="replace")


def read_text(path: Path, limit: int = SMALL_FILE) -> str:
    return decoded(read_bytes(path, limit), name_of(path))


def require_new(path: Path) -> None:
    if os.path.exists(path):
        raise UserError(f"{path} exists already. Choose another name, or add --force.")


def write_file(path: Path, content: str | bytes, overwrite: bool = True) -> None:
    """Writes beside the file first, so that a failure leaves the old one whole."""
    if not overwrite:
        require_new(path)
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.parent / f".bidglass-{os.getpid()}.part"
        draft.write_bytes(content.encode(errors="replace") if isinstance(content, str) else content)
        with contextlib.suppress(OSError):
            draft.chmod(path.stat().st_mode)
        try:
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from None
