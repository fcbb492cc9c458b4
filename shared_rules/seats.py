"""Where people sit. A side of the table is the direction of its flick; the holder's is "down".

A side has two seats: its own number for the left or upper one, and that plus SECOND for the other.
"""

SECOND = 8
CLOCKWISE = (10, 2, 11, 3, 0, 8, 1, 9)  # from the holder's right
# For each side, the flicks that go along it, towards its first seat and its second.
ALONG = ((3, 1), (0, 2), (3, 1), (0, 2))
_USUAL = (
    (2,), (2, 0), (2, 3, 1), (2, 3, 0, 1), (2, 3, 0, 8, 1), (10, 2, 3, 0, 8, 1),
    (10, 2, 11, 3, 0, 8, 1), CLOCKWISE,
)  # fmt: skip


def usual_seats(count: int) -> "tuple[int, ...]":
    return _USUAL[count - 1]
