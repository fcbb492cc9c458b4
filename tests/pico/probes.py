"""Source that is put before the firmware starts, to report on it over serial."""

import re

# After the first frame that follows a gesture: the time, and whether the solver was at work.
FRAME_TIMES = """
import time
def instrumented_play(device, play=app._play_for_ever):
    loop, display = device.loop, device.screen.display
    answering, wait, show = [None], loop.wait, display.show
    def timed_wait(ms, repeat):
        gesture = wait(ms, repeat)
        if gesture < 6:
            answering[0] = (gesture, int(bool(loop.task)))
        return gesture
    def timed_show(picture):
        show(picture)
        if answering[0]:
            print("frame", time.ticks_ms(), *answering[0])
            answering[0] = None
    loop.wait, display.show = timed_wait, timed_show
    play(device)
app._play_for_ever = instrumented_play
"""

# For a laptop that may not be reading, so it prints nothing. `notes` gets what FRAME_TIMES would
# print; and for each answer to the laptop, how long after the frame that showed its news it was out.
WATCHED = f"""
notes = []
def print(*words):
    notes.append(words)
{FRAME_TIMES}
def watched_play(device, play=app._play_for_ever):
    port, screen = device.port, device.screen
    shown_at, show, report = [None], screen.show, port.report
    def noted_show():
        show()
        if port.is_stale and shown_at[0] is None:
            shown_at[0] = time.ticks_ms()
    def noted_report():
        is_sent = report()
        if is_sent:
            print("report", shown_at[0] and time.ticks_ms() - shown_at[0])
            shown_at[0] = None
        return is_sent
    screen.show, port.report = noted_show, noted_report
    play(device)
app._play_for_ever = watched_play
"""

# Counts the slices of background work.
SLICES = """
slices = [0]
def counted_play(device, play=app._play_for_ever):
    count_slice = device.clock.count_slice
    def counted():
        slices[0] += 1
        count_slice()
    device.clock.count_slice = counted
    play(device)
app._play_for_ever = counted_play
"""

# The free heap after a collection, at each new low. It looks at every frame, and in every save
# and every answer to a laptop, while the document and its JSON are both in memory.
LOWEST_HEAP = """
import gc
from shared_rules.stored import framing
lowest = [1 << 29]
def measured(function):
    def wrapper(argument, **options):
        result = function(argument, **options)
        gc.collect()
        if gc.mem_free() < lowest[0]:
            lowest[0] = gc.mem_free()
            print("lowest", lowest[0])
        return result
    return wrapper
def buffer_size(device):  # a trace of it in the frame below would keep the buffer in memory
    return len(device.buffer)
def measured_play(device, play=app._play_for_ever):
    print("buffer", buffer_size(device))
    device.screen.display.show = measured(device.screen.display.show)
    framing.pieces_of = measured(framing.pieces_of)
    port = sys.modules["handheld.hardware.port"]
    port.json = type("json", (), {"dumps": staticmethod(measured(port.json.dumps))})
    play(device)
app._play_for_ever = measured_play
"""

# The free heap on the way to each home menu.
HEAP_AT_HOME = """
import gc
def measured_choice(device, choose=app._choose):
    gc.collect()
    print("home", gc.mem_free())
    return choose(device)
app._choose = measured_choice
"""


# When each save of a refereed match is complete, and how many moves it holds.
SAVE_TIMES = """
import time
from handheld.storage.documents import Store
def noted_writing(store, name, document, writing=Store.writing):
    yield from writing(store, name, document)
    if name == "referee":
        print("saved", time.ticks_ms(), len(document["steps"][0]["moves"]))
Store.writing = noted_writing
"""

# Time without a gesture counts a hundredfold.
IDLES_SOONER = """
from handheld.runtime.idle import Idle
def hurried(idle, now, in_round, update=Idle.update):
    update(idle, now + 99 * (now - idle._touched_at), in_round)
Idle.update = hurried
"""


def reported(output, label):
    """The numbers of each line that a probe printed under this label."""
    lines = re.findall(rf"{label} ([\d ]+)\r", bytes(output).decode())
    return [tuple(map(int, line.split())) for line in lines]
