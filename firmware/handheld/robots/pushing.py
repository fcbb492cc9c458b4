"""Pushing robots about, for a demonstration or a puzzle, and replaying a route."""

from handheld.device import Device
from handheld.gestures import CLICK, LONG, TICK
from handheld.robots.stage import PANEL_X, Stage, first_runner, robot_label
from handheld.ui import icons, screens
from shared_rules.robots.board import ABSENT, SILVER, Position
from shared_rules.robots.moves import placed, slide_path

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

PUSH_HINTS = (f"{icons.FLICK}push {icons.CLICK}robot", screens.UNDO)
_REPLAY_MS = 900


class Hand:
    """Holds one robot, at first the runner."""

    def __init__(self, device: Device, stage: Stage, position: Position) -> None:
        assert position.target
        self._device, self._stage, self._target = device, stage, position.target
        self.robot = first_runner(position.robots, position.target[1])
        stage.slide(0, [])

    def draw(
        self, robots: "tuple[int, ...]", title: str, count: str, hints: tuple[str, str]
    ) -> None:
        stage = self._stage
        stage.draw(robots, self._target, robots[self.robot])
        stage.panel(title, "", "", "", "", "", hints[0], hints[1])
        self._device.canvas.centred(count, 9, 2, PANEL_X + 30)
        stage.draw_legend(robots, self.robot, 25)

    def show_push(self, path: list[int]) -> None:
        self._stage.slide(self.robot, path)
        if not path:
            self._device.refuse()

    def pick(self, robots: "tuple[int, ...]") -> bool:
        """A flick picks a robot. Returns whether the player clicked instead, for the menu."""
        choices = [robot if robots[robot] != ABSENT else ABSENT for robot in range(4)]
        if robots[SILVER] != ABSENT and self.robot != SILVER:
            choices[self.robot] = SILVER  # five robots, but the one in hand needs no flick
        rows = [
            icons.ARROWS[flick] + " " + robot_label(robot) if robot != ABSENT else ""
            for flick, robot in enumerate(choices)
        ]
        while True:
            self._stage.draw(robots, self._target, robots[self.robot])
            self._stage.panel(
                *(["Which robot?"] + rows + ["", icons.CLICK + " more", screens.BACK])
            )
            gesture = self._device.wait(self._stage.frame_ms())
            if gesture in (CLICK, LONG):
                return gesture == CLICK
            if gesture != TICK and choices[gesture] != ABSENT:
                self.robot = choices[gesture]
                return False

    def zoom_row(self) -> str:
        return "Whole board" if self._stage.zoomed else "Zoom in"

    def linger(self, draw: "Callable[[], None]", ms: int = 0) -> int:
        """Lets the slide end and `ms` pass. A gesture cuts that short, and is returned."""
        gesture, ends = TICK, self._device.now() + ms
        while gesture == TICK and (self._stage.is_sliding() or self._device.now() < ends):
            draw()
            gesture = self._device.wait(min(self._stage.frame_ms(), 100))
        return gesture


def replay(device: Device, stage: Stage, position: Position, route: list[tuple[int, int]]) -> None:
    hand, robots, made = Hand(device, stage, position), position.robots, 0

    def draw() -> None:
        hints = (icons.CLICK + (" next" if made < len(route) else " done"), screens.BACK)
        hand.draw(robots, "Best route", f"{made}/{len(route)}", hints)

    for hand.robot, direction in route:
        if hand.linger(draw, _REPLAY_MS) == LONG:
            return
        path = slide_path(position.board, robots, hand.robot, direction)
        robots, made = placed(robots, hand.robot, path[-1]), made + 1
        hand.show_push(path)
    hand.linger(draw, 1 << 28)
