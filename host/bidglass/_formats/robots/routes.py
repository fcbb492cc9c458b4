"""Routes as players write them: "red N, blue E", "gE gN", "red D R D."."""

import re
from dataclasses import dataclass

from bidglass._formats.patterns import pattern
from bidglass._formats.robots.notation import DIRECTIONS, ROBOT_WORDS, Route
from bidglass._formats.robots.printouts import ARROWS, moves_in
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from shared_rules.robots.board import ABSENT, COLOR_NAMES

_EXAMPLE = 'Write a route like "red N, blue E".'
_ARROWS = str.maketrans({arrow: f" {way} " for arrow, way in ARROWS.items()})
_JOINING_ARROW = pattern(r"\b(\w+) *→ *(?=(\w+))")
_NUMBERING = pattern(r"(?<!\w)\d{1,3}\s?[.):]")
_AROUND_A_ROUTE = pattern(r"^\s*(solution|route|moves)\s*:|\(\d+ moves?\)", re.IGNORECASE)
_BETWEEN_MOVES = pattern(r"[,;.\n|/]|\bthen\b|\band\b", re.IGNORECASE)
_WORD = pattern(r"[^\s:=>()\[\]{}\"'`\u2018\u2019\u201c\u201d\u201e\u2013-]+")
_GLUED = pattern(rf"({'|'.join(sorted(ROBOT_WORDS, key=len, reverse=True))})(\w+)", re.I)
_COMPASS = {"n", "e", "s", "w", "north", "east", "south", "west"}
_EITHER = {"r": "right", "s": "south"}  # or a robot's initial


@dataclass
class _Word:
    text: str
    opens: bool  # it is the first after a comma
    is_robot: bool | None  # None while it may be either

    @property
    def key(self) -> str:
        return self.text.lower()


def _run_of_directions(text: str) -> list[str]:
    """Reads a word such as "DRD" or "NE".

    It needs capitals, or a word such as "news" would be a route.
    """
    is_run = text.isupper() and (set(text) <= set("NESW") or set(text) <= set("UDLR"))
    return list(text) if is_run else []


def _unglued(text: str, all_are_glued: bool) -> list[tuple[str, bool | None]]:
    key = text.lower()
    if key in _EITHER:
        return [(text, None)]
    if key in ROBOT_WORDS or key in DIRECTIONS:
        return [(text, key in ROBOT_WORDS)]
    if glued := _GLUED.fullmatch(text):
        robot, rest = glued.groups()
        ways = [rest] if rest.lower() in DIRECTIONS else _run_of_directions(rest)
        stands_out = len(robot) > 1 or (robot.islower() and rest[0].isupper())
        if ways and (stands_out or (all_are_glued and len(ways) == 1)):
            return [(robot, True), *((way, False) for way in ways)]
    return [(way, False) for way in _run_of_directions(text)] or [(text, False)]


def _with_arrows_read(text: str) -> str:
    """Arrows can join words, as in "red → up → blue left", or be pushes, as in "red → blue up"."""
    ways = DIRECTIONS.keys() - _EITHER.keys()
    spells_ways = not ways.isdisjoint(re.findall(r"\w+", text.lower()))

    def read(match: re.Match[str]) -> str:
        before, after = match[1].lower(), match[2].lower()
        follows_a_move = spells_ways if before in _EITHER else before not in ROBOT_WORDS
        if follows_a_move:
            return f"{match[1]}, "
        return f"{match[1]} " if after in ways else match[0]

    may_join = set(text) & ARROWS.keys() == {"→"}
    return (_JOINING_ARROW.sub(read, text) if may_join else text).translate(_ARROWS)


def _words(text: str) -> list[_Word]:
    code = _AROUND_A_ROUTE.sub(" ", _with_arrows_read(moves_in(text)))
    groups = [_WORD.findall(group) for group in _BETWEEN_MOVES.split(_NUMBERING.sub(",", code))]
    all_are_glued = not any(word.lower() in ROBOT_WORDS for group in groups for word in group)
    words = []
    for group in groups:
        parts = [part for word in group for part in _unglued(word, all_are_glued)]
        words += [_Word(part, not place, is_robot) for place, (part, is_robot) in enumerate(parts)]
    if words[1:] and words[1].opens:  # "red, N, blue, E": these commas say nothing
        for word in words[1:]:
            word.opens = False
    return words


def _decide_by_position(words: list[_Word]) -> None:
    """A robot comes first, and a direction comes straight after each robot."""
    for place, word in enumerate(words):
        if word.is_robot is not None:
            continue
        following = words[place + 1] if place + 1 < len(words) else None
        if not place:
            word.is_robot = True
        elif words[place - 1].is_robot or not following or following.is_robot or following.opens:
            word.is_robot = False


class _Habits:
    """How this route is written, going by its words that are beyond doubt."""

    def __init__(self, words: list[_Word], robots: tuple[int, ...] | None) -> None:
        ways = [word for word in words if word.is_robot is False]
        initials = [word.text for word in words if word.is_robot and len(word.text) == 1]
        self._robots = robots
        self._has_initials = bool(initials)
        self._has_commas = any(word.opens for word in words[1:])
        self._has_compass = any(way.key in _COMPASS for way in ways)
        self._has_right = any(way.key not in _COMPASS for way in ways)
        self._way_cases = {way.text.isupper() for way in ways if len(way.text) == 1}
        self._initial_cases = set(map(str.isupper, initials))

    def _by_case(self, word: _Word) -> bool | None:
        case = {word.text.isupper()}
        if self._way_cases and not self._way_cases & case:
            return True
        is_a_ways = (
            self._way_cases == case and self._has_initials and not self._initial_cases & case
        )
        return False if is_a_ways else None

    def _is_red(self, word: _Word, mover: int) -> bool | None:
        by_case, is_inside = self._by_case(word), self._has_commas and not word.opens
        if not self._has_right:
            says_it_again = mover == ROBOT_WORDS["r"] and not (self._has_initials or word.opens)
            return None if says_it_again and not by_case else True
        if self._has_initials:
            return True if word.opens or by_case is not False else False if is_inside else None
        if word.opens:
            return True if by_case or not self._way_cases else None
        return None if by_case else False

    def _is_silver(self, word: _Word) -> bool | None:
        by_case = self._by_case(word)
        if word.opens and by_case:
            return True
        if self._robots and self._robots[ROBOT_WORDS["s"]] == ABSENT:
            return False
        if word.opens:
            return True if self._has_initials else None
        if self._has_commas or not self._has_initials:
            return None if by_case else False
        return by_case if by_case is not None or self._has_compass else True

    def is_robot(self, word: _Word, mover: int) -> bool:
        verdict = self._is_red(word, mover) if word.key == "r" else self._is_silver(word)
        if verdict is None:
            robot, way = COLOR_NAMES[ROBOT_WORDS[word.key]], _EITHER[word.key]
            raise UserError(
                f"{shorten(word.text)} could be {robot} or {way}. Write out the one you mean."
            )
        return verdict


def parse_route(text: str, robots: tuple[int, ...] | None = None) -> Route:
    """A colour holds for the directions after it. Where silver is not among `robots`, S is south."""
    words = _words(text)
    _decide_by_position(words)
    habits = _Habits(words, robots)
    route: Route = []
    mover, pending = None, False
    for word in words:
        if word.is_robot is None and mover is not None:
            word.is_robot = not pending and habits.is_robot(word, mover)
        if word.is_robot and not pending:
            mover, pending = ROBOT_WORDS[word.key], True
        elif mover is not None and word.key in DIRECTIONS:
            route.append((mover, DIRECTIONS[word.key]))
            pending = False
        else:
            wanted = "direction (N, E, S or W)" if pending else "robot's colour"
            raise UserError(f"{shorten(word.text)} is no {wanted}. {_EXAMPLE}")
    if pending or not route:
        raise UserError(f"the route lacks a direction. {_EXAMPLE}")
    return route
