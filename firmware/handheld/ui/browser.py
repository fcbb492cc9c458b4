"""Leafing through boards or tracks, each with a preview."""

from handheld.device import Device
from handheld.gestures import CLICK, LONG
from handheld.library import Shelf
from handheld.ui import icons
from handheld.ui.canvas import HINT_Y
from handheld.ui.screens import BACK, OK, message

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def browse(
    device: Device, shelf: Shelf, what: str, preview: "Callable[[bytes], str]"
) -> "tuple[str, bytes] | None":
    """`preview` draws in the left half, and returns a caption."""
    if not shelf.count:
        trouble = "The synced file is damaged." if shelf.damaged else f"There are no {what} yet."
        message(device, "Nothing here", trouble + " Run 'make sync' on the laptop.")
        return None
    canvas, index = device.canvas, 0
    while True:
        canvas.clear()
        item = None
        try:
            title, data = shelf.load(index)
            canvas.row(preview(data), 68, 36)
            canvas.paragraph(title, 68, 10)
            item = title, data
        except ValueError:
            canvas.paragraph("This one is damaged. Sync again.", 68, 10)
        canvas.text(f"{index + 1} of {shelf.count}", 68, 0)
        canvas.text(icons.UPRIGHT + " 1  " + icons.SIDEWAYS + " 10", 68, HINT_Y - 8)
        canvas.text(f"{OK} {BACK}", 68, HINT_Y)
        gesture = device.wait(repeat=True)
        if gesture == LONG or (gesture == CLICK and item):
            return item if gesture == CLICK else None
        if gesture < CLICK:
            index = (index + (-1, 10, 1, -10)[gesture]) % shelf.count
        elif gesture == CLICK:
            device.refuse()
