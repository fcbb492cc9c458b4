"""Bringing the device's library in line with a folder."""

from collections.abc import Sequence
from dataclasses import dataclass

from bidglass._device.link import FlashFullError, Link, Part, digest
from bidglass._formats.folder.scan import with_examples
from bidglass._formats.library import MAX_ITEMS, Item, pack_library, too_many_names, unpack_library
from bidglass._messages.errors import UserError
from shared_rules.stored.paths import LIBRARY


@dataclass
class Plan:
    added: list[Item]
    changed: list[Item]
    unchanged: list[Item]
    only_there: list[Item]
    # The items that will change or be pruned, as the device has them now.
    lost: list[Item]
    damaged: int
    before: list[Item]
    after: list[Item]
    _old: bytes
    _is_prune: bool

    @property
    def library(self) -> bytes:
        return pack_library(self.after)

    def new_names(self, item: Item) -> list[str]:
        """The names in this roster that none of the device's rosters has."""
        known = {
            name for old in (*self.unchanged, *self.only_there, *self.lost) for name in old.names
        }
        return [name for name in item.names if name not in known]

    @property
    def fingerprint(self) -> str:
        """A digest that is equal for plans that do the same."""
        return digest(self._old) + digest(self.library)

    def _parts(self, new: bytes) -> list[Part]:
        """The index and the new records; the device copies the rest from its old file."""
        parts: list[Part] = [new[: len(new) - sum(len(item.record) for item in self.after)]]
        for item in self.after:
            at, size, last = self._old.find(item.record), len(item.record), parts[-1]
            if at < 0:
                parts.append(item.record)
            elif isinstance(last, tuple) and sum(last) == at:
                parts[-1] = (last[0], last[1] + size)
            else:
                parts.append((at, size))
        return parts

    def carry_out(self, link: Link) -> None:
        """Writes the new library.

        Save what is `lost` first, so that the laptop has everything that the old file holds.
        """
        new = self.library
        if new == self._old or not (self.after or self._old):
            return
        try:
            link.replace(LIBRARY, new, self._parts(new))
        except FlashFullError:
            if not self._is_prune:
                raise
            link.delete_and_write(LIBRARY, new, len(self._old))


def plan_sync(link: Link, items: list[Item], prune: bool, examples: Sequence[Item] = ()) -> Plan:
    return plan_for(link.read(LIBRARY) or b"", items, prune, examples)


def plan_for(old: bytes, items: list[Item], prune: bool, examples: Sequence[Item]) -> Plan:
    stored, damaged = unpack_library(old)
    there, own = {item.key: item for item in stored}, {item.key for item in items}
    staying = [] if prune else [item for item in stored if item.key not in own]
    kept = with_examples(items + staying, list(examples))
    advice = "'bidglass sync --prune' removes what your folder lacks."
    if len(kept) > MAX_ITEMS:
        raise UserError(
            f"that would make {len(kept)} items; the handheld takes {MAX_ITEMS}. {advice}"
        )
    if problem := too_many_names(kept):
        raise UserError(f"with those that only the Pico has, the {problem}. {advice}")
    ours = [item for item in kept if item.key in own or item in examples]
    our_keys, staying_items = {item.key for item in ours}, set(kept)
    return Plan(
        [item for item in ours if item.key not in there],
        [item for item in ours if there.get(item.key, item) != item],
        [item for item in ours if there.get(item.key) == item],
        [item for item in stored if item.key not in our_keys],
        [item for item in stored if item not in staying_items],
        damaged,
        stored,
        kept,
        old,
        prune,
    )
