"""A bot's round: it plans a program, then finds the slides, which give its time."""

from shared_rules.race import events
from shared_rules.race.controller import program_of, slide
from shared_rules.race.match import SLIDE_MS, Race
from shared_rules.race.planner import Planner
from shared_rules.race.slider import Slider
from shared_rules.rng import Rng

TYPE_CHECKING = False
if TYPE_CHECKING:
    from shared_rules.game import Event


class Bot:
    """`step` until it returns True, then apply its `submission`. One at a time may use the buffer."""

    def __init__(self, race: Race, index: int, level: int, rng: Rng, buffer: bytearray) -> None:
        self.index = index
        self._race = race
        self._buffer = buffer
        self._planner = Planner(race.rehearsal(index), level, rng)
        self._slider: Slider | None = None

    def step(self) -> bool:
        if self._slider:
            return self._slider.step()
        if self._planner.step():
            self._slider = Slider(self._buffer, self._race.scrambled(), self._planner.program)
        return False

    def submission(self) -> "Event":
        """Like a person, a bot that runs out of time drives what its controller shows."""
        assert self._slider
        race, slides, controller = self._race, self._slider.slides, self._race.scrambled()
        if race.limit_ms():
            slides = slides[: race.limit_ms() // SLIDE_MS]
        for direction in slides:
            slide(controller, direction)
        effort = len(slides) * (1 if race.counts_slides() else SLIDE_MS)
        return events.SUBMIT, self.index, tuple(program_of(controller)), effort
