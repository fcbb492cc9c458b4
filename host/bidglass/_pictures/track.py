"""A track to print and race on. A long one is cut into columns."""

from bidglass._formats.race.track_file import TrackFile
from bidglass._pictures.sheet import INK, PAPER, Sheet
from shared_rules.race.track import BLOCKED, CARPET, FREE, OBSTACLE, PUDDLE, SPEEDER

SPACES = {
    FREE: ("free", "#f4f1e8"),
    CARPET: ("carpet", "#d9b38c"),
    SPEEDER: ("speeder", "#9fe0a5"),
    OBSTACLE: ("obstacle", "#ffc58a"),
    PUDDLE: ("puddle", "#a9d6f5"),
    BLOCKED: ("blocked", "#4a525d"),
}
_SPACE, _COLUMN_ROWS, _GUTTER, _TOP, _LEGEND = 40, 25, 44, 84, 90


def _draw_space(sheet: Sheet, x: float, y: float, mark: int) -> None:
    """Draws a space with the sign that the handheld has for it."""
    sheet.box(x, y, _SPACE, SPACES[mark][1], "#b9b5a9")
    if mark == CARPET:
        for down in (12, 20, 28):
            sheet.line(
                [(x + 7 + 6.5 * n, y + down + 2 * (-1) ** n) for n in range(5)], "#8a6238", 1.5
            )
    elif mark == SPEEDER:
        sheet.line([(x + 9, y + 27), (x + 20, y + 14), (x + 31, y + 27)], "#1b7a34", 5)
    elif mark == OBSTACLE:
        sheet.disc((x + 20, y + 20), 12, "#e8590c")
        sheet.disc((x + 20, y + 20), 7, SPACES[mark][1])
    elif mark == PUDDLE:
        sheet.polygon([(x + 20, y + 6), (x + 28, y + 20), (x + 12, y + 20)], "#3d9be0")
        sheet.disc((x + 20, y + 24), 9, "#3d9be0")
    elif mark == BLOCKED:
        for left, right in ((9, 31), (31, 9)):
            sheet.line([(x + left, y + 9), (x + right, y + 31)], PAPER, 4)


def track_sheet(file: TrackFile) -> Sheet:
    track = file.track
    columns, rows = -(-track.rows // _COLUMN_ROWS), min(track.rows, _COLUMN_ROWS)
    pitch = track.lanes * _SPACE + _GUTTER
    sheet = Sheet(max(columns * pitch + _GUTTER, 360), _TOP + rows * _SPACE + _LEGEND)
    sheet.title(24, file.name, 20)
    for row in range(track.rows):
        left = (sheet.width - columns * pitch + _GUTTER) / 2 + row // _COLUMN_ROWS * pitch
        y = _TOP + (rows - 1 - row % _COLUMN_ROWS) * _SPACE
        sheet.label((left - 14, y + _SPACE / 2), str(row + file.is_section), 12)
        for lane in range(track.lanes):
            _draw_space(sheet, left + lane * _SPACE, y, track.at(lane, row))
            if row % _COLUMN_ROWS == 0:
                sheet.label((left + (lane + 0.5) * _SPACE, y + _SPACE + 11), str(lane + 1), 12)
        if row == track.rows - 1 and not file.is_section:
            for square in range(8 * track.lanes):
                across, up = divmod(square, 2)
                sheet.box(
                    left + 10 * across,
                    y - 10 - 10 * up,
                    10,
                    INK if (across + up) % 2 else PAPER,
                    INK,
                )
    for place, (mark, (name, _)) in enumerate(SPACES.items()):
        x = sheet.width / 2 + (place - 3) * 58 + 9
        _draw_space(sheet, x, sheet.height - 62, mark)
        sheet.label((x + _SPACE / 2, sheet.height - 12), name, 11)
    return sheet
