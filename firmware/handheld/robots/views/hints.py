"""Hints, in words."""

from handheld.texts import N_, _, ngettext
from shared_rules.robots import hints
from shared_rules.robots.route_search import RouteSearch

# Translators: robots, as the subjects of "Only {robot} moves." and the like.
_ROBOTS = (N_("red"), N_("green"), N_("blue"), N_("yellow"), N_("silver"))
_DIRECTIONS = (N_("up"), N_("right"), N_("down"), N_("left"))


def without_route(search: RouteSearch) -> str:
    if search.proven:
        return _("There is no route at all.")
    text = ngettext(
        "At least {n} move. That is all I know so far.",
        "At least {n} moves. That is all I know so far.",
        search.at_least,
    )
    return text.format(n=search.at_least)


def first_hints(route: list[tuple[int, int]], count: int) -> str:
    sentences = []
    for kind, fact in hints.hints(route)[:count]:
        if kind == hints.AT_MOST:
            text = ngettext("At most {n} move.", "At most {n} moves.", fact).format(n=fact)
        elif kind == hints.EXACTLY:
            text = _("Exactly {moves}.").format(moves=fact)
        elif kind == hints.MOVERS:
            names = ", ".join([_(_ROBOTS[robot]) for robot in fact])
            text = _("Move only {robot}.") if len(fact) == 1 else _("Move {robots}.")
            text = text.format(robot=names, robots=names)
        else:
            text = _("First: {robot} {direction}.")
            text = text.format(robot=_(_ROBOTS[fact[0]]), direction=_(_DIRECTIONS[fact[1]]))
        sentences.append(text)
    return " ".join(sentences)
