"""Showing a turn, on copies of the cars, and asking for its choices."""

from handheld.race.flows import legend, shields
from handheld.race.in_play import RaceInPlay
from handheld.race.views import turn_panel as views
from handheld.race.views.words import meaning_of, name_of
from handheld.ui.gestures import CLICK, CLICKS, LONG
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.race.car import DAREDEVIL, Car
from shared_rules.race.controller import COMMANDS, GAP
from shared_rules.race.trace import TURN_ENDS
from shared_rules.race.turn import TurnWatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_SLOT_MS, _BOTS_SLOT_MS, _STEP_MS, _REMARK_MS = 700, 350, 170, 1100


class TurnOnScreen(TurnWatcher):
    """With `answers`, it asks no shield question.

    It then waits for a click after each tile, until a long click says that this is enough.
    """

    def __init__(
        self, play: RaceInPlay, program: "Sequence[str]", answers: "Sequence[bool] | None" = None
    ) -> None:
        self._play = play
        self.scene = views.Scene(play.game, program, self)
        self.scene.title = name_of(play.game, self.scene.index)
        self._given = None if answers is None else list(answers)
        self._is_stepped = answers is not None
        self.answers: list[bool] = []
        self._hurried = False

    def say(self, remark: str, ms: int) -> None:
        """A click hurries through the rest of the turn, or of the tile if it waits after each."""
        play, ends = self._play, self._play.now() + ms
        self.scene.remark = remark
        if not self._hurried:
            play.tell_of(self.scene.facts())
        while not self._hurried and play.now() < ends:
            gesture = play.device.show(
                views.turn, play, self.scene, _("● skip"), ms=ends - play.now()
            )
            self._hurried = gesture in CLICKS
            if gesture == LONG and not self._is_stepped:
                play.open_menu()
            elif gesture == LONG:
                self._is_stepped = False

    def ask(self, hint: str, answers: "tuple[int, ...]", what: int = TURN_ENDS) -> int:
        self._play.tell_of(self.scene.facts(what, self.scene.index))
        while True:
            gesture = self._play.device.ask(
                answers + (LONG,), views.turn, self._play, self.scene, hint
            )
            if gesture != LONG:
                return gesture
            legend.show(self._play)

    def run(self) -> None:
        scene, turn = self.scene, self.scene.turn
        slot_ms = _SLOT_MS if self._play.game.is_person(scene.index) else _BOTS_SLOT_MS
        self.say(scene.remark, _SLOT_MS)
        for slot, tile in enumerate(scene.program):
            scene.slot = slot
            # In a lesson, the next tile may be a blank.
            is_shown = tile in COMMANDS or turn.modifier != 0
            if is_shown and not turn.car.skips:
                self._explain(tile, slot_ms)
            turn.run(tile)
            scene.note_lost()
            if turn.crashed:
                self.say(_("a crash ends the turn"), _REMARK_MS)
            if self._is_stepped and is_shown:
                self._play.tell_of(scene.facts())
                details = self._play, scene, _("●next ▬stop")
                self._is_stepped = self._play.device.ask(CLICKS, views.turn, *details) == CLICK
                self._hurried = not self._is_stepped
            if turn.crashed:
                break
        scene.slot = -1

    def _explain(self, tile: str, ms: int) -> None:
        """Says what a tile does, and what changes that."""
        turn, is_empty = self.scene.turn, tile == GAP or tile not in COMMANDS
        self.say(meaning_of(GAP if is_empty else tile), ms)
        if turn.modifier and is_empty:
            self.say(_("the +1 or -1 is wasted"), _REMARK_MS)
        elif turn.modifier and tile not in "+-":
            self.say(_("1 more, for the +1") if turn.modifier > 0 else _("1 less, for the -1"), ms)
        if tile == "T" and turn.car.ability == DAREDEVIL:
            self.say(_("this car's turbo: 1 more"), ms)
        self._sound(sounds.MISSILE if tile == "M" else ())

    def boost(self) -> None:
        self.say(_("a shield goes 2 further"), _SLOT_MS)
        self.scene.turn.boost()

    def _sound(self, tune: "tuple[int, ...]") -> None:
        if tune and not self._hurried:
            self._play.device.buzzer.play(tune)

    def note(self, remark: int) -> None:
        self.say(views.remark_text(remark), _REMARK_MS)

    def moved(self, car: Car) -> None:
        self.scene.trace.moved(car)
        self._sound(sounds.STEP)
        self.say(self.scene.remark, _STEP_MS)

    def bumped(self, lane: int, row: int) -> None:
        self.scene.trace.bumped(lane, row)

    def wants_shield(self, car: Car, cause: int) -> bool:
        if self._given is not None:
            return self._given.pop(0) if self._given else True
        index = self.scene.cars.index(car)
        self.answers.append(
            shields.is_wanted(self._play, self.scene, index, views.cause_text(cause))
        )
        return self.answers[-1]

    def damaged(self, car: Car, cause: int, shielded: bool) -> None:
        self.scene.trace.damaged(car, cause, shielded)
        shields.sound_damage(self._play, shielded)
        self.say(views.damage_text(car, self.scene.cars.index(car), cause, shielded), _REMARK_MS)
