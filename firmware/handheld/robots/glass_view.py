"""What the screen shows while the bids come in."""

# mypy: no-warn-no-return

from handheld.robots.table import Table
from handheld.ui import icons, screens
from handheld.ui.canvas import HINT_Y
from shared_rules.robots.board import ANY, COLOR_NAMES, SHAPE_NAMES
from shared_rules.robots.targets import cell_name, chip_shape, landmark
from shared_rules.viper import const, micropython, ptr8

GRAIN_MS = 250
_HALF = const(25)  # rows in each bulb
_MIDDLE_X, _LIST_X = 45, 71
_BID = icons.FLICK + " bid"
_MORE = icons.CLICK + " more"


@micropython.viper
def _draw_glass(pixels: ptr8, above: int, grain: int) -> object:
    """21 by 52 pixels. `above` rows of sand are left; a `grain` of 0 or 1 moves the stream."""
    for y in range(2 * _HALF + 2):
        from_neck = _HALF - y if y <= _HALF else y - _HALF - 1
        reach = 2 + from_neck // 2 if from_neck < 15 else 9
        sand = reach - 2
        if y <= _HALF and from_neck >= above:
            sand = -1
        elif y > _HALF and from_neck < above + 2:
            sand = 0 if grain >= 0 and (y + grain) & 1 else -1
        if from_neck == _HALF:
            reach = sand = 10
        for x in range(21):
            out = x - 10 if x > 10 else 10 - x
            if out == reach or out <= sand:
                at = ((y >> 3) << 7) + x
                pixels[at] = pixels[at] | 1 << (y & 7)


def target_words(table: Table) -> tuple[str, str]:
    """Who must get where, in two short words."""
    board, target = table.match.board, table.match.target
    if not board or not target:
        return "", ""
    shape = chip_shape(board, target)
    runner = (
        "ANY"
        if target[1] == ANY
        else icons.ROBOTS[target[1]] + " " + COLOR_NAMES[target[1]].upper()
    )
    return runner, cell_name(target[0]) if shape is None else SHAPE_NAMES[shape]


def draw_announcement(table: Table) -> None:
    match = table.match
    assert match.board and match.target
    canvas = screens.page(
        table.device,
        f"Round {match.round}\t{cell_name(match.target[0])}",
        f"{_BID}  {_MORE}  {screens.UNDO}",
    )
    shape, (runner, place) = chip_shape(match.board, match.target), target_words(table)
    canvas.centred("ANY ROBOT" if match.target[1] == ANY else runner, 13, 2)
    if shape is None:
        way, mark = landmark(match.board, match.target[0])
        canvas.centred(way, 33)
        canvas.centred(mark, 42)
    else:
        canvas.centred(icons.SHAPES[shape] + " " + place.upper(), 33, 2)


def draw_seats(table: Table) -> None:
    """A quick game between rounds: everyone's score, where they sit."""
    scores, device = table.match.scores, table.device
    title, hint = f"Round {table.match.round}\tFlick to bid", f"{_BID}  {_MORE}  {screens.UNDO}"
    if len(scores) > 4:
        canvas = screens.page(device, title, hint)
        canvas.box(63, 9, 1, 44, 1)
        for player, score in enumerate(scores):
            x = 67 * (player >> 2)
            canvas.row(f"{table.name(player)}\t{score}", x, 13 + 10 * (player & 3), x + 61)
        return
    labels = [""] * 4
    for player, (_, seat) in enumerate(table.players):
        labels[seat] = f"{table.name(player)} {scores[player]}"
    screens.draw_cross(device, title, labels, "", hint)


def _seconds(table: Table, now: int) -> int:
    glass = table.match.glass
    return (glass.left(now) + 999) // 1000 if glass.turned else int(table.match.rules["glass"])


def bid_rows(table: Table) -> list[str]:
    return [f"{table.label(player)}\t{number}" for player, number in table.match.bids]


def draw_glass(table: Table, rows: list[str], hint: str, selected: int = -1) -> None:
    """The sand, the seconds and a list."""
    canvas, glass, now = table.device.canvas, table.match.glass, table.device.now()
    left, length = glass.left(now), table.match.rules["glass"] * 1000
    canvas.clear()
    falling = left > 0 and not glass.paused
    above = min(((_HALF - 2) * left + length - 1) // length, _HALF - 2)
    _draw_glass(canvas.pixels, above, left // GRAIN_MS & 1 if falling else -1)
    seconds = _seconds(table, now)
    canvas.centred(str(seconds) if seconds else "TIME", 1, 3 if 0 < seconds < 100 else 2, _MIDDLE_X)
    pitch = 9 if len(rows) <= 6 else 7
    for line, row in enumerate(rows):
        if line == selected:
            canvas.box(_LIST_X - 1, pitch * line, 58, pitch, 1)
        canvas.row(row, _LIST_X, pitch * line + (pitch > 7), 127)
    canvas.centred(hint, HINT_Y)


def draw_entry(table: Table, player: int, number: int, note: str) -> None:
    """`note` says what is wrong with the number."""
    hint = f"{icons.UPRIGHT} number  {icons.CLICK} bid  {icons.LONG} cancel"
    draw_glass(table, bid_rows(table), "" if note else hint)
    canvas = table.device.canvas
    canvas.centred(table.name(player), 25, 1, _MIDDLE_X)
    canvas.box(_MIDDLE_X - 14, 34, 28, 18, 1)
    canvas.centred(str(number), 37, 2, _MIDDLE_X)
    if note:
        canvas.banner(note)


def draw_waiting(table: Table) -> None:
    """The glass, or the board with the seconds beside it."""
    match, canvas, now = table.match, table.device.canvas, table.device.now()
    over = match.glass.has_run_out(now)
    click = icons.CLICK + (" go on" if over else " resume" if match.glass.paused else " more")
    runner, place = target_words(table)
    if match.target and table.shows_board:
        color = match.target[1]
        table.stage.draw(
            match.robots, match.target, match.target[0] if color == ANY else match.robots[color]
        )
        if not match.bids:
            table.stage.draw_legend(match.robots, -1, 24)
        rows = bid_rows(table) + [""] * 3
        table.stage.panel(
            "",
            "",
            f"{runner}\t{cell_name(match.target[0])}",
            rows[0],
            rows[1],
            rows[2],
            click,
            f"{_BID} {icons.LONG}undo",
        )
        seconds = "TIME" if over else str(_seconds(table, now))
        if match.glass.paused:
            canvas.row(f"PAUSED\t{seconds}", 68, 4)
        else:
            canvas.centred(seconds, 0, 2, 97)
        return
    draw_glass(table, bid_rows(table), f"{_BID}  {click}  {screens.UNDO}")
    if match.glass.paused:
        runner, place = "PAUSED", ""
    elif over:
        runner, place = "Late", "bids?"
    canvas.centred(runner, 30, 1, _MIDDLE_X)
    canvas.centred(place, 39, 1, _MIDDLE_X)
