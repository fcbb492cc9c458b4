"""The screen on which the rules are set."""

from handheld.robots.preferences import stored_rules
from handheld.runtime.device import Device
from handheld.ui import options
from handheld.ui.gestures import LEFT
from handheld.ui.options import BOTH, NO_YES
from handheld.ui.texts import N_, _
from shared_rules.robots import presets
from shared_rules.robots.presets import FAMILY, HOUSE, OFFICIAL, PRINTED_GOAL, follows, with_rule

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.presets import Rules


def _goal(points: int) -> str:
    return _("official") if points == PRINTED_GOAL else str(points)


def _length(moves: int) -> str:
    return str(moves) if moves else _("any")


_LENGTHS = (0, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 15)
_TARGETS = (presets.ANY_CELL, presets.CHIPS, presets.BY_HAND)
_ALLOWED = (N_("refused"), N_("allowed"))
_PRESETS = (N_("family"), N_("house"), N_("official"), N_("own"))
_OPTIONS: "tuple[options.Option, ...]" = (
    ("preset", N_("Preset"), (0, 1, 2, 3), _PRESETS),
    ("targets", N_("Targets"), _TARGETS, (N_("any cell"), N_("chips"), N_("by hand"))),
    ("glass", N_("Glass, seconds"), (15, 30, 45, 60, 90, 120, 180), str),
    ("goal", N_("Points to win"), (PRINTED_GOAL, 1, 2, 3, 4, 5, 6, 8, 10, 12, 15, 20), _goal),
    ("exact", N_("Route"), BOTH, (N_("bid or fewer"), N_("exactly the bid"))),
    ("ricochet", N_("Must ricochet"), BOTH, NO_YES),
    ("penalty", N_("A failure costs"), BOTH, (N_("nothing"), N_("1 point"))),
    ("equal_bids", N_("Equal bids"), BOTH, _ALLOWED),
    ("higher_bids", N_("Higher bids"), BOTH, _ALLOWED),
    ("raise_own", N_("Change own bid"), BOTH, (N_("down only"), N_("freely"))),
    ("turns_itself", N_("No bid in 5 min"), BOTH, (N_("wait"), N_("turn glass"))),
    ("fewest", N_("Fewest moves"), _LENGTHS, _length),
    ("most", N_("Most moves"), _LENGTHS, _length),
    ("hints", N_("Hints"), BOTH, NO_YES),
    ("silver", N_("Silver robot"), BOTH, NO_YES),
    ("barriers", N_("Barriers on D sides"), BOTH, NO_YES),
    ("fewer_first", N_("Same bid: first"), BOTH, (N_("the earlier"), N_("fewer points"))),
)


def _preset_of(rules: "Rules") -> int:
    return ([follows(rules, each) for each in (FAMILY, HOUSE, OFFICIAL)] + [True]).index(True)


def edit(device: Device, current: "Rules | None" = None) -> "Rules":
    """The rules stay set for later matches too."""

    def follow(key: str, gesture: int) -> None:
        if key == "preset":
            rules.update(presets.with_next_preset(rules, gesture == LEFT))
        else:
            rules.update(with_rule(rules, key, rules[key]))
        rules["preset"] = _preset_of(rules)

    rules = dict(current or stored_rules(device.settings))
    rules["preset"] = _preset_of(rules)
    options.edit(device, _("Rules"), _OPTIONS, rules, follow)
    del rules["preset"]
    device.settings["rules"] = rules
    return rules
