"""Which bids stand, and in what order. Bids are (player, number) pairs, the first to show first.

A handicap changes only that order. All else goes by the numbers that were called.
"""

from shared_rules.robots.presets import ANY_CELL

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

    from shared_rules.robots.players import Player
    from shared_rules.robots.presets import Rules

    Bids = tuple[tuple[int, int], ...]

MAX_BID = 99
TAKEN, ONLY_DOWN, NOT_LOWEST = 3, 4, 5  # reasons, after those that both games have


def owner(bids: "Bids", number: int) -> "int | None":
    for player, bid in bids:
        if bid == number:
            return player
    return None


def refusal(rules: "Rules", bids: "Bids", player: int, number: int) -> int:
    """Why this bid may not be made, or 0."""
    for bidder, bid in bids:
        if bidder == player:
            if number > bid and not rules["raise_own"]:
                return ONLY_DOWN
        elif number == bid and not rules["equal_bids"]:
            return TAKEN
    others = [bid for bidder, bid in bids if bidder != player]
    return NOT_LOWEST if others and number > min(others) and not rules["higher_bids"] else 0


def with_bid(bids: "Bids", player: int, number: int) -> "Bids":
    """Replaces the player's bid. It goes last, for `in_order` to find its place."""
    return bids if (player, number) in bids else without(bids, player) + ((player, number),)


def in_order(bids: "Bids", players: "Sequence[Player]", scores: "Sequence[int]") -> "Bids":
    """Sorts the bids: the lowest after its handicap first, then the fewer points if `scores` are
    given, and then as they were."""
    keys = [
        (number - (players[player].handicap or 0), scores[player] if scores else 0, turn)
        for turn, (player, number) in enumerate(bids)
    ]
    ranked = sorted(keys)
    return bids if ranked == keys else tuple([bids[key[2]] for key in ranked])


def without(bids: "Bids", player: int) -> "Bids":
    return tuple([bid for bid in bids if bid[0] != player])


def restored(rules: "Rules", bids: "Bids", before: "Bids", player: int) -> "Bids":
    """Puts the player's bid of `before` back in its old place, unless its number is taken."""
    others, number = without(bids, player), dict(before).get(player)
    if not number or (owner(others, number) is not None and not rules["equal_bids"]):
        return others
    ahead = before[: before.index((player, number))]
    earlier = tuple([bid for bid in others if bid in ahead])
    return earlier + ((player, number),) + tuple([bid for bid in others if bid not in ahead])


def handed_over(bids: "Bids", giver: int, taker: int) -> "Bids":
    """The bid keeps its place among equals, and replaces the taker's own."""
    return tuple([(taker if who == giver else who, bid) for who, bid in without(bids, taker)])


def next_free(rules: "Rules", bids: "Bids", player: int, number: int, step: int) -> int:
    """The next number that way which is not taken, or `number` if there is none."""
    following = number + step
    while refusal(rules, bids, player, following) == TAKEN:
        following += step
    return following if 1 <= following <= MAX_BID else number


def suggestion(rules: "Rules", bids: "Bids", player: int) -> int:
    """The number that a player's bid starts from.

    It must not depend on anything that the solver knows.
    """
    if not bids:
        return 8 if rules["targets"] == ANY_CELL else 6
    return min([number for _, number in bids]) - 1 or next_free(rules, bids, player, 0, 1)
