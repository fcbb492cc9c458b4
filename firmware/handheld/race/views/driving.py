"""A turn, slot by slot; the shield question; and the coach."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.words import model_of, name_of, supplies
from handheld.texts import N_, _
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from handheld.ui.layouts import PANEL_X
from shared_rules.race.car import Car
from shared_rules.race.driving import Turn
from shared_rules.race.match import Race

# By the numbers in shared_rules/race/driving.py.
_CAUSES = (
    N_("hit the wall"), N_("hit a block"), N_("an obstacle"), N_("hit a car"), N_("a missile"),
)  # fmt: skip
_REMARKS = (
    N_("lying down: charges"), N_("speeder"), N_("carpet: 1 space"), N_("puddle: slippery"),
    N_("sides swapped"),
)  # fmt: skip


def cause_text(cause: int) -> str:
    return _(_CAUSES[cause])


def remark_text(remark: int) -> str:
    return _(_REMARKS[remark - len(_CAUSES)])


def damage_text(car: Car, number: int, cause: int, shielded: bool) -> str:
    """`number` is the car's, or 0 for the one that drives."""
    price = "-" + (icons.SHIELD if shielded else icons.CHARGED)
    who, fall = f"{number}: " if number else "", " " + _("Down!") if car.skips else ""
    return cause_text(cause) + "\n" + who + price + fall


def turn(
    canvas: Canvas,
    play: RaceInPlay,
    trial: Turn,
    cars: "tuple[Car, ...]",
    slot: int,
    remark: str,
    hint: str,
) -> None:
    race, index = play.game, play.game.driver()
    canvas.clear()
    play.track_view.draw(canvas, 33, 64, max(trial.car.row - 2, 0), 8)
    play.track_view.draw_cars(canvas, cars, race.racing(), index)
    status = f"{index + 1} {supplies(trial.car)}\t{icons.PUDDLE if trial.slippery else ''}"
    layouts.panel(canvas, model_of(race, index), status)
    for at, tile in enumerate(race.programs[index] or ()):
        x, y = PANEL_X + 15 * (at & 3), 20 + 8 * (at >> 2)
        if at == slot:
            canvas.box(x, y - 1, 14, 8, 1)
        canvas.text(tile, x + 7 - 2 * len(tile), y)
    lines = remark.split("\n") if "\n" in remark else canvas.wrap(remark, layouts.PANEL_WIDTH)
    canvas.lines(lines, PANEL_X, 39)
    canvas.row(hint, PANEL_X, HINT_Y)


def shield_question(canvas: Canvas, race: Race, index: int, car: Car, cause: str) -> None:
    labels = (_("Spend a shield"), "", _("Lose a battery"), "")
    layouts.cross(canvas, f"{name_of(race, index)}\t{supplies(car)}", labels, _("↕ choose"))
    canvas.centred(cause, 30)


def program_lines(
    who: str, program: "list[str] | tuple[str, ...]", car: Car, start: int
) -> list[str]:
    gain = _("rows {gain}").format(gain=f"{car.row - start:+d}")
    return [f"{who}\t{gain}  {supplies(car)}", "   " + " ".join(program)]


def coach(canvas: Canvas, driven: list[str], better: list[str]) -> None:
    layouts.page(canvas, _("Coach"), _("● ok"))
    canvas.lines(driven, 0, 13)
    canvas.lines(better, 0, 35)
