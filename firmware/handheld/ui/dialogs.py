"""The stock flows. A long click goes back, and makes them return None or False.

A menu hands back the function that was chosen, for its caller to call. The C stack holds only about
25 calls, so no menu stays on it while that function runs.
"""

from handheld.runtime.device import Device
from handheld.ui import layouts
from handheld.ui.gestures import CLICK, CLICKS, DOWNWARD, LEFT, LONG, TICK, UP
from handheld.ui.texts import _

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable, Iterator, Sequence
    from typing import Any

    Action = Callable[..., Any]
    Entry = tuple[str, Action]


def message(device: Device, title: str, text: str, hint: str = "") -> bool:
    return device.ask(CLICKS, layouts.message, title, text, hint or _("● ok")) == CLICK


def confirm(device: Device, title: str, text: str) -> bool:
    """Yes is a flick up, so that a click too many cannot say it."""
    return device.ask((UP, LONG), layouts.message, title, text, _("↑ yes  ▬ no")) == UP


def pick(
    device: Device, title: str, rows: "Sequence[str]", index: int, hint: str
) -> tuple[int, int]:
    """Shows a list, in which up and down move. Returns the row's index and any other gesture."""
    while True:
        gesture = device.show(layouts.listing, title, rows, index, hint, repeat=True)
        if gesture != TICK and not DOWNWARD[gesture]:
            return index, gesture
        index = (index + DOWNWARD[gesture]) % len(rows)


def choose(device: Device, title: str, rows: "Sequence[str]", index: int = 0) -> "int | None":
    gesture = TICK
    while gesture not in CLICKS:
        index, gesture = pick(device, title, rows, index, _("↕ choose  ● ok  ▬ back"))
    return index if gesture == CLICK else None


def menu(
    device: Device, title: str, entries: "Callable[[], Sequence[Entry]]"
) -> "Iterator[Action]":
    """Yields each choice in turn, until a long click.

    It asks for its `entries` again after each.
    """
    index: int | None = 0
    while True:
        offered = entries()
        rows = [entry[0] for entry in offered]
        index = choose(device, title, rows, min(index or 0, len(rows) - 1))
        if index is None:
            return
        yield offered[index][1]


def nothing(*subject: object) -> None:
    """The action for going back."""


def menu_once(device: Device, title: str, entries: "Sequence[Entry]") -> "Action":
    index = choose(device, title, [entry[0] for entry in entries])
    return nothing if index is None else entries[index][1]


def point(device: Device, title: str, labels: "Sequence[str]", hint: str = "") -> int:
    """Shows a cross of labels. Returns a gesture that has a label, or LONG."""
    answers = tuple([gesture for gesture, label in enumerate(labels) if label]) + (LONG,)
    return device.ask(answers, layouts.cross, title, labels, hint or _("✚ choose  ▬ back"))


def cross_menu(device: Device, title: str, entries: "Sequence[Entry | None]") -> "Action":
    """An entry, or None, for each flick and then for the click."""
    gesture = point(device, title, [entry[0] if entry else "" for entry in entries])
    chosen = None if gesture == LONG else entries[gesture]
    return chosen[1] if chosen else nothing


def stepped(values: "Sequence[Any]", value: "Any", gesture: int) -> "Any":
    """The value before for a flick to the left, else the one after."""
    values = list(values)
    at = values.index(value) if value in values else -1
    return values[(at + (-1 if gesture == LEFT else 1)) % len(values)]


def sound_entry(device: Device) -> "Entry":
    def toggle(subject: object) -> None:
        device.settings["muted"] = device.buzzer.muted = not device.settings["muted"]

    return _("Sound\toff") if device.settings["muted"] else _("Sound\ton"), toggle


def report_files(device: Device) -> None:
    """Tells of saved documents that could not be used."""
    if device.store.unreported:
        with device.loan():
            from handheld.ui import file_reports

            for title, text in file_reports.take_all(device.store):
                message(device, title, text)
