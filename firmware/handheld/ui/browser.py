"""Leafing through boards or tracks, each with a preview."""

from handheld.runtime.device import Device
from handheld.ui import browser_view, dialogs
from handheld.ui.gestures import CLICK, DOWNWARD, LONG, RIGHTWARD
from handheld.ui.texts import _
from shared_rules.stored.library import Shelf

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.ui.browser_view import Preview


def _explain_empty(device: Device, shelf: Shelf) -> None:
    if shelf.too_new:
        text = _("A newer Bidglass synced these. Update the firmware with 'make flash'.")
    elif shelf.damaged:
        text = _("The synced file is damaged. Run 'make sync' on the laptop.")
    else:
        text = _("There are none of these yet. Run 'make sync' on the laptop.")
    dialogs.message(device, _("Nothing here"), text)


def browse(device: Device, shelf: Shelf, preview: "Preview") -> "int | None":
    """Lets the player choose an item that is not damaged, and returns its index."""
    if not shelf.count:
        _explain_empty(device, shelf)
        return None
    index, turns = 0, 0
    while True:
        try:
            item: tuple[str, bytes] | None = shelf.load(index)
        except ValueError:
            item = None
        gesture = device.show(
            browser_view.leaf, item, index, shelf.count, turns, preview, repeat=True
        )
        if gesture == LONG or (gesture == CLICK and item):
            return index if gesture == CLICK else None
        if gesture == CLICK:
            device.refuse()
        step = DOWNWARD[gesture] + 10 * RIGHTWARD[gesture]
        index, turns = (index + step) % shelf.count, 0 if step else turns + 1
