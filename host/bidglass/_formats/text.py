"""Reading and writing text files as people really save them."""

import codecs
import difflib
import os
import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from pathlib import Path

from bidglass._errors import UserError

SMALL_FILE = 256 * 1024
_ODD_SPACES = str.maketrans(
    {"\xa0": " ", "\u202f": " ", "\ufeff": None, "\u200b": None, "\x1a": None}
)
_COLOR_CODES = re.compile(r"\x1b\[[0-9;]*m")  # copied from a terminal
_FIELD = re.compile(r"[\s*>•-]*([^\W\d][\w -]*?)\s*[:=]\s*(.*?)\s*$")

_USES = {"board": "'bidglass solve' or 'bidglass boards'", "pins": "'bidglass flash --profile'"}
_USES["players"] = "'bidglass sync'"
_USES |= dict.fromkeys(("track", "section"), "'bidglass race'")


@dataclass(frozen=True)
class Line:
    source: str
    number: int
    text: str

    def error(self, problem: str, column: int = 0) -> UserError:
        """`column` counts from 0; the message counts from 1."""
        return UserError(f"{self.source}, line {self.number}, column {column + 1}: {problem}")


@dataclass(frozen=True)
class Field:
    """A `key: value` line."""

    key: str
    value: str
    line: Line

    def error(self, problem: str) -> UserError:
        return self.line.error(problem, max(self.line.text.rfind(self.value), 0))

    def yes_or_no(self) -> bool:
        if self.value.lower() not in ("yes", "no", "true", "false"):
            raise self.error(f"write yes or no after '{self.key}:'.")
        return self.value.lower() in ("yes", "true")


def shorten(text: str) -> str:
    """Users' text, quoted for a message."""
    return "'" + (text if len(text) <= 40 else text[:37] + "...") + "'"


def described(value: object) -> str:
    """A program's argument, for a message."""
    return f"the text {shorten(value)}" if isinstance(value, str) else shorten(repr(value))[1:-1]


def suffix_of(path: Path | str) -> str:
    """In lower case, and without the ".txt" that some editors add."""
    return Path(str(path).lower().removesuffix(".txt")).suffix


def read_bytes(path: Path, limit: int) -> bytes:
    try:
        with path.open("rb") as file:
            content = file.read(limit + 1)
    except FileNotFoundError:
        raise UserError(f"{path}: there is no such file. Check the name.") from None
    except OSError as error:
        reason = "it is a folder" if os.path.isdir(path) else error.strerror
        raise UserError(
            f"{path} cannot be read: {reason}. Name a file that you may read."
        ) from None
    if len(content) > limit:
        raise UserError(f"{path} is over the limit of {limit // 1024:,} KB. Is it the right file?")
    return content


def read_text(path: Path, limit: int = SMALL_FILE) -> str:
    content = read_bytes(path, limit)
    if content.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
        return content.decode("utf-16", errors="replace")
    if b"\0" in content:
        raise UserError(f"{path} is not a text file. Save it as plain text (UTF-8).")
    try:
        return content.decode("utf-8")
    except UnicodeDecodeError:
        return content.decode("cp1252", errors="replace")


def write_file(path: Path, content: str | bytes, overwrite: bool = True) -> None:
    """Writes beside the file first, so that a failure leaves the old one whole."""
    if not overwrite and os.path.exists(path):
        raise UserError(f"{path} exists already. Choose another name, or add --force.")
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        draft = path.parent / f".bidglass-{os.getpid()}.part"
        draft.write_bytes(content.encode() if isinstance(content, str) else content)
        try:
            draft.replace(path)
        finally:
            draft.unlink(missing_ok=True)
    except OSError as error:
        raise UserError(
            f"{path} cannot be written: {error.strerror}. Choose another place."
        ) from None


def lines_of(text: str, source: str) -> Iterator[Line]:
    """The lines that are not blank."""
    for number, raw in enumerate(re.split(r"\r*\n|\r", text), 1):
        if cleaned := _COLOR_CODES.sub("", raw).translate(_ODD_SPACES).rstrip():
            yield Line(source, number, cleaned)


def field_of(line: Line, keys: Collection[str]) -> Field | None:
    """None for a line with no such key, like a title. A misspelt key is an error."""
    match = _FIELD.match(line.text) if len(line.text) < 1000 else None
    if not match:
        return None
    key = match[1].lower()
    if key in keys:
        return Field(key, match[2], line)
    if close := difflib.get_close_matches(key, keys, 1, 0.74):
        raise line.error(f"unknown key {shorten(key)}. Did you mean '{close[0]}'?", match.start(1))
    return None


def add_once(fields: dict[str, Field], field: Field) -> None:
    if field.key in fields:
        first = fields[field.key].line.number
        raise field.line.error(f"'{field.key}' was given on line {first} already. Keep one.")
    fields[field.key] = field


def check_format(field: Field | None, *kinds: str) -> str:
    """Returns which of `kinds` a `format:` line names. Without the line it is the first, version 1."""
    if field is None:
        return kinds[0]
    match = re.fullmatch(r"bidglass\s+(\w+)\s+(\d{1,6})", field.value.lower())
    if match and match[1] in _USES and match[1] not in kinds:
        raise field.error(
            f"this is a {match[1]} file, not a {kinds[0]}. Use it with {_USES[match[1]]}."
        )
    if not match or match[1] not in kinds:
        raise field.error(f"write 'format: bidglass {kinds[0]} 1'.")
    if int(match[2]) != 1:
        raise field.error(f"this is version {match[2]} of the format. Update Bidglass to read it.")
    return match[1]
