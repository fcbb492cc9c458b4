"""Refereeing the printed game."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.words import (
    TILE_ICONS,
    clock_seconds,
    icons_of,
    label_of,
    name_of,
    supplies,
)
from handheld.ui import icons, layouts
from handheld.ui.canvas import Canvas
from handheld.ui.texts import _
from shared_rules.race.controller import SLOTS
from shared_rules.race.match import Race
from shared_rules.seats import usual_seats

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_CHOICES = ((64, 25), (100, 36), (64, 46), (28, 36))  # by flick: the middle, and y


def _seats(canvas: Canvas, race: Race, title: str, number: int, hint: str) -> None:
    """Shows each name beside the flick that says that this player is done."""
    layouts.page(canvas, title, hint)
    seats, waiting = usual_seats(len(race.cars)), race.waiting()
    rows = [
        f"{icons.ARROWS[seats[index]] if index in waiting else icons.YES} {name_of(race, index)}"
        for index in race.racing()
    ]
    canvas.lines(rows, 0, layouts.BODY_Y + 3, 80)
    canvas.centred(str(min(number, 999)), 23, 3, 105)


def countdown(canvas: Canvas, race: Race, number: int) -> None:
    _seats(canvas, race, _("Get ready"), number, _("▬ stop"))


def timing(canvas: Canvas, play: RaceInPlay) -> int:
    race, now = play.game, play.now()
    left, elapsed = race.time_left(now), race.elapsed(now)
    _seats(canvas, race, _("Flick when done"), clock_seconds(race, now), _("✚ done  ▬ undo"))
    return (left - 1) % 1000 + 1 if race.deadline else 1000 - elapsed % 1000


def program(
    canvas: Canvas, race: Race, tiles: list[str], choices: "Sequence[Sequence[str]]"
) -> None:
    """The slots, and below them the tiles that each flick leads to."""
    hint = _("✚ the next tile  ▬ undo") if tiles else _("✚ the next tile  ▬ menu")
    hint = hint if len(tiles) < SLOTS else _("● drive  ▬ undo")
    layouts.page(canvas, f"{label_of(race, race.driver())}\t{len(tiles)}/{SLOTS}", hint)
    for slot in range(SLOTS):
        x = 7 + 14 * slot + 4 * (slot >> 2)
        canvas.box(x, 11 if slot < len(tiles) else 20, 12, 10 if slot < len(tiles) else 1, 1)
        if slot < len(tiles):
            canvas.glyphs(TILE_ICONS[tiles[slot]], x + 1, 13)
    for (middle, y), choice in zip(_CHOICES, choices):
        canvas.centred(icons_of(choice), y, 1, middle)
    if choices:
        canvas.centred("✚", 36)


def car_row(race: Race, index: int) -> str:
    """A car on its side says how many slots it must still skip."""
    car = race.cars[index]
    skips = f"{icons.LYING}{car.skips} " if car.skips else ""
    return f"{name_of(race, index)}\t{skips}{supplies(car)}"
