"""The presets. A set of rules is a dict with these keys, so that it saves as it is."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Rules = dict[str, Any]

CHIPS, ANY_CELL, BY_HAND = "chips", "cell", "hand"
PRINTED_GOAL = 0  # as a goal: the printed game's, which depends on the number of players

HOUSE: "Rules" = {
    "equal_bids": False,
    "higher_bids": True,  # above the lowest, as a fallback
    "raise_own": True,
    "exact": True,
    "penalty": False,
    "ricochet": False,
    "targets": ANY_CELL,
    "goal": 10,
    "turns_itself": False,  # after five minutes without a bid
}
OFFICIAL: "Rules" = dict(
    HOUSE,
    equal_bids=True,
    raise_own=False,
    exact=False,
    ricochet=True,
    targets=CHIPS,
    goal=PRINTED_GOAL,
    turns_itself=True,
)
FAMILY: "Rules" = dict(HOUSE, exact=False, goal=5, fewest=2, most=5, barriers=False)
# No other preset sets these rules, so leaving the family's has to change them back.
AFTER_FAMILY: "Rules" = {"fewest": 0, "most": 0, "barriers": True}

# "fewest" and "most" bound a drawn target's shortest route; 0 is no bound.
EXTRAS: "Rules" = {
    "glass": 60, "fewest": 0, "most": 0, "silver": False, "barriers": True, "hints": True,
    "fewer_first": False,  # among equal bids, whoever has fewer points shows first
}  # fmt: skip


def default_rules() -> "Rules":
    return dict(HOUSE, **EXTRAS)


def robot_count(rules: "Rules") -> int:
    return 5 if rules["silver"] else 4


def with_rule(rules: "Rules", key: str, value: "Any") -> "Rules":
    """One bound on a target's length pushes the other along."""
    changed = dict(rules)
    changed[key] = value
    if changed["fewest"] > changed["most"] > 0:
        changed["fewest"] = changed["most"] = value
    return changed


def follows(rules: "Rules", preset: "Rules") -> bool:
    return all(rules[key] == preset[key] for key in preset)


def with_next_preset(rules: "Rules", backwards: bool) -> "Rules":
    """Steps from house to official to family, and round again."""
    circle = (HOUSE, OFFICIAL, FAMILY)
    followed = [at for at, preset in enumerate(circle) if follows(rules, preset)]
    if follows(rules, FAMILY):
        rules = dict(rules, **AFTER_FAMILY)
    return dict(rules, **circle[(followed[-1] + (-1 if backwards else 1)) % 3 if followed else 0])
