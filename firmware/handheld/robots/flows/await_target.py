"""Waiting while the engine draws a target to a difficulty."""

from handheld.robots.refereed import RefereedMatch
from handheld.robots.views.glass import round_title
from handheld.ui import layouts
from handheld.ui.texts import _

_DOT_MS = 250


def await_target(play: RefereedMatch) -> None:
    device, title, began = play.device, round_title(play.game), play.now()
    while not play.tick():
        dots = "." * ((play.now() - began) // _DOT_MS % 4)
        device.show(layouts.notice, title, _("Drawing a target"), dots, ms=_DOT_MS)
    if play.game.target and play.engine.is_nearest:
        device.screen.toast(_("None in range: the nearest"))
