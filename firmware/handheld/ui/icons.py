"""The font's pictures. Those that are strings can stand in any text.

In texts, the gestures are ↑ → ↓ ←, ↕ and ↔ for either way, ✚ for any flick, ● and ▬ for the clicks.
↶ is undo, where there is no room for the word, and ▮ is a battery.
"""

ARROWS = ("↑", "→", "↓", "←")  # by direction
CHARGED, EMPTY, SHIELD, COMPUTER = "\x0c", "\x0d", "\x0e", "\x0f"
SHAPES = "\x10\x11\x12\x13\x14"
ROBOTS = "\x15\x16\x17\x18\x19"
SMILEYS = "\x1a\x1b\x1c\x1d"
YES, NO = "\x1e", "\x1f"
CARPET, SPEEDER, OBSTACLE, PUDDLE, BLOCKED = "\x83", "\x84", "\x85", "\x86", "\x87"
CARS, LYING = ("\x8c", "\x8d", "\x8e", "\x8f"), "\x89"
BURST, GLASS, END = "\x80", "\x81", "\x88"
DIAGONALS = ("\x9e", "\x9f")  # of a path: to the left, to the right

# Codes for Canvas.glyphs.
BARRIERS = 0x8A  # + slope
SPACES = 0x82  # + the index in track.SPACES
TILES = 0x90  # + the index in controller.COMMANDS
