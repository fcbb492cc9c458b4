"""A race's options. They are a dict with these keys, so that they save as they are."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    Options = dict[str, Any]

UNLIMITED = -1
STANDARD: "Options" = {"limit": 90, "preview": False}
BEGINNER: "Options" = {"limit": 0, "preview": True}  # and its bots are gentle
DEFAULT_OPTIONS: "Options" = dict(
    STANDARD,
    count_slides=False,
    abilities=True,
    crash_ends_turn=True,
    all_places=False,
    rows=40,
    last_player=10,  # when all slide at once: the seconds that are left once all others are done, or UNLIMITED
    shields_slowest=True,  # whether a shield may pay for being last
)
