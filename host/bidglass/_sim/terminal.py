"""The simulator in a terminal."""

import os
import re
import shutil
import sys
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager

from bidglass._sim import screen
from bidglass._sim.player import Player
from bidglass._sim.virtual_pico import VirtualPico

_HELP = "arrows: flick  Enter: click  Backspace: long click  q: quit"
_KEYS = {
    key: gesture
    for gesture, keys in {
        "up": ("w", "\x1b[A", "\x1bOA", "\xe0H"),
        "down": ("s", "\x1b[B", "\x1bOB", "\xe0P"),
        "right": ("d", "\x1b[C", "\x1bOC", "\xe0M"),
        "left": ("a", "\x1b[D", "\x1bOD", "\xe0K"),
        "click": ("\r", "\n", " "),
        "long": ("\x7f", "\x08", "\x1b"),
        "quit": ("q", "\x03", "\x04"),
    }.items()
    for key in keys
}
_FRAME_SECONDS = 0.02


@contextmanager
def _keyboard() -> Iterator[Callable[[], str]]:
    """Yields a function that waits a moment, and returns what was typed."""
    if sys.platform == "win32":
        import msvcrt

        def typed() -> str:
            time.sleep(_FRAME_SECONDS)
            keys = ""
            while msvcrt.kbhit():
                keys += msvcrt.getwch()
            return keys

        os.system("")  # switches the console to ANSI codes
        yield typed
    else:
        import select
        import termios
        import tty

        def typed() -> str:
            if not select.select([sys.stdin], [], [], _FRAME_SECONDS)[0]:
                return ""
            return os.read(sys.stdin.fileno(), 256).decode("latin-1") or "q"

        before = termios.tcgetattr(sys.stdin)
        tty.setcbreak(sys.stdin)
        try:
            yield typed
        finally:
            termios.tcsetattr(sys.stdin, termios.TCSADRAIN, before)


def framed(pixels: bytes, large: bool = False) -> list[str]:
    lines = (screen.as_blocks if large else screen.as_braille)(pixels)
    edge = "─" * len(lines[0])
    return [f"╭{edge}╮", *(f"│{line}│" for line in lines), f"╰{edge}╯"]


def play_in_terminal(chip: VirtualPico) -> None:
    player, shown = Player(chip, hold_ms=20, rest_ms=35), None
    began = time.monotonic() - chip.now_ms / 1000
    print("\x1b[?1049h\x1b[?25l", end="")
    try:
        with _keyboard() as typed:
            while True:
                for key in re.findall(r"\x1b[\[O][0-9;]*.|\xe0.|.", typed(), re.DOTALL):
                    gesture = _KEYS.get(key) or _KEYS.get(key.lower())
                    if gesture == "quit":
                        return
                    if gesture:
                        player.press(gesture)
                chip.run(max((time.monotonic() - began) * 1000 - chip.now_ms, 0))
                size, sounding = shutil.get_terminal_size(), bool(chip.tones and chip.tones[-1][1])
                if shown != (shown := (chip.panel.pixels(), size, sounding)):
                    large = size.columns >= 130 and size.lines >= 36
                    lines = [*framed(shown[0], large), _HELP + ("  ♪" if sounding else "")]
                    if not large:
                        lines.append("A window of 130x36 shows a sharper picture.")
                    print("\x1b[H" + "\x1b[K\n".join(lines) + "\x1b[J", end="", flush=True)
    finally:
        print("\x1b[?25h\x1b[?1049l", end="", flush=True)
