"""A race as the handheld runs it."""

from handheld.race.views.track import TrackView
from handheld.session import GameInPlay
from shared_rules.race import events
from shared_rules.race.match import Race


class RaceInPlay(GameInPlay):
    game: Race
    track_view: TrackView  # where there is a track
    UNHURRIED = (events.START, events.SLIDE)

    def begin(self, game: Race) -> None:
        if game.track:
            self.track_view = TrackView(game.track)
            game.track.to_go(0, 0)  # its first answer is slow, and here nobody is sliding
        super().begin(game)

    def rematch(self) -> None:
        self.device.busy()
        self.begin(self.game.rematch(self.device.new_rng().state))
