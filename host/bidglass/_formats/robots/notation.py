"""How people write colours, cells, robots and targets."""

import re

from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from shared_rules.robots import demonstration
from shared_rules.robots.board import (
    ABSENT,
    ANY,
    COLOR_NAMES,
    NO_ROBOTS,
    SHAPE_NAMES,
    SILVER,
    VORTEX,
    Board,
    Position,
    cell_at,
)
from shared_rules.robots.moves import in_play, placed, runners
from shared_rules.robots.targets import cell_name, chip_name, chip_shape

Route = list[tuple[int, int]]
COMPASS = "NESW"
FILLERS = ("at", "on", "in", "and")  # as in "red at A1 and blue on C4"
DIRECTIONS = {
    word: direction
    for direction, words in enumerate(
        ("n north up u", "e east right r", "s south down d", "w west left l")
    )
    for word in words.split()
}
ROBOT_WORDS = {
    word: color for color, name in enumerate(COLOR_NAMES[:ANY]) for word in (name, name[0])
}
_COLORS = ROBOT_WORDS | {COLOR_NAMES[ANY]: ANY}


def words_of(text: str) -> list[str]:
    return re.findall(r"[^\s,;:]+", text.lower())


def robot_words(text: str) -> list[str]:
    return [word for word in words_of(text) if word not in FILLERS]


def parse_color(word: str, vortex: bool = False) -> int:
    color = _COLORS.get(word.strip().lower())
    if color is None or (color == ANY and not vortex):
        names = ", ".join(COLOR_NAMES[: ANY + vortex])
        raise UserError(f"{shorten(word)} is no colour. Use one of: {names}.")
    return color


def parse_direction(word: str) -> int:
    if word not in DIRECTIONS:
        raise UserError(f"{shorten(word)} is no direction. Use N, E, S or W.")
    return DIRECTIONS[word]


def checked_cell(board: Board, x: int, y: int, name: str = "that cell") -> int:
    if not (0 <= x < board.width and 0 <= y < board.height):
        raise UserError(f"{name} is off the {board.width}x{board.height} board. Pick one on it.")
    return cell_at(x, y)


def parse_cell(board: Board, word: str) -> int:
    match = re.fullmatch(r"([a-z])([0-9]{1,3})", word)
    if not match:
        raise UserError(f"{shorten(word)} is no cell. Write a column letter and a row, like C4.")
    return checked_cell(board, ord(match[1]) - ord("a"), int(match[2]) - 1, word.upper())


def add_robot(board: Board, robots: tuple[int, ...], color: int, cell: int) -> tuple[int, ...]:
    name = COLOR_NAMES[color]
    if robots[color] == cell:
        return robots
    if robots[color] != ABSENT:
        raise UserError(f"the {name} robot is placed twice. Keep one.")
    if cell in robots:
        raise UserError(f"two robots stand on {cell_name(cell)}. Move {name}.")
    if not board.can_hold(cell):
        raise UserError(
            f"{name} stands on {cell_name(cell)}, which is walled in or has a barrier. Move it."
        )
    return placed(robots, color, cell)


def parse_robots(board: Board, text: str, robots: tuple[int, ...] = NO_ROBOTS) -> tuple[int, ...]:
    words = robot_words(text)
    if len(words) % 2:
        raise UserError("give each robot a colour and a cell, like 'red A1, green C4'.")
    for color, cell in zip(words[::2], words[1::2], strict=True):
        robots = add_robot(board, robots, parse_color(color), parse_cell(board, cell))
    return robots


def parse_target(board: Board, text: str) -> tuple[int, int]:
    words = words_of(text)
    words = ["any", "vortex"] if words == ["vortex"] else words
    if len(words) != 2:
        raise UserError("write the target like 'red triangle', 'vortex' or 'red C4'.")
    color = parse_color(words[0], vortex=True)
    if words[1] not in SHAPE_NAMES:
        return parse_cell(board, words[1]), color
    chip = (color, SHAPE_NAMES.index(words[1]))
    cells = [cell for cell, *mark in board.targets if tuple(mark) == chip]
    if len(cells) != 1:
        name = " ".join(words) if chip[1] == VORTEX else chip_name(*chip)
        example = f"'{COLOR_NAMES[color]} C4'"
        raise UserError(
            f"the board has {len(cells)} targets '{name}'. Name a cell, like {example}."
        )
    return cells[0], color


def check_target(position: Position) -> None:
    """Raises if the position's target cannot be played at all."""
    if position.target is None:
        return
    cell, color = position.target
    if color == SILVER:
        raise UserError("the silver robot has no target but the vortex. Use the colour 'any'.")
    if not position.board.can_hold(cell):
        raise UserError(f"the target {cell_name(cell)} is walled in or has a barrier. Move it.")
    if in_play(position.robots) and not runners(position.robots, color):
        raise UserError(f"the target is {COLOR_NAMES[color]}, but that robot is missing. Place it.")


def check_puzzle(position: Position) -> None:
    check_target(position)
    assert position.target
    cell, color = position.target
    if any(position.robots[runner] == cell for runner in runners(position.robots, color)):
        raise UserError("this target is met already. Move the robot.")


def route_text(route: Route) -> str:
    return ", ".join(f"{COLOR_NAMES[robot]} {COMPASS[direction]}" for robot, direction in route)


def robots_text(robots: tuple[int, ...]) -> str:
    return ", ".join(
        f"{COLOR_NAMES[robot]} {cell_name(robots[robot])}" for robot in in_play(robots)
    )


def target_text(board: Board, target: tuple[int, int]) -> str:
    shape = chip_shape(board, target)
    if shape is not None and sum(mark[1:] == (target[1], shape) for mark in board.targets) == 1:
        return chip_name(target[1], shape)
    return f"{COLOR_NAMES[target[1]]} {cell_name(target[0])}"


def verdict_text(shown: demonstration.Demonstration) -> str:
    """Why a demonstration ended as it did."""
    if shown.outcome == demonstration.NO_RICOCHET:
        return "must ricochet: it never turned"
    ends = {demonstration.USED_UP: "not there after", demonstration.GAVE_UP: "stopped after"}
    return f"{ends.get(shown.outcome, 'arrived in')} {shown.made}, bid {shown.bid}"
