"""The background work of a round: the solver first, then the computer player's plans."""

from shared_rules.robots import events
from shared_rules.robots.board import Position
from shared_rules.robots.route_search import RouteSearch
from shared_rules.robots.solver import Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

    from shared_rules.game import Event
    from shared_rules.robots.match import Match
    from shared_rules.robots.opponent import Opponent

    OpponentMaker = Callable[[list[tuple[int, int]]], Opponent]  # it gets the best route

_MOST_SLICES = 30_000  # about two minutes; after that the battery matters more


class RoundAnalysis:
    """Call `step` until it returns True. `make_opponent` is given if the computer plays."""

    def __init__(
        self,
        solver: Solver,
        position: Position,
        ricochet: bool,
        now: int,
        make_opponent: "OpponentMaker | None" = None,
    ) -> None:
        self.search = RouteSearch(solver, position, ricochet)
        self.began = now
        self._make_opponent = make_opponent
        self._opponent: Opponent | None = None
        self._slices = 0
        self.is_finished = False

    def step(self) -> bool:
        self._slices += 1
        if not self.search.step():
            self.is_finished = self._slices >= _MOST_SLICES
        elif self._opponent:
            self.is_finished = self._opponent.step()
        elif self._make_opponent and self.search.route:
            self._opponent = self._make_opponent(self.search.route)
        else:
            self.is_finished = True
        return self.is_finished

    def computer_bid(self, match: "Match", now: int) -> "Event | None":
        """The computer bids once, when it has thought long enough.

        It does not bid while the time stands or is up.
        """
        opponent, glass = self._opponent, match.glass
        if not (self.is_finished and opponent) or now < self.began + opponent.delay_ms:
            return None
        player = match.computer()
        if player is None or glass.paused or glass.has_run_out(now) or player in dict(match.bids):
            return None
        number = opponent.bid(match.rules, match.bids, player)
        return (events.BID, player, number) if number else None

    def computer_move(self, match: "Match") -> "Event | None":
        """The computer's next move, or None while it thinks.

        After a power cut it has to think again.
        """
        if not self.is_finished:
            return None
        route = self._opponent.route(match.bids[match.turn][1]) if self._opponent else []
        made = len(match.moves)
        return (events.PUSH,) + route[made] if made < len(route) else (events.GIVE_UP,)
