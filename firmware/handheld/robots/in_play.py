"""A match as the handheld runs it."""

from handheld.robots.views.words import name_of
from handheld.runtime.game_in_play import GameInPlay
from handheld.ui.texts import N_, _
from shared_rules import sounds
from shared_rules.robots import events
from shared_rules.robots.board import Board
from shared_rules.robots.engine import MatchEngine
from shared_rules.robots.match import Match

_UNDONE_KINDS = (
    events.SET_TARGET, events.START_SAND, events.BID, events.HAND_OVER, events.WITHDRAW,
    events.CLOSE_BIDS, events.SKIP, events.PUSH, events.GIVE_UP, events.JUDGE, events.NEXT_ROUND,
    events.CORRECT_SCORES, events.MOVE_ROBOT, events.CHANGE_RULES, events.CHANGE_PLAYERS,
    events.DRAW_TARGETS, events.END, events.IT_WORKED,
)  # fmt: skip
_UNDONE_TEXTS = (
    N_("Undone: the target"), N_("Undone: turning the glass"), N_("Undone: a bid"),
    N_("Undone: handing a bid over"), N_("Undone: withdrawing a bid"),
    N_("Undone: closing the bids"), N_("Undone: the skip"), N_("Undone: a move"),
    N_("Undone: giving up"), N_("Undone: the verdict"), N_("Undone: the next round"),
    N_("Undone: the new scores"), N_("Undone: moving a robot"), N_("Undone: the new rules"),
    N_("Undone: changing players"), N_("Undone: the new targets"), N_("Undone: the match's end"),
    N_("Undone: the verdict"),
)  # fmt: skip


class MatchInPlay(GameInPlay):
    game: Match
    engine: MatchEngine
    TAKES_ORDERS = True
    UNHURRIED = (events.TURN_GLASS, events.RESET_GLASS, events.PUSH)
    UNDONE = _UNDONE_KINDS, _UNDONE_TEXTS
    board: "Board | None" = None  # a quick game may know one too
    shows_board = False  # during the bids, in place of the glass
    _had_turned = False

    def _engine_for(self, game: Match) -> MatchEngine:
        engine = self._new_engine(MatchEngine, game)
        engine.board = self.board
        return engine

    def rematch_of(self, match: Match) -> Match:
        with self.device.loan():
            from handheld.robots.preferences import stored_rules

            return match.rematch(stored_rules(self.device.settings), self.device.new_rng().state)

    def _undone(self, kind: int, scores_before: "tuple[int, ...]") -> str:
        """An undo that changes a score says that, whatever else it took back."""
        for player, (was, now) in enumerate(zip(scores_before, self.game.scores)):
            if was != now and kind not in (events.CORRECT_SCORES, events.CHANGE_PLAYERS):
                text = _("{name} loses the point") if now < was else _("Undone: the minus point")
                return text.format(name=name_of(self.game.players, player))
        return super()._undone(kind, scores_before)

    def changed(self, now: int, can_wait: bool = False) -> None:
        super().changed(now, can_wait)
        glass = self.game.glass
        if glass.turned and not (self._had_turned or glass.paused) and glass.left(now):
            self.device.buzzer.play(sounds.GLASS_TURNS)
        self._had_turned = glass.turned
