"""Choosing a board: four printed sides, a random set of them, or a synced board."""

from handheld.device import Device
from handheld.gestures import CLICK, CLICKS, DOWNWARD, RIGHTWARD, TICK
from handheld.library import BOARDS, SIDES, Shelf
from handheld.paths import LIBRARY
from handheld.robots.preferences import stored_rules
from handheld.robots.views import setup as views
from handheld.ui import dialogs
from handheld.ui.browser import browse
from shared_rules.robots.board import Board, Position
from shared_rules.robots.packed import unpack_position
from shared_rules.robots.printed import assemble, free_groups, lay_side, random_sides


def _side(shelf: Shelf, index: int) -> Board:
    return unpack_position(shelf.load(index)[1]).board


def _assembled(device: Device, sides: list[int]) -> Position:
    device.busy()
    shelf, barriers = Shelf(device.built_in, SIDES), stored_rules(device.settings)["barriers"]
    return Position(assemble([_side(shelf, side) for side in sides], barriers))


def _pick_side(device: Device, sides: list[bytes], place: int, groups: list[int]) -> "int | None":
    barriers = stored_rules(device.settings)["barriers"]
    group, letter, gesture = groups[0], 0, TICK
    while gesture not in CLICKS:
        letter = (letter + DOWNWARD[gesture]) % 4
        if RIGHTWARD[gesture]:
            group = dialogs.stepped(groups, group, gesture)
        board = Board()
        lay_side(board, unpack_position(sides[group + 4 * letter]).board, place, barriers)
        gesture = device.show(views.side, board, place, group + 4 * letter, len(groups) > 1)
    return group + 4 * letter if gesture == CLICK else None


def printed(device: Device) -> "Position | None":
    device.busy()
    shelf = Shelf(device.built_in, SIDES)
    sides = [shelf.load(index)[1] for index in range(shelf.count)]  # too slow between two flicks
    picked: list[int] = []
    while len(picked) < 4:
        side = _pick_side(device, sides, len(picked), free_groups(picked))
        if side is not None:
            picked.append(side)
        elif picked:
            picked.pop()
        else:
            return None
    return _assembled(device, picked)


def random(device: Device) -> Position:
    return _assembled(device, random_sides(device.new_rng()))


def stored(device: Device) -> "Position | None":
    shelf = Shelf(LIBRARY, BOARDS)
    index = browse(device, shelf, views.stored_board)
    return None if index is None else unpack_position(shelf.load(index)[1])
