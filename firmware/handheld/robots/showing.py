"""A refereed round after the bids: demonstrations, verdicts and the scoreboard."""

from handheld import sounds
from handheld.gestures import CLICK, DOWN, LONG, TICK, UP
from handheld.robots import match_menu
from handheld.robots.cursor import ask_to_place
from handheld.robots.pushing import PUSH_HINTS, Hand, replay
from handheld.robots.results import ranking
from handheld.robots.table import Table
from handheld.ui import icons, screens
from shared_rules.robots.match import SHOWING

_COMPUTER_MOVE_MS = 900
_ARRIVAL_MS = 450


def _draw(table: Table, hand: Hand, hints: tuple[str, str] = PUSH_HINTS) -> None:
    shown = table.match.demonstration
    assert shown
    hand.draw(
        shown.robots, table.label(table.match.bidder), f"{len(shown.moves)}/{shown.bid}", hints
    )


def _more(table: Table, hand: Hand) -> None:
    choice = screens.menu(table.device, "Demonstration", ("Give up", hand.zoom_row(), "Match menu"))
    if choice == 0:
        table.match.give_up(table.device.now())
    elif choice == 1:
        table.stage.toggle_zoom()
    elif choice == 2:
        match_menu.open_menu(table)


def _by_person(table: Table, hand: Hand) -> bool:
    """Returns False if an undo has left this demonstration."""
    device, match = table.device, table.match
    while match.phase == SHOWING:
        assert match.demonstration
        _draw(table, hand)
        gesture = device.wait(table.stage.frame_ms())
        if gesture < CLICK:
            path = match.push(hand.robot, gesture, device.now())
            hand.show_push(path)
            if path and match.demonstration.needs_ricochet():
                device.toast("Must ricochet: turn first")
        elif gesture == CLICK and hand.pick(match.demonstration.robots):
            _more(table, hand)
        elif gesture == LONG:
            moves = match.moves
            table.stage.slide(0, [])
            match_menu.undo_or_open(table)
            if not moves:
                return False
            hand.robot = moves[-1][0]
    return True


def _by_computer(table: Table, hand: Hand) -> bool:
    device, match, hints = table.device, table.match, (icons.CLICK + " faster", screens.UNDO)
    while match.phase == SHOWING:
        if hand.linger(lambda: _draw(table, hand, hints), _COMPUTER_MOVE_MS) == LONG:
            match_menu.undo_or_open(table)
            return False
        opponent = table.mind.opponent
        if opponent or not device.is_working():  # after a power cut it has to think again
            route = opponent.route(match.bids[match.turn][1]) if opponent else []
            if len(route) > len(match.moves):
                hand.robot, direction = route[len(match.moves)]
                hand.show_push(match.push(hand.robot, direction, device.now(), undoable=False))
            else:
                match.give_up(device.now())
    return True


def demonstrate(table: Table) -> None:
    match = table.match
    hand = Hand(table.device, table.stage, match.position())
    by_person = table.computer_level(match.bidder) is None
    if (_by_person if by_person else _by_computer)(table, hand) and match.verdict:
        table.device.play(sounds.SUCCESS if match.succeeded() else sounds.FAILURE)
        table.changed()
        if (
            table.stage.is_sliding()
            and hand.linger(lambda: _draw(table, hand), _ARRIVAL_MS) == LONG
        ):
            table.undo()


def _show_moves_to_make(table: Table) -> bool:
    before, shown = table.match.robots, table.match.demonstration
    assert shown
    moved = [robot for robot, cell in enumerate(shown.robots) if cell != before[robot]]
    return ask_to_place(table.device, table.stage, shown.robots, moved, "Move robots:")


def give_verdict(table: Table) -> None:
    match = table.match
    assert match.verdict
    stands, reason = match.verdict
    if stands:
        sequel = "One point"
    else:
        sequel = "Minus one. " if match.rules["penalty"] else ""
        following = match.bids[match.turn + 1 :]
        sequel += (
            f"Next: {table.name(following[0][0])}, {following[0][1]}"
            if following
            else "No bids left"
        )
    gesture = TICK
    while gesture not in (CLICK, LONG):
        canvas = screens.page(
            table.device, table.label(match.bidder), f"{screens.OK}  {screens.UNDO}"
        )
        canvas.centred(icons.YES + " Success" if stands else icons.NO + " Failed", 14, 2)
        canvas.centred(reason, 34)
        canvas.centred(sequel, 44)
        gesture = table.device.wait()
    if gesture == LONG:
        match_menu.undo_or_open(table)
    elif not stands or _show_moves_to_make(table):
        match.accept_verdict()


def _best(table: Table) -> str:
    thinker, match = table.mind.thinker, table.match
    if match.succeeded() and len(match.moves) == thinker.at_least:
        return f"Best: {thinker.at_least}. Perfect!"
    if thinker.proven:
        return f"Best: {len(thinker.route)}" if thinker.route else "No route exists"
    return f"Best: at least {max(thinker.at_least, 1)}"


def close_round(table: Table) -> None:
    device, match, thinker = table.device, table.match, table.mind.thinker
    gesture = TICK
    while gesture == TICK:
        goal = match.goal()
        hint = f"{icons.CLICK} next  {icons.ARROWS[DOWN]} menu  {screens.UNDO}"
        canvas = screens.page(
            device,
            _best(table) + ("\t" + icons.ARROWS[UP] + " show" if thinker.route else ""),
            hint,
        )
        if len(match.scores) > 4:
            canvas.box(63, 9, 1, 37, 1)
        for place, player in enumerate(ranking(table)):
            x, y = 66 * (place >> 2), 11 + 9 * (place & 3)
            canvas.row(f"{table.label(player)}\t{match.scores[player]}", x, y, x + 60)
        if thinker.ricochet_costs():
            canvas.centred(f"{thinker.without_ricochet} without must-ricochet", 48)
        elif goal:
            canvas.row(f"\tfirst to {goal}", 0, 47)
        gesture = device.wait(500)
    if gesture == CLICK:
        match.next_round(device.now(), thinker.at_least)
    elif gesture == UP and thinker.route:
        replay(device, table.stage, match.position(), thinker.route)
    elif gesture == DOWN:
        match_menu.open_menu(table)
    elif gesture == LONG:
        match_menu.undo_or_open(table)
