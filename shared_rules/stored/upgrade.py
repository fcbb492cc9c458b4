"""Saved games of earlier versions, as today's documents. It is loaded only when one is found."""

from binascii import crc32

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Document = dict[str, Any]

# Version 1 kept a state as a list in this order. Nothing here may follow later changes of the rules.
_MATCH = "sand phase round seed robots target used bids turn moves stands scores won failed perfect"
_RACE = "cars phase round seed programs efforts order turn places total_effort"
_CAR = "ability lane row batteries shields skips"
_NO_SEAT, _COMPUTER = 4, 5  # the computer's level was added to its seat
_JUDGED, _SETTLED = 3, 4


def _named(names: str, values: "list[Any]") -> "Document":
    return dict(zip(names.split(), values))


def _match(old: "Document") -> "Document":
    steps = []
    while old["states"]:
        step = _named(_MATCH, old["states"].pop())
        step["event"], step["sand"] = 0, max(step["sand"], 0)
        step["moves"] = "".join([chr(97 + 4 * robot + way) for robot, way in step["moves"]])
        step["shown"] = "." * step["turn"] + (step["moves"] + "." if step["stands"] else "")
        step["stands"] = step["stands"] and step["stands"][0]  # it came with a sentence
        if old["board"] or step["phase"] not in (_JUDGED, _SETTLED):  # a quick game has neither
            steps.append(step)
    steps[0]["rules"], steps[0]["on_table"] = old["rules"], old["on_table"]
    steps[0]["players"] = [
        {"name": name, "seat": seat}
        if seat < _COMPUTER
        else {"name": name, "seat": _NO_SEAT, "level": seat - _COMPUTER}
        for name, seat in old["players"]
    ]
    return {"board": old["board"], "steps": steps}


def _race(old: "Document") -> "Document":
    step, options = _named(_RACE, old["race"]), old["plan"]
    step["event"] = step["sand"] = 0
    step["cars"] = [_named(_CAR, car) for car in step["cars"]]
    step["drivers"] = [
        {"model": model, "lane": lane, "level": None if level < 0 else level}
        for level, model, lane in options.pop("drivers")
    ]
    step["at_table"], step["options"] = options.pop("at_table"), options
    return {"track": options.pop("track"), "steps": [step]}


def from_version_1(name: str, old: "Document") -> "Document":
    """Upgrades a saved game.

    Its id is made from what stays the same throughout a game, so that a laptop knows it again.
    """
    if name == "race":
        lasting = old["plan"]["track"] + str(old["plan"]["drivers"])
    else:
        lasting = old["board"] + "".join([f"{name}{seat}" for name, seat in old["players"]])
    label = [crc32((name + lasting).encode()) & 0x3FFFFFFF, 1, 0]
    return dict(_race(old) if name == "race" else _match(old), label=label)
