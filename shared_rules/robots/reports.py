"""A round as the history keeps it.

Version 1: HEAD, which is the round's number, the robots, the target, the
flags and the number of bids; a player and a number for each bid; and the routes that were shown,
in the bids' order, each as `Match.moves` holds it and followed by a full stop. A quick game has
the printed sides in place of the robots.
"""

import struct

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

HEAD = "<HB5BHBBB"  # the number; a mask and five cells; the target's cell and colour; flags; bids
NO_TARGET = 255  # as a colour
WON, HINTED, EXACT, RICOCHET, PENALTY, BARRIERS = 1, 2, 4, 8, 16, 32


def packed_round(match: "Any") -> bytes:
    rules, mask, head = match.rules, 0, [match.round, 0, 0, 0, 0, 0, 0]
    for place, cell in enumerate(match.sides or match.robots):
        if cell >= 0:
            mask |= 1 << place
            head[2 + place] = cell
    head[1] = mask
    flags = (WON if match.stands else 0) | (HINTED if match.hints else 0)
    flags |= EXACT * rules["exact"] | RICOCHET * rules["ricochet"]
    flags |= PENALTY * rules["penalty"] | BARRIERS * rules["barriers"]
    head += list(match.target or (0, NO_TARGET)) + [flags, len(match.bids)]
    bids = bytes([number for bid in match.bids for number in bid])
    routes: str = match.shown
    return struct.pack(HEAD, *head) + bids + routes.encode()
