"""Which bids stand, and in what order. Bids are (player, number) pairs, the first to show first."""

from shared_rules.robots.presets import ANY_CELL

TYPE_CHECKING = False
if TYPE_CHECKING:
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
    return NOT_LOWEST if others and number > others[0] and not rules["higher_bids"] else 0


def with_bid(bids: "Bids", player: int, number: int) -> "Bids":
    """Replaces the player's bid. Among equals, the newest goes last."""
    if (player, number) in bids:
        return bids
    others = [bid for bid in bids if bid[0] != player]
    others.insert(sum(1 for bid in others if bid[1] <= number), (player, number))
    return tuple(others)


def fewer_points_first(bids: "Bids", scores: "tuple[int, ...]") -> "Bids":
    """Among equal bids. Where the points are equal too, the order stays."""
    keys = sorted([(bid[1], scores[bid[0]], turn) for turn, bid in enumerate(bids)])
    return tuple([bids[key[2]] for key in keys])


def without(bids: "Bids", player: int) -> "Bids":
    return tuple([bid for bid in bids if bid[0] != player])


def restored(rules: "Rules", bids: "Bids", before: "Bids", player: int) -> "Bids":
    """With the player's bid of `before` in its old place, unless its number has been taken since."""
    others, number = without(bids, player), dict(before).get(player)
    if not number or (owner(others, number) is not None and not rules["equal_bids"]):
        return others
    ahead = before[: before.index((player, number))]
    at = len([bid for bid in others if bid[1] < number or bid in ahead])
    return others[:at] + ((player, number),) + others[at:]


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
    """Where the number starts. It must not depend on anything that the solver knows."""
    if not bids:
        return 8 if rules["targets"] == ANY_CELL else 6
    return bids[0][1] - 1 or next_free(rules, bids, player, 0, 1)
