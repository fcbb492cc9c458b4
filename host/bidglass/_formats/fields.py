"""`key: value` lines, as people type and mistype them."""

import difflib
import functools
import re
from collections.abc import Collection, Mapping
from contextlib import AbstractContextManager
from dataclasses import dataclass

from bidglass._formats.lines import LIST_MARK, Line, Suspicion
from bidglass._formats.patterns import pattern
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError

Shapes = Mapping[str, re.Pattern[str] | None]  # what each key's value looks like; None is any text

YES_OR_NO = pattern(r"yes|no|true|false")
FORMAT = pattern(r"bidglass\s+(\w+)\s+(\d{1,6})")
_KEYED = pattern(r"([^\W\d]+)(\s+\d{1,3}(?=\s*:))?(\s*[:=]\s*|[\s;,.?>\u2013→-]+)")
_WORD = pattern(r"[^\W\d]+")
_AFTER_KEY = " \t:=;,.?>-\u2013→"
# In "Board #2" and "C# minor" it is no comment, and `boards new` never writes two spaces.
_COMMENT_AFTER_NAME = pattern(r"(\s\s|\t)#(?!\d|\s\d+$)")
_PERHAPS_A_COMMENT = pattern(r"\s#\s(?!\d+$).*")
_ANOTHER_KEY = pattern(r"(?<=\s)(format|sides|barriers|robots|target|puzzle):.+")
_LONGEST_LINE = 1000

_USES = {"board": "'bidglass solve' or 'bidglass boards'", "pins": "'bidglass flash --profile'"}
_USES["players"] = "'bidglass sync'"
_USES |= dict.fromkeys(("track", "section"), "'bidglass race'")


@dataclass(frozen=True)
class Field:
    key: str
    value: str
    line: Line
    column: int = 0
    has_colon: bool = True
    wrapped_into: tuple[Line, ...] = ()

    def error(self, problem: str) -> UserError:
        return self.line.error(problem, self.column)

    def blamed(self) -> AbstractContextManager[None]:
        return self.line.blamed(self.column)

    def yes_or_no(self) -> bool:
        if not YES_OR_NO.fullmatch(self.value.lower()):
            raise self.error(f"write yes or no after '{self.key}:'.")
        return self.value.lower() in ("yes", "true")


def _fits(shape: re.Pattern[str] | None, value: str) -> bool:
    return bool(shape and len(value) < _LONGEST_LINE and shape.fullmatch(value.lower()))


def field_of(line: Line, shapes: Shapes) -> Field | None:
    """Without its colon, a key counts only if its value is beyond doubt."""
    mark = LIST_MARK.match(line.text)
    match = _KEYED.match(line.text, mark.end() if mark else 0)
    if not match or (key := match[1].lower()) not in shapes:
        return None
    has_colon = match[3].strip() in (":", "=") and not match[2]
    if shapes[key] is None:
        value = _COMMENT_AFTER_NAME.split(line.text[match.start(3) :])[0].strip()[1:].strip()
    else:
        value = line.code[match.end() :].removesuffix(".")
    if has_colon or _fits(shapes[key], value):
        return Field(key, value, line, match.end(), has_colon)
    return None


def add_once(fields: dict[str, Field], field: Field) -> None:
    if field.key in fields:
        first = fields[field.key].line.number
        raise field.line.error(f"'{field.key}' was given on line {first} already. Keep one.")
    fields[field.key] = field


def name_in(fields: dict[str, Field], default: str) -> str:
    if "name" not in fields:
        return default
    field = fields["name"]
    if unclear := _PERHAPS_A_COMMENT.search(field.value):
        field.line.warn(
            f"{shorten(unclear[0].strip())} is read as part of the name. "
            "If it is a note, put two spaces before the #."
        )
    if joined := _ANOTHER_KEY.search(field.value):
        field.line.warn(
            f"{shorten(joined[0])} is read as part of the name. If it is not, give it its own line."
        )
    return field.value or default


def comment_after_name(line: Line) -> str:
    match = _COMMENT_AFTER_NAME.search(line.text)
    return line.text[match.start() :] if match else ""


def _shared_start(one: str, other: str) -> int:
    pairs = enumerate(zip(one, other, strict=False))
    return next((at for at, (a, b) in pairs if a != b), min(len(one), len(other)))


@functools.lru_cache(4096)
def is_near(word: str, key: str) -> bool:
    """Whether a word is one slip of a finger from the key, or two slips from a long key."""
    start = _shared_start(word, key)
    end = _shared_start(word[start:][::-1], key[start:][::-1])
    ours, theirs = key[start : len(key) - end], word[start : len(word) - end]
    if max(len(ours), len(theirs)) <= 1 or (len(ours) == 2 and ours == theirs[::-1]):
        return True
    return len(key) > 4 and bool(difflib.get_close_matches(word, [key], 1, 0.74))


def suspect_field(line: Line, shapes: Shapes, given: Collection[str]) -> Suspicion | None:
    """Notices a key that is missing because it is mistyped, cut in two or behind a word."""
    code, doubt = line.code[:_LONGEST_LINE].lower(), None
    guesses = [(word[0], *word.span()) for word in list(_WORD.finditer(code))[:2]]
    if label := re.match(r"\s*([\w ]{0,20}):", code):
        guesses.append((label[1].replace(" ", ""), *label.span(1)))
    for typed, start, end in guesses:
        is_label = code[end:].lstrip()[:1] in (":", "=")
        value = code[end:].lstrip(_AFTER_KEY).rstrip(".")
        if start and code[start - 1].isdigit() and not is_label:
            continue  # as in "4x4"
        is_whole_label = is_label and not code[:start].strip()
        for key in sorted(
            shapes.keys() - given, key=lambda key: (key != typed, key[0] != typed[:1], key)
        ):
            is_its_end = is_whole_label and key.endswith(typed)
            is_mistyped = is_near(typed, key) and (len(key) > 1 or is_label or typed == key)
            if _fits(shapes[key], value) and (is_its_end or is_mistyped):
                advice = f"unknown key {shorten(typed)}. Did you mean '{key}'?"
                advice = f"start this line with '{key}:'." if typed == key else advice
                return Suspicion(advice, column=start)
            has_it = typed.endswith(key) if is_label else typed.startswith(key) and not start
            if (shapes[key] is None and (is_its_end or has_it)) or (
                is_whole_label and len(key) > 2 and is_near(typed, key)
            ):
                doubt = Suspicion(f"If it gives the {key}, start it with '{key}:'.", certain=False)
    before, colon, value = code.rpartition(":")
    if colon and "format" not in given and _fits(FORMAT, value.strip()):
        return Suspicion(f"unknown key {shorten(before.strip())}. Did you mean 'format'?")
    return doubt


def check_format(field: Field | None, *kinds: str) -> str:
    """Returns which of `kinds` a `format:` line names. Without the line it is the first, version 1."""
    if field is None:
        return kinds[0]
    match = FORMAT.fullmatch(field.value.lower())
    if match and match[1] in _USES and match[1] not in kinds:
        raise field.error(
            f"this is a {match[1]} file, not a {kinds[0]}. Use it with {_USES[match[1]]}."
        )
    if not match or match[1] not in kinds:
        raise field.error(f"write 'format: bidglass {kinds[0]} 1'.")
    if int(match[2]) != 1:
        raise field.error(f"this is version {match[2]} of the format. Update Bidglass to read it.")
    return match[1]
