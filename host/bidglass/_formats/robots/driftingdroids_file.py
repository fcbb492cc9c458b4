"""Finding game IDs and dumps among the labels and prose of a text."""

import bisect
import itertools
import re

from bidglass._formats.lines import Line, Suspicion, account_for, lines_of
from bidglass._formats.patterns import pattern
from bidglass._formats.robots import driftingdroids
from bidglass._formats.robots.board_lines import suspect_board_line
from bidglass._formats.robots.entry import Entry
from shared_rules.robots.board import Position

_MARK = driftingdroids.DUMP_MARK
_SUM = pattern(r"(?<!\w)\w{1,20}(?:\s{0,4}\+\s{0,4}\w{1,20}){2,}")
_ID_PART = pattern(
    r"(?<![0-9a-f])(?=[a-f]{0,20}\d)[0-9a-f]{4,20}\s?\+\s?[0-9a-f]{2}"
    r"|\b[0-9a-f]{4}\+(\s|$)|\+\s?(?=[a-f]{0,9}\d)[0-9a-f]{6}|^\s*\+[0-9a-f]{2}\s*$",
    re.IGNORECASE,
)
_DUMP_PART = pattern(r"(?i:droids_game|![0-9a-f]{8}!)|(?=[A-Za-z+/]{0,39}\d)[A-Za-z0-9+/]{40}")
_DUMP = pattern(rf"{_MARK}(?:[0-9A-Fa-f]{{8}}![A-Za-z0-9+/=]+!)?")
LOOKS_LIKE_DRIFTINGDROIDS = pattern(rf"{_ID_PART.pattern}|droids_game|![0-9a-f]{{8}}!", re.I)


def ids_in(text: str) -> list[re.Match[str]]:
    """The game IDs in a text, whole or mistyped. "Tom + Ann + Joe" is not one."""
    return [each for each in _SUM.finditer(text) if len(re.findall("[0-9]", each[0])) >= 4]


def _take_dumps(lines: list[Line]) -> tuple[list[tuple[Line, Position]], list[Line]]:
    """Finds the dumps, which may be wrapped anywhere.

    Also returns the lines that hold no whole one.
    """
    squeezed = ["".join(line.code.split()) for line in lines]
    starts = list(itertools.accumulate(map(len, squeezed), initial=0))
    text, dumps, used = "".join(squeezed), [], set()
    for match in _DUMP.finditer(text):
        first, last = (bisect.bisect(starts, at) - 1 for at in (match.start(), match.end() - 1))
        lacks_its_end = last > first and squeezed[last].startswith(_MARK)
        with lines[first].blamed():
            dumps.append(
                (lines[first], driftingdroids.read_dump(match[0][: -1 if lacks_its_end else None]))
            )
        used |= set(range(first, last + 1))
    rest = _DUMP.sub(lambda match: " " * len(match[0]), text)
    others = [
        Line(line.source, line.number, rest[starts[n] : starts[n + 1]]) if n in used else line
        for n, line in enumerate(lines)
    ]
    return dumps, [o for n, o in enumerate(others) if n not in used or _suspect(o)]


def _suspect(line: Line) -> Suspicion | None:
    if _DUMP_PART.search(line.code) and "://" not in line.code:
        return Suspicion(f"this is part of a dump. Copy it whole, from {_MARK} on.")
    if _ID_PART.search(line.code):
        return Suspicion(driftingdroids.NO_ID)
    return suspect_board_line(line)


def read_ids_and_dumps(text: str, source: str, name: str) -> list[Entry]:
    dumps, lines = _take_dumps([line for line in lines_of(text, source) if line.code])
    found = [
        Entry(name if len(dumps) == 1 else f"{name} {number}", position, line=line)
        for number, (line, position) in enumerate(dumps, 1)
    ]
    dumped = {(position.robots, position.target) for _, position in dumps}
    understood, left_over = [line for line, _ in dumps], []
    for line in lines:
        squeezed = "".join(line.code.split())
        code = squeezed if driftingdroids.ID.fullmatch(squeezed.lower()) else line.code
        ids = ids_in(code)
        for match in ids:
            with line.blamed(match.start()):
                position = driftingdroids.read_id(match[0])
            if (position.robots, position.target) not in dumped:  # or it is that dump's title
                found.append(Entry("".join(match[0].upper().split()), position, line=line))
        understood += [line] * bool(ids)
        label = Line(source, line.number, _SUM.sub(" ", code) if ids else line.text)
        left_over += [label] * bool(not ids or _suspect(label))
    account_for(left_over, understood, _suspect)
    return sorted(found, key=lambda entry: entry.line.number if entry.line else 0)
