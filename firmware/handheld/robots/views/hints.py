"""Hints, in words."""

from handheld.robots.views import route as route_views
from handheld.robots.views.words import COLORS
from handheld.ui import layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _, ngettext
from shared_rules.robots import hints
from shared_rules.robots.route_search import RouteSearch

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any


def without_route(search: RouteSearch) -> str:
    if search.proven:
        return _("There is no route at all.")
    text = ngettext(
        "At least {n} move. That is all I know so far.",
        "At least {n} moves. That is all I know so far.",
        search.at_least,
    )
    return text.format(n=search.at_least)


def _sentence(kind: int, fact: "Any") -> str:
    if kind == hints.AT_MOST:
        return ngettext("At most {n} move.", "At most {n} moves.", fact).format(n=fact)
    if kind == hints.EXACTLY:
        return ngettext("Exactly {n} move.", "Exactly {n} moves.", fact).format(n=fact)
    names = ", ".join([_(COLORS[robot]) for robot in fact])
    text = _("Move only {robot}.") if len(fact) == 1 else _("Move {robots}.")
    return text.format(robot=names, robots=names)


def hint(
    canvas: Canvas, facts: "list[tuple[int, Any]]", route: list[tuple[int, int]], shown: int
) -> None:
    """The first facts together, and after those one move at a time."""
    move = shown - len(facts)
    if move <= 0:
        text = " ".join([_sentence(*fact) for fact in facts[:shown]])
        layouts.message(canvas, _("Hint"), text, _("● next hint  ▬ enough"))
        return
    keys = route_views.hint(move == len(route))
    route_views.large(canvas, f"{_('Hint')}\t{move}/{len(route)}", route[move - 1], "", keys)
