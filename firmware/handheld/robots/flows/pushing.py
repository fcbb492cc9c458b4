"""What a demonstration and a puzzle share: picking a robot, and replaying a route."""

from handheld.device import Device
from handheld.gestures import CLICK, CLICKS, FLICKS, LONG, TICK
from handheld.loop import FOREVER
from handheld.robots.views import pushing as views
from handheld.robots.views.board import BoardView
from handheld.texts import _
from shared_rules.robots.board import ABSENT, SILVER, Position
from shared_rules.robots.moves import placed, runners, slide_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import View
    from handheld.ui.dialogs import Entry
    from shared_rules.robots.targets import Target

_REPLAY_MS = 900


def first_runner(robots: "tuple[int, ...]", target: "Target") -> int:
    return runners(robots, target[1])[0]


def pick(
    device: Device, view: BoardView, robots: "tuple[int, ...]", target: "Target", robot: int
) -> "int | None":
    """The robot in hand after a flick or a long click; None for a click, which asks for the menu."""
    choices = [each if robots[each] != ABSENT else ABSENT for each in range(SILVER)]
    if robots[SILVER] != ABSENT and robot != SILVER:
        choices[robot] = SILVER  # five robots, but the one in hand needs no flick
    answers = tuple([flick for flick in FLICKS if choices[flick] != ABSENT]) + CLICKS
    gesture = device.ask(answers, views.picker, view, robots, target, robot, choices)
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


def replay(device: Device, view: BoardView, start: Position, route: list[tuple[int, int]]) -> None:
    robots = start.robots
    view.slide(0, [])
    for made in range(len(route) + 1):
        is_last = made == len(route)
        robot, direction = route[made - is_last]
        hint = _("● done") if is_last else _("● next")
        texts = _("Best route"), f"{made}/{len(route)}", hint, _("▬ back")
        ms = FOREVER if is_last else max(view.sliding_ms(), _REPLAY_MS)
        gesture = linger(device, ms, views.board, view, robots, start.target, robot, *texts)
        if is_last or gesture == LONG:
            return
        path = slide_path(start.board, robots, robot, direction)
        robots = placed(robots, robot, path[-1])
        view.slide(robot, path)
