"""The six gestures. The four flicks have the numbers of the rules' directions."""

UP, RIGHT, DOWN, LEFT, CLICK, LONG = 0, 1, 2, 3, 4, 5
TICK = 6  # no gesture: it is time to draw again
GESTURE_NAMES = ("up", "right", "down", "left", "click", "long")

FLICKS = (UP, RIGHT, DOWN, LEFT)
CLICKS = (CLICK, LONG)
OPPOSITE = (DOWN, LEFT, UP, RIGHT)
# How far each gesture, and TICK, goes to the right and down.
RIGHTWARD = (0, 1, 0, -1, 0, 0, 0)
DOWNWARD = (-1, 0, 1, 0, 0, 0, 0)

DEBOUNCE_MS = 10
LONG_MS = 500
