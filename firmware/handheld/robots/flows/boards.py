"""Choosing a board: four printed sides, the last or a random set of them, or a synced board."""

from handheld.robots import sides
from handheld.robots.preferences import stored_rules
from handheld.robots.views import setup as views
from handheld.robots.views.robot_cells import placing
from handheld.runtime.device import Device
from handheld.storage.library import shelf_in
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, CLICKS, DOWNWARD, RIGHTWARD, TICK
from handheld.ui.texts import _
from shared_rules.robots.board import Board, Position
from shared_rules.robots.moves import in_play
from shared_rules.robots.packed import unpack_position
from shared_rules.robots.presets import robot_count
from shared_rules.robots.printed import free_groups, lay_side, random_sides
from shared_rules.robots.targets import scatter
from shared_rules.stored.library import BOARDS
from shared_rules.stored.paths import LIBRARY

_SIDE_COUNT = 16


def _pick_side(device: Device, packed: list[bytes], place: int, groups: list[int]) -> "int | None":
    barriers = stored_rules(device.settings)["barriers"]
    group, letter, gesture = groups[0], 0, TICK
    while gesture not in CLICKS:
        letter = (letter + DOWNWARD[gesture]) % 4
        if RIGHTWARD[gesture]:
            group = dialogs.stepped(groups, group, gesture)
        board = Board()
        lay_side(board, unpack_position(packed[group + 4 * letter]).board, place, barriers)
        gesture = device.show(views.side, board, place, group + 4 * letter, len(groups) > 1)
    return group + 4 * letter if gesture == CLICK else None


def printed(device: Device) -> "Position | None":
    """Asks for four printed sides, and remembers them as the last board."""
    device.busy()
    # The sides are loaded now, as loading one between two flicks would be too slow.
    packed = sides.packed(device, range(_SIDE_COUNT))
    picked: list[int] = []
    while len(picked) < 4:
        side = _pick_side(device, packed, len(picked), free_groups(picked))
        if side is not None:
            picked.append(side)
        elif picked:
            picked.pop()
        else:
            return None
    device.settings["sides"] = picked
    return last(device)


def last(device: Device) -> Position:
    device.busy()
    return Position(sides.assembled(device, device.settings["sides"]))


def last_sides(device: Device) -> str:
    return sides.names(device.settings["sides"])


def random(device: Device) -> Position:
    device.busy()
    return Position(sides.assembled(device, random_sides(device.new_rng())))


def stored(device: Device) -> "Position | None":
    shelf = shelf_in(LIBRARY, BOARDS)
    with device.loan():
        from handheld.ui.browser import browse

        index = browse(device, shelf, views.stored_board)
    return None if index is None else unpack_position(shelf.load(index)[1])


def with_random_robots(device: Device, position: Position, on_table: bool) -> "Position | None":
    device.busy()
    board = position.board
    robots = scatter(board, robot_count(stored_rules(device.settings)), device.new_rng())
    details = board, robots, in_play(robots), _("Put robots on\tor count from")
    is_set = not on_table or device.ask(CLICKS, placing, *details) == CLICK
    return Position(board, robots) if is_set else None
