"""What a demonstration and a puzzle share: picking a robot."""

from handheld.robots.views import robot_in_hand as views
from handheld.robots.views.board import BoardView
from handheld.runtime.device import Device
from handheld.ui.gestures import CLICK, CLICKS, FLICKS, LONG, TICK
from handheld.ui.texts import _
from shared_rules.robots.board import ABSENT, SILVER
from shared_rules.robots.moves import runners

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.device import View
    from handheld.ui.dialogs import Entry
    from shared_rules.robots.targets import Target


def first_runner(robots: "tuple[int, ...]", target: "Target") -> int:
    return runners(robots, target[1])[0]


def pick(
    device: Device,
    view: BoardView,
    robots: "tuple[int, ...]",
    target: "Target",
    robot: int,
    click_hint: str,
) -> "int | None":
    """The robot in hand after a flick or a long click; None for a click, which asks for the menu."""
    choices = [each if robots[each] != ABSENT else ABSENT for each in range(SILVER)]
    if robots[SILVER] != ABSENT and robot != SILVER:
        choices[robot] = SILVER  # Silver takes the flick of the robot that is in hand already.
    answers = tuple([flick for flick in FLICKS if choices[flick] != ABSENT]) + CLICKS
    gesture = device.ask(answers, views.picker, view, robots, target, robot, choices, click_hint)
    return None if gesture == CLICK else robot if gesture == LONG else choices[gesture]


def zoom_entry(device: Device, view: BoardView) -> "Entry":
    def toggle(subject: object) -> None:
        device.settings["zoomed"] = view.zoomed = not view.zoomed

    return _("Whole board") if view.zoomed else _("Zoom in"), toggle


def linger(device: Device, ms: int, view: "View", *details: object) -> int:
    """Shows a view for a while. A gesture cuts that short, and is returned."""
    gesture, ends = TICK, device.now() + ms
    while gesture == TICK and device.now() < ends:
        gesture = device.show(view, *details, ms=ends - device.now())
    return gesture
