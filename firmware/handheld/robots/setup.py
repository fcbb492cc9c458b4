"""Setting up a refereed match: board, robots, players."""

from handheld import players, players_setup
from handheld.device import Device
from handheld.robots import boards
from handheld.robots.cursor import ask_to_place, place_robot
from handheld.robots.stage import Stage
from handheld.robots.table import stored_rules
from handheld.ui import screens
from shared_rules.robots.board import NO_ROBOTS, Position
from shared_rules.robots.match import MAX_PLAYERS
from shared_rules.robots.moves import in_play
from shared_rules.robots.opponent import LEVEL_NAMES
from shared_rules.robots.targets import scatter

TYPE_CHECKING = False
if TYPE_CHECKING:
    # The position, or None for the saved match; the players; whether the board is on the table.
    Choice = tuple[Position | None, list[players.Player], bool]

_PRINTED, _RANDOM, _STORED = "Printed board", "Random board", "Stored board"


def _place_all(device: Device, stage: Stage, count: int) -> "tuple[int, ...] | None":
    placings: list[tuple[int, ...]] = [NO_ROBOTS]
    while 0 < len(placings) <= count:
        robots = place_robot(device, stage, placings[-1], len(placings) - 1)
        if robots:
            placings.append(robots)
        else:
            placings.pop()
    return placings[-1] if placings else None


def _with_robots(device: Device, position: Position, on_table: bool) -> "Position | None":
    board, count = position.board, 5 if stored_rules(device)["silver"] else 4
    rows = ["At random", "Place them myself"]
    if position.robots != NO_ROBOTS:
        rows.insert(0, "As stored")
    while True:
        choice = screens.menu(device, "Robots", rows)
        if choice is None:
            return None
        if rows[choice] == "As stored":
            return position
        screens.busy(device)
        if rows[choice] == "At random":
            cells = scatter(board, count, device.new_rng())
            if not on_table or ask_to_place(
                device, Stage(device, board), cells, in_play(cells), "Put robots on:"
            ):
                return Position(board, cells)
            continue
        robots = _place_all(device, Stage(device, board), min(count, len(board.open_cells())))
        if robots:
            return Position(board, robots)


def _board(device: Device, source: str) -> "Position | None":
    barriers = stored_rules(device)["barriers"]
    if source == _STORED:
        return boards.stored_board(device)
    if source == _RANDOM:
        screens.busy(device)
        return Position(boards.random_board(device, device.new_rng(), barriers))
    board = boards.printed_board(device, barriers)
    return Position(board) if board else None


def _ask(device: Device, source: str) -> "tuple[Position, list[players.Player]] | None":
    """A long click goes back one step."""
    chosen = _board(device, source)
    while chosen:
        position = _with_robots(device, chosen, source == _PRINTED)
        if position:
            seated = players_setup.choose(device, MAX_PLAYERS, LEVEL_NAMES)
            if seated:
                return position, seated
        else:
            chosen = None if source == _RANDOM else _board(device, source)
    return None


def choose(device: Device, saved_row: str) -> "Choice | None":
    """`saved_row` offers the saved match, if there is one."""
    rows = ([saved_row] if saved_row else []) + [_PRINTED, _RANDOM, _STORED, "Rules"]
    choice: int | None = 0
    while True:
        choice = screens.menu(device, "Referee", rows, choice or 0)
        if choice is None:
            return None
        if rows[choice] == saved_row:
            return None, [], False
        if rows[choice] == "Rules":
            screens.busy(device)
            from handheld.robots.options import edit_rules

            edit_rules(device)
        elif answer := _ask(device, rows[choice]):
            return answer[0], answer[1], rows[choice] == _PRINTED
