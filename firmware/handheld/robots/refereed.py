"""A match with a board, on the handheld: it has a picture, and the solver has the buffer."""

from handheld.robots.in_play import MatchInPlay
from handheld.robots.views.board import BoardView
from shared_rules import sounds
from shared_rules.robots import events
from shared_rules.robots.match import Match
from shared_rules.robots.referee import Referee
from shared_rules.robots.solver import Solver

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event


class RefereedMatch(MatchInPlay):
    engine: Referee
    _solver: "Solver | None" = None

    def _engine_for(self, game: Match) -> Referee:
        assert game.board
        if self.device.buffer and not self.board:
            self.board, self._solver = game.board, Solver(self.device.buffer)
            self.board_view = BoardView(game.board, self.now, self.device.settings["zoomed"])
            self.board_view.rehearse(self.device.screen.canvas, game.robots)
        if game.computer() is not None:
            # Imported later, inside a loan, it would be unloaded again.
            __import__("shared_rules.robots.opponent")
        self.shows_board = not game.on_table
        engine = self._new_engine(Referee, game)
        engine.solver = self._solver
        return engine

    def _give_up_buffer(self) -> None:
        super()._give_up_buffer()
        self._solver = None
        if self.engine:
            self.engine.give_up_solver()

    def tick(self) -> "Event | None":
        event = super().tick()
        if event and event[0] == events.BID:
            self.device.buzzer.play(sounds.ACCEPTED)
        return event
