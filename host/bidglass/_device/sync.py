"""Bringing the device's library in line with a folder."""

from dataclasses import dataclass

from bidglass._device.link import Link, Part
from bidglass._errors import UserError
from bidglass._formats.library import MAX_ITEMS, Item, pack_library, too_many_names, unpack_library
from handheld.paths import LIBRARY


@dataclass
class Plan:
    added: list[Item]
    changed: list[Item]
    unchanged: list[Item]
    only_there: list[Item]
    damaged: int
    _old: bytes
    _items: list[Item]

    def carry_out(self, link: Link) -> None:
        """Sends the index and the new records; the device copies the rest from its old file."""
        new = pack_library(self._items)
        if new == self._old or not (self._items or self._old):
            return
        parts: list[Part] = [new[: len(new) - sum(len(item.record) for item in self._items)]]
        for item in self._items:
            at, size, last = self._old.find(item.record), len(item.record), parts[-1]
            if at < 0:
                parts.append(item.record)
            elif isinstance(last, tuple) and sum(last) == at:
                parts[-1] = (last[0], last[1] + size)
            else:
                parts.append((at, size))
        link.replace(LIBRARY, new, parts)


def plan_sync(link: Link, items: list[Item], prune: bool) -> Plan:
    old = link.read(LIBRARY) or b""
    stored, damaged = unpack_library(old)
    there, here = {item.key: item for item in stored}, {item.key for item in items}
    only_there = [item for item in stored if item.key not in here]
    kept = sorted(items + ([] if prune else only_there), key=lambda item: item.key)
    if len(kept) > MAX_ITEMS:
        raise UserError(
            f"that would make {len(kept)} items; the handheld takes {MAX_ITEMS}. Add --prune."
        )
    if too_many_names(kept):
        raise UserError(
            "with the rosters that only the Pico has, there are too many names. Add --prune."
        )
    return Plan(
        [item for item in items if item.key not in there],
        [item for item in items if there.get(item.key, item) != item],
        [item for item in items if there.get(item.key) == item],
        only_there,
        damaged,
        old,
        kept,
    )
