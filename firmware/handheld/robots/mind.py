"""The background work of a round: the solver first, then the computer player's plans."""

from handheld.device import Device
from shared_rules.robots.board import Position
from shared_rules.robots.solver import Solver
from shared_rules.robots.thinker import Thinker

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.robots.match import Match
    from shared_rules.robots.opponent import Opponent

_MOST_SLICES = 30_000  # about two minutes; after that the battery matters more


class Mind:
    thinker: Thinker

    def __init__(self, device: Device) -> None:
        self._device = device
        self.solver = Solver(device.buffer)
        self.forget()

    def forget(self) -> None:
        """Frees the solver for other work."""
        self._subject: object = None
        self._device.task = None
        self.opponent: Opponent | None = None

    def consider(self, match: "Match", level: "int | None") -> None:
        """Starts on the match's round, unless it has already."""
        subject = (match.robots, match.target, match.rules["ricochet"], match.round)
        if subject != self._subject:
            self.think(match.position(), subject[2])
            self._subject, self._level, self._seed = subject, level, match.seed

    def think(self, position: Position, ricochet: bool) -> None:
        self.forget()
        self._position, self._ricochet, self._level = position, ricochet, None
        self._plans: Opponent | None = None
        self._slices = 0
        self.thinker = Thinker(self.solver, position, ricochet)
        self.began = self._device.now()
        self.hints_given = 0
        self._device.task = self._step

    def _step(self) -> bool:
        self._slices += 1
        if not self.thinker.step():
            return self._slices >= _MOST_SLICES
        if self._level is None or not self.thinker.route:
            return True
        if not self._plans:
            from shared_rules.robots.opponent import Opponent

            route = self.thinker.route
            self._plans = Opponent(self._level, self._position, route, self._ricochet, self._seed)
        elif self._plans.step():
            self.opponent = self._plans
        return self.opponent is not None

    def next_hint(self) -> str:
        """All hints so far, and one more."""
        from shared_rules.robots.hints import hints

        thinker = self.thinker
        if thinker.proven and not thinker.route:
            return "There is no route at all."
        if not thinker.proven or not thinker.route:
            return f"At least {thinker.at_least} moves. That is all I know so far."
        self.hints_given += 1
        return " ".join(hints(thinker.route)[: self.hints_given])
