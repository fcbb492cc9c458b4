"""An order: an event from the page or a phone, which a laptop passes on to a handheld's match.

It is one line: "#", and in base64 the CRC-32 of a JSON list and then that list. So no byte of it is
a Ctrl-C, and no name in it can be taken for code. The list has the version; a serial number, so that
an order which is sent again counts once; the actor; its age in milliseconds; the match's moment; and
the event. To keep the line short, two events differ from the engine's:

- CHANGE_RULES has only the rules that change.
- CHANGE_PLAYERS has one player's index and their fields, or null to remove them.
"""

import json
from binascii import a2b_base64, crc32

from shared_rules.game import frozen
from shared_rules.robots import events
from shared_rules.robots.players import Player, seat_of
from shared_rules.shapes import fits, is_row
from shared_rules.stored.usb import VERSION

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.robots.match import Match

REMATCH = 103  # the host's, as a kind of event. It is the driver's to carry out, and no engine's
OLDEST_MS = 10_000
_SMALL = 1 << 30
# The actor and the event are the engine's to check.
_SHAPE = (
    VERSION + 1,
    _SMALL,
    lambda actor: True,
    OLDEST_MS + 1,
    lambda at: is_row(at, _SMALL, 6),
    bool,
)


def order_in(line: bytes) -> "tuple[Any, ...] | None":
    """The order without its version, or None for anything that is not a whole order of ours."""
    try:
        content = a2b_base64(line)
        if int.from_bytes(content[:4], "big") != crc32(content[4:]):
            return None
        order = frozen(json.loads(content[4:]))
    except (ValueError, RuntimeError):  # the second is for lists nested too deeply
        return None
    return order[1:] if fits(order, _SHAPE) and order[0] == VERSION else None


def event_for(match: "Match", sent: "Any") -> "Any":
    """The engine's event for one that was sent.

    What makes no sense stays as it is, for the engine to refuse.
    """
    try:
        if sent[0] == events.CHANGE_RULES and isinstance(sent[1], dict):
            return sent[0], dict(match.rules, **sent[1])
        if sent[0] == events.CHANGE_PLAYERS and sent[1] >= 0:
            players = [
                each.copy(seat_of(match.players, at)) for at, each in enumerate(match.players)
            ]
            players[sent[1] : sent[1] + 1] = [Player(*sent[2])] if sent[2] else []
            return sent[0], tuple(players)
    except (TypeError, LookupError, ValueError):
        pass
    return sent
