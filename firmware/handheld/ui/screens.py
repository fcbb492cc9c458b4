"""Stock screens. Those that return None do so for a long click, which goes back."""

from handheld.device import Device
from handheld.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, TICK, UP
from handheld.ui import icons
from handheld.ui.canvas import HINT_Y, Canvas

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

    # Its key, its label, its values, and their names where str() will not do.
    Option = tuple[str, str, Sequence[Any], Sequence[str] | None]

NO_YES = ("no", "yes")
BACK = icons.LONG + " back"
UNDO = icons.LONG + " undo"
OK = icons.CLICK + " ok"
CHOOSE = f"{icons.UPRIGHT} choose  {OK}  {BACK}"
CHANGE = f"{icons.UPRIGHT} row  {icons.SIDEWAYS} change  {BACK}"
_ROWS = 5


def page(device: Device, title: str, hint: str) -> Canvas:
    """A cleared canvas with a title bar and a line of hints."""
    canvas = device.canvas
    canvas.clear()
    canvas.row(title, 0, 0)
    canvas.box(0, 8, 128, 1, 1)
    canvas.centred(hint, HINT_Y)
    return canvas


def busy(device: Device) -> None:
    """Answers a gesture at once, where the next screen takes a while."""
    device.canvas.banner("One moment...")
    device.display.show(device.canvas.pixels)


def message(device: Device, title: str, text: str, hint: str = OK) -> bool:
    """True for a click, False for a long one."""
    while True:
        page(device, title, hint).paragraph(text, 0, 13)
        gesture = device.wait()
        if gesture in (CLICK, LONG):
            return gesture == CLICK


def confirm(device: Device, title: str, text: str) -> bool:
    return message(device, title, text, f"{icons.CLICK} yes  {icons.LONG} no")


def report_damage(device: Device) -> None:
    while device.store.damaged:
        name = device.store.damaged.pop()
        text = f"The {name} file was damaged. Using the last good copy, if there is one."
        message(device, "Damaged file", text)


def pick(
    device: Device, title: str, rows: "Sequence[str]", index: int, hint: str
) -> tuple[int, int]:
    """A list. Up and down move in it; any other gesture is returned, after the row's index."""
    while True:
        first = index - index % _ROWS
        count = f"\t{index + 1}/{len(rows)}" if len(rows) > _ROWS and "\t" not in title else ""
        canvas = page(device, title + count, hint)
        canvas.box(0, 10 + 9 * (index - first), 128, 9, 1)
        for line, row in enumerate(rows[first : first + _ROWS]):
            canvas.row(row, 2, 11 + 9 * line, 126)
        gesture = device.wait(repeat=True)
        if gesture in (UP, DOWN):
            index = (index + gesture - 1) % len(rows)
        elif gesture != TICK:
            return index, gesture


def menu(device: Device, title: str, rows: "Sequence[str]", index: int = 0) -> "int | None":
    while True:
        index, gesture = pick(device, title, rows, index, CHOOSE)
        if gesture in (CLICK, LONG):
            return index if gesture == CLICK else None


def stepped(values: "Sequence[Any]", value: "Any", gesture: int) -> "Any":
    """The value before for a flick to the left, else the one after."""
    at = values.index(value) if value in values else -1
    return values[(at + (-1 if gesture == LEFT else 1)) % len(values)]


def option_row(option: "Option", value: "Any") -> str:
    _, label, values, names = option
    return label + "\t" + (names[values.index(value)] if names and value in values else str(value))


def edit_options(
    device: Device,
    title: str,
    options: "Sequence[Option]",
    values: "dict[str, Any]",
    hint: str = CHANGE,
) -> None:
    index = 0
    while True:
        rows = [option_row(option, values[option[0]]) for option in options]
        index, gesture = pick(device, title, rows, index, hint)
        if gesture == LONG:
            return
        key = options[index][0]
        values[key] = stepped(options[index][2], values[key], gesture)


def toggle_sound(device: Device) -> None:
    device.buzzer.muted = not device.buzzer.muted
    device.remember("muted", device.buzzer.muted)


def sound_row(device: Device) -> str:
    return "Sound\t" + ("off" if device.buzzer.muted else "on")


def draw_cross(device: Device, title: str, labels: "Sequence[str]", centre: str, hint: str) -> None:
    """A label for each flick, where that flick points, and one for the click."""
    canvas = page(device, title, hint)
    up, right, down, left = labels
    for direction, label, y in ((UP, up, 12), (DOWN, down, 45)):
        if label:
            canvas.centred(icons.ARROWS[direction] + " " + label, y)
    if left:
        canvas.text(icons.ARROWS[LEFT] + " " + left, 0, 29)
    if right:
        canvas.row("\t" + right + " " + icons.ARROWS[RIGHT], 0, 29)
    if centre:
        width = canvas.width(centre) + 6
        canvas.box(64 - width // 2, 23, width, 18, 1)
        canvas.centred(icons.CLICK, 24)
        canvas.centred(centre, 32)


def cross(
    device: Device, title: str, labels: "Sequence[str]", centre: str = "", back: str = BACK
) -> int:
    """Returns a gesture that has a label, or LONG."""
    while True:
        draw_cross(device, title, labels, centre, f"{icons.FLICK} choose  {back}")
        gesture = device.wait()
        if (
            gesture == LONG
            or (gesture == CLICK and centre)
            or (gesture < CLICK and labels[gesture])
        ):
            return gesture
