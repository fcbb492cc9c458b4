"""The table's verdict in a quick game, and the end of a match."""

from handheld import home, sounds
from handheld.gestures import CLICK, DOWN, LONG, TICK, UP
from handheld.robots import match_menu
from handheld.robots.table import Table
from handheld.ui import icons, screens
from handheld.ui.canvas import HINT_Y
from shared_rules.robots.match import SHOWING


def ask_table(table: Table) -> None:
    device, match = table.device, table.match
    if match.phase != SHOWING:
        match.next_round(device.now())
        return
    gesture = TICK
    while gesture not in (UP, DOWN, CLICK, LONG):
        hint = f"{icons.CLICK} menu  {screens.UNDO}"
        screens.draw_cross(device, "Show the route", ("It worked", "", "It failed", ""), "", hint)
        device.canvas.centred(f"{table.name(match.bidder)}: {match.bids[match.turn][1]}", 26, 2)
        gesture = device.wait()
    if gesture == LONG:
        match_menu.undo_or_open(table)
    elif gesture == CLICK:
        match_menu.open_menu(table)
    else:
        device.play(sounds.SUCCESS if gesture == UP else sounds.FAILURE)
        match.judge(gesture == UP, device.now())
        if not match.is_decided():
            device.toast(table.name(match.bidder) + (" scores" if gesture == UP else " failed"))
        match.accept_verdict()


def ranking(table: Table) -> list[int]:
    return [
        player for _, player in sorted((-s, player) for player, s in enumerate(table.match.scores))
    ]


def _show_statistics(table: Table) -> None:
    match, first = table.match, 0
    while True:
        more = icons.UPRIGHT + " more  " if len(match.scores) > 4 else ""
        canvas = screens.page(table.device, "", more + screens.OK)
        columns = ((44, "Pts", match.scores), (65, "Won", match.won), (86, "Fail", match.failed))
        for x, title, counts in columns + (
            ((112, "Perfect", match.perfect),) if match.board else ()
        ):
            canvas.centred(title, 0, 1, x)
            for line, player in enumerate(ranking(table)[first : first + 4]):
                canvas.centred(str(counts[player]), 13 + 10 * line, 1, x)
        for line, player in enumerate(ranking(table)[first : first + 4]):
            canvas.row(table.name(player), 0, 13 + 10 * line, 37)
        gesture = table.device.wait()
        if gesture in (CLICK, LONG):
            return
        if gesture in (UP, DOWN) and more:
            first ^= 4


def celebrate(table: Table) -> None:
    device, match, canvas = table.device, table.match, table.device.canvas
    names = [table.name(player) for player in match.leaders()]
    device.play(sounds.VICTORY)
    while True:
        canvas.clear()
        if len(names) == 1:
            canvas.centred(names[0], 2, 3)
            canvas.centred(f"wins with {max(match.scores)}!", 28)
        else:
            canvas.paragraph(", ".join(names) + f" share the win with {max(match.scores)}!", 0, 4)
        canvas.centred(f"{icons.ARROWS[UP]} statistics  {icons.ARROWS[DOWN]} home", HINT_Y - 10)
        canvas.centred(f"{icons.CLICK} rematch  {screens.UNDO}", HINT_Y)
        gesture = device.wait()
        if gesture == UP:
            _show_statistics(table)
        elif gesture == DOWN:
            raise home.Leave
        elif gesture == CLICK:
            raise home.Restart
        elif gesture == LONG and table.undo():
            return
