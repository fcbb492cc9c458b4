"""A .players file: one name a line. docs/club.md describes it."""

import re
import unicodedata
from collections.abc import Iterator
from pathlib import Path

from bidglass._errors import UserError
from bidglass._formats.fields import FORMAT, check_format, field_of, suspect_field
from bidglass._formats.font import glyphs
from bidglass._formats.lines import Line, Suspicion, account_for, lines_of
from bidglass._formats.patterns import pattern
from bidglass._formats.text import SMALL_FILE, name_of, read_bytes, read_text, shorten

SUFFIX = ".players"
MOST_NAMES = 40  # all are in the handheld's memory while somebody is chosen
_LONGEST, _LONGEST_BYTES = 24, 64
_ROOM = 41  # pixels beside a bid or a score
_SHAPES = {"format": FORMAT}
_NO_NAME = pattern(r":|^\W*$|^\s*(//|```)|\bbidglass\b", re.IGNORECASE)
_COMMENT = pattern(r"(^|\s)#.*")
_LIST_MARK = pattern(r"^([-*•\u2013]|\d{1,2}[.)])\s+")


def _width(text: str) -> int:
    return sum(len(glyphs().get(ord(letter), range(5))) + 1 for letter in text) - 1


def _name(line: Line) -> str:
    text = _LIST_MARK.sub("", _COMMENT.sub("", line.text).strip())
    name = unicodedata.normalize("NFC", " ".join(text.split()))
    if len(name) > _LONGEST or len(name.encode(errors="replace")) > _LONGEST_BYTES:
        raise line.error(
            f"{shorten(name)} is over {_LONGEST} letters. Shorten it, or start a title with #."
        )
    if re.search(r"^#|[\\{}]", name) or any(unicodedata.category(c) in ("Cc", "Cs") for c in name):
        raise line.error(
            f"{shorten(name)} has a sign that no name can have. Save the file as plain text."
        )
    if re.search(r"[,;\t<]|\w@\w|\s\d+[.)]\s|(\S+\s+){3}\S{3,}[.!?]$", text):
        raise line.error(
            f"{shorten(name)} is not one name. Write one a line, and start a title with #."
        )
    return name


def _shortenings(name: str) -> Iterator[str]:
    first, *others = name.split()
    initial = f" {others[-1][0]}" if others else ""
    yield from (name, first, first + initial)
    yield from (name[:end].rstrip() for end in range(len(name), 3, -1))
    for letters in range(1, 5) if others else ():
        yield from (f"{first[:end]} {others[-1][:letters]}" for end in range(len(first), 1, -1))


def _shown(lines: dict[str, Line]) -> dict[str, str]:
    """What the handheld calls each where there is little room. That must tell them apart."""
    shown: dict[str, str] = {}
    for name, line in lines.items():
        others = {
            short.casefold() for other in lines if other != name for short in _shortenings(other)
        }
        fitting = [short for short in _shortenings(name) if _width(short) <= _ROOM]
        clear = [short for short in fitting if short == name or short.casefold() not in others]
        if not clear:
            twin = next(
                n
                for n in lines
                if n != name and fitting[0].casefold() in map(str.casefold, _shortenings(n))
            )
            raise line.error(
                f"the screen has room for only {shorten(fitting[0])} of {shorten(name)}, and that "
                f"could be {shorten(twin)} too. Use a nickname for one of them."
            )
        shown[name] = clear[0]
    return shown


def _suspect(line: Line) -> Suspicion | None:
    if mistyped := suspect_field(line, _SHAPES, ()):
        return mistyped
    if re.search(r"(player|name|member|regular)s?\s*:\s*\w|:.*\w,\s*\D", line.code, re.IGNORECASE):
        return Suspicion("write each name alone on its line.")
    is_heading = line.code.endswith(":") or not re.search(
        r"[:/]|bidglass", line.code, re.IGNORECASE
    )
    return None if is_heading else Suspicion("A name stands alone on its line.", certain=False)


def comment_after(line: Line) -> str:
    match = _COMMENT.search(line.text)
    return match[0] if match else ""


def named_lines(text: str, source: str) -> dict[str, Line]:
    """A title cannot be told from a name, but by a colon or an underline."""
    lines: dict[str, Line] = {}
    left_over = []
    every = list(lines_of(text, source))
    is_underlined = len(every) > 2 and re.fullmatch(r"\s*[-=]{3,}", every[1].text)
    for line in every:
        if re.match(r"\s*#\d+\s+\w", line.text):
            line.warn("this is a comment. If it is a player, remove the # and the number.")
        if version := field_of(line, _SHAPES):
            check_format(version, "players")
        elif line.code and (_NO_NAME.search(line.code) or (is_underlined and line is every[0])):
            left_over.append(line)
        elif line.code:
            name = _name(line)
            if twins := [lines[each] for each in lines if each.casefold() == name.casefold()]:
                raise line.error(
                    f"{shorten(name)} is on line {twins[0].number} already. Remove one, or add an initial."
                )
            if len(lines) == MOST_NAMES:
                raise line.error(f"the handheld takes {MOST_NAMES} names. Remove some.")
            lines[name] = line
    account_for(left_over, lines.values(), _suspect)
    if not lines:
        raise UserError(f"{source} holds no name. Write one a line.")
    return lines


def parse_roster(text: str, source: str) -> dict[str, str]:
    """Each name, and its short form."""
    return _shown(named_lines(text, source))


def load_roster(path: Path) -> dict[str, str]:
    return parse_roster(read_text(path), name_of(path))


def is_guessed(path: Path) -> bool:
    """Whether its accents rest on a guess, as it is neither UTF-8 nor UTF-16."""
    content = read_bytes(path, SMALL_FILE)
    return (
        content.decode("cp1252", "replace") == read_text(path) != content.decode("utf-8", "replace")
    )


def unknown_letters(name: str) -> str:
    return "".join(dict.fromkeys(letter for letter in name if ord(letter) not in glyphs()))


def pack_roster(shown: dict[str, str]) -> bytes:
    """As handheld/roster.py reads it."""
    return "\n".join(n if n == short else f"{n}\t{short}" for n, short in shown.items()).encode()


def names_in(data: bytes) -> list[str]:
    return [line.split("\t")[0] for line in data.decode(errors="replace").split("\n")]


def write_roster(names: list[str]) -> str:
    return "\n".join(["format: bidglass players 1", *names]) + "\n"
