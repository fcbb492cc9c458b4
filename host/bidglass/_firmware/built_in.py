"""What every handheld has: the font, the printed sides and our track sections."""

from functools import cache

from bidglass._formats.folder.scan import shipped
from bidglass._formats.font import packed_font
from bidglass._formats.library import Item, pack_library
from bidglass._formats.robots import sides
from shared_rules.robots.board import Position
from shared_rules.robots.packed import pack_position
from shared_rules.robots.printed import SIDE_NAMES
from shared_rules.stored.library import FONTS, SIDES


@cache
def built_in_library() -> bytes:
    printed = [Item(SIDES, name, pack_position(Position(sides.side(name)))) for name in SIDE_NAMES]
    return pack_library([Item(FONTS, "font", packed_font()), *printed, *shipped("sections")])
