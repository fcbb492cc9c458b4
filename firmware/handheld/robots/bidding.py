"""From the target's announcement until the bids are closed."""

from handheld import sounds
from handheld.gestures import CLICK, DOWN, LEFT, LONG, RIGHT, TICK, UP
from handheld.players import COMPUTER, NO_SEAT
from handheld.robots import glass_view, match_menu
from handheld.robots.table import Table
from handheld.ui import icons, screens
from shared_rules.robots import bids
from shared_rules.robots.match import BIDDING

_SAVE_MS = 15_000  # of sand: the most that a power cut can bring back
_ANNOUNCE_MS = 2500  # then the board follows, where the players have no other


def _notice_glass(table: Table, was_turned: bool) -> None:
    if table.match.glass.turned and not was_turned:
        table.device.play(sounds.GLASS_TURNS)
        table.set_alarms()


def _let_time_pass(table: Table) -> None:
    """What happens with no gesture: the glass turning by itself, and the computer's bid."""
    match, now = table.match, table.device.now()
    was_turned = match.glass.turned
    match.tick(now)
    opponent = table.mind.opponent if match.board else None
    computer = len(table.players) - 1
    if (
        opponent
        and now >= table.mind.began + opponent.delay_ms
        and not (match.glass.paused or match.glass.has_run_out(now))
        and all(player != computer for player, _ in match.bids)
    ):
        number = opponent.bid(match.rules, match.bids, computer)
        if number:
            match.bid(computer, number, now, undoable=False)
            table.device.play(sounds.ACCEPTED)
            table.changed()
    _notice_glass(table, was_turned)


def _wait(table: Table, repeat: bool = False) -> int:
    glass = table.match.glass
    falling = glass.left(table.device.now()) if not glass.paused else 0
    gesture = table.device.wait(falling % glass_view.GRAIN_MS + 1 if falling else 150, repeat)
    if falling and (falling - 1) // _SAVE_MS != (glass.left(table.device.now()) - 1) // _SAVE_MS:
        table.device.save_soon(table.game, table.document)
    _let_time_pass(table)
    return gesture


def _objection(table: Table, player: int, number: int) -> str:
    match = table.match
    refusal = bids.refusal(match.rules, match.bids, player, number)
    if refusal == bids.TAKEN:
        return f"{number} is taken by {table.name(bids.owner(match.bids, number) or 0)}"
    if refusal:
        return (
            "Your bid can only go down" if refusal == bids.ONLY_DOWN else "Not above the lowest bid"
        )
    return ""


def _pick_from_list(table: Table) -> "int | None":
    people, index = [p for p, (_, seat) in enumerate(table.players) if seat < COMPUTER], 0
    while True:
        numbers = dict(table.match.bids)
        rows = [f"{table.name(person)}\t{numbers.get(person, '')}" for person in people]
        glass_view.draw_glass(
            table, rows, f"{icons.UPRIGHT} who?  {screens.OK}  {icons.LONG} cancel", index
        )
        gesture = _wait(table, repeat=True)
        if gesture in (CLICK, LONG):
            return people[index] if gesture == CLICK else None
        if gesture in (UP, DOWN):
            index = (index + gesture - 1) % len(people)


def _enter_number(table: Table, player: int) -> None:
    device, match = table.device, table.match
    number = bids.suggestion(match.rules, match.bids)
    while True:
        glass_view.draw_entry(table, player, number, _objection(table, player, number))
        gesture = _wait(table, repeat=True)
        if gesture in (UP, RIGHT):
            number = min(number + 1, bids.MAX_BID)
        elif gesture in (DOWN, LEFT):
            number = max(number - 1, 1)
        elif gesture == LONG:
            return
        elif gesture == CLICK and match.bid(player, number, device.now()):
            device.refuse()
        elif gesture == CLICK:
            device.play(sounds.ACCEPTED)
            table.changed()
            return


def _take_bid(table: Table, flick: int) -> None:
    device, match = table.device, table.match
    seats = [seat for _, seat in table.players]
    if flick not in seats and NO_SEAT not in seats:
        device.refuse("Nobody sits there")
        return
    was_turned = match.glass.turned
    match.turn_glass(device.now())
    _notice_glass(table, was_turned)
    player = seats.index(flick) if flick in seats else _pick_from_list(table)
    if player is not None:
        _enter_number(table, player)
    match.cancel_first_bid(device.now())
    table.set_alarms()


def _more(table: Table) -> None:
    device, match = table.device, table.match
    labels = (
        "Pause" if match.glass.turned else "",
        "End now" if match.bids else "Hint" if match.board else "",
        ("Glass" if table.shows_board else "Board") if match.board else "",
        "Skip",
    )
    gesture = screens.cross(device, f"Round {match.round}", labels, "Menu")
    if gesture == UP:
        match.glass.toggle_pause(device.now())
    elif gesture == RIGHT and match.bids:
        match.close_bids(device.now())
    elif gesture == RIGHT:
        screens.message(device, "Hint", table.mind.next_hint())
    elif gesture == DOWN:
        table.shows_board = not table.shows_board
    elif gesture == LEFT:
        match.skip(device.now())
    elif gesture == CLICK:
        match_menu.open_menu(table)


def take_bids(table: Table) -> None:
    """Returns after anything that may have changed the phase."""
    device, match = table.device, table.match
    while match.phase == BIDDING:
        if match.glass.turned:
            glass_view.draw_waiting(table)
        elif not match.board:
            glass_view.draw_seats(table)
        elif table.shows_board and device.now() > table.mind.began + _ANNOUNCE_MS:
            glass_view.draw_waiting(table)
        else:
            glass_view.draw_announcement(table)
        gesture = _wait(table)
        if gesture < CLICK:
            _take_bid(table, gesture)
        elif gesture != TICK:
            if gesture == LONG:
                match_menu.undo_or_open(table)
            elif match.glass.paused:
                match.glass.toggle_pause(device.now())
            elif match.glass.has_run_out(device.now()):
                match.close_bids(device.now())
            else:
                _more(table)
            return
