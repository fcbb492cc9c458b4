"""What the simulator and the emulated Pico have in common: a chip with parts on its pins."""

from typing import Protocol

from bidglass._sim.panel import Panel
from bidglass._sim.parts import Parts


class Chip(Protocol):
    """Time stands still between calls of `run`."""

    parts: Parts
    panel: Panel
    tones: list[tuple[float, int]]  # (ms since power-on, pitch in Hz or 0), one for each change

    @property
    def now_ms(self) -> float: ...

    def run(self, ms: float) -> None: ...

    def set_pin(self, pin: int, high: bool) -> None: ...

    def set_adc(self, pin: int, reading: int) -> None:
        """`reading` is what read_u16() gives: 0 to 65535."""

    def connect_display(self, connected: bool) -> None:
        """Plugs the display in or pulls it out. One that comes back has lost its state."""

    def power_cycle(self) -> None:
        """Cuts the power now and boots again from the same flash."""
