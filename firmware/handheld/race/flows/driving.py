"""A turn. It is shown on copies of the cars, and becomes an event once its choices are made."""

from handheld import sounds
from handheld.gestures import CLICK, CLICKS, LONG, UP
from handheld.race.flows import shields
from handheld.race.in_play import RaceInPlay
from handheld.race.views import driving as views
from handheld.texts import _
from handheld.ui import icons, layouts
from shared_rules.race import events
from shared_rules.race.car import Car
from shared_rules.race.driving import TurnWatcher
from shared_rules.race.planner import BEST_BOT, Planner
from shared_rules.rng import Rng

_SLOT_MS, _STEP_MS, _REMARK_MS = 350, 170, 1100


class _TurnOnScreen(TurnWatcher):
    def __init__(self, play: RaceInPlay) -> None:
        self._play = play
        self.turn, self._cars = play.game.trial_turn(self)
        self.slot, self.remark = -1, ""
        self.answers: list[bool] = []
        self._hurried = False

    def _scene(self, hint: str) -> "tuple[object, ...]":
        return self._play, self.turn, self._cars, self.slot, self.remark, hint

    def pause(self, ms: int) -> None:
        """A click hurries through the rest of the turn."""
        device = self._play.device
        ends = device.now() + ms
        while not self._hurried and device.now() < ends:
            gesture = device.show(views.turn, *self._scene(_("● skip")), ms=ends - device.now())
            self._hurried = gesture == CLICK
            if gesture == LONG:
                self._play.open_menu()

    def ask(self, remark: str, hint: str, answers: "tuple[int, ...]") -> int:
        self.slot, self.remark = -1, remark
        gesture = self._play.device.ask(answers + (LONG,), views.turn, *self._scene(hint))
        if gesture == LONG:
            self._play.open_menu()
        return gesture

    def sound(self, tune: "tuple[int, ...]") -> None:
        if not self._hurried:
            self._play.device.buzzer.play(tune)

    def note(self, remark: int) -> None:
        self.remark = views.remark_text(remark)
        self.pause(_REMARK_MS // 2)

    def moved(self, car: Car) -> None:
        self.sound(sounds.STEP)
        self.pause(_STEP_MS)

    def wants_shield(self, car: Car, cause: int) -> bool:
        index = self._cars.index(car)
        self.answers.append(shields.is_wanted(self._play, index, car, views.cause_text(cause)))
        return self.answers[-1]

    def damaged(self, car: Car, cause: int, shielded: bool) -> None:
        shields.sound_damage(self._play, shielded)
        number = 0 if car is self.turn.car else self._cars.index(car) + 1
        self.remark = views.damage_text(car, number, cause, shielded)
        self.pause(_REMARK_MS)


def _coach(play: RaceInPlay, driven: "tuple[str, ...]") -> None:
    device, race = play.device, play.game
    rehearsal, start = race.rehearsal(race.driver()), race.cars[race.driver()].row
    planner = Planner(rehearsal, BEST_BOT, Rng(race.seed))
    device.loop.task = planner.step
    while device.loop.task is not None:
        device.show(layouts.notice, _("Coach"), _("Let me see..."), ms=100)
    yours, worth = (
        views.program_lines(_("You"), driven, rehearsal.drive(driven), start),
        rehearsal.worth(),
    )
    better = views.program_lines(
        _("Better"), planner.program, rehearsal.drive(planner.program), start
    )
    if rehearsal.worth() <= worth:
        better = [_("I found nothing better.")]
    device.ask(CLICKS, views.coach, yours, better)


def _wants_boost(play: RaceInPlay, shown: _TurnOnScreen) -> bool:
    if not play.game.is_person(play.game.driver()):
        return play.game.bot_boosts(shown.turn)
    offer = _("↑ spend {shield} for an F2?").format(shield=icons.SHIELD)
    return shown.ask(offer, _("● no"), (UP, CLICK)) == UP


def drive(play: RaceInPlay) -> None:
    race, shown, boosts = play.game, _TurnOnScreen(play), 0
    turn, index = shown.turn, race.driver()
    program = race.programs[index] or ()
    shown.pause(2 * _SLOT_MS)
    for slot, tile in enumerate(program):
        if turn.crashed:
            break
        shown.slot, shown.remark = slot, ""
        shown.pause(_SLOT_MS)
        if tile == "M" and not turn.car.skips:
            shown.sound(sounds.MISSILE)
        turn.run(tile)
    while turn.can_boost() and _wants_boost(play, shown):
        shown.slot, shown.remark = -1, _("{shield} as F2").format(shield=icons.SHIELD)
        turn.boost()
        boosts += 1
    summary = _("Rows: {gain}").format(gain=f"{turn.car.row - race.cars[index].row:+d}")
    summary += "\n" + (_("crashed") if turn.crashed else "")
    if not race.is_person(index):
        shown.ask(summary, _("● ok"), (CLICK,))
    while race.is_person(index) and shown.ask(summary, _("●ok ↑coach"), (CLICK, UP)) == UP:
        _coach(play, program)
    play.apply(events.DRIVE, tuple(shown.answers), boosts)
