"""The libraries on the flash: the synced one, and the one that comes with the firmware."""

from shared_rules.stored.library import Shelf


def shelf_in(path: str, kind: int) -> Shelf:
    return Shelf(lambda: open(path, "rb"), kind)
