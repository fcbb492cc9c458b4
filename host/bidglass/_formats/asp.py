"""Instances of the ASP competition: facts such as `pos(red,1,1).`, counted from 1."""

import re

from bidglass._errors import UserError
from bidglass._formats import notation
from bidglass._formats.text import Line, lines_of, shorten
from shared_rules.robots.board import MAX_SIZE, MIN_SIZE, Board, Position

LOOKS_LIKE_ASP = re.compile(r"\bdim\s*\(\s*\d", re.IGNORECASE)
_FACT = re.compile(r"\s*(\w+)\s*\(([^()]*)\)\s*\.")
_NUMBER, _WORD = r"([0-9]{1,6})", r"([a-z]+)"
_FORMS = {
    "dim": (rf"(?:1\.\.)?{_NUMBER}", "dim(16)"),
    "barrier": (rf"{_NUMBER},{_NUMBER},(north|east|south|west)", "barrier(2,1,east)"),
    "pos": (rf"{_WORD},{_NUMBER},{_NUMBER}", "pos(red,1,1)"),
    "target": (rf"{_WORD},{_NUMBER},{_NUMBER}", "target(red,5,2)"),
    "length": (_NUMBER, "length(10)"),
}
_SIDES = ("north", "east", "south", "west")

Fact = tuple[str, tuple[str, ...], Line, int]


def _facts(text: str, source: str) -> list[Fact]:
    facts: dict[object, Fact] = {}
    for line in lines_of(text, source):
        code, at = line.text.partition("%")[0].rstrip().lower(), 0
        if not facts and not re.match(rf"\s*({'|'.join(_FORMS)})\s*\(", code):
            continue  # a title
        while at < len(code):
            fact = _FACT.match(code, at)
            if not fact or fact[1] not in _FORMS:
                known = ", ".join(_FORMS)
                raise line.error(
                    f"{shorten(code[at:].strip())} is no fact. Use {known}, each ending in a full stop.",
                    at,
                )
            pattern, example = _FORMS[fact[1]]
            values = re.fullmatch(pattern, "".join(fact[2].split()))
            if not values:
                raise line.error(f"write it like {example}.", fact.start(1))
            facts.setdefault(
                (fact[1], values.groups()), (fact[1], values.groups(), line, fact.start(1))
            )
            at = fact.end()
    return list(facts.values())


def read_asp(text: str, source: str) -> Position:
    facts = _facts(text, source)
    size = max((int(values[0]) for name, values, _, _ in facts if name == "dim"), default=0)
    if not MIN_SIZE <= size <= MAX_SIZE:
        raise UserError(f"{source}: the dim facts make it {size}x{size}; use 4x4 to 16x16.")
    position = Position(Board(size, size))
    board = position.board
    for wanted in ("barrier", "pos", "target"):
        for _, values, line, column in (fact for fact in facts if fact[0] == wanted):
            try:
                x, y = values[:2] if wanted == "barrier" else values[1:]
                cell = notation.checked_cell(board, int(x) - 1, int(y) - 1)
                if wanted == "barrier":
                    board.add_wall(cell, _SIDES.index(values[2]))
                elif wanted == "pos":
                    position.robots = notation.add_robot(
                        board, position.robots, notation.parse_color(values[0]), cell
                    )
                elif position.target:
                    raise UserError("this is a second target. Keep one.")
                else:
                    position.target = (cell, notation.parse_color(values[0], vortex=True))
                    notation.check_target(position)
            except UserError as error:
                raise line.error(str(error), column) from None
    return position
