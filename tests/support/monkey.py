"""Random gestures in both games, with a way home looked for every so often."""

import random

from tests.support.reading import drawn, shows

GESTURES = ["up", "down", "left", "right"] * 3 + ["click"] * 8 + ["long"]
STRETCH = 125
_KEPT_OUT_OF = ("Settings", "Self-test")
_GAME_MENUS = (("Match", "Scores"), ("Go on", "Legend"))


def _is_home(handheld):
    return handheld.shows("Bidglass")


def go_home(handheld):
    """As a person would, by what the screen offers. Fails at a dead end."""
    for _ in range(400):
        if _is_home(handheld):
            return
        if any(map(handheld.shows, ("Go back, and leave", "Leave the guided"))):
            handheld.press("up")
        elif any(shows(handheld.pixels, row, highlighted=True) for row in ("Home menu", "Leave")):
            handheld.press("click")
        elif any(all(map(handheld.shows, menu)) for menu in _GAME_MENUS):
            handheld.press("up")  # The last row is the way home, and it may be out of sight.
        elif any(map(handheld.shows, ("Home menu", "Leave", "↓ home"))):
            handheld.press("down")
        else:
            handheld.press("long")
    raise AssertionError(f"a dead end:{drawn(handheld.pixels)}")


def monkey(handheld, count, seed, at_home=lambda: None):
    """It keeps out of the device's settings, where it would turn the stick or the screen round."""
    rng = random.Random(seed)
    for number in range(1, count + 1):
        gesture = rng.choice(GESTURES)
        handheld.press(gesture)
        if handheld.shows("Self-test") and not handheld.shows("Standings"):
            handheld.press("long")  # the home menu's question
        while any(shows(handheld.pixels, row, highlighted=True) for row in _KEPT_OUT_OF):
            handheld.press("up")
        if rng.random() < 0.01:
            handheld.pause(rng.choice((1000, 3000, 12_000)))
        if number % STRETCH == 0:
            go_home(handheld)
            at_home()
