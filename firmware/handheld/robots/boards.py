"""Choosing a board: four printed sides, a random set of them, or a synced board."""

from handheld.device import Device
from handheld.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, UP
from handheld.library import BOARDS, SIDES, Shelf
from handheld.paths import LIBRARY
from handheld.robots.stage import Stage, title_case
from handheld.ui import icons, screens
from handheld.ui.browser import browse
from shared_rules.rng import Rng
from shared_rules.robots.board import Board, Position
from shared_rules.robots.packed import unpack_position
from shared_rules.robots.printed import GROUP_COLORS, SIDE_NAMES, assemble, lay_side

_PLACES = ("Top left", "Top right", "Low right", "Low left")
_CORNERS = (0x00, 0x08, 0x88, 0x80)


def _side(device: Device, index: int) -> Board:
    return unpack_position(Shelf(device.built_in, SIDES).load(index)[1]).board


def random_board(device: Device, rng: Rng, barriers: bool) -> Board:
    groups = [0, 1, 2, 3]
    rng.shuffle(groups)
    return assemble([_side(device, group + 4 * rng.below(4)) for group in groups], barriers)


def _pick_side(device: Device, place: int, groups: list[int], barriers: bool) -> "int | None":
    group, letter = groups[0], 0
    while True:
        board = Board()
        lay_side(board, _side(device, group + 4 * letter), place, barriers)
        stage = Stage(device, board)
        stage.draw_quarter(_CORNERS[place])
        stage.panel(
            _PLACES[place],
            "",
            "",
            title_case(GROUP_COLORS[group]) + " mark",
            "",
            icons.SIDEWAYS + " other mark" if len(groups) > 1 else "",
            icons.UPRIGHT + " other side",
            f"{screens.OK} {screens.BACK}",
        )
        device.canvas.centred(SIDE_NAMES[group + 4 * letter], 9, 2, 96)
        gesture = device.wait()
        if gesture in (CLICK, LONG):
            return group + 4 * letter if gesture == CLICK else None
        if gesture in (UP, DOWN):
            letter = (letter + gesture - 1) & 3
        elif gesture in (LEFT, RIGHT):
            group = screens.stepped(groups, group, gesture)


def printed_board(device: Device, barriers: bool) -> "Board | None":
    picked: list[int] = []
    while len(picked) < 4:
        groups = [group for group in range(4) if group not in [side & 3 for side in picked]]
        side = _pick_side(device, len(picked), groups, barriers)
        if side is not None:
            picked.append(side)
        elif picked:
            picked.pop()
        else:
            return None
    screens.busy(device)
    return assemble([_side(device, side) for side in picked], barriers)


def preview(device: Device, data: bytes) -> Board:
    position = unpack_position(data)
    Stage(device, position.board).draw(position.robots)
    return position.board


def stored_board(device: Device) -> "Position | None":
    def caption(data: bytes) -> str:
        board = preview(device, data)
        return f"{board.width} x {board.height}"

    item = browse(device, Shelf(LIBRARY, BOARDS), "boards", caption)
    return unpack_position(item[1]) if item else None
