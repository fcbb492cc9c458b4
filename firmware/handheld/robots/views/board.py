"""The board in the left half of the screen, with sliding robots and a blinking target."""

# mypy: no-warn-no-return

from handheld.ui import icons
from handheld.ui.canvas import LINE, Canvas
from handheld.ui.layouts import PANEL_X
from handheld.ui.texts import pgettext
from shared_rules.robots.board import ABSENT, Board
from shared_rules.robots.moves import in_play
from shared_rules.viper import micropython, ptr8

TYPE_CHECKING = False
if TYPE_CHECKING:
    from collections.abc import Callable

_BLINK_MS = 300
_CELL_MS = 22
_ZOOMED = 8


@micropython.viper
def _draw_walls(
    pixels: ptr8, walls: ptr8, corner: int, columns: int, rows: int, size: int
) -> object:
    """A wall lies on its cell's top or left row of pixels. One below the screen moves up onto it."""
    for y in range(rows + 1):
        for x in range(columns + 1):
            sides = 0
            if x < columns and y < rows:
                sides = walls[corner + (y << 4) + x] & 9
                if walls[corner + (y << 4) + x] == 15:
                    sides = 25
            elif y < rows:
                sides = (walls[corner + (y << 4) + x - 1] & 2) << 2
            elif x < columns:
                sides = (walls[corner + ((y - 1) << 4) + x] & 4) >> 2
            if not sides:
                continue
            for side in range(2):
                if sides & (8 if side else 1):
                    for along in range(size + 1):
                        left = x * size + (0 if side else along)
                        top = y * size + (along if side else 0)
                        top -= top >> 6
                        at = ((top >> 3) << 7) + left
                        pixels[at] = pixels[at] | 1 << (top & 7)
            if sides & 16:  # boxed in: hatched
                for top in range(y * size, (y + 1) * size):
                    left = x * size + (top & 1)
                    while left < (x + 1) * size:
                        at = ((top >> 3) << 7) + left
                        pixels[at] = pixels[at] | 1 << (top & 7)
                        left += 2


def _lay_out_legend(canvas: Canvas, robots: "tuple[int, ...]") -> list[tuple[int, bytes, int, int]]:
    """Each robot in play, its label, its x and its width, in two columns."""
    names = (
        pgettext("short", "Red"),
        pgettext("short", "Green"),
        pgettext("short", "Blue"),
        pgettext("short", "Yellow"),
        pgettext("short", "Silver"),
    )
    labels = [(robot, icons.ROBOTS[robot] + names[robot]) for robot in in_play(robots)]
    column = 3 + max([canvas.width(label) for robot, label in labels[:1] + labels[2:3]])
    return [
        (robot, label.encode(), PANEL_X + column * (at & 1), canvas.width(label))
        for at, (robot, label) in enumerate(labels)
    ]


class BoardView:
    """Without a clock, nothing in it moves."""

    def __init__(self, board: Board, now: "Callable[[], int]" = int, zoomed: bool = False) -> None:
        self.board = board
        self.zoomed = zoomed
        self._now = now
        self._backdrop = bytearray(0)
        self._view = (0, 0)
        self._legend: list[tuple[int, bytes, int, int]] = []
        self.slide(0, [])

    def slide(self, robot: int, path: list[int]) -> None:
        """Starts an animation; an empty path ends one."""
        self._slider, self._sliding, self._slide_began = robot, path, self._now()

    def sliding_ms(self) -> int:
        """How long the robot is still under way."""
        return max(self._slide_began + len(self._sliding) * _CELL_MS - self._now(), 0)

    def is_dark(self) -> bool:
        """Whether blinking things are dark just now."""
        return (self._now() - self._slide_began) // _BLINK_MS % 3 == 2

    def frame_ms(self) -> int:
        """How long until the picture changes by itself."""
        if self.sliding_ms():
            return 2 * _CELL_MS
        return _BLINK_MS - (self._now() - self._slide_began) % _BLINK_MS

    def _look_at(self, focus: int) -> None:
        board = self.board
        size, corner = 64 // max(board.width, board.height), 0
        if self.zoomed and focus != ABSENT and size < _ZOOMED:
            size = _ZOOMED
            x = max(0, min((focus & 15) - 4, board.width - 8))
            corner = max(0, min((focus >> 4) - 4, board.height - 8)) << 4 | x
        if self._view != (corner, size):
            self._view, self._backdrop = (corner, size), bytearray(0)

    def _spot(self, cell: int) -> "tuple[int, int] | None":
        """The top left pixel of a cell's inside, if it is in view."""
        corner, size = self._view
        x, y = ((cell & 15) - (corner & 15)) * size + 1, ((cell >> 4) - (corner >> 4)) * size + 1
        return (x, y) if 0 < x < 64 and 0 < y < 64 else None

    def _mark(self, canvas: Canvas, cell: int, code: bytes, lift: int) -> None:
        """Draws a 3x3 glyph, whose first `lift` rows are empty, as large as the cell allows."""
        spot, inside = self._spot(cell), self._view[1] - 1
        if spot:
            (x, y), scale = spot, inside // 3 if inside < 9 else 3
            inset = (inside - 3 * scale) // 2
            canvas.box(x, y, inside, inside, 0)
            if y + inside == 64:  # it stands on the bottom edge, which must not join it
                canvas.box(x - 1, 63, inside + 2, 1, 0)
            canvas.glyphs(code, x + inset, y + inset - lift * scale, scale)

    def draw_quarter(self, canvas: Canvas, corner: int) -> None:
        """Eight by eight cells, with the printed targets' shapes, to compare with a real side."""
        self._view = (corner, _ZOOMED)
        self._draw_backdrop(canvas, True)

    def _draw_backdrop(self, canvas: Canvas, shapes: bool = False) -> None:
        board, (corner, size) = self.board, self._view
        canvas.clear()
        columns, rows = min(board.width, 64 // size), min(board.height, 64 // size)
        _draw_walls(canvas.pixels, board.walls, corner, columns, rows, size)
        for cell, _, shape in board.targets:
            spot = self._spot(cell)
            if spot and shapes:
                canvas.text(icons.SHAPES[shape], spot[0], spot[1])
            elif spot:
                canvas.box(spot[0] + size // 2 - 1, spot[1] + size // 2 - 1, 1, 1, 1)
        for cell, (color, slope) in board.barriers.items():
            spot = self._spot(cell)
            if spot and size >= _ZOOMED:  # there is room to say whose it is
                x, y = spot[0] + (size - _ZOOMED) // 2, spot[1] + (size - _ZOOMED) // 2
                canvas.glyphs(bytes((icons.BARRIERS + slope,)), x, y)
                canvas.text(icons.ROBOTS[color], x + 4 * slope, y - 2)
            elif spot:  # its robot's sign, with the barrier's two ends sticking out
                self._mark(canvas, cell, icons.ROBOTS[color].encode(), 2)
                x, y = spot[0] + (size - 4) // 2, spot[1] + (size - 4) // 2
                for along in (-2, -1, 3, 4):
                    canvas.box(x + along, y + (along if slope else 2 - along), 1, 1, 1)

    def outline(self, canvas: Canvas, cell: int) -> None:
        spot, size = self._spot(cell), self._view[1]
        if spot:
            canvas.frame(spot[0] - 2, spot[1] - 2, size + 3, size + 3)

    def draw(
        self,
        canvas: Canvas,
        robots: "tuple[int, ...]",
        target: "tuple[int, int] | None" = None,
        focus: int = ABSENT,
    ) -> None:
        """Clears the screen and draws the board. A zoomed view keeps the cell `focus` in sight."""
        elapsed = self._now() - self._slide_began
        sliding = elapsed < len(self._sliding) * _CELL_MS
        cells = list(robots)
        if sliding:
            cells[self._slider] = self._sliding[elapsed // _CELL_MS]
        self._look_at(focus)
        if self._backdrop:
            canvas.pixels[:] = self._backdrop
        else:
            self._draw_backdrop(canvas)
            self._backdrop = bytearray(canvas.pixels)
        dark = target is not None and not sliding and self.is_dark()
        if target and not dark:
            self.outline(canvas, target[0])
        for robot, cell in enumerate(cells):
            if cell != ABSENT and not (dark and target and target[1] == robot):
                self._mark(canvas, cell, icons.ROBOTS[robot].encode(), 2)

    def rehearse(self, canvas: Canvas, robots: "tuple[int, ...]") -> None:
        """Does what makes a first frame slow, while nobody waits for one."""
        shown = bytes(canvas.pixels)
        self.draw(canvas, robots)
        self.draw_legend(canvas, robots, -1, 20)
        canvas.pixels[:] = shown

    def draw_legend(
        self, canvas: Canvas, robots: "tuple[int, ...]", selected: int, y: int, pitch: int = LINE
    ) -> None:
        self._legend = self._legend or _lay_out_legend(canvas, robots)
        for place, (robot, label, x, width) in enumerate(self._legend):
            top = y + pitch * (place >> 1)
            if robot == selected:
                canvas.box(x - 1, top - 2, width + 2, pitch, 1)
            canvas.glyphs(label, x, top)
