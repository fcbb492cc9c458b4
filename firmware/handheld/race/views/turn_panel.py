"""A turn beside the track: slot by slot, its questions, and the coach."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.track import TALL_ROWS
from handheld.race.views.words import TILE_ICONS, icons_of, label_of, name_of, supplies
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from handheld.ui.texts import N_, _
from shared_rules.race.car import Car
from shared_rules.race.match import Race
from shared_rules.race.trace import Trace, TurnSoFar

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Sequence

_PANEL_X, _PANEL_WIDTH = 62, 66
# By the numbers in shared_rules/race/turn.py.
_CAUSES = (
    N_("hit the wall"), N_("hit a block"), N_("an obstacle"), N_("hit a car"), N_("a missile"),
)  # fmt: skip
_REMARKS = (
    N_("no battery: it recharges"), N_("speeder: it goes further"), N_("carpet: only 1 space"),
    N_("puddle: now slippery"), N_("slippery: sides swap"),
)  # fmt: skip


def cause_text(cause: int) -> str:
    return _(_CAUSES[cause])


def remark_text(remark: int) -> str:
    return _(_REMARKS[remark - len(_CAUSES)])


def damage_text(car: Car, index: int, cause: int, shielded: bool) -> str:
    price = icons.SHIELD if shielded else icons.CHARGED
    fall = _("Down!") if car.skips else ""
    return f"{cause_text(cause)}\n{icons.CARS[index]} -{price} {fall}"


class Scene(TurnSoFar):
    title = remark = ""


def _draw_track(
    canvas: Canvas, play: RaceInPlay, cars: "tuple[Car, ...]", index: int, trace: "Trace | None"
) -> None:
    view = play.track_view
    canvas.clear()
    view.draw(canvas, 29, 63, max(cars[index].row - 3, 0), TALL_ROWS)
    if trace:
        view.draw_path(canvas, trace)
        view.draw_hits(canvas, trace)
    view.draw_cars(canvas, cars, play.game.racing(), index)


def turn(canvas: Canvas, play: RaceInPlay, scene: Scene, hint: str) -> None:
    index, trial = scene.index, scene.turn
    _draw_track(canvas, play, scene.cars, index, scene.trace)
    status = f"{icons.CARS[index]} {supplies(trial.car)}\t{icons.PUDDLE if trial.slippery else ''}"
    canvas.lines((scene.title, status), _PANEL_X, layouts.TITLE_Y)
    for slot, tile in enumerate(scene.program):
        x, y = _PANEL_X + 14 * (slot & 3), 19 + 9 * (slot >> 2)
        if slot == scene.slot:
            canvas.box(x, y - 1, 12, 10, 1)
        canvas.glyphs(TILE_ICONS.get(tile, b""), x + 1, y + 1)
        if slot in scene.lost:
            canvas.box(x, y + 4, 12, 1, slot != scene.slot)
    remark = scene.remark
    lines = remark.split("\n") if "\n" in remark else canvas.wrap(remark, _PANEL_WIDTH)
    canvas.lines(lines, _PANEL_X, 40)
    canvas.row(hint, _PANEL_X, HINT_Y)


def shield_question(
    canvas: Canvas, play: RaceInPlay, scene: "Scene | None", index: int, cause: str
) -> None:
    """Beside the track, where there is one."""
    race, cars = play.game, scene.cars if scene else play.game.cars
    if race.track:
        _draw_track(canvas, play, cars, index, scene.trace if scene else None)
    else:
        canvas.clear()
    status = f"{icons.CARS[index]} {supplies(cars[index])}"
    lines = (
        name_of(race, index),
        status,
        cause,
        "",
        _("What pays?"),
        _("↑ a shield"),
        _("↓ a battery"),
    )
    canvas.lines(lines, _PANEL_X if race.track else 32, layouts.TITLE_Y)


def program_lines(who: str, program: "Sequence[str]", car: Car, start: int) -> list[str]:
    gain = _("rows {gain}").format(gain=f"{car.row - start:+d}")
    return [f"{who}\t{gain}  {supplies(car)}", icons_of(program)]


def coach(canvas: Canvas, race: Race, driven: list[str], better: list[str]) -> None:
    hint = _("● watch it  ▬ back") if better else _("● ok")
    layouts.page(canvas, f"{_('Coach')}\t{label_of(race, race.driver())}", hint)
    canvas.lines(driven, 0, 13)
    canvas.lines(better or [_("I found nothing better.")], 0, 36)
