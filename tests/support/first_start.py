"""A builder who goes through the self-test by what the screen shows, on any chip."""

from bidglass._sim.panel import turned_round
from tests.support.reading import drawn, shows

QUESTION = "all four edges"


def is_readable(handheld, text):
    """Perhaps by turning the handheld round."""
    return any(shows(each, text) for each in (handheld.pixels, turned_round(handheld.pixels)))


def has_all_four_edges(pixels):
    sides = pixels[::128] + pixels[127::128]
    return set(sides) == {255} and all(
        a & 1 and b & 128 for a, b in zip(pixels[:128], pixels[-128:], strict=True)
    )


def await_readable(handheld, text):
    deadline = handheld.chip.now_ms + 4000
    while not is_readable(handheld, text):
        assert handheld.chip.now_ms < deadline, f"{text!r} cannot be read:{drawn(handheld.pixels)}"
        handheld.chip.run(100)


def choose_the_display(handheld):
    """Each picture on the way must be readable too. Returns the number of flicks."""
    for flicks in range(4):
        await_readable(handheld, QUESTION)
        handheld.pause(150)
        if handheld.shows(QUESTION) and has_all_four_edges(handheld.pixels):
            handheld.press("click")
            return flicks
        handheld.press("left")
    raise AssertionError(f"no picture was right:{drawn(handheld.pixels)}")


def pass_self_test(handheld, with_language=True):
    flicks = choose_the_display(handheld)
    steps = [("Push up", "up"), ("Push right", "right"), ("Buzzer", "click"), ("Battery", "click")]
    for text, gesture in steps + [("Language", "click")] * with_language:
        handheld.expect(text, within_ms=2000)
        handheld.press(gesture)
    handheld.expect("Referee", within_ms=2000)
    return flicks


def assert_every_flick_is_right(handheld):
    """From the home menu, into a quick game in which each seat is pointed at."""
    handheld.press("left")
    for flick, seat in (("up", "North"), ("right", "East"), ("down", "South"), ("left", "West")):
        handheld.press(flick)
        handheld.expect(seat, "cancel")
        handheld.press("long")
