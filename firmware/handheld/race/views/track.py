"""The track, with the cars on it and the path of a turn. A space is 7 pixels by 6."""

from handheld.ui import icons
from handheld.ui.canvas import Canvas
from handheld.ui.texts import ngettext
from shared_rules.race.car import Car
from shared_rules.race.trace import Trace
from shared_rules.race.track import FREE, SPACES, Track, unpack_track

_WIDE, _HIGH = 7, 6
TALL_ROWS = 10  # on the screen's whole height


def _glyphs(spaces: bytes) -> bytes:
    for number, mark in enumerate(SPACES):
        spaces = spaces.replace(bytes((mark,)), bytes((icons.SPACES + number,)))
    return spaces


class TrackView:
    """Call `draw` first. The other methods then draw on that part of the track."""

    def __init__(self, track: Track) -> None:
        self._track = track
        self._glyphs = _glyphs(track.spaces)

    def draw(self, canvas: Canvas, middle: int, bottom: int, lowest_row: int, rows: int) -> None:
        """Rows from `lowest_row` up, centred on x = `middle` and standing on y = `bottom`."""
        self._left = middle - _WIDE * self._track.lanes // 2
        self._row_0 = bottom + _HIGH * (lowest_row - 1)  # its y
        self._lowest, self._beyond = lowest_row, lowest_row + rows
        track, lanes, left = self._track, self._track.lanes, self._left
        right, top = left + _WIDE * lanes, bottom - _HIGH * rows
        for row in range(lowest_row, min(self._beyond, track.rows)):
            codes = self._glyphs[row * lanes : (row + 1) * lanes]
            canvas.glyphs(codes, left + 1, self._row_0 - _HIGH * row)
        if lowest_row <= track.rows < self._beyond:
            y = self._row_0 - _HIGH * track.rows + 1
            for x in range(left, right, 2):
                canvas.box(x, y + ((x - left) & 2), min(2, right - x), 2, 1)
        canvas.box(left - 1, top, 1, bottom - top, 1)
        canvas.box(right, top, 1, bottom - top, 1)
        # The right wall is thicker where this part lies on the whole track.
        way = (bottom - top - _HIGH) * min(lowest_row, track.rows) // track.rows
        canvas.box(right + 1, bottom - _HIGH - way, 1, _HIGH, 1)

    def draw_cars(
        self, canvas: Canvas, cars: "tuple[Car, ...]", shown: list[int], on_top: int
    ) -> None:
        for index in [each for each in shown if each != on_top] + [on_top]:
            car = cars[index]
            if self._lowest <= car.row < self._beyond:
                x, y = self._left + _WIDE * car.lane, self._row_0 - _HIGH * car.row
                canvas.box(x, y, _WIDE, _HIGH, 0)
                canvas.text(icons.LYING if car.skips else icons.CARS[index], x, y)

    def draw_path(self, canvas: Canvas, trace: Trace) -> None:
        """Draws a line from space to space. It passes behind every space that is not free."""
        track, drawn, covered = self._track, [], []
        lane_before, row_before = trace.path[0]
        for lane, row in trace.path[1:]:
            low, across = min(row, row_before), lane - lane_before
            step = (min(lane, lane_before), low, across)
            if self._lowest <= low < self._beyond - 1 and step not in drawn:
                drawn.append(step)
                x, y = self._left + _WIDE * step[0] + 3, self._row_0 - _HIGH * low - 3
                if across:
                    canvas.text(icons.DIAGONALS[across > 0], x + 1, y)
                else:
                    canvas.box(x, y - 1, 1, _HIGH + 1, 1)
                if track.at(lane, row) != FREE:
                    covered.append((lane, row))
            lane_before, row_before = lane, row
        for lane, row in covered + trace.path[:1]:
            if self._lowest <= row < min(self._beyond, track.rows) and track.at(lane, row) != FREE:
                x, y = self._left + _WIDE * lane + 1, self._row_0 - _HIGH * row
                canvas.box(x, y, 5, 5, 0)
                at = row * track.lanes + lane
                canvas.glyphs(self._glyphs[at : at + 1], x, y)

    def draw_end(self, canvas: Canvas, trace: Trace) -> None:
        """Frames the space where the turn ends.

        If that is out of sight, an arrow stands beside the wall.
        """
        lane, row = trace.path[-1]
        if row >= self._beyond and self._track.lanes < 7:
            canvas.text("↑", self._left - 8, self._row_0 - _HIGH * (self._beyond - 1))
        if self._lowest <= row < self._beyond:
            x, y = self._left + _WIDE * lane, self._row_0 - _HIGH * row
            canvas.frame(x - 1, y - 1, _WIDE + 2, _HIGH + 1)

    def draw_hits(self, canvas: Canvas, trace: Trace) -> None:
        """What the car runs into is lit, and a burst stands beside the wall in that row."""
        track = self._track
        right = self._left + _WIDE * track.lanes
        for lane, row in trace.hits:
            y = self._row_0 - _HIGH * max(row, 0)
            if not self._lowest <= max(row, 0) < self._beyond:
                continue
            if row < 0 or not 0 <= lane < track.lanes:
                canvas.box(self._left - 3 if lane < 0 else right, y, 3, 5, 1)
            else:
                x, at = self._left + _WIDE * lane, row * track.lanes + lane
                canvas.box(x, y, _WIDE, 5, 1)
                canvas.glyphs(self._glyphs[at : at + 1], x + 1, y)
            if track.lanes < 7:
                canvas.box(right + 4, y, 5, 5, 0)
                canvas.text(icons.BURST, right + 4, y)


def rows_text(rows: int) -> str:
    return ngettext("{n} row", "{n} rows", rows).format(n=rows)


def preview(canvas: Canvas, data: bytes) -> str:
    """The start of a track or a section."""
    track = unpack_track(data)
    start = Track(track.lanes, track.spaces[: TALL_ROWS * track.lanes])
    TrackView(start).draw(canvas, 30, 62, 0, start.rows)
    return rows_text(track.rows)
