"""A match with a board: it has a picture, and the solver works on each round."""

from handheld import sounds
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views.board import BoardView
from shared_rules.robots.analysis import RoundAnalysis
from shared_rules.robots.match import BIDDING, Match
from shared_rules.robots.reports import packed_round
from shared_rules.robots.solver import Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event
    from shared_rules.robots.analysis import OpponentMaker


class RefereedMatch(MatchInPlay):
    analysis: RoundAnalysis  # from the first target on
    solver: Solver
    _subject: object = None  # what it is about
    _last_best = bytes(2)  # once the solver has lost its buffer

    def begin(self, game: Match) -> None:
        assert game.board
        if self.device.buffer and not self.board:
            self.board, self.solver = game.board, Solver(self.device.buffer)
            self.board_view = BoardView(game.board, self.now, self.device.settings["zoomed"])
            self.board_view.rehearse(self.device.screen.canvas, game.robots)
        self.shows_board = not game.on_table
        self.free_solver()
        super().begin(game)

    def free_solver(self) -> None:
        self._subject = self.device.loop.task = None

    def _give_up_buffer(self) -> None:
        super()._give_up_buffer()
        self._last_best = self.best()
        self.free_solver()
        self.solver = self.analysis = None  # type: ignore[assignment]

    def best(self) -> bytes:
        if not self._subject:
            return self._last_best
        search = self.analysis.search
        return bytes((search.at_least, search.proven and bool(search.route)))

    def record_best(self) -> None:
        """Records a settled round again, once the solver has ended with more than was known then."""
        best = self.best()
        if self.analysis.is_finished and self._reported[-2:] != best:
            self._record_round(packed_round(self.game) + best)
            self._save(self.now(), 0)

    def _opponent_maker(self) -> "OpponentMaker | None":
        match, computer = self.game, self.game.computer()
        if computer is None:
            return None
        from shared_rules.robots.opponent import Opponent

        level, position = match.players[computer].level or 0, match.position()
        ricochet, seed = match.rules["ricochet"], match.seed
        return lambda best: Opponent(level, position, best, ricochet, seed)

    def _changed(self, now: int, can_wait: bool = False) -> None:
        super()._changed(now, can_wait)
        match, ricochet = self.game, self.game.rules["ricochet"]
        subject = (match.robots, match.target, ricochet, match.round)
        if match.target and self.device.buffer and not match.is_over() and subject != self._subject:
            self._subject, maker = subject, self._opponent_maker()
            self.analysis = RoundAnalysis(self.solver, match.position(), ricochet, now, maker)
            self.device.loop.task = self.analysis.step

    def _due(self, now: int) -> "Event | None":
        bid = self.game.phase == BIDDING and self.analysis.computer_bid(self.game, now)
        if bid:
            self.device.buzzer.play(sounds.ACCEPTED)
        return bid or self.game.due(now)
