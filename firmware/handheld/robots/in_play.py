"""A match as the handheld runs it."""

from handheld import sounds
from handheld.robots import preferences
from handheld.session import GameInPlay
from shared_rules.robots import events
from shared_rules.robots.match import Match
from shared_rules.robots.players import Player


class MatchInPlay(GameInPlay):
    """As it is, a quick game."""

    game: Match
    UNHURRIED = (events.TURN_GLASS, events.RESET_GLASS, events.PUSH)
    shows_board = False  # during the bids, in place of the glass
    _had_turned = False

    def rematch(self, players: "tuple[Player, ...]" = ()) -> None:
        device, match = self.device, self.game
        device.busy()
        rules = preferences.stored_rules(device.settings)
        self.begin(match.rematch(rules, players or match.players, device.new_rng().state))

    def proven_bound(self) -> int:
        """No route of this round is shorter."""
        return 0

    def _changed(self, now: int, can_wait: bool = False) -> None:
        super()._changed(now, can_wait)
        glass = self.game.glass
        if glass.turned and not (self._had_turned or glass.paused) and glass.left(now):
            self.device.buzzer.play(sounds.GLASS_TURNS)
        self._had_turned = glass.turned
