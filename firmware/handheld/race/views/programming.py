"""The controller beside the track."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.words import name_of, round_title, supplies
from handheld.texts import _
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from shared_rules.race.car import Car
from shared_rules.race.controller import FIRST_SLOT, GAP, SLOTS, program_of
from shared_rules.race.driving import TurnWatcher
from shared_rules.race.match import Race

_TILE_WIDTH, _TILE_HEIGHT = 15, 14


class _PathTracer(TurnWatcher):
    def __init__(self) -> None:
        self.path: list[tuple[int, int]] = []

    def moved(self, car: Car) -> None:
        self.path.append((car.lane, car.row))


def _draw_all_but_the_clock(canvas: Canvas, play: RaceInPlay, ahead: "int | None") -> None:
    race, view = play.game, play.track_view
    index = race.timed[0]
    car = race.cars[index]
    canvas.clear()
    for cell, tile in enumerate(race.tiles):
        if tile != GAP:
            x, y = _TILE_WIDTH * (cell & 3), _TILE_HEIGHT * (cell >> 2)
            if FIRST_SLOT <= cell < FIRST_SLOT + SLOTS:
                canvas.box(x, y, _TILE_WIDTH - 1, _TILE_HEIGHT - 1, 1)
            canvas.text(tile, x + 7 - 2 * len(tile), y + 3)
    view.draw(canvas, 95, 55, car.row + (ahead or 0), 6)
    if race.options["preview"]:
        tracer = _PathTracer()
        end = race.rehearsal(index, tracer).drive(program_of(race.tiles))
        view.draw_path(canvas, tracer.path)
        status = f"\t{end.row - car.row:+d} {icons.CHARGED}{end.batteries}"
    else:
        status = "\t" + supplies(car)
    view.draw_cars(canvas, race.cars, race.racing(), index)
    canvas.row(status, 64, 0)
    is_sliding = ahead is None
    hint = _("✚ slide  ● look/done  ▬ undo") if is_sliding else _("↕ look  ● done  ▬ slide on")
    canvas.centred(hint, HINT_Y)


class ControllerView:
    """It keeps its picture, as a slide must not wait while the clock's next second is drawn."""

    def __init__(self) -> None:
        self._picture = bytearray(1024)
        self._subject: object = None

    def draw(self, canvas: Canvas, play: RaceInPlay, ahead: "int | None") -> int:
        """`ahead` is how far up the track the player is looking, if at all."""
        race, now = play.game, play.now()
        if self._subject == (race.tiles, ahead):
            canvas.pixels[:] = self._picture
        else:
            _draw_all_but_the_clock(canvas, play, ahead)
            self._subject, self._picture[:] = (race.tiles, ahead), canvas.pixels
        elapsed = race.elapsed(now)
        seconds = (race.time_left(now) + 999) // 1000 if race.deadline else elapsed // 1000
        canvas.text(str(race.slides) if race.counts_slides() else f"{seconds}s", 64, 0)
        return 1000 - elapsed % 1000


def hand_over(canvas: Canvas, race: Race, index: int) -> None:
    """The scramble stays hidden while the player's clock stands."""
    title = round_title(race) + "\t" + supplies(race.cars[index])
    layouts.page(canvas, title, _("● start my clock  ▬ menu"))
    canvas.centred(_("Pass the device to"), 17)
    canvas.centred(name_of(race, index), 32, 2)
