"""The computer player: how long it thinks, what it bids, and the route that it shows."""

from shared_rules.rng import Rng
from shared_rules.robots import bids
from shared_rules.robots.board import Position
from shared_rules.robots.demonstration import SUCCESS, Demonstration
from shared_rules.robots.moves import in_play
from shared_rules.slices import Sliced

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Iterator

    from shared_rules.robots.presets import Rules

# The longest route that it finds, its thinking time a move, and the detours that it may add.
# Even the best level sometimes adds one, so that its bid does not give the answer away.
_LEVELS = ((6, 9000, (1, 2, 3)), (9, 5000, (0, 1, 1, 2)), (99, 2500, (0, 0, 1)))
_FIRST_LOOK_MS = 6000
_MOST_DETOURS = 4
_TRIES = 60


class Opponent(Sliced):
    """The computer's plans for one round.

    Call `step` until it returns True. It bids `delay_ms` after the target is drawn.
    """

    def __init__(
        self, level: int, position: Position, best: list[tuple[int, int]], ricochet: bool, seed: int
    ) -> None:
        rng = Rng(seed)
        reach, pace, detours = _LEVELS[level]
        self.delay_ms = (_FIRST_LOOK_MS + pace * len(best)) * (75 + rng.below(51)) // 100
        self._wanted = len(best) + rng.choice(detours)
        self._routes = [best] if len(best) <= reach else []
        self._work = self._add_detours(position, ricochet, rng)

    def _add_detours(self, position: Position, ricochet: bool, rng: Rng) -> "Iterator[None]":
        """A route must be as long as its bid, so each bid needs a route of its own."""
        for _ in range(_TRIES):
            if not 0 < len(self._routes) <= _MOST_DETOURS:
                return
            route = list(self._routes[-1])
            route.insert(
                rng.below(len(route)), (rng.choice(in_play(position.robots)), rng.below(4))
            )
            demonstration = Demonstration(position, len(route), True, ricochet)
            for move in route:
                yield
                if not demonstration.push(*move):
                    break
            if demonstration.outcome == SUCCESS:
                self._routes.append(route)

    def bid(self, rules: "Rules", standing: "bids.Bids", player: int) -> "int | None":
        """It bids the length that it wanted if the rules allow, or else a longer one, or None."""
        lengths = [len(route) for route in self._routes]
        for length in lengths:
            wanted = length >= min(self._wanted, lengths[-1])
            if wanted and not bids.refusal(rules, standing, player, length):
                return length
        return None

    def route(self, bid: int) -> list[tuple[int, int]]:
        """Its route for this bid, which is empty if it has none of that length."""
        for route in self._routes:
            if len(route) == bid:
                return route
        return []
