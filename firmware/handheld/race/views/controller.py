"""The controller beside the track."""

from handheld.race.in_play import RaceInPlay
from handheld.race.views.words import (
    TILE_ICONS,
    clock_seconds,
    icons_of,
    label_of,
    name_of,
    round_title,
    supplies,
)
from handheld.ui import icons, layouts
from handheld.ui.canvas import HINT_Y, Canvas
from handheld.ui.texts import _, ngettext
from shared_rules.race.controller import GAP, program_of
from shared_rules.race.match import Race
from shared_rules.race.trace import Trace

ROWS_AHEAD = 8
_WIDE, _HIGH = 12, 13  # a tile, without the line between two
_STRIP_X, _TRACK_MIDDLE, _TRACK_BOTTOM = 53, 98, 55


def _draw_slots(canvas: Canvas, skips: int) -> None:
    """The slots that run are lit. One that a lying car must skip has dashes above and below."""
    box = canvas.box
    box(0, 0, 4 * _WIDE + 3, 4 * _HIGH + 3, 1)
    for line in range(4):
        x = (_WIDE + 1) * line
        box(x + 1, 1, _WIDE - 2, _HIGH - 2, 0)
        box(x + 1, 3 * _HIGH + 4, _WIDE - 2, _HIGH - 2, 0)
        box(x + _WIDE, 0, 1, 4 * _HIGH + 3, 0)
        box(0, (_HIGH + 1) * line + _HIGH, 4 * _WIDE + 3, 1, 0)
    for slot in range(skips):
        x, y = (_WIDE + 1) * slot, _HIGH + 1
        box(x, y + 2, _WIDE, _HIGH - 4, 0)
        box(x + 2, y, 3, _HIGH, 0)
        box(x + 7, y, 3, _HIGH, 0)


def _draw_track(canvas: Canvas, play: RaceInPlay, index: int) -> None:
    lowest = play.game.cars[index].row + play.ahead
    play.track_view.draw(canvas, _TRACK_MIDDLE, _TRACK_BOTTOM, lowest, 1 + ROWS_AHEAD)


def _draw_ground(canvas: Canvas, play: RaceInPlay, index: int) -> None:
    race, car = play.game, play.game.cars[index]
    canvas.clear()
    _draw_slots(canvas, car.skips)
    _draw_track(canvas, play, index)
    canvas.text("✚" if race.counts_slides() else icons.GLASS, _STRIP_X + 2, 0)
    canvas.text(f"{icons.CHARGED}{car.batteries}", _STRIP_X, 18)
    if car.shields:
        canvas.text(f"{icons.SHIELD}{car.shields}", _STRIP_X, 27)
    if race.options["preview"]:
        canvas.box(_STRIP_X, 35, 14, 1, 1)


def _draw_program(canvas: Canvas, play: RaceInPlay, index: int) -> None:
    race, view, car = play.game, play.track_view, play.game.cars[index]
    for cell, tile in enumerate(race.tiles):
        x, y = (_WIDE + 1) * (cell & 3), (_HIGH + 1) * (cell >> 2)
        if tile == GAP:
            canvas.box(x, y, _WIDE, _HIGH, 0)
        elif tile in TILE_ICONS:
            canvas.glyphs(TILE_ICONS[tile], x + 1, y + 4)
    if not race.options["preview"]:
        view.draw_cars(canvas, race.cars, race.racing(), index)
        return
    trace = Trace(car)
    rehearsal = race.rehearsal(index, trace)
    end = rehearsal.drive(program_of(race.tiles))
    view.draw_path(canvas, trace)
    view.draw_hits(canvas, trace)
    view.draw_cars(canvas, race.cars, race.racing(), index)
    view.draw_end(canvas, trace)
    canvas.text(f"{end.row - car.row:+d}", _STRIP_X, 38)
    if trace.hits:
        sign = icons.NO if rehearsal.crashed else icons.BURST
        canvas.text(f"{sign}{len(trace.hits)}", _STRIP_X, 47)


def _clock(race: Race, now: int) -> tuple[str, int]:
    """What the clock shows, and for how many ms that stays true."""
    number = race.slides if race.counts_slides() else clock_seconds(race, now)
    return str(min(number, 999)), 1000 - race.elapsed(now) % 1000


class ControllerView:
    """It keeps the parts of the picture that a slide, or a second of the clock, leaves alone."""

    def __init__(self) -> None:
        self._ground, self._picture = bytearray(1024), bytearray(1024)
        self._ahead: int | None = None
        self._tiles: tuple[str, ...] = ()

    def draw(self, canvas: Canvas, play: RaceInPlay, hint: str, is_looking: bool) -> int:
        race, index = play.game, play.game.timed[0]
        if self._ahead != play.ahead:
            _draw_ground(canvas, play, index)
            self._ahead, self._tiles, self._ground[:] = play.ahead, (), canvas.pixels
        if self._tiles != race.tiles:
            canvas.pixels[:] = self._ground
            _draw_program(canvas, play, index)
            self._tiles, self._picture[:] = race.tiles, canvas.pixels
        canvas.pixels[:] = self._picture
        if is_looking:
            canvas.box(0, 55, 128, 9, 1)
        canvas.centred(hint, HINT_Y)
        shown, ms = _clock(race, play.now())
        canvas.text(shown, _STRIP_X, 8)
        return ms


def is_it_done(canvas: Canvas, play: RaceInPlay) -> int:
    race = play.game
    shown, ms = _clock(race, play.now())
    layouts.page(canvas, f"{label_of(race, race.timed[0])}\t{shown}", _("● yes  ▬ no"))
    canvas.centred(_("Drive this?"), 17, 2)
    canvas.centred(icons_of(program_of(race.tiles)), 40)
    return ms


def hand_over(canvas: Canvas, play: RaceInPlay, index: int) -> None:
    """The scramble stays hidden while the player's clock stands."""
    race, car = play.game, play.game.cars[index]
    assert race.track
    is_shared = len([each for each in race.racing() if race.is_person(each)]) > 1
    text = _("Paused") if race.timed else _("Pass the device") if is_shared else _("Your turn")
    canvas.clear()
    canvas.text(round_title(race), 0, layouts.TITLE_Y)
    canvas.box(0, 9, 66, 1, 1)
    lines = canvas.wrap(text, 66) + [name_of(race, index)]
    canvas.lines(lines + [f"{icons.CARS[index]} {supplies(car)}"], 0, layouts.BODY_Y, 68)
    left = race.track.rows - car.row
    canvas.row(ngettext("{n} to go", "{n} to go", left).format(n=left), 0, 48, 68)
    _draw_track(canvas, play, index)
    play.track_view.draw_cars(canvas, race.cars, race.racing(), index)
    canvas.centred(_("↕ track  → start  ▬ help"), HINT_Y)
