"""Tables of what has been searched: the barren nodes, and the visited states.

An entry is two words, `low` and `high`. Together they are the whole key, not a hash of it, and the
six lowest bits of `high` are the moves that were left. A new entry replaces whatever has its slot.
"""

from shared_rules.viper import inline, ptr32

LEFT_BITS = 6
SMALL_TABLE = 1 << 15  # a larger one has a power of two of slots


@inline
def in_order(first: int, second: int, third: int, fourth: int) -> "tuple[int, int, int, int]":
    """Without barriers, helpers are all alike, so their order should not make another key."""
    if first > second:
        first, second = second, first
    if third > fourth:
        third, fourth = fourth, third
    if first > third:
        first, third = third, first
    if second > fourth:
        second, fourth = fourth, second
    if second > third:
        second, third = third, second
    return first, second, third, fourth


@inline
def entry_of(table: int, slots: int, low: int, high: int) -> int:
    """The factors are primes. A product scales the hash to the table, as the Pico cannot divide."""
    mixed = (low >> 15) * 7331 + (low & 32767) * 8191 + (high >> 16) * 4099
    mixed += (high >> LEFT_BITS & 1023) * 100_003
    mixed ^= mixed >> 15
    slot = mixed & slots - 1 if slots > SMALL_TABLE else (mixed & 32767) * slots >> 15
    return table + 2 * slot


@inline
def knows(u32: ptr32, entry: int, low: int, high: int) -> bool:
    """Whether the entry has this key, and at least as many moves left."""
    stored = u32[entry + 1]
    return u32[entry] == low and stored >= high and stored >> LEFT_BITS == high >> LEFT_BITS  # type: ignore[no-any-return]
