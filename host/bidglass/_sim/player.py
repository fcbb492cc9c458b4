"""A thumb on the stick of any chip, and the key scripts that move it."""

import re
from collections.abc import Iterator

from bidglass._formats.text import shorten
from bidglass._messages.errors import UserError
from bidglass._sim.chip import Chip
from handheld.ui.gestures import GESTURE_NAMES, LONG_MS

KEYS = GESTURE_NAMES  # beside "power" and the waits
_KEY = re.compile(rf"(?:({'|'.join(GESTURE_NAMES)}|power)|wait:([0-9]*\.?[0-9]+))(?:\*([0-9]+))?")
_MOST_KEYS, _MOST_SECONDS = 100_000, 4 * 3600


def parse_keys(script: str) -> list[str | float]:
    """Gestures and "power" as words, and waits as milliseconds."""
    keys: list[str | float] = []
    for word in script.lower().replace(",", " ").split():
        match = _KEY.fullmatch(word) if len(word) < 30 else None
        if not match:
            known = ", ".join(GESTURE_NAMES)
            raise UserError(
                f"{shorten(word)} is no key. Use {known}, wait:SECONDS or power; up*3 repeats."
            )
        keys += [match[1] or float(match[2]) * 1000] * min(int(match[3] or 1), _MOST_KEYS + 1)
        if len(keys) > _MOST_KEYS:
            raise UserError(f"the script has over {_MOST_KEYS:,} keys. Shorten it.")
    if sum(key for key in keys if isinstance(key, float)) > _MOST_SECONDS * 1000:
        raise UserError(f"the script waits for over {_MOST_SECONDS:,} seconds. Shorten it.")
    return keys


class Player:
    def __init__(self, chip: Chip, hold_ms: int = 60, rest_ms: int = 140) -> None:
        self.chip = chip
        self._hold_ms, self._rest_ms = hold_ms, rest_ms

    def hold(self, what: str | None) -> None:
        """Holds a direction or "click", or lets go."""
        levels, readings = self.chip.parts.stick.inputs(what)
        for pin, high in levels.items():
            self.chip.set_pin(pin, high)
        for pin, reading in readings.items():
            self.chip.set_adc(pin, reading)

    def pause(self, ms: float) -> None:
        self.chip.run(ms)

    def press(self, gesture: str) -> None:
        self.hold("click" if gesture == "long" else gesture)
        self.pause(self._hold_ms + (LONG_MS if gesture == "long" else 0))
        self.hold(None)
        self.pause(self._rest_ms)

    def steps(self, script: str) -> Iterator[str | float]:
        """Yields each key once it is played."""
        for key in parse_keys(script):
            if key == "power":
                self.chip.power_cycle()
                self.pause(self._rest_ms)
            elif isinstance(key, str):
                self.press(key)
            else:
                self.pause(key)
            yield key

    def play(self, script: str) -> None:
        for _ in self.steps(script):
            pass
