"""Source that is put before the firmware starts, to report on it over serial."""

import re

# After the first frame that follows a gesture: the time, and whether the solver was at work.
FRAME_TIMES = """
import time
play = app._play_for_ever
def instrumented_play(device):
    answering, wait, show = [None], device.wait, device.display.show
    def timed_wait(ms=1 << 28, repeat=False):
        gesture = wait(ms, repeat)
        if gesture < 6:
            answering[0] = bool(device.task)
        return gesture
    def timed_show(picture):
        show(picture)
        if answering[0] is not None:
            print("frame", time.ticks_ms(), int(answering[0]))
            answering[0] = None
    device.wait, device.display.show = timed_wait, timed_show
    play(device)
app._play_for_ever = instrumented_play
"""

# The free heap after a collection, at each new low. It looks at every frame and every save.
LOWEST_HEAP = """
import gc
from handheld import storage
lowest = [1 << 29]
def measured(function):
    def wrapper(*arguments):
        result = function(*arguments)
        gc.collect()
        if gc.mem_free() < lowest[0]:
            lowest[0] = gc.mem_free()
            print("lowest", lowest[0])
        return result
    return wrapper
def measured_play(device, play=app._play_for_ever):
    print("buffer", len(device.buffer))
    device.display.show = measured(device.display.show)
    storage.encode = measured(storage.encode)
    play(device)
app._play_for_ever = measured_play
"""

# The free heap each time that the home menu is drawn.
HEAP_AT_HOME = """
import gc
def home_play(device, play=app._play_for_ever):
    from handheld import home
    def battery_text(level, text=home._battery_text):
        gc.collect()
        print("home", gc.mem_free())
        return text(level)
    home._battery_text = battery_text
    play(device)
app._play_for_ever = home_play
"""

# MicroPython never forgets a name, so this is the heap of a handheld that has played everything.
AFTER_EVERYTHING = """
def warm_play(device, play=app._play_for_ever):
    from handheld import home
    for names in (
        "handheld.robots.entry handheld.robots.setup handheld.robots.options handheld.self_test",
        "shared_rules.robots.solver handheld.robots.puzzles shared_rules.robots.hints",
        "handheld.robots.showing handheld.robots.drawing",
        "handheld.race.entry handheld.race.at_table handheld.race.programming",
    ):
        for name in names.split():
            __import__(name)
        home.unload_games(device)
    play(device)
app._play_for_ever = warm_play
"""


def reported(output, label):
    """The numbers of each line that a probe printed under this label."""
    lines = re.findall(rf"{label} ([\d ]+)\r", bytes(output).decode())
    return [tuple(map(int, line.split())) for line in lines]
