"""The track, at eight pixels a space, with the cars on it."""

from handheld.texts import ngettext
from handheld.ui import icons
from handheld.ui.canvas import Canvas
from shared_rules.race.car import Car
from shared_rules.race.track import SPACES, Track, unpack_track


class TrackView:
    def __init__(self, track: Track) -> None:
        self._track = track
        self._glyphs = bytes(icons.SPACES + SPACES.find(bytes((mark,))) for mark in track.spaces)

    def draw(self, canvas: Canvas, middle: int, bottom: int, lowest_row: int, rows: int) -> None:
        """Rows from `lowest_row` up, centred on x = `middle` and standing on y = `bottom`."""
        track, lanes = self._track, self._track.lanes
        self._left, self._bottom = middle - 4 * lanes, bottom
        self._rows = range(lowest_row, lowest_row + rows)
        for row in self._rows:
            y = bottom - 8 * (row - lowest_row + 1)
            if row < track.rows:
                canvas.glyphs(self._glyphs[row * lanes : (row + 1) * lanes], self._left, y)
            elif row == track.rows:
                for lane in range(lanes):
                    canvas.glyphs(bytes((icons.FINISH,)), self._left + 8 * lane, y + 3)
        for x in (self._left - 2, self._left + 8 * lanes):
            canvas.box(x, bottom - 8 * rows, 1, 8 * rows, 1)

    def _cleared(self, canvas: Canvas, lane: int, row: int) -> "tuple[int, int] | None":
        if row not in self._rows:
            return None
        x, y = self._left + 8 * lane, self._bottom - 8 * (row - self._rows[0] + 1)
        canvas.box(x, y, 7, 8, 0)
        return x, y

    def draw_cars(
        self, canvas: Canvas, cars: "tuple[Car, ...]", shown: list[int], on_top: int
    ) -> None:
        """Each shows its number, or a cross while it lies down."""
        for index in [each for each in shown if each != on_top] + [on_top]:
            car = cars[index]
            spot = self._cleared(canvas, car.lane, car.row)
            if spot:
                canvas.glyphs(bytes((icons.CAR,)), spot[0], spot[1])
                mark = icons.NO if car.skips else str(index + 1)
                canvas.text(mark, spot[0] + (1 if car.skips else 2), spot[1] + 1)

    def draw_path(self, canvas: Canvas, path: list[tuple[int, int]]) -> None:
        for lane, row in path:
            spot = self._cleared(canvas, lane, row)
            if spot:
                canvas.box(spot[0] + 2, spot[1] + 2, 3, 3, 1)


def rows_text(rows: int) -> str:
    return ngettext("{n} row", "{n} rows", rows).format(n=rows)


def preview(canvas: Canvas, data: bytes) -> str:
    """The start of a track or a section."""
    track = unpack_track(data)
    start = Track(track.lanes, track.spaces[: 8 * track.lanes])
    TrackView(start).draw(canvas, 33, 64, 0, start.rows)
    return rows_text(track.rows)
