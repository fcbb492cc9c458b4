"""The moves in what a solver has printed, without its headings, numbers and remarks."""

import itertools
import re

from bidglass._formats.lines import lines_of
from bidglass._formats.patterns import pattern
from bidglass._formats.robots.notation import COMPASS, DIRECTIONS
from bidglass._formats.robots.route_words import in_english
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError

ARROWS = {"↑": "up", "→": "right", "↓": "down", "←": "left"}
_OURS = pattern(r'(?m)\([\d,]+ ms[^)\n]*\): ([^.\n]*)|"moves": (\[\[.*?\]\])|^Route: (.*)')
_WITHOUT_A_ROUTE = pattern(r': no route (?:exists|found)\b|"moves": null')
_ASP_MOVE = pattern(r"\b(?:go|move)\((\w+),\s*(\w+|-?\d,\s*-?\d),\s*(\d{1,3})\)")
_ASP_STEPS = dict(zip(("0,-1", "1,0", "0,1", "-1,0"), COMPASS, strict=True))
# DriftingDroids prints "3:  →  red East rebound", and then the route again as "red: E N".
_DRIFTINGDROIDS = pattern(r"\s*(\d{1,3}):\s+([^\w\s]{1,2}|v)\s+(\w+\s+\w+)(?:\s+(\w{6,}))?")
_SUMMARY = pattern(r"\s*\w+:((?:\s+\w)+)")
_NUMBER = pattern(r"^[\s>|]*(?:move|step)?\s*(\d{1,3})\b[.):|]?", re.IGNORECASE)
_HEADING_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a the in of with is best shortest optimal found solved solution route move moves step steps "
        "robot robots colour color direction length number total time seconds",
    )
)
_PLACE = r"(?:\b[a-p]\d{1,2}\b|\(\s*\d{1,2}\s*,\s*\d{1,2}\s*\))"
_REMARK = pattern(
    rf"\(?(?:from\s+)?{_PLACE}\s*(?:-+>|→|to)\s*{_PLACE}\)?|\bto\s+{_PLACE}"
    r"|\b(?:rebound|robot|to)\b|(?<!\d )\bmoves?\b(?!\s*:)",
    re.IGNORECASE,
)


def _of_driftingdroids(lines: list[str]) -> list[str]:
    """The moves in a printout of DriftingDroids. It is empty for any other text."""
    lines = list(itertools.dropwhile(lambda line: not _DRIFTINGDROIDS.fullmatch(line), lines))
    rows = list(itertools.takewhile(bool, map(_DRIFTINGDROIDS.fullmatch, lines)))
    moves = []
    for row in filter(None, rows):
        way = DIRECTIONS.get(in_english(row[3]).split()[-1].lower())
        if row[2] in ARROWS and way not in (None, DIRECTIONS[ARROWS[row[2]]]):
            raise UserError(f"{shorten(row[0].strip())} points two ways. Correct one.")
        moves.append(row[3])
    summary = [_SUMMARY.fullmatch(line) for line in lines[len(rows) :]]
    is_all = all(summary) and sum(len(row[1].split()) for row in summary if row) in (0, len(rows))
    if not is_all or [int(row[1]) for row in rows if row] != list(range(1, len(rows) + 1)):
        raise UserError(
            "this is more or less than one route. Copy one, from its move 1 to its last."
        )
    return moves


def _is_heading(line: str) -> bool:
    """A line with a word that we do not know is no heading.

    The route's reader then takes or refuses it.
    """
    words = re.findall(r"[^\W\d_]+|[↑→↓←]", re.sub(r"\d ?m?s\b", "", line.lower()))
    return set(words) <= _HEADING_WORDS


def _unnumbered(lines: list[str]) -> list[str]:
    """Removes numbers only if they count the lines, as the 2 in "2 red up" could mean twice."""
    numbers = [int(match[1]) if (match := _NUMBER.match(line)) else -1 for line in lines]
    is_counted = numbers in (list(range(len(lines))), list(range(1, len(lines) + 1)))
    return [_NUMBER.sub("", line) for line in lines] if is_counted else lines


def moves_in(text: str) -> str:
    """The text's moves, in English words."""
    read = list(lines_of(text, ""))
    lines = [line.code for line in read if line.code]
    whole = "\n".join(line.text for line in read)
    if _WITHOUT_A_ROUTE.search(whole):
        raise UserError("this answer of the solver has no route. Give one that has.")
    if len(ours := _OURS.findall(whole)) > 1:
        raise UserError(f"these are the solver's answers to {len(ours)} positions. Give one.")
    if ours:
        return "".join(ours[0])
    if facts := _ASP_MOVE.findall(" ".join(lines)):
        steps = sorted((int(step), robot, way.replace(" ", "")) for robot, way, step in facts)
        if len({step for step, *_ in steps}) < len(steps):
            raise UserError("these facts hold more than one route. Copy one answer.")
        return ", ".join(f"{robot} {_ASP_STEPS.get(way, way)}" for _, robot, way in steps)
    moves = _of_driftingdroids(lines) or _unnumbered(
        [line for line in lines if not (lines[1:] and _is_heading(line))]
    )
    return in_english(_REMARK.sub(" ", "\n".join(moves)))
