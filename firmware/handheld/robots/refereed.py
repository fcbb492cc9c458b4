"""A match with a board: it has a picture, and the solver works on each round."""

from handheld import sounds
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views.board import BoardView
from shared_rules.robots.analysis import RoundAnalysis
from shared_rules.robots.match import BIDDING, Match
from shared_rules.robots.solver import Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event
    from shared_rules.robots.analysis import OpponentMaker


class RefereedMatch(MatchInPlay):
    analysis: RoundAnalysis  # from the first target on
    _subject: object = None  # what it is about

    def begin(self, game: Match) -> None:
        assert game.board
        if not hasattr(self, "game"):
            self.solver = Solver(self.device.buffer)
            self.board_view = BoardView(game.board, self.now, self.device.settings["zoomed"])
            self.board_view.rehearse(self.device.screen.canvas, game.robots)
        self.shows_board = not game.on_table
        self.free_solver()
        super().begin(game)

    def free_solver(self) -> None:
        self._subject = self.device.loop.task = None

    def proven_bound(self) -> int:
        return self.analysis.search.at_least if self._subject else 0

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
        if match.target and not match.is_over() and subject != self._subject:
            self._subject, maker = subject, self._opponent_maker()
            self.analysis = RoundAnalysis(self.solver, match.position(), ricochet, now, maker)
            self.device.loop.task = self.analysis.step

    def _due(self, now: int) -> "Event | None":
        bid = self.game.phase == BIDDING and self.analysis.computer_bid(self.game, now)
        if bid:
            self.device.buzzer.play(sounds.ACCEPTED)
        return bid or self.game.due(now)
