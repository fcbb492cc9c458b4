"""The laptop's own match, from outside."""

import json

from shared_rules.robots.match import resumed_match
from tests.support.handheld import rules


def form(people=("Ann", "Bert", ""), board=None, **changes):
    """What "New game" sends. Each of the `changes` is a field of the form's, or else a rule."""
    own = {key: changes.pop(key) for key in ("isQuick", "computer", "draws") if key in changes}
    board = board or {"kind": "random"}
    return {"people": people, "board": board, "draws": "", "rules": rules(**changes)} | own


def start(host, *details, **changes):
    """Returns the scene with its first target."""
    wanted = form(*details, **changes)
    laid = host.intend("lay-out", **wanted)
    assert host.intend("start", **wanted | {"board": laid["choice"], "robots": laid["robots"]}) == 0
    return host.sees(phase="bidding")


def hosted_match(data):
    """As it is on the disk."""
    return resumed_match(
        json.loads((data / "club" / "game.json").read_bytes())["match"]["saved"], 0
    )
