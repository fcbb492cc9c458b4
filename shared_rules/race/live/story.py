"""A whole turn as beats, for a screen that shows one after another."""

from shared_rules.race.car import Car
from shared_rules.race.controller import COMMANDS, GAP
from shared_rules.race.match import Race
from shared_rules.race.trace import ASKS_BOOST, ASKS_SHIELD, TURN_ENDS, TurnSoFar
from shared_rules.race.turn import TurnWatcher

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence
    from typing import Any

# The kinds of beat, after the causes of damage and the remarks, and those that wait.
TURN_BEGINS, TILE, STEP, CRASH, BOOST = 13, 14, 15, 16, 17
_MS = {TURN_BEGINS: 1000, TILE: 550, STEP: 220}
_REMARK_MS, _BOTS_TILE_MS = 1100, 350


class _Unanswered(Exception):
    pass


class Story(TurnWatcher):
    """A turn's beats, as far as the people's `choices` reach. Each beat is its length and the
    turn's facts.

    Unless the story ends with a `question`, the DRIVE event takes its `answers` and `boosts`.
    """

    def __init__(self, race: Race, program: "Sequence[str]", choices: "Sequence[bool]") -> None:
        self._race, self._choices = race, list(choices)
        self._shown = TurnSoFar(race, program, self)
        self.beats: list[tuple[int, list[Any]]] = []
        self.answers: tuple[bool, ...] = ()
        self.boosts = 0
        self.question: tuple[int, int] | None = None  # its kind, and whose it is
        try:
            self._tell_slots()
            self._tell_boosts()
            self._tell(TURN_ENDS)
        except _Unanswered:
            self.question = self.beats[-1][1][-1][:2]

    def _tell(self, kind: int, car: "Car | None" = None, *more: int) -> None:
        shown = self._shown
        is_quick = kind == TILE and not self._race.is_person(shown.index)
        ms = _BOTS_TILE_MS if is_quick else _MS.get(kind, _REMARK_MS)
        index = shown.cars.index(car) if car else shown.index
        self.beats.append((ms, shown.facts(kind, index, *more)))

    def _ask(self, kind: int, car: Car, *more: int) -> bool:
        self._tell(kind, car, *more)
        if not self._choices:
            raise _Unanswered
        return self._choices.pop(0)

    def _tell_slots(self) -> None:
        shown, turn = self._shown, self._shown.turn
        self._tell(TURN_BEGINS)
        for slot, tile in enumerate(shown.program):
            shown.slot = slot
            is_blank = tile not in COMMANDS and not turn.modifier  # as in a lesson
            if not (turn.car.skips or is_blank):
                self._tell(TILE, None, turn.modifier if tile != GAP else 0)
            turn.run(tile)
            shown.note_lost()
            if turn.crashed:
                self._tell(CRASH)
                break
        shown.slot = -1

    def _tell_boosts(self) -> None:
        race, turn = self._race, self._shown.turn
        is_person = race.is_person(self._shown.index)
        while turn.can_boost():
            if not (self._ask(ASKS_BOOST, turn.car) if is_person else race.bot_boosts(turn)):
                return
            self._tell(BOOST)
            turn.boost()
            self.boosts += 1

    def note(self, remark: int) -> None:
        self._tell(remark)

    def moved(self, car: Car) -> None:
        self._shown.trace.moved(car)
        self._tell(STEP)

    def bumped(self, lane: int, row: int) -> None:
        self._shown.trace.bumped(lane, row)

    def wants_shield(self, car: Car, cause: int) -> bool:
        has_choice = self._race.has_shield_choice(self._shown.cars.index(car), car)
        self.answers += (self._ask(ASKS_SHIELD, car, cause) if has_choice else True,)
        return self.answers[-1]

    def damaged(self, car: Car, cause: int, shielded: bool) -> None:
        self._shown.trace.damaged(car, cause, shielded)
        self._tell(cause, car, shielded)
