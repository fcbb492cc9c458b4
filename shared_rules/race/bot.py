"""A bot's round: it plans a program, then finds the slides, which give its time."""

from shared_rules.race.controller import program_of, slide
from shared_rules.race.match import SLIDE_MS, Race
from shared_rules.race.planner import Planner
from shared_rules.race.slider import Slider
from shared_rules.rng import Rng


class Bot:
    """`step` until it returns True, then `submit`. One bot at a time may use the buffer."""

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

    def submit(self, count_slides: bool, limit_ms: int) -> None:
        """Like a person, a bot that runs out of time drives what its controller shows."""
        assert self._slider
        slides, controller = self._slider.slides, self._race.scrambled()
        if limit_ms and not count_slides:
            slides = slides[: limit_ms // SLIDE_MS]
        for direction in slides:
            slide(controller, direction)
        effort = len(slides) * (1 if count_slides else SLIDE_MS)
        self._race.submit(self.index, program_of(controller), effort)
