"""A race as the handheld runs it."""

import gc

from handheld.race.views.track import TrackView
from handheld.runtime.game_in_play import GameInPlay
from handheld.ui.texts import N_, _
from shared_rules.race import events
from shared_rules.race.engine import RaceEngine
from shared_rules.race.match import Race

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

_UNDONE_KINDS = (
    events.START, events.SLIDE, events.DONE, events.ENTER_PROGRAM, events.DAMAGE, events.BOOST,
    events.CHARGE, events.SKIP_SLOT, events.COUNT_AHEAD, events.DECLARE_FINISHER,
)  # fmt: skip
_UNDONE_TEXTS = (
    N_("Undone: the start"), N_("Undone: a slide"), N_("Undone: a finishing time"),
    N_("Undone: a program"), N_("Undone: a damage"), N_("Undone: a boost"),
    N_("Undone: a charge"), N_("Undone: a skipped slot"), N_("Undone: the next round"),
    N_("Undone: a place"),
)  # fmt: skip


class RaceInPlay(GameInPlay):
    game: Race
    engine: RaceEngine
    track_view: TrackView  # where there is a track
    UNHURRIED = (events.START, events.SLIDE)
    UNDONE = _UNDONE_KINDS, _UNDONE_TEXTS

    ahead = 0  # by how many rows the player has scrolled the track
    legend_page = 0

    def begin(self, game: Race) -> None:
        # At a table: the round and the turn whose tiles are being entered, and the tiles so far.
        self.entered: tuple[object, list[str]] = None, []
        if game.track:
            self.track_view = TrackView(game.track)
            game.track.to_go(0, 0)  # The first answer is slow, so it comes before anybody slides.
        super().begin(game)

    def _engine_for(self, game: Race) -> RaceEngine:
        engine = self._new_engine(RaceEngine, game)
        engine.buffer = self.device.buffer
        return engine

    def _give_up_buffer(self) -> None:
        super()._give_up_buffer()
        if self.engine:
            self.engine.buffer, self.engine.job = self.device.buffer, None

    def apply(self, *event: "Any", on_the_flick: bool = False) -> int:
        """Steps of undo among the bots' garbage would cut a Pico W's free heap to pieces."""
        if self.device.loop.task and self.is_tight():
            gc.collect()
        return super().apply(*event, on_the_flick=on_the_flick)

    def tell_of(self, turn: "list[Any]") -> None:
        """Tells a watching laptop of a turn, which is shown before it becomes an event.

        Outside a turn, `turn` is only the car whose player is asked about a shield.
        """
        self._turn, self.device.port.is_stale = turn, True

    def changed(self, now: int, can_wait: bool = False) -> None:
        self._turn = []
        super().changed(now, can_wait)

    def sliding_hint(self) -> str:
        return _("✚ slide  ● look/done  ▬ help")

    def legend_hint(self) -> str:
        return _("↔ more  ● go on  ▬ menu")

    def rematch_of(self, race: Race) -> Race:
        return race.rematch(self.device.new_rng().state)
