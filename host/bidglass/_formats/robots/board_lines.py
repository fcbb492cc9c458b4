"""Telling a board file's lines apart: the drawing, the fields, and what is left over."""

import re
from dataclasses import dataclass, field, replace

from bidglass._formats.fields import (
    FORMAT,
    YES_OR_NO,
    Field,
    add_once,
    check_format,
    field_of,
    is_near,
    suspect_field,
)
from bidglass._formats.lines import LIST_MARK, Line, Suspicion, account_for, lines_of
from bidglass._formats.patterns import pattern
from bidglass._formats.robots.entry import FORMATS_READ
from bidglass._formats.robots.grid import LOOKS_DRAWN, is_grid_line
from bidglass._formats.robots.notation import FILLERS, robot_words
from bidglass._messages.errors import UserError
from shared_rules.robots.board import COLOR_NAMES, SHAPE_NAMES

PUZZLE = pattern(r"([^;]*);\s*target\b([^;]*);\s*([0-9]{1,2})\s*moves?", re.IGNORECASE)
_COLOR, _CELL, _GAP = rf"(?:{'|'.join(COLOR_NAMES)}|[rgbys])", r"[a-z][0-9]{1,3}", r"[\s,;:]+"
_PAUSE = rf"{_GAP}(?:(?:{'|'.join(FILLERS)})\s+)?"
_ROBOT = rf"{_COLOR}{_PAUSE}{_CELL}"
_TARGET = rf"(?:{_COLOR}{_GAP}(?:{_CELL}|{'|'.join(SHAPE_NAMES)})|vortex)"
_SIDES = rf"[1-4][a-d](?:{_GAP}[1-4][a-d])"
_SHAPES = {
    "format": FORMAT,
    "name": None,
    "sides": pattern(_SIDES + "{3}"),
    "barriers": YES_OR_NO,
    "robots": pattern(rf"{_ROBOT}(?:{_PAUSE}{_ROBOT})*[,;]?"),
    "target": pattern(_TARGET),
    "puzzle": pattern(rf"{_ROBOT}\b.*"),
}
_ROBOT_WORD = pattern(rf"{_COLOR}|{_CELL}")
_DATA_WORD = pattern(rf"{_ROBOT_WORD.pattern}|{'|'.join(SHAPE_NAMES)}|\d+[a-d]?|target|moves?")
_PLACES_A_ROBOT = pattern(rf"\b{_COLOR}(?:\W+(?:at|on|in))?\W*{_CELL}\b")
_MENTIONS_DATA = pattern(rf"\b(?:{_TARGET}|{_SIDES})\b")
_LABELLED = pattern(r"\s*(?:\w[\w ]*)?[:=](.*)")
_ID_OR_DUMP = pattern(r"[0-9a-f]{4}\+[0-9a-f]{2}\+|driftingdroids_game")
_OTHER_BARRIERS = pattern(r"\W*(diagonal|mirror|deflector|prism)[\w ]*\W+(yes|no)\W*")
_OUR_DRAWING_OR_SIDES = pattern(rf"(\+(---|   )){{3}}|{_SIDES}")
_NO_BARRIERS = pattern(r"\W*(no|without) barriers\W*")


def _words(line: Line) -> list[str]:
    words = re.findall(r"\w+", _unlisted(line).lower())
    return [word for word in words if word not in FILLERS]


def _unlisted(line: Line) -> str:
    return LIST_MARK.sub("", line.code, count=1).removesuffix(".")


def _is_labelled_data(code: str) -> bool:
    words = robot_words(code.partition(":")[2].removesuffix("."))
    return bool(words and all(map(_DATA_WORD.fullmatch, words))) or "; target" in code


def _mentions_data(code: str) -> bool:
    has_a_colour = any(word in COLOR_NAMES[:-1] for word in re.findall(r"\w+", code))
    return bool(_MENTIONS_DATA.search(code) or (has_a_colour and re.search(rf"\b{_CELL}\b", code)))


def suspect_board_line(line: Line) -> Suspicion | None:
    """Notices a board file's line in a file of another format, which cannot express it."""
    code, keyed = line.code[:1000].lower(), field_of(line, _SHAPES)
    advice = (
        "this format cannot change robots or target. Use --robots or --target, or a board file."
    )
    if keyed and keyed.key in ("robots", "target") and _PLACES_A_ROBOT.search(code):
        return Suspicion(advice)
    return Suspicion(advice.capitalize(), certain=False) if _mentions_data(code) else None


def _lacks_a_cell(robots: Field) -> bool:
    return len(robot_words(robots.value)) % 2 == 1


def _goes_on(before: Field, line: Line) -> bool:
    """Whether this line is the rest of a wrapped one."""
    words, shape = _words(line), _SHAPES[before.key]
    if before.key == "robots":
        may_start = _lacks_a_cell(before) or re.fullmatch(_COLOR, "".join(words[:1]))
        if before.value.endswith(",") and len(words) == 2 and re.fullmatch(_CELL, words[1]):
            return True  # whatever its colour, which is then refused
        return bool(words and may_start) and all(map(_ROBOT_WORD.fullmatch, words))
    if not (shape and words and all(map(_DATA_WORD.fullmatch, words))) or len(before.value) > 200:
        return False
    return not (PUZZLE if before.key == "puzzle" else shape).fullmatch(before.value.lower())


@dataclass
class BoardLines:
    """A field that is wrapped is joined, but each line of `robots` answers for its own."""

    grid: list[Line] = field(default_factory=list)
    fields: dict[str, Field] = field(default_factory=dict)
    robots: list[Field] = field(default_factory=list)
    puzzles: list[Field] = field(default_factory=list)
    _left_over: list[Line] = field(default_factory=list)

    @classmethod
    def of(cls, text: str, source: str, kind: str = "board") -> "BoardLines":
        lines = cls()
        found = lines._gather(text, source)
        # With no colon, what the file says anyway is a title, like "Sides 1A 2B 3C 4D".
        given = {each.key for each in found if each.has_colon} | {"sides" if lines.grid else ""}
        for each in found:
            if each.key in ("puzzle", "robots"):
                (lines.robots if each.key == "robots" else lines.puzzles).append(each)
            elif each.has_colon or each.key not in given:
                add_once(lines.fields, each)
            else:
                lines._left_over.append(each.line)
        check_format(lines.fields.get("format"), kind)
        if not lines._may_be_ours():
            raise UserError(
                f"{source} is in no format that Bidglass reads: it holds no drawing and no 'sides:'. {FORMATS_READ}"
            )
        taken = [each.line for each in (*lines.fields.values(), *lines.robots, *lines.puzzles)]
        account_for(lines._left_over, lines.grid + taken, lines._suspect)
        return lines

    def _may_be_ours(self) -> bool:
        """Whether the file may be a board file at all.

        Otherwise advice on one of its lines would lead nowhere.
        """
        texts = (line.text[:1000].lower() for line in self._left_over)
        is_near_ours = any(_OUR_DRAWING_OR_SIDES.search(text) for text in texts)
        return bool(self.grid or self.fields.keys() & {"format", "sides"} or is_near_ours)

    def _gather(self, text: str, source: str) -> list[Field]:
        found: list[Field] = []
        may_go_on = False
        for line in lines_of(text, source):
            bare, count = _unlisted(line), len(found)
            if is_grid_line(line):
                self.grid.append(line)
            elif not line.code:
                continue
            elif may_go_on and _goes_on(found[-1], line):
                last = found[-1]
                if last.key == "robots" and not _lacks_a_cell(last):
                    found.append(Field("robots", bare, line, line.code.find(bare)))
                else:
                    value, rest = f"{last.value} {bare}".strip(), (*last.wrapped_into, line)
                    found[-1] = replace(last, value=value, wrapped_into=rest)
                continue
            elif keyed := field_of(line, _SHAPES):
                found.append(keyed)
            elif re.fullmatch(_SIDES + "{3}", bare.lower()):
                found.append(Field("sides", bare, line, has_colon=False))
            elif _NO_BARRIERS.fullmatch(bare.lower()):
                found.append(Field("barriers", "no", line, has_colon=False))
            else:
                self._left_over.append(line)
            may_go_on = len(found) > count
        return found

    def _suspect(self, line: Line) -> Suspicion | None:
        code = line.code[:1000].lower()
        if LOOKS_DRAWN.search(line.text) or LOOKS_DRAWN.search(code):
            return Suspicion(
                "a line of the drawing starts with + or |. Add that, or remove what is before it."
            )
        given = {*self.fields, "sides" if self.grid else ""}
        mistyped = suspect_field(line, _SHAPES, given)
        if mistyped and mistyped.certain:
            return mistyped
        prose = [word for word in _words(line) if not _DATA_WORD.fullmatch(word)]
        if _PLACES_A_ROBOT.search(code) and (len(prose) <= 1 or _is_labelled_data(code)):
            return Suspicion("start this line with 'robots:', 'target:' or 'puzzle:'.")
        for word in re.findall(rf"\b([a-z]{{3,7}}) {_CELL}\b", code) if len(prose) == 1 else ():
            for color in (
                name for name in COLOR_NAMES[:-1] if word in prose and is_near(word, name)
            ):
                return Suspicion(f"'{word}' is no colour. Did you mean {color}, after 'robots:'?")
        if _OTHER_BARRIERS.fullmatch(code) and "barriers" not in given:
            return Suspicion("start this line with 'barriers:'.")
        labelled = _LABELLED.fullmatch(code)
        for key in {"sides", "target"} - given if labelled else ():
            if labelled and (shape := _SHAPES[key]) and shape.fullmatch(labelled[1].strip()):
                return Suspicion(f"start this line with '{key}:'.")
        if _ID_OR_DUMP.search(code):
            return Suspicion("To use a game ID or dump, give it a file of its own.", certain=False)
        if _mentions_data(code):
            return Suspicion(
                "Data starts with 'sides:', 'robots:', 'target:' or 'puzzle:'.", certain=False
            )
        return mistyped
