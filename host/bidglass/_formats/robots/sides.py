"""The sixteen sides of the printed game."""

from functools import cache, lru_cache

from bidglass._formats.robots.board_lines import BoardLines
from bidglass._formats.robots.grid import read_grid
from bidglass._formats.robots.notation import words_of
from bidglass._formats.text import DATA
from bidglass._messages.errors import UserError
from shared_rules.robots.board import Board
from shared_rules.robots.printed import SIDE_NAMES, assemble, lay_side


def read_side(text: str, source: str) -> Board:
    grid = BoardLines.of(text, source, "side").grid
    if not grid:
        raise UserError(f"{source} has no drawing. Draw the side's 8x8 cells.")
    return read_grid(grid, is_side=True).board


@cache
def side(name: str) -> Board:
    path = DATA / "sides" / f"{name}.side"
    return read_side(path.read_text("utf-8"), str(path))


def board_of(names: list[str], barriers: bool = True) -> Board:
    return assemble([side(name) for name in names], barriers)


@lru_cache(4)
def printed_board(chosen: tuple[int, ...], barriers: bool) -> Board:
    """The board of these sides, given by number as a match has them.

    It is cached, so do not change it.
    """
    return board_of([SIDE_NAMES[side] for side in chosen], barriers)


def parse_sides(text: str) -> list[str]:
    names = [word.upper() for word in words_of(text)]
    if len(names) != 4 or not set(names) <= set(SIDE_NAMES):
        raise UserError("name four sides from 1A to 4D, clockwise from the top left: 1A 2B 3C 4D.")
    return names


def recognise(board: Board) -> list[str] | None:
    """The sides that make this board, barriers aside, if it is a printed one."""
    names = []
    for place in range(4):
        for name in SIDE_NAMES:
            alone = Board()
            lay_side(alone, side(name), place)
            has_walls = all(
                own & ~all_ == 0 for own, all_ in zip(alone.walls, board.walls, strict=True)
            )
            if has_walls and set(alone.targets) <= set(board.targets):
                names.append(name)
                break
    if len(names) < 4:
        return None
    printed = board_of(names)
    same = printed.walls == board.walls and set(printed.targets) == set(board.targets)
    return names if same else None
