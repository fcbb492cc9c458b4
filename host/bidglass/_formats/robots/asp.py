"""Facts such as `pos(red,1,1).`, counted from 1: the ASP competition's, and clingo's example's."""

import bisect
import re
from collections.abc import Iterator
from dataclasses import dataclass

from bidglass._formats.fields import is_near
from bidglass._formats.lines import Line, Suspicion, account_for, cleaned
from bidglass._formats.patterns import pattern
from bidglass._formats.robots import notation
from bidglass._formats.robots.board_lines import suspect_board_line
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from shared_rules.robots.board import ANY, MAX_SIZE, MIN_SIZE, VORTEX, Board, Position

LOOKS_LIKE_ASP = pattern(
    r"\bdim\s*\(\s*\d|\b(barrier|pos)\s*\([\w\s]{1,20},[\w\s,-]{1,40}\)\s*\.", re.IGNORECASE
)
_STATEMENT = pattern(
    r"(?:#const\s+(\w+)\s*=\s*([0-9]{1,6})|(\w{1,40})\s*\(([^()]{0,400})\))\s*\.", re.IGNORECASE
)
_SIDES = ("north", "east", "south", "west")
_STEPS = ("0,-1", "1,0", "0,1", "-1,0")
_SIDE_AND_STEP = "|".join(map(",".join, zip(_SIDES, _STEPS, strict=True)))
_SHAPES = ("moon", "sun", "saturn", "star")  # as another edition prints ours
_NUMBER, _WORD = r"([0-9]{1,6})", r"([a-z]+)"
_PLACED = rf"{_WORD},{_NUMBER},{_NUMBER}"
_FORMS = {
    "dim": (rf"(?:1\.\.)?{_NUMBER}", "dim(1..16)"),
    "barrier": (rf"{_NUMBER},{_NUMBER},({'|'.join(_SIDES + _STEPS)})", "barrier(2,1,east)"),
    "available_target": (
        rf"{_WORD},({'|'.join(_SHAPES)}),{_NUMBER},{_NUMBER}",
        "available_target(red,moon,5,2)",
    ),
    "pos": (_PLACED, "pos(red,1,1)"),
    "initial_pos": (_PLACED, "initial_pos(red,1,1)"),
    "target": (_PLACED, "target(red,5,2)"),
    # These three predicates say nothing about the position.
    "length": (_NUMBER, "length(10)"),
    "robot": (_WORD, "robot(red)"),
    "dir": (f"{_SIDE_AND_STEP}|[a-z]+|-?[01],-?[01]", "dir(north,0,-1)"),
}
_PART_OF_A_FACT = pattern(
    r"\(\s*(\w+\s*,\s*)?\d+\s*,\s*-?\d|\d\s*,\s*\w+\s*\)\s*\.|\d\.\.\w|:-|const\s+\w+\s*=|"
    rf"\b({'|'.join(_FORMS)})(\(|\s*\d+\s*[,)])"
)


@dataclass(frozen=True)
class _Fact:
    name: str
    values: tuple[str, ...]
    line: Line
    column: int


def _block_ends(text: str) -> dict[int, int]:
    """Where each `%* *%` comment that is closed ends, by its start. They nest."""
    ends, opened = {}, []
    for mark in re.finditer(r"%\*|\*%", text):
        if mark[0] == "%*":
            opened.append(mark.start())
        elif opened:
            ends[opened.pop()] = mark.end()
    return ends


def without_comments(text: str) -> tuple[str, list[int]]:
    """The text with spaces in place of its comments.

    Also returns where a `%*` is never closed; such a comment ends with its line.
    """
    ends, pieces, unclosed, at = _block_ends(text), [], [], 0
    comment = re.compile(r"%.*|#(?!const\s+\w+\s*=\s*\d).*", re.IGNORECASE)
    while match := comment.search(text, at):
        end = ends.get(match.start(), match.end())
        if match.start() not in ends and re.match(r"%\*+[^*]", match[0]):
            unclosed.append(match.start())
        pieces += [text[at : match.start()], re.sub(r"[^\n]", " ", text[match.start() : end])]
        at = end
    return "".join(pieces) + text[at:], unclosed


def _suspect(line: Line) -> Suspicion | None:
    code = line.code.strip().lower()
    called = re.search(r"(?<!\w)(\w+)\(\s*[\w-]", code)
    if called and called[1] not in _FORMS:
        for name in filter(lambda name: is_near(called[1], name), _FORMS):
            return Suspicion(f"unknown fact {shorten(called[1])}. Did you mean '{name}'?")
    is_harmless = re.fullmatch(r"\w+\([\w.;]+\)\.", code)  # one value cannot name a cell
    if _PART_OF_A_FACT.search(code) or is_harmless:
        advice = "Use dim, barrier, pos, target and length, each ending in a full stop."
        if is_harmless:
            return Suspicion(advice, certain=False)
        return Suspicion(f"{shorten(code)} is no fact. {advice}")
    return suspect_board_line(line)


def _statements(text: str, source: str) -> Iterator[tuple[re.Match[str], Line, int]]:
    """The statements that we know, each with its line and column.

    One may run over several lines.
    """
    code, unclosed = without_comments(cleaned(text))
    starts = [0, *(end.end() for end in re.finditer("\n", code)), len(code) + 1]
    understood, left_over, at = [], [], 0
    for start in unclosed[:1]:
        Line(source, bisect.bisect(starts, start), "").warn(
            "this %* is never closed, so only its line is a comment. Close it with *%."
        )
    while visible := re.compile(r"\S").search(code, at):
        start = visible.start()
        number, match = bisect.bisect(starts, start), _STATEMENT.match(code, start)
        at = match.end() if match else starts[number] - 1
        line = Line(source, number, " ".join(code[start:at].split()))
        if match and (match[1] or match[3].lower() in _FORMS):
            understood.append(line)
            yield match, line, start - starts[number - 1]
        else:
            left_over.append(line)
    account_for(left_over, understood, _suspect)


def _facts(text: str, source: str) -> list[_Fact]:
    statements = list(_statements(text, source))
    constants = {match[1].lower(): match[2] for match, _, _ in statements if match[1]}
    facts: dict[object, _Fact] = {}
    for match, line, column in statements:
        given = "".join((match[4] or "").lower().split())
        given = re.sub(r"\w+", lambda word: constants.get(word[0], word[0]), given)
        for pooled in given.split(";") if match[3] else ():
            name = match[3].lower()
            form, example = _FORMS[name]
            if not (values := re.fullmatch(form, pooled)):
                raise line.error(f"write it like {example}.", column)
            facts.setdefault((name, values.groups()), _Fact(name, values.groups(), line, column))
    return sorted(facts.values(), key=lambda fact: list(_FORMS).index(fact.name))


def _add(position: Position, name: str, values: tuple[str, ...]) -> None:
    board = position.board
    x, y = values[:2] if name == "barrier" else values[-2:]
    cell = notation.checked_cell(board, int(x) - 1, int(y) - 1)
    if name == "barrier":
        board.add_wall(cell, (_SIDES + _STEPS).index(values[2]) % 4)
    elif name.endswith("pos"):
        color = notation.parse_color(values[0])
        position.robots = notation.add_robot(board, position.robots, color, cell)
    elif name == "available_target":
        color = notation.parse_color(values[0], vortex=True)
        notation.check_target(Position(board, target=(cell, color)))
        if cell in [target[0] for target in board.targets]:
            raise UserError("this cell has a target already. Keep one.")
        board.targets.append((cell, color, VORTEX if color == ANY else _SHAPES.index(values[1])))
    elif position.target:
        raise UserError("this is a second target. Keep one.")
    else:
        position.target = (cell, notation.parse_color(values[0], vortex=True))
        notation.check_target(position)


def read_asp(text: str, source: str) -> Position:
    facts = _facts(text, source)
    sizes = {int(fact.values[0]): fact for fact in facts if fact.name == "dim"}
    if not sizes:
        raise UserError(
            f"{source} does not say how large the board is. Add a line like 'dim(1..16).'"
        )
    size = max(sizes)
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise sizes[size].line.error(f"this makes it {size}x{size}; use 4x4 to 16x16.")
    position = Position(Board(size, size))
    for fact in facts:
        if len(fact.values) > 1:
            with fact.line.blamed(fact.column):
                _add(position, fact.name, fact.values)
    return position
