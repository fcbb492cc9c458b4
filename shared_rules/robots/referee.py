"""Running a match with a board: the solver's turns, targets of a difficulty, and the computer."""

from shared_rules.game import IMPOSSIBLE
from shared_rules.robots import events
from shared_rules.robots.analysis import RoundAnalysis
from shared_rules.robots.board import Position
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import BIDDING, DRAWING, SETTLED, SHOWING
from shared_rules.robots.reports import packed_round
from shared_rules.robots.solver import Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event
    from shared_rules.robots.analysis import OpponentMaker

COMPUTER_MOVE_MS = 900
_SIFT_SLICES = 900


class Referee(MatchEngine):
    """Give it its `solver` before `follow`."""

    solver: "Solver | None" = None
    analysis: RoundAnalysis  # from the first target on
    is_nearest = False  # no target was found within the difficulty
    sift_ms = 2000  # Every search takes this long, so the wait gives nothing away.
    _subject: object = None  # what the analysis is about
    _last_best = bytes(2)  # The handheld may have taken the solver's buffer away.
    _changed_at = 0

    def give_up_solver(self) -> None:
        """Call it when the driver needs the solver's memory. The match then takes no new target."""
        self._last_best = self.best()
        self._subject = self.job = self.solver = self.analysis = None  # type: ignore[assignment]

    def hurry(self) -> None:
        """The computer makes its next move without its pause."""
        self._changed_at -= COMPUTER_MOVE_MS

    def sifts(self) -> bool:
        return self.draws_targets() and bool(self.game.rules["fewest"] or self.game.rules["most"])

    def best(self) -> bytes:
        if not self._subject:
            return self._last_best
        search = self.analysis.search
        return bytes((search.at_least, search.proven and bool(search.route)))

    def proven_route(self) -> "list[tuple[int, int]] | None":
        return self.analysis.search.route if self.best()[1] and self._subject else None

    def _refusal(self, actor: int, event: "Event", now: int) -> int:
        has_no_hint = event[0] == events.TAKE_HINT and not self.proven_route()
        return super()._refusal(actor, event, now) or IMPOSSIBLE * has_no_hint

    def _opponent_maker(self) -> "OpponentMaker | None":
        match, computer = self.game, self.game.computer()
        if computer is None:
            return None
        from shared_rules.robots.opponent import Opponent

        level, position = match.players[computer].level or 0, match.position()
        ricochet, seed = match.rules["ricochet"], match.seed
        return lambda best: Opponent(level, position, best, ricochet, seed)

    def follow(self, now: int) -> None:
        super().follow(now)
        match, ricochet, self._changed_at = self.game, self.game.rules["ricochet"], now
        subject = (match.robots, match.target, ricochet, match.round, match.computer())
        if not self._subject:
            self.job = None  # a search for a target that may no longer be wanted
        if match.target and self.solver and not match.is_over() and subject != self._subject:
            self._subject, maker = subject, self._opponent_maker()
            self.analysis = RoundAnalysis(self.solver, match.position(), ricochet, now, maker)
            self.job = self.analysis

    def _sifted(self, now: int, solver: Solver) -> "Event | None":
        if self._subject or not self.job:
            from shared_rules.robots.difficulty import DifficultySearch

            match, rules, board = self.game, self.game.rules, self.game.board
            assert board
            positions = (Position(board, match.robots, target) for target in match.candidates())
            wanted = rules["ricochet"], rules["fewest"], rules["most"], _SIFT_SLICES
            self.job, self._subject = DifficultySearch(solver, positions, *wanted), None
            self._changed_at = now
        search = self.job
        if now < self._changed_at + self.sift_ms or not search.step():
            return None
        self.is_nearest = not search.fits
        return (events.SET_TARGET, search.choice.target) if search.choice else (events.END,)

    def _due(self, now: int) -> "Event | None":
        match = self.game
        if not self.solver:
            return None
        if match.phase == DRAWING and self.sifts():
            return self._sifted(now, self.solver)
        if match.phase == SHOWING and match.bidder() == match.computer():
            is_time = now >= self._changed_at + COMPUTER_MOVE_MS
            return self.analysis.computer_move(match) if is_time else None
        if (
            match.phase == SETTLED
            and self.analysis.is_finished
            and self._reported[-2:] != self.best()
        ):
            self._record(packed_round(match))  # The solver has learnt more since it was recorded.
        bid = match.phase == BIDDING and self.analysis.computer_bid(match, now)
        return bid or super()._due(now)
