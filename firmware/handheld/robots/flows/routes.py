"""Spelling a route out, forwards and back."""

from handheld.robots.views import route as views
from handheld.robots.views.board import BoardView
from handheld.runtime.device import Device
from handheld.ui.gestures import CLICK, DOWNWARD, LONG, RIGHTWARD, TICK
from shared_rules.robots.board import Position
from shared_rules.robots.moves import placed, slide_path
from shared_rules.robots.targets import cell_name


def spell(
    device: Device,
    view: "BoardView | None",
    start: Position,
    route: list[tuple[int, int]],
    title: str,
) -> None:
    """Without a `view`, the players follow it on their printed board."""
    # where the robots stand before each move, as far as that has been needed
    befores = [start.robots]
    index, shown, gesture = 0, -1, TICK
    last = len(route) - 1
    while gesture != LONG and (gesture != CLICK or index < last):
        step = RIGHTWARD[gesture] + DOWNWARD[gesture] + (gesture == CLICK)
        index = max(0, min(index + step, last))
        if index != shown:
            shown, (robot, direction) = index, route[index]
            path = slide_path(start.board, befores[index], robot, direction)
            befores[index + 1 :] = [placed(befores[index], robot, path[-1])]
            if view:
                view.slide(robot, path)
        count, robots = f"{index + 1}/{len(route)}", befores[-1]
        if view:
            gesture = device.show(
                views.beside_board, view, robots, start.target, route[index], count, index == last
            )
        else:
            details = f"{title}\t{count}", route[index], cell_name(robots[robot])
            gesture = device.show(views.large, *details, views.hint(index == last))
    if view:
        view.slide(0, [])
