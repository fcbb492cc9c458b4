"""The printed sides, which every handheld has. They are known by their index in SIDE_NAMES."""

from handheld.robots.preferences import stored_rules
from handheld.runtime.device import Device
from handheld.storage.library import shelf_in
from shared_rules.robots.board import Board
from shared_rules.robots.packed import unpack_position
from shared_rules.robots.printed import SIDE_NAMES, assemble
from shared_rules.stored.library import SIDES

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence


def packed(device: Device, sides: "Sequence[int]") -> list[bytes]:
    shelf = shelf_in(device.built_in, SIDES)
    return [shelf.load(side)[1] for side in sides]


def assembled(device: Device, sides: "Sequence[int]") -> Board:
    boards = [unpack_position(data).board for data in packed(device, sides)]
    return assemble(boards, stored_rules(device.settings)["barriers"])


def names(sides: "Sequence[int]") -> str:
    return " ".join([SIDE_NAMES[side] for side in sides])
