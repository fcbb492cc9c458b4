"""Reading and writing text files as people really save them."""

import contextlib
import errno
import functools
import os
import re
import sys
import threading
import unicodedata
from pathlib import Path
from typing import NamedTuple, TextIO

from bidglass._messages.errors import UserError

DATA = Path(__file__).parents[1] / "data"  # the files that come with Bidglass
SMALL_FILE, LARGEST_FILE = 256 * 1024, 8 * 1024 * 1024
STANDARD = "-"  # in place of a file's name: standard input or output
_NOT_PLAIN = {b"{\\rtf": "an RTF", b"%PDF-": "a PDF", b"PK\3\4": "a ZIP or office"}
# What Windows and its spreadsheets save, in the languages that the handheld speaks.
_CODE_PAGES = {"cp1250": "Windows-1250", "cp1252": "Windows-1252"}
_ENCODINGS = ("utf-8", "utf-8-sig", "utf-16", *_CODE_PAGES)
_PHRASE = re.compile(rb"[A-Za-z \x80-\xff]+")


def shorten(text: str) -> str:
    """Users' text, quoted for a message."""
    return "'" + (text if len(text) <= 40 else text[:37] + "...") + "'"


def unaccented(text: str) -> str:
    """The text without accents and in small letters, for comparing words."""
    letters = unicodedata.normalize("NFD", text.casefold())
    return "".join(letter for letter in letters if not unicodedata.combining(letter))


def described(value: object) -> str:
    """A program's argument, for a message."""
    return f"the text {shorten(value)}" if isinstance(value, str) else shorten(repr(value))[1:-1]


def suffix_of(path: Path | str) -> str:
    """The file's ending in lower case, without a ".txt" or ".csv" that an editor has added."""
    return Path(str(path).lower().removesuffix(".txt").removesuffix(".csv")).suffix


def name_of(path: Path | str) -> str:
    """What a message calls this file."""
    return "standard input" if str(path) == STANDARD else str(path)


def stem_of(path: Path | str) -> str:
    """The name for a file's content, if the content gives none."""
    return "input" if str(path) == STANDARD else Path(path).stem


@functools.lru_cache(1)
def _all_of(stream: TextIO | None) -> bytes:
    """The stream's content is cached, because a command may look at it first to tell what it is."""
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


class Decoded(NamedTuple):
    text: str
    encoding: str

    @property
    def code_page(self) -> str | None:
        """The encoding's name for users, unless the text was Unicode."""
        return _CODE_PAGES.get(self.encoding)


def decoded(content: bytes, source: str) -> Decoded:
    import chardet  # only commands that read a file pay for it

    for start, kind in _NOT_PLAIN.items():
        if content.startswith(start):
            raise UserError(f"{source} is {kind} file. Save it as plain text (UTF-8).")
    # Only words with accents tell encodings apart, and a board's drawing would outweigh them.
    sample = b"".join(each + b"\n" for each in _PHRASE.findall(content) if not each.isascii())
    found = chardet.detect(sample, include_encodings=_ENCODINGS, compat_names=False)["encoding"]
    if not found or "\0" in (text := content.decode(found, errors="replace")):
        raise UserError(f"{source} is not a text file. Save it as plain text (UTF-8).")
    return Decoded(text, found)


def read_text(path: Path, limit: int = SMALL_FILE) -> str:
    return decoded(read_bytes(path, limit), name_of(path)).text


def require_new(path: Path) -> None:
    if os.path.exists(path):
        raise UserError(f"{path} exists already. Choose another name, or add --force.")


def write_file(path: Path, content: str | bytes, overwrite: bool = True) -> None:
    """Writes beside the file first, so that a failure leaves the old one whole, and nothing else."""
    if not overwrite:
        require_new(path)
    data = content.encode(errors="replace") if isinstance(content, str) else content
    draft = path.parent / f".bidglass-{os.getpid()}-{threading.get_ident()}.part"
    try:
        with contextlib.ExitStack() as on_failure:
            for folder in reversed([each for each in path.parents if not os.path.exists(each)]):
                folder.mkdir(exist_ok=True)
                on_failure.callback(folder.rmdir)
            with draft.open("wb") as file:
                on_failure.callback(draft.unlink)
                file.write(data)
                file.flush()
                os.fsync(file.fileno())
            with contextlib.suppress(OSError):
                draft.chmod(path.stat().st_mode)
            draft.replace(path)
            on_failure.pop_all()
    except OSError as error:
        advice = "Make room on its disk" if error.errno == errno.ENOSPC else "Choose another place"
        raise UserError(f"{path} cannot be written: {error.strerror}. {advice}.") from None
