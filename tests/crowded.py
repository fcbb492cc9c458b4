"""The fullest match that there can be, for the heap and the C stack."""

from tests.handheld import rules

# Eight players with the computer, five robots, and targets drawn to a difficulty.
SETTINGS = {
    "people": [["Wwwwwww", 4]] * 7,
    "computer": 3,
    "rules": rules(silver=True, fewest=3, most=6, ricochet=True, penalty=True),
}
_TO_THE_BIDS = "up down click click click wait:6 "
_FULL_BIDS = "up click up*91 click " + "".join(
    f"up down*{player} click up*{player} click " for player in range(1, 7)
)
# Everybody else has bid more than this, so the first to show has 99 moves.
_EVERY_MENU = (
    "click right click click right click click click click right click "  # hints, and the scores
    "down click click up click long down click right long long "  # robots and rules
)
# Each part, and a text that shows that it has gone as planned.
PARTS = (
    ("right click click click click left click click wait:3 click click long up click", "Bidglass"),
    (_TO_THE_BIDS, "Round 1"),
    ("up click up*91 click click right", "0/99"),
    ("left right " * 49 + "wait:2", "98/99"),
    ("power wait:1", "98/99"),
    ("long long long " + "right left " * 12, "Failed"),
)
