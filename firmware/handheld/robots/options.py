"""The screen on which the rules are set."""

from handheld.device import Device
from handheld.gestures import LONG
from handheld.robots.table import stored_rules
from handheld.ui import screens
from shared_rules.robots.presets import (
    ANY_CELL,
    BY_HAND,
    CHIPS,
    HOUSE,
    OFFICIAL,
    PRINTED_GOAL,
    follows,
)

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.presets import Rules

_BOTH = (False, True)
_GOALS = (PRINTED_GOAL, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20)
_LENGTHS = (0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15)
_LENGTH_NAMES = ("any",) + tuple(str(length) for length in _LENGTHS[1:])
_OPTIONS: "tuple[screens.Option, ...]" = (
    ("targets", "Targets", (ANY_CELL, CHIPS, BY_HAND), ("any cell", "chips", "by hand")),
    ("glass", "Glass, seconds", (15, 30, 45, 60, 90, 120, 180), None),
    ("goal", "Points to win", _GOALS, ("official",) + tuple(str(goal) for goal in _GOALS[1:])),
    ("exact", "Route", _BOTH, ("bid or fewer", "exactly the bid")),
    ("ricochet", "Must ricochet", _BOTH, screens.NO_YES),
    ("penalty", "A failure costs", _BOTH, ("nothing", "1 point")),
    ("equal_bids", "Equal bids", _BOTH, ("refused", "allowed")),
    ("higher_bids", "Higher bids", _BOTH, ("refused", "allowed")),
    ("raise_own", "Change own bid", _BOTH, ("down only", "freely")),
    ("turns_itself", "No bid in 5 min", _BOTH, ("wait", "turn glass")),
    ("fewest", "Fewest moves", _LENGTHS, _LENGTH_NAMES),
    ("most", "Most moves", _LENGTHS, _LENGTH_NAMES),
    ("silver", "Silver robot", _BOTH, screens.NO_YES),
    ("barriers", "Barriers on D sides", _BOTH, screens.NO_YES),
)


def edit_rules(device: Device, current: "Rules | None" = None) -> "Rules":
    """The rules stay set for later matches too."""
    rules, index = dict(current or stored_rules(device)), 0
    while True:
        preset = (
            "house" if follows(rules, HOUSE) else "official" if follows(rules, OFFICIAL) else "own"
        )
        rows = ["Preset\t" + preset] + [
            screens.option_row(each, rules[each[0]]) for each in _OPTIONS
        ]
        index, gesture = screens.pick(device, "Rules", rows, index, screens.CHANGE)
        if gesture == LONG:
            device.remember("rules", rules)
            return dict(rules)
        if index:
            key, _, values, _ = _OPTIONS[index - 1]
            rules[key] = screens.stepped(values, rules[key], gesture)
            if rules["fewest"] > rules["most"] > 0:
                rules["fewest"] = rules["most"] = rules[key]
        else:
            rules.update(OFFICIAL if preset == "house" else HOUSE)
