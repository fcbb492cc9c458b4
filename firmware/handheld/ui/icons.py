"""The font's pictures. Those that are strings can stand in any text.

In texts, the gestures are ↑ → ↓ ←, ↕ and ↔ for either way, ✚ for any flick, ● and ▬ for the clicks.
↶ is undo, where there is no room for the word.
"""

ARROWS = ("↑", "→", "↓", "←")  # by direction
CHARGED, EMPTY, SHIELD, COMPUTER = "\x0c", "\x0d", "\x0e", "\x0f"
SHAPES = "\x10\x11\x12\x13\x14"
ROBOTS = "\x15\x16\x17\x18\x19"
SMILEYS = "\x1a\x1b\x1c\x1d"
YES, NO = "\x1e", "\x1f"
PUDDLE = "\x86"

# Codes for Canvas.glyphs.
BARRIERS = 0x8A  # + slope
SPACES = 0x82  # + the index in track.SPACES
FINISH, CAR = 0x88, 0x89
