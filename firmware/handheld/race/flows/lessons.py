"""The guided round. It is not saved, and leaves a saved race alone."""

from handheld.race.flows.show_turn import TurnOnScreen
from handheld.race.flows.slide_tiles import slide_tiles
from handheld.race.in_play import RaceInPlay
from handheld.race.views import legend
from handheld.runtime.device import Device
from handheld.ui import dialogs, icons
from handheld.ui.gestures import CLICK, CLICKS
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.race import events, lessons
from shared_rules.race.controller import GAP
from shared_rules.race.lessons import Lesson
from shared_rules.stored import games

_NEW_IN_EACH = (
    ("F1", "F2", GAP, legend.END),
    ("L1", "R1", legend.BLOCKED),
    ("J", "B", legend.OBSTACLE, legend.BATTERY),
    ("T", "C", "M"),
    ("+", "-", legend.SPEEDER, legend.CARPET, legend.PUDDLE),
)


class _Left(Exception):
    pass


def _offer_to_leave(device: Device) -> None:
    if dialogs.confirm(device, _("Learn to drive"), _("Leave the guided round?")):
        raise _Left


class _LessonInPlay(RaceInPlay):
    game: Lesson

    def __init__(self, device: Device, lesson: Lesson, is_guided: bool) -> None:
        super().__init__(device, games.RACE)
        self._is_guided = is_guided
        self.begin(lesson)

    def _save(self, now: int, delay_ms: int) -> None:
        pass

    def changed(self, now: int, can_wait: bool = False) -> None:
        self.game.follow_tiles()

    def open_menu(self) -> None:
        _offer_to_leave(self.device)

    def legend_hint(self) -> str:
        return _("↔ more  ● go on  ▬ leave")

    def sliding_hint(self) -> str:
        if self.game.would_pass():
            return _("That works! ● then → done")
        way = self.game.advice(self._is_guided)
        if way is not None:
            return _("Flick {arrow} to slide a tile").format(arrow=icons.ARROWS[way])
        return _("✚ reach the line  ▬ help")


def _programmed(device: Device, lesson: Lesson, is_guided: bool) -> TurnOnScreen:
    play = _LessonInPlay(device, lesson, is_guided)
    play.apply(events.START, (0,))
    slide_tiles(play, 0)
    return TurnOnScreen(play, lesson.programs[0] or (), ())


def _is_passed(device: Device, lesson: Lesson, shown: TurnOnScreen) -> bool:
    car = shown.scene.turn.car
    is_passed, is_hurt = lesson.is_passed_by(car), car.batteries < lesson.cars[0].batteries
    why_not = _("A battery is lost. Again!") if is_hurt else _("Not over the line. Again!")
    device.buzzer.play(sounds.SUCCESS if is_passed else sounds.FAILURE)
    shown.scene.remark = _("Over the line. Well done!") if is_passed else why_not
    shown.ask(_("● ok"), (CLICK,))
    return is_passed


def teach(device: Device) -> bool:
    """Returns whether the player has come to the end."""
    number, has_failed = 0, False
    if not dialogs.message(device, _("Controller"), legend.controller_text(), _("● go on  ▬ back")):
        return False
    try:
        while number < lessons.COUNT:
            title = f"{_('Reach the line unhurt')}\t{number + 1}/{lessons.COUNT}"
            details = title, _NEW_IN_EACH[number], _("● try it  ▬ leave")
            while device.ask(CLICKS, legend.entries, *details) != CLICK:
                _offer_to_leave(device)
            lesson = Lesson(number, _("You"))
            shown = _programmed(device, lesson, has_failed or not number)
            shown.run()  # One call further down, a damage would be too deep for the C stack.
            has_failed = not _is_passed(device, lesson, shown)
            number += not has_failed
    except _Left:
        return False
    return True
