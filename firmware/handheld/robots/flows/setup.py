"""Setting up a refereed match: board, robots, players. A long click goes back one step."""

from handheld.robots.flows import boards
from handheld.robots.preferences import last_people, stored_rules
from handheld.robots.views.board import BoardView
from handheld.runtime.device import Device
from handheld.ui import dialogs
from handheld.ui.texts import _
from shared_rules.robots import events
from shared_rules.robots.board import NO_ROBOTS, Position
from shared_rules.robots.match import Match
from shared_rules.robots.moves import placed
from shared_rules.robots.players import MAX_PLAYERS, Player
from shared_rules.robots.presets import robot_count

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def _placed_by_hand(device: Device, position: Position, on_table: bool) -> "Position | None":
    board = position.board
    view = BoardView(board, device.now)
    count = min(robot_count(stored_rules(device.settings)), len(board.open_cells()))
    placings: list[tuple[int, ...]] = [NO_ROBOTS]
    with device.loan():
        from handheld.robots.flows.cursor import free_cell

        while 0 < len(placings) <= count:
            robot = len(placings) - 1
            cell = free_cell(device, view, placings[-1], robot)
            if cell is None:
                placings.pop()
            else:
                placings.append(placed(placings[-1], robot, cell))
    return Position(board, placings[-1]) if placings else None


def _as_stored(device: Device, position: Position, on_table: bool) -> Position:
    return position


def _with_robots(device: Device, position: Position, on_table: bool) -> "Position | None":
    entries: list[dialogs.Entry] = [
        (_("At random"), boards.with_random_robots),
        (_("Place them myself"), _placed_by_hand),
    ]
    if position.robots != NO_ROBOTS:
        entries.insert(0, (_("As stored"), _as_stored))
    for place in dialogs.menu(device, _("Robots"), lambda: entries):
        chosen: Position | None = place(device, position, on_table)
        if chosen:
            return chosen
    return None


def _may_replace(device: Device, saved: "Match | None") -> bool:
    if not saved or saved.is_over() or not saved.has_begun():
        return True
    return dialogs.confirm(
        device, _("New match"), _("The last match is not over. Start a new one all the same?")
    )


def _players(device: Device) -> "list[Player] | None":
    people, level = last_people(device.settings), device.settings["computer"]
    has_computer = level and len(people) < MAX_PLAYERS
    with device.loan():
        __import__("handheld.robots.flows.seats")  # A nested import is too deep for the C stack.
        from handheld.robots.flows import players

        start = people + ((Player(level=level - 1),) if has_computer else ())
        return players.choose(device, start, True)


def _new_match(device: Device, source: "Callable[[Device], Position | None]") -> "Match | None":
    on_table, chosen = source in (boards.printed, boards.last), source(device)
    asks = source is not boards.last  # The last board starts with random robots.
    while chosen:
        position = None if asks else boards.with_random_robots(device, chosen, on_table)
        position, asks = position or _with_robots(device, chosen, on_table), True
        seated = _players(device) if position else None
        if position and seated:
            device.busy()
            rules, seed = stored_rules(device.settings), device.new_rng().state
            match = Match(rules, tuple(seated), seed, position.board, position.robots, on_table)
            if position.target:
                # The rules may refuse the stored target.
                match.apply((events.SET_TARGET, position.target), device.now())
            return match
        if not position:
            chosen = None if source in (boards.random, boards.last) else source(device)
    return None


def _edit_rules(device: Device) -> None:
    with device.loan():
        from handheld.robots.flows import rules

        rules.edit(device)


def choose(device: Device, saved: "Match | None") -> "Match | None":
    """A new match, or the saved one."""
    entries: list[dialogs.Entry] = [
        (_("Printed board"), boards.printed),
        (_("Random board"), boards.random),
        (_("Stored board"), boards.stored),
        (_("Rules"), _edit_rules),
    ]
    if saved:
        entries.insert(0, (_("Same again") if saved.is_over() else _("Resume"), dialogs.nothing))
    if device.settings["sides"]:
        entries.insert(0, (f"{_('Last board')}\t{boards.last_sides(device)}", boards.last))
    while True:
        match = None
        for source in dialogs.menu(device, _("Referee"), lambda: entries):
            # The entry for the rules gives no board, and so no match.
            match = saved if source is dialogs.nothing else _new_match(device, source)
            if match:
                break
        if not match or match is saved or _may_replace(device, saved):
            return match
