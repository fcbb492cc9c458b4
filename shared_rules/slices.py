"""Long work as a generator, so that the screen and the stick stay live between its yields."""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator


class Sliced:
    _work: "Iterator[None]"

    def step(self) -> bool:
        """Does one slice of work, and returns whether there is nothing left to do."""
        for _ in self._work:
            return False
        return True
