"""Giving hints, one for each click."""

from handheld.robots.views import hints as views
from handheld.runtime.device import Device
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, LEFT, LONG
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.robots.hints import facts
from shared_rules.robots.route_search import RouteSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable


def give(
    device: Device,
    search: RouteSearch,
    lengths: tuple[int, int],
    taken: int,
    take: "Callable[[], object]",
) -> None:
    """Goes on from the hints that are `taken`. Each new one makes a sound, and `take` notes it."""
    route = search.route
    if not (search.proven and route):
        dialogs.message(device, _("Hint"), views.without_route(search))
        return
    told = facts(route, *lengths)
    count = len(told) + len(route)
    shown = max(min(taken, count), 1)
    while shown <= count:
        if shown > taken:
            taken += 1
            take()
            device.buzzer.play(sounds.HINT)
        gesture = device.ask((CLICK, LEFT, LONG), views.hint, told, route, shown)
        if gesture == LONG:
            return
        shown = shown + 1 if gesture == CLICK else max(shown - 1, 1)
