"""Positions: loaded, or built in code."""

import os
from collections.abc import Iterable, Mapping

from bidglass._api.routes import AnyRoute, Moves, in_numbers, in_words
from bidglass._formats.robots import notation
from bidglass._formats.robots.entry import Entry, facts_of
from bidglass._formats.robots.positions import load_positions, rounds_of
from bidglass._formats.text import described, shorten
from bidglass._messages.errors import InputError, as_input_error
from shared_rules.robots import board as rules
from shared_rules.robots.moves import in_play, placed, runners, slide_path
from shared_rules.robots.targets import cell_name, chip_name

Robots = str | Mapping[str, str]
_SLOPES = {"/": rules.SLASH, "\\": rules.BACKSLASH}


def _text(value: object, example: str) -> str:
    if not isinstance(value, str):
        raise InputError(f"{described(value)} is no text. Write it like {example!r}.")
    return value


def _entries(given: object, example: str) -> list[list[str]]:
    """The words of each text in a list, or of each part of a text between commas."""
    parts = (
        given
        if isinstance(given, Iterable) and not isinstance(given, str | bytes | Mapping)
        else _text(given, example).split(",")
    )
    return [words for part in parts if (words := notation.words_of(_text(part, example)))]


def _empty_board(size: object) -> rules.Board:
    sizes = range(rules.MIN_SIZE, rules.MAX_SIZE + 1)
    match (size, size) if isinstance(size, int) else size:
        case [int(width), int(height)] if width in sizes and height in sizes:
            return rules.Board(width, height)
    raise InputError(
        f"{described(size)} is no size. Give a whole number from {sizes[0]} to {sizes[-1]}, or two of them."
    )


def _board(size: object, walls: object, barriers: object) -> rules.Board:
    board = _empty_board(size)
    for cell, *sides in _entries(walls, "C4 N"):
        if not sides:
            raise InputError(f"the wall {shorten(cell)} has no direction. Write it like 'C4 N'.")
        for side in sides:
            board.add_wall(notation.parse_cell(board, cell), notation.parse_direction(side))
    for words in _entries(barriers, "C4 red /"):
        if (
            len(words) != 3
            or words[2] not in _SLOPES
            or notation.parse_color(words[1]) == rules.SILVER
        ):
            raise InputError(
                f"{shorten(' '.join(words))} is no barrier. Write it like 'C4 red /'; none is silver."
            )
        if (spot := notation.parse_cell(board, words[0])) in board.barriers:
            raise InputError(f"{cell_name(spot)} has two barriers. Keep one.")
        board.barriers[spot] = notation.parse_color(words[1]), _SLOPES[words[2]]
    return board


def _with_chips(board: rules.Board, old: rules.Board) -> rules.Board:
    board.targets = list(old.targets)
    for cell, color, shape in board.targets:
        if cell in board.barriers:
            raise InputError(
                f"the {chip_name(color, shape)} is printed on {cell_name(cell)}. Put that barrier elsewhere."
            )
    return board


def _placed(old: rules.Position, robots: Robots | None, target: str | None) -> rules.Position:
    position = rules.Position(old.board, old.robots, old.target)
    if isinstance(robots, Mapping):
        robots = ", ".join(f"{color} {_text(cell, 'A1')}" for color, cell in robots.items())
    if robots is not None:
        position.robots = notation.parse_robots(old.board, _text(robots, "red A1, blue C4"))
    if target is not None:
        position.target = notation.parse_target(old.board, _text(target, "red C4"))
    for robot in in_play(position.robots):  # the board may be a new one
        notation.add_robot(old.board, rules.NO_ROBOTS, robot, position.robots[robot])
    notation.check_target(position)
    return position


class Position:
    """A board, with robots and a target where it has them. It never changes; a notebook draws it.

    Cells are named as in a spreadsheet, with A1 at the top left. `walls` are like "C4 N" or "C4 N E",
    `barriers` like "D5 red /", and `size` is one number, or a width and a height.
    """

    __module__ = "bidglass"

    def __init__(
        self,
        *,
        size: int | tuple[int, int] = 16,
        walls: str | Iterable[str] = (),
        barriers: str | Iterable[str] = (),
        robots: Robots | None = None,
        target: str | None = None,
        name: str = "position",
    ) -> None:
        with as_input_error():
            empty = rules.Position(_board(size, walls, barriers))
            self._entry = Entry(_text(name, "Garden"), _placed(empty, robots, target))

    @classmethod
    def _of(cls, entry: Entry) -> "Position":
        position = cls.__new__(cls)
        position._entry = entry
        return position

    @property
    def name(self) -> str:
        return self._entry.name

    @property
    def size(self) -> tuple[int, int]:
        """Width and height."""
        return self._entry.position.board.width, self._entry.position.board.height

    @property
    def robots(self) -> dict[str, str]:
        """Like {"red": "A1"}."""
        cells = self._entry.position.robots
        return {rules.COLOR_NAMES[robot]: cell_name(cells[robot]) for robot in in_play(cells)}

    @property
    def target(self) -> str | None:
        """Like "red C4", or "any C4" for the vortex."""
        target = self._entry.position.target
        return f"{rules.COLOR_NAMES[target[1]]} {cell_name(target[0])}" if target else None

    @property
    def walls(self) -> list[str]:
        """Like ["C4 E", "C4 S"]: each wall once, without the border."""
        board = self._entry.position.board
        empty = rules.Board(*self.size)
        return [
            f"{cell_name(cell)} {notation.COMPASS[side]}"
            for cell in range(256)
            for side in (rules.EAST, rules.SOUTH)
            if board.has_wall(cell, side) and not empty.has_wall(cell, side)
        ]

    @property
    def barriers(self) -> list[str]:
        """Like ["D5 red /"]."""
        signs = {slope: sign for sign, slope in _SLOPES.items()}
        return [
            f"{cell_name(cell)} {rules.COLOR_NAMES[color]} {signs[slope]}"
            for cell, (color, slope) in sorted(self._entry.position.board.barriers.items())
        ]

    @property
    def chips(self) -> dict[str, str]:
        """The targets that are printed on the board, like {"red triangle": "O13"}."""
        marks = self._entry.position.board.targets
        return {chip_name(color, shape): cell_name(cell) for cell, color, shape in marks}

    @property
    def is_solved(self) -> bool:
        """Whether a robot that may take the target stands on it."""
        robots, target = self._entry.position.robots, self._entry.position.target
        return bool(target and target[0] in [robots[each] for each in runners(robots, target[1])])

    @property
    def legal_moves(self) -> Moves:
        """Every push that moves a robot, like [["red", "E"], ["red", "S"]]."""
        board, robots = self._entry.position.board, self._entry.position.robots
        pushes = ((robot, direction) for robot in in_play(robots) for direction in range(4))
        return in_words([push for push in pushes if slide_path(board, robots, *push)])

    def move(self, color: str, direction: str) -> "Position":
        """The position after this push. One that moves nothing is refused."""
        old, [(robot, way)] = self._entry.position, in_numbers([(color, direction)])
        push = notation.route_text([(robot, way)])
        if robot not in in_play(old.robots):
            raise InputError(f"{push} moves a robot that is not in this position. See its .robots.")
        if not (path := slide_path(old.board, old.robots, robot, way)):
            raise InputError(f"{push} goes nowhere and is not a move. Pick one of .legal_moves.")
        robots = placed(old.robots, robot, path[-1])
        return self._of(Entry(self.name, rules.Position(old.board, robots, old.target)))

    def replace(
        self,
        *,
        robots: Robots | None = None,
        target: str | None = None,
        walls: str | Iterable[str] | None = None,
        barriers: str | Iterable[str] | None = None,
    ) -> "Position":
        """A copy, with what is given in place of its own. A target may be "red triangle" or "vortex" too."""
        old = self._entry.position
        with as_input_error():
            if walls is not None or barriers is not None:
                walls = self.walls if walls is None else walls
                board = _board(self.size, walls, self.barriers if barriers is None else barriers)
                old = rules.Position(_with_chips(board, old.board), old.robots, old.target)
            return self._of(Entry(self.name, _placed(old, robots, target)))

    def svg(self, route: AnyRoute = ()) -> str:
        """A picture, with the route as numbered arrows."""
        from bidglass._pictures.board import board_sheet

        with as_input_error():
            position = self._entry.position
            return board_sheet(self.name, position, in_numbers(route, position.robots)).svg()

    def _repr_svg_(self) -> str:
        return self.svg()

    def __repr__(self) -> str:
        width, height = self.size
        return f"<Position {self.name!r}, {width}x{height}, robots {self.robots}, target {self.target!r}>"

    def __eq__(self, other: object) -> bool:
        """Two positions are equal whatever their names."""
        return isinstance(other, Position) and self._facts() == other._facts()

    def __hash__(self) -> int:
        return hash(self._facts())

    def _facts(self) -> tuple[object, ...]:
        return facts_of(self._entry.position)


def playable(position: object) -> rules.Position:
    if not isinstance(position, Position):
        raise InputError(f"{described(position)} is no position. Get one from bidglass.load().")
    for lacking, example in (("robots", "red A1, blue C4"), ("target", "red C4")):
        if not getattr(position, lacking):
            raise InputError(
                f"{shorten(position.name)} has no {lacking}. Use its replace({lacking}={example!r})."
            )
    return position._entry.position


def load_all(source: str | os.PathLike[str]) -> list[Position]:
    """Every position in a file, and every puzzle of a pack. Its text will do, in place of its name."""
    text = os.fspath(source) if isinstance(source, os.PathLike) else source
    with as_input_error():
        return list(map(Position._of, rounds_of(load_positions(_text(text, "garden.board")))))


def load(source: str | os.PathLike[str], name: str | None = None) -> Position:
    """The position in a file or its text, a game ID, a dump or four sides. `name` picks one of several."""
    positions = load_all(source)
    matching = [position for position in positions if name in (None, position.name)]
    if len(matching) != 1:
        which = "" if name is None else f" named {shorten(str(name))}"
        raise InputError(
            f"there are {len(matching)} positions{which}. Use load_all(), or pick one by a name "
            f"like {shorten(positions[0].name)}."
        )
    return matching[0]
