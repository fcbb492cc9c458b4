"""From the home menu into a match, and the match from phase to phase."""

from handheld import home, players
from handheld.device import Device
from handheld.robots import bidding, results
from handheld.robots.table import Table, has_points_at_stake, is_unfinished, restore, stored_rules
from handheld.ui import screens
from shared_rules.robots.board import Position
from shared_rules.robots.match import BIDDING, DRAWING, ENDED, JUDGED, SHOWING, Match

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from handheld.robots.setup import Choice

_ONLY_FOR_SETTING_UP = (
    "handheld.robots.setup", "handheld.robots.boards", "handheld.robots.options",
    "handheld.players_setup", "handheld.ui.browser",
)  # fmt: skip


def _new_table(
    device: Device,
    position: "Position | None",
    seated: "list[players.Player]",
    on_table: bool = True,
) -> Table:
    rules, seed = stored_rules(device), device.new_rng().state
    if not position:
        return Table(device, Match(rules, len(seated), seed), seated, on_table)
    match = Match(rules, len(seated), seed, position.board, position.robots)
    if position.target and match.bag and match.bag.is_fair(position.robots, position.target):
        match.set_target(position.target, device.now())
    return Table(device, match, seated, on_table)


def _again(table: Table) -> Table:
    """The same board and players, with the robots where they stand."""
    match = table.match
    position = Position(match.board, match.robots) if match.board else None
    seated = table.players if position else players.last_people(table.device)
    return _new_table(table.device, position, seated, table.on_table)


def _ask_setup(device: Device, saved: "dict[str, Any] | None") -> "Choice | None":
    from handheld.robots import setup

    saved_row = "" if not saved else "Resume" if is_unfinished(saved) else "Same again"
    while True:
        choice = setup.choose(device, saved_row)
        if not (choice and choice[0] and has_points_at_stake(saved)):
            return choice
        if screens.confirm(device, "New match", "The last match is not over. Drop it?"):
            return choice


def _open(device: Device, game: str, how: int) -> "Table | None":
    saved = device.store.load(game)
    screens.report_damage(device)
    if game == "referee" and (how == home.NEW or not saved):
        choice = _ask_setup(device, saved)
        if not choice:
            return None
        screens.busy(device)
        home.unload(*_ONLY_FOR_SETTING_UP)
        if choice[0]:
            return _new_table(device, *choice)
    if is_unfinished(saved):
        return restore(device, saved)
    if game == "quick":
        return _new_table(device, None, players.last_people(device))
    return _again(restore(device, saved))


def _run(table: Table) -> None:
    """Ends only by Leave or Restart."""
    match = table.match
    if match.board:
        from handheld.robots import drawing, showing
    while True:
        table.changed()
        if match.phase == DRAWING:
            drawing.draw_target(table)
        elif match.phase == BIDDING:
            bidding.take_bids(table)
        elif match.phase == ENDED:
            results.celebrate(table)
        elif not match.board:
            results.ask_table(table)
        elif match.phase == SHOWING:
            showing.demonstrate(table)
        elif match.phase == JUDGED:
            showing.give_verdict(table)
        else:
            showing.close_round(table)


def play(device: Device, game: str, how: int) -> None:
    table = _open(device, game, how)
    while table:
        try:
            _run(table)
        except home.Restart:
            screens.busy(device)
            table = _again(table)
        except home.Leave:
            table.changed()
            if table.match.phase != ENDED:
                home.mark(device, game, home.LEFT_OPEN)
            return
