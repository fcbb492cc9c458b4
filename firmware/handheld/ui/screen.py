"""The canvas on its way to the display, with a toast over its last line."""

from handheld.hardware.clock import Clock
from handheld.hardware.display import DIM, Display
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_TOAST_MS = 2000


class Screen:
    def __init__(self, display: Display, font: bytes, clock: Clock) -> None:
        self.display = display
        self.canvas = Canvas(font)
        self._clock = clock
        self._toast = self._shown_toast = ""
        self._toast_ends = 0

    def toast(self, text: str) -> None:
        """Shows one line for a moment, from the next frame on."""
        self._toast, self._toast_ends = text, self._clock.now() + _TOAST_MS

    def _toast_at(self, now: int) -> str:
        return self._toast if now < self._toast_ends else ""

    def is_stale(self, now: int) -> bool:
        """Whether a toast has come or gone since the last frame."""
        return self._toast_at(now) != self._shown_toast

    def show(self) -> None:
        self._shown_toast = self._toast_at(self._clock.now())
        if self._shown_toast:
            self.canvas.banner(self._shown_toast)
        self.display.show(self.canvas.pixels)

    def show_busy(self) -> None:
        self.canvas.banner(_("One moment..."))
        self.display.show(self.canvas.pixels)

    def show_for_good(self, view: "Callable[..., object]", *details: object) -> None:
        """The firmware's last picture. It is dim, as nothing will keep it from burning in."""
        view(self.canvas, *details)
        self.display.set_brightness(DIM)
        self.display.show(self.canvas.pixels)
        self.display.connect()  # the frame before may have been cut short
