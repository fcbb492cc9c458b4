"""Where people sit. A seat is the direction of its flick, and the holder sits at "down"."""

_USUAL = ((2,), (2, 0), (2, 3, 1), (2, 3, 0, 1))


def usual_seats(count: int) -> "tuple[int, ...]":
    """Empty for more than four."""
    return _USUAL[count - 1] if count <= len(_USUAL) else ()
