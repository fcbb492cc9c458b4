"""Refereeing the printed game."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.words import name_of, supplies
from handheld.texts import _
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from shared_rules.race.match import Race
from shared_rules.seats import usual_seats


def start_text(race: Race) -> str:
    seats = usual_seats(len(race.cars))
    where = ", ".join([f"{icons.ARROWS[seats[index]]}{index + 1}" for index in race.waiting()])
    text = _(
        "Scramble your controller face down, and pass it left. When done, flick your seat: {seats}"
    )
    return text.format(seats=where)


def timing(canvas: Canvas, play: RaceInPlay) -> int:
    race, now = play.game, play.now()
    labels, seats = [""] * 4, usual_seats(len(race.cars))
    for index in race.timed:
        labels[seats[index]] = _("Car {car}").format(car=index + 1)
    layouts.cross(canvas, _("Flick when done"), labels, _("✚ done  ▬ undo"))
    left, elapsed = race.time_left(now), race.elapsed(now)
    canvas.centred(str((left + 999) // 1000 if race.deadline else elapsed // 1000), 27, 2)
    return (left - 1) % 1000 + 1 if race.deadline else 1000 - elapsed % 1000


def program(canvas: Canvas, race: Race, tiles: list[str], at: int) -> None:
    title = name_of(race, race.driver()) + "\t" + _("program")
    layouts.page(canvas, title, _("↕ tile  ↔ slot  ● drive"))
    for slot, tile in enumerate(tiles):
        x, y = 8 + 28 * (slot & 3), 13 + 20 * (slot >> 2)
        if slot == at:
            canvas.box(x, y, 27, 18, 1)
        canvas.centred(tile, y + 3, 2, x + 14)


def car_row(race: Race, index: int) -> str:
    """A cross, as on the track, says how many slots a car that lies down must still skip."""
    car = race.cars[index]
    return (
        f"{name_of(race, index)}\t"
        + (f"{icons.NO}{car.skips} " if car.skips else "")
        + supplies(car)
    )
