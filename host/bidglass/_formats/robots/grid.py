"""The picture of a board in a text file: posts, walls, and marks in the cells."""

import re
from collections import Counter

from bidglass._formats.lines import Line, LineError
from bidglass._formats.patterns import pattern
from bidglass._formats.robots.notation import add_robot
from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from shared_rules.robots.board import (
    ANY,
    BOXED_IN,
    EAST,
    MAX_SIZE,
    MIN_SIZE,
    NO_ROBOTS,
    NORTH,
    SOUTH,
    VORTEX,
    WEST,
    Board,
    Position,
    cell_at,
)

LETTERS = "rgbys"
SHAPE_MARKS = "o^#*"
SLOPE_MARKS = "/\\"
_MARK = pattern(r"[rgby][o^#*/\\]|[rgbys@.]|\S")
_MARK_HELP = (
    "Use R G B Y S for robots, a colour and o ^ # * for a target or / \\ for a barrier, or @."
)


_DASHES = "\u2010\u2011\u2012\u2013\u2014\u2015\u2212─━"  # what word processors make of ---
_PLUS_AND_PROSE = pattern(r"\s*\++( \w{3}|\d\d)")  # or a phone number
_TAB_WIDTHS = (8, 4, 2, 3)
LOOKS_DRAWN = pattern(rf"\+[- {_DASHES}]+\+|\|$|^[- {_DASHES}]+\+$")


def is_grid_line(line: Line) -> bool:
    return line.text.lstrip()[0] in "+|" and not _PLUS_AND_PROSE.match(line.text)


def _retyped(lines: list[Line], tab_width: int) -> list[Line]:
    """The lines with spaces for tabs, and with walls of plain dashes as wide as the gaps."""
    texts = [
        (line.code if line.text.lstrip()[0] == "+" else line.text).expandtabs(tab_width)
        for line in lines
    ]
    gaps = Counter(gap for text in texts for gap in re.findall(r"\+( +)(?=\+)", text))
    wall = "-" * len(max(gaps, key=gaps.__getitem__, default="   "))
    dashes = re.compile(rf"(?<=\+)-{{0,9}}[{_DASHES}][-{_DASHES}]{{0,9}}(?=\+)")
    return [
        Line(line.source, line.number, dashes.sub(wall, text))
        for line, text in zip(lines, texts, strict=True)
    ]


class _Reader:
    def __init__(self, lines: list[Line], is_side: bool) -> None:
        self._lines, top = lines, lines[0]
        # The posts are where most lines have them, so that a mistyped top line is the one that is
        # blamed.
        posts = Counter(
            tuple(at for at, sign in enumerate(line.text) if sign == "+") for line in lines[::2]
        )
        self._posts = max(posts, key=posts.__getitem__)
        self._width, self._height = len(self._posts) - 1, len(lines) // 2
        for index, line in enumerate(self._lines):
            start, due = len(line.text) - len(line.text.lstrip()), "+|"[index % 2]
            if line.text[start] != due:
                kind = "cells, starting with |" if index % 2 else "posts, like +---+   +"
                raise line.error(f"a line of {kind} is due here. A file holds one drawing.", start)
        if len(lines) % 2 == 0:
            raise lines[-1].error("the board lacks its bottom line. Add one like the top line.")
        if not (MIN_SIZE <= self._width <= MAX_SIZE and MIN_SIZE <= self._height <= MAX_SIZE):
            raise top.error(f"the board is {self._width}x{self._height}; make it 4x4 to 16x16.")
        self._is_side = is_side
        self.board = Board() if is_side else Board(self._width, self._height)
        self._robots: list[tuple[Line, int, int, int]] = []
        self.comments = [line.text[self._posts[-1] + 1 :] for line in lines]
        self.position = self._read()

    def _read(self) -> Position:
        for index, line in enumerate(self._lines):
            if self.comments[index].partition("#")[0].strip():
                problem = "this line is longer than the others. Line up its walls with the posts."
                raise line.error(problem, self._posts[-1] + 1)
            (self._read_cells if index % 2 else self._read_posts)(line, index // 2)
        robots: tuple[int, ...] = NO_ROBOTS
        for line, column, color, cell in self._robots:
            with line.blamed(column):
                robots = add_robot(self.board, robots, color, cell)
        return Position(self.board, robots)

    def _read_posts(self, line: Line, y: int) -> None:
        for post in self._posts:
            if line.text[post : post + 1] != "+":
                raise line.error("a + is due here, in line with the others.", post)
        for x, post in enumerate(self._posts[:-1]):
            stretch = line.text[post + 1 : self._posts[x + 1]]
            if stretch.strip("-") and stretch.strip():
                raise line.error(
                    "between two posts put only - for a wall, or only spaces.", post + 1
                )
            if stretch.strip() and y:
                self.board.add_wall(cell_at(x, y - 1), SOUTH)

    def _read_cells(self, line: Line, y: int) -> None:
        text = line.text.ljust(self._posts[-1] + 1)
        for x, post in enumerate(self._posts):
            is_border = x == 0 or (x == self._width and not self._is_side)
            if text[post] != "|" and (is_border or text[post] != " "):
                due = "the border |" if is_border else "a | or a space"
                raise line.error(f"{due} is due here, below a +.", post)
            if x and text[post] == "|":
                self.board.add_wall(cell_at(x - 1, y), EAST)
        for x, post in enumerate(self._posts[:-1]):
            self._read_marks(line, post + 1, text[post + 1 : self._posts[x + 1]], cell_at(x, y))

    def _read_marks(self, line: Line, column: int, text: str, cell: int) -> None:
        board = self.board
        if set(text.strip()) == {"#"}:
            for side in range(4):
                board.add_wall(cell, side)
            return
        for match in _MARK.finditer(text.lower()):
            mark, at = match[0], column + match.start()
            if mark == ".":
                continue
            if mark[0] not in LETTERS + "@":
                advice = "Put it below a +." if mark == "|" else _MARK_HELP
                raise line.error(f"{shorten(mark)} means nothing in a cell. {advice}", at)
            if mark in LETTERS:
                self._robots.append((line, at, LETTERS.index(mark), cell))
            elif cell in board.barriers or any(target[0] == cell for target in board.targets):
                raise line.error("a cell holds one target or barrier. Remove one.", at)
            elif mark == "@":
                board.targets.append((cell, ANY, VORTEX))
            elif mark[1] in SHAPE_MARKS:
                board.targets.append((cell, LETTERS.index(mark[0]), SHAPE_MARKS.index(mark[1])))
            else:
                board.barriers[cell] = (LETTERS.index(mark[0]), SLOPE_MARKS.index(mark[1]))


def _read_with_fitting_tabs(lines: list[Line], is_side: bool) -> _Reader:
    has_tabs = any("\t" in line.text for line in lines)
    failures = []
    for tab_width in _TAB_WIDTHS if has_tabs else _TAB_WIDTHS[:1]:
        try:
            return _Reader(_retyped(lines, tab_width), is_side)
        except LineError as error:
            failures.append(error)
    furthest = max(failures, key=lambda error: error.number)
    raise UserError(f"{furthest} The drawing has tabs; spaces are safer.") if has_tabs else furthest


def read_grid(lines: list[Line], is_side: bool = False) -> Position:
    """A side's east and south edges are open, unless a wall is drawn there."""
    return _read_with_fitting_tabs(lines, is_side).position


def comments_beside(lines: list[Line]) -> list[str]:
    """The comment beside each line of a board's drawing."""
    beside_cells = _read_with_fitting_tabs(lines, False).comments
    return [beside_cells[n] if n % 2 else line.comment for n, line in enumerate(lines)]


def printed_mark(board: Board, cell: int) -> tuple[str, int | None]:
    """What is printed on a cell, and its colour."""
    if cell in board.barriers:
        color, slope = board.barriers[cell]
        return LETTERS[color] + SLOPE_MARKS[slope], color
    for target, color, shape in board.targets:
        if target == cell:
            return "@" if shape == VORTEX else LETTERS[color] + SHAPE_MARKS[shape], color
    return "", None


def write_grid(position: Position, size: int | None = None) -> str:
    board = position.board
    width, height = size or board.width, size or board.height

    def posts(y: int, side: int) -> str:
        walls = ("---" if board.has_wall(cell_at(x, y), side) else "   " for x in range(width))
        return "+" + "+".join(walls) + "+"

    lines = [posts(0, NORTH)]
    for y in range(height):
        line = "|" if board.has_wall(cell_at(0, y), WEST) else " "
        for cell in range(cell_at(0, y), cell_at(0, y) + width):
            robot = LETTERS[position.robots.index(cell)].upper() if cell in position.robots else ""
            marks = robot + printed_mark(board, cell)[0]
            blocked = board.walls[cell] == BOXED_IN and not marks
            line += "###" if blocked else f"{marks:>2}".ljust(3)
            line += "|" if board.has_wall(cell, EAST) else " "
        lines += [line.rstrip(), posts(y, SOUTH)]
    return "\n".join(lines) + "\n"
