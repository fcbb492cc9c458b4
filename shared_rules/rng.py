"""A seeded generator that gives the same numbers on both runtimes."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import TypeVar

    T = TypeVar("T")

_MULTIPLIER = 32550  # 32550 * 2**15 - 1 is a safe prime, so the period is about 2**29
_PERIOD = _MULTIPLIER * 0x8000 - 2


class Rng:
    """Multiply-with-carry. The state stays below 2**30, so the Pico allocates nothing.

    `Rng(rng.state)` carries on where `rng` stands, which is how a match is saved.
    """

    def __init__(self, seed: int) -> None:
        self.state = seed % _PERIOD

    def _next15(self) -> int:
        # Offset by one, as zero is a fixed point. Two steps pull neighbouring seeds apart.
        value = self.state + 1
        value = _MULTIPLIER * (value & 0x7FFF) + (value >> 15)
        value = _MULTIPLIER * (value & 0x7FFF) + (value >> 15)
        self.state = value - 1
        return (value ^ (value >> 15)) & 0x7FFF

    def below(self, limit: int) -> int:
        """A number from 0 to limit - 1, for a limit up to 2**30."""
        return (self._next15() << 15 | self._next15()) % limit

    def fork(self) -> "Rng":
        return Rng(self.below(_PERIOD))

    def choice(self, items: "Sequence[T]") -> "T":
        return items[self.below(len(items))]

    def shuffle(self, items: "list[T]") -> None:
        for last in range(len(items) - 1, 0, -1):
            other = self.below(last + 1)
            items[last], items[other] = items[other], items[last]
