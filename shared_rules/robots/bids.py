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


def suggestion(rules: "Rules", bids: "Bids") -> int:
    """Where the number starts. It must not depend on anything that the solver knows."""
    if bids:
        return max(bids[0][1] - 1, 1)
    return 8 if rules["targets"] == ANY_CELL else 6
