"""A recorded round in words."""

from collections.abc import Iterator

from bidglass._club import Json
from bidglass._messages.terminal import count


def _bid_text(names: list[str], bid: Json) -> str:
    route = ", ".join(map(" ".join, bid["moves"] or ()))
    verdict = f" {bid['verdict']}" if bid["verdict"] else ""
    return f"{names[bid['player']]} {bid['bid']}{verdict}{f': {route}' if route else ''}"


def _car_text(names: list[str], car: Json) -> str:
    effort = count(car["slides"], "slide") if car["ms"] is None else f"{car['ms'] / 1000:.1f} s"
    place = "" if car["row"] is None else f", to row {car['row']}"
    return f"{names[car['player']]}: {effort}{place}  {' '.join(car['program'] or ())}".rstrip()


def _heading(played: Json) -> str:
    facts, target = [], played.get("target")
    if target:
        facts.append(f"{target['color']} {target['shape'] or target['cell']}")
    if played.get("at_least"):
        facts.append(f"best {played['best'] or 'at least ' + str(played['at_least'])}")
    facts += ["with hints"] if played.get("hinted") else []
    return f"Round {played['round']}" + (f": {', '.join(facts)}" if facts else "")


def round_lines(names: list[str], played: Json) -> Iterator[str]:
    yield _heading(played)
    yield from (f"  {_bid_text(names, bid)}" for bid in played.get("bids", ()))
    cars = sorted(played.get("cars", ()), key=lambda car: car["turn"])
    yield from (f"  {_car_text(names, car)}" for car in cars)
