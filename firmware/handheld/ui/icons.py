"""The font's pictures. Those that are strings can stand in any text."""

ARROWS = "\x01\x02\x03\x04"  # by direction
CLICK, LONG, UPRIGHT, SIDEWAYS, FLICK = "\x05", "\x06", "\x07", "\x08", "\x0b"
CHARGED, EMPTY, SHIELD, COMPUTER = "\x0c", "\x0d", "\x0e", "\x0f"
SHAPES = "\x10\x11\x12\x13\x14"
ROBOTS = "\x15\x16\x17\x18\x19"
SMILEYS = "\x1a\x1b\x1c\x1d"
YES, NO = "\x1e", "\x1f"

# Codes for Canvas.glyphs.
BARRIERS, LARGE_BARRIERS = 0x80, 0x8A  # + slope
SPACES = 0x82  # + the index in track.SPACES
FINISH, CAR = 0x88, 0x89
GLYPHS = 0x8C
