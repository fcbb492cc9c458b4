"""Getting the round's target: drawn, drawn to a difficulty, or entered by hand."""

from handheld import sounds
from handheld.gestures import CLICK, LONG
from handheld.robots import match_menu
from handheld.robots.cursor import point
from handheld.robots.stage import robot_label
from handheld.robots.table import Table
from handheld.ui import icons, screens
from shared_rules.robots.board import ABSENT, ANY, VORTEX, Position
from shared_rules.robots.presets import BY_HAND

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.targets import Target

_SIFT_SLICES = 900
_SIFT_MS = 2000  # even a quick find takes this long, so that the wait says nothing


def _sifted(table: Table) -> "Target | None":
    from shared_rules.robots.difficulty import Sieve

    device, match, rules = table.device, table.match, table.match.rules
    assert match.board
    board = match.board
    positions = (Position(board, match.robots, target) for target in match.candidates())
    table.mind.forget()
    sieve = Sieve(
        table.mind.solver,
        positions,
        rules["ricochet"],
        rules["fewest"],
        rules["most"],
        _SIFT_SLICES,
    )
    device.task, began = sieve.step, device.now()
    while device.is_working() or device.now() < began + _SIFT_MS:
        canvas = screens.page(device, f"Round {match.round}", "")
        canvas.text("Drawing a target" + "." * ((device.now() - began) // 250 % 4), 22, 28)
        device.wait(250)
    if sieve.choice and not sieve.fits:
        device.toast("None in range: the nearest")
    return sieve.choice.target if sieve.choice else None


def _printed(table: Table, color: int, shape: int) -> "Target | None":
    assert table.match.board
    for cell, chip_color, chip_shape in table.match.board.targets:
        if (chip_color, chip_shape) == (color, shape):
            return cell, color
    table.device.refuse("That chip is not on this board")
    return None


def _entered(table: Table) -> "Target | None":
    """A chip takes two flicks, colour and shape."""
    device, robots = table.device, table.match.robots
    colors = [robot_label(robot) if robots[robot] != ABSENT else "" for robot in range(4)]
    color = screens.cross(device, "Which target? Its colour", colors, "Other", screens.UNDO)
    if color == LONG:
        match_menu.undo_or_open(table)
        return None
    if color == CLICK:
        choice = screens.menu(device, "Which target?", ("The vortex", "Match menu"))
        if choice == 1:
            match_menu.open_menu(table)
        return _printed(table, ANY, VORTEX) if choice == 0 else None
    shapes = [
        icons.SHAPES[shape] + ("circle", "tri.", "square", "hex.")[shape] for shape in range(4)
    ]
    shape = screens.cross(device, colors[color] + ": which shape?", shapes, "A cell")
    if shape == CLICK:
        cell = point(device, table.stage, robots, "the target", robots[color])
        return None if cell is None else (cell, color)
    return None if shape == LONG else _printed(table, color, shape)


def draw_target(table: Table) -> None:
    device, match, rules = table.device, table.match, table.match.rules
    assert match.bag
    by_hand, target = rules["targets"] == BY_HAND, None
    if by_hand:
        target = _entered(table)
        if target and not match.bag.is_fair(match.robots, target):
            device.refuse("Already met, or walled off")
            return
    elif rules["fewest"] or rules["most"]:
        target = _sifted(table)
    else:
        for target in match.candidates():  # noqa: B007
            break
    if target:
        match.set_target(target, device.now(), undoable=by_hand)
        device.play(sounds.TARGET)
    elif not by_hand:
        screens.message(device, "No target", "No robot can get anywhere on this board.")
        match.end(device.now())
