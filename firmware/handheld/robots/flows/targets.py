"""Entering a target that the table has drawn."""

from handheld.robots.refereed import RefereedMatch
from handheld.robots.views.words import robot_label
from handheld.ui import dialogs, icons
from handheld.ui.gestures import CLICK, LONG
from handheld.ui.texts import _, pgettext
from shared_rules.robots.board import ABSENT, ANY, SILVER, VORTEX
from shared_rules.robots.targets import chip_target

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.targets import Target


def _chip(play: RefereedMatch, color: int, shape: int) -> "Target | None":
    assert play.game.board
    target = chip_target(play.game.board, color, shape)
    if not target:
        play.device.refuse(_("That chip is not on this board"))
    return target


def _cell(play: RefereedMatch, color: int) -> "Target | None":
    play.device.busy()
    from handheld.robots.flows.cursor import point

    robots = play.game.robots
    cell = point(play.device, play.board_view, robots, _("the target"), robots[color])
    return None if cell is None else (cell, color)


def entered(play: RefereedMatch) -> "Target | None":
    """A chip takes two flicks, colour and shape."""
    device, robots = play.device, play.game.robots
    colors = [robot_label(robot) if robots[robot] != ABSENT else "" for robot in range(SILVER)]
    title, hint = _("Which target? Its colour"), _("✚ choose  ▬ undo")
    color = dialogs.point(device, title, colors + [_("Other")], hint)
    if color == LONG:
        play.undo_or_menu()
        return None
    if color == CLICK:
        entries = (
            (_("The vortex"), lambda play: _chip(play, ANY, VORTEX)),
            (_("Match menu"), RefereedMatch.open_menu),
        )
        target: Target | None = dialogs.menu_once(device, _("Which target?"), entries)(play)
        return target
    shapes = (
        pgettext("short", "circle"),
        pgettext("short", "tri."),
        pgettext("short", "square"),
        pgettext("short", "hex."),
    )
    gaps = (" ", "", " ", "")  # there is no room for one at the sides
    labels = ["".join(parts) for parts in zip(icons.SHAPES, gaps, shapes)] + [_("A cell")]
    shape = dialogs.point(device, _("{color}: which shape?").format(color=colors[color]), labels)
    if shape == LONG:
        return None
    return _cell(play, color) if shape == CLICK else _chip(play, color, shape)
