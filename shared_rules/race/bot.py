"""The bots' round: each plans a program, then finds the slides, which give its time."""

from shared_rules.race import events
from shared_rules.race.controller import program_of, slide
from shared_rules.race.drivers import HARD, MEDIUM
from shared_rules.race.match import Race
from shared_rules.race.planner import Planner
from shared_rules.race.slider import Slider
from shared_rules.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event

SLIDE_MS = 500  # a practised thumb's
_FUMBLING = (19, 14, 10, 24)  # by level: the slides that it makes for every ten that it needs


class Bot:
    """One bot's round. Call `step` until it returns True, and then apply its `submission`.

    Only one bot may use the buffer at a time. With `last_after`, it has spent that effort already,
    and knows that it will be the slowest.
    """

    def __init__(
        self, race: Race, index: int, level: int, buffer: bytearray, last_after: int = 0
    ) -> None:
        self.index, self.level = index, level
        self._race, self._buffer, self._last_after = race, buffer, last_after
        rehearsal = race.rehearsal(index, None, last_after > 0)
        self._planner = Planner(rehearsal, level, Rng(race.seed + index))
        self._controller = race.scrambled(index)
        self._slider: Slider | None = None

    def step(self) -> bool:
        if self._slider:
            return self._slider.step()
        if self._planner.step():
            self._slider = Slider(self._buffer, self._controller, self._planner.program)
        return False

    def submission(self) -> "Event":
        """Like a person, a bot that runs out of time drives what its controller shows."""
        assert self._slider
        race, slides, controller = self._race, self._slider.slides, list(self._controller)
        made = len(slides) * _FUMBLING[self.level] // 10
        if 0 < race.limit_ms() < made * SLIDE_MS:
            made = race.limit_ms() // SLIDE_MS
            slides = slides[: made * 10 // _FUMBLING[self.level]]
        for direction in slides:
            slide(controller, direction)
        effort = max(made * (1 if race.counts_slides() else SLIDE_MS), self._last_after)
        return events.SUBMIT, self.index, tuple(program_of(controller)), effort


class Bots:
    """All the bots of a round.

    Call `step` until it returns True while the people program, and again once they are done. Then
    apply the `submissions`.
    """

    def __init__(self, race: Race, buffer: bytearray) -> None:
        self._race, self._buffer = race, buffer
        self.thinking = [
            Bot(race, index, race.drivers[index].level or 0, buffer)
            for index in race.waiting()
            if not race.is_person(index)
        ]
        self.submissions: dict[int, Event] = {}
        self._has_compared = False

    def step(self) -> bool:
        if self.thinking and self.thinking[0].step():
            bot = self.thinking.pop(0)
            self.submissions[bot.index] = bot.submission()
        is_complete = len(self.submissions) == len(self._race.waiting())
        if is_complete and not self._has_compared:
            self._has_compared = True
            self._warn_the_slowest()
        return not self.thinking

    def _warn_the_slowest(self) -> None:
        """A good driver sees all the other smileys go, and plans for the battery that it will lose."""
        race = self._race
        for index, submission in self.submissions.items():
            others = [
                self.submissions[other][3] if other in self.submissions else race.efforts[other]
                for other in race.racing()
                if other != index
            ]
            level, effort = race.drivers[index].level or 0, submission[3]
            if level in (MEDIUM, HARD) and others and all(effort > each for each in others):
                self.thinking.append(Bot(race, index, level, self._buffer, effort))
