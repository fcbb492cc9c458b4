"""The winner crosses the line, and then the podium."""

from handheld.race.views.words import effort_text, name_of
from handheld.ui import icons, layouts
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.texts import _, ngettext
from shared_rules.race.match import Race
from shared_rules.rng import Rng

FRAMES = 36
_STEPS = ((16, 20), (0, 13), (32, 8))  # each place's x and height


def _title(race: Race) -> str:
    if len(race.cars) == 1:
        return _("Finished!")
    return _("{driver} wins!").format(driver=name_of(race, race.places[0]))


def crossing(canvas: Canvas, race: Race, frame: int) -> None:
    """The line comes down the screen to the car, and then confetti falls."""
    canvas.clear()
    line_y, confetti = 4 * frame - 12, Rng(1)
    for square in range(64 if line_y < 64 else 0):
        canvas.box(4 * (square & 31), line_y + 4 * (square >> 5) * 2 + 4 * (square & 1), 4, 4, 1)
    for _piece in range(max(2 * frame - 32, 0)):
        x, y, speed = confetti.below(127), confetti.below(64), 1 + confetti.below(3)
        canvas.box(x, (y + speed * frame) % 64, 2, 1 + (speed & 1), 1)
    canvas.box(52, 37, 24, 22, 0)
    canvas.centred(icons.CARS[race.places[0]], 39, 3)
    if line_y >= 44:
        canvas.box(0, 8, 128, 20, 0)
        canvas.centred(_title(race), 13, 2)


def podium(canvas: Canvas, race: Race) -> None:
    layouts.page(canvas, _title(race), _("→ again  ↓ home"))
    for place, index in enumerate(race.places):
        canvas.row(f"{place + 1}. {name_of(race, index)}", 51, layouts.BODY_Y + LINE * place)
        if place < len(_STEPS):
            x, height = _STEPS[place]
            canvas.box(x, 45 - height, 15, height, 1)
            canvas.text(str(place + 1), x + 5, 46 - height)
            canvas.text(icons.CARS[index], x + 1, 32 - height, 2)
    rounds = ngettext("{n} round", "{n} rounds", race.round).format(n=race.round)
    canvas.centred(f"{rounds}, {effort_text(race, race.total_effort[race.places[0]])}", 48)
