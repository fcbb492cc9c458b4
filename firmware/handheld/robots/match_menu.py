"""The menu inside a match: scores, corrections, rules, leaving."""

from handheld import home
from handheld.gestures import CLICK, LEFT, RIGHT
from handheld.robots.table import Table
from handheld.ui import icons, screens
from shared_rules.robots.match import BIDDING, ENDED, MAX_PLAYERS
from shared_rules.robots.moves import in_play


def _correct_scores(table: Table) -> None:
    match, index = table.match, 0
    scores = list(match.scores)
    while True:
        rows = [f"{table.label(player)}\t{score}" for player, score in enumerate(scores)]
        hint = f"{icons.SIDEWAYS} correct  {screens.OK}  {screens.BACK}"
        index, gesture = screens.pick(table.device, "Scores", rows, index, hint)
        if gesture in (LEFT, RIGHT):
            scores[index] = max(-99, min(scores[index] + 2 - gesture, 99))
        else:
            if gesture == CLICK and tuple(scores) != match.scores:
                match.correct(tuple(scores), match.robots, table.device.now())
            return


def _correct_robots(table: Table) -> None:
    from handheld.robots.cursor import place_robot
    from handheld.robots.stage import robot_label
    from shared_rules.robots.targets import cell_name

    device, match = table.device, table.match
    choice: int | None = 0
    while choice is not None:
        robots = in_play(match.robots)
        rows = [f"{robot_label(robot)}\t{cell_name(match.robots[robot])}" for robot in robots]
        choice = screens.menu(device, "Move which robot?", rows, choice)
        moved = (
            None
            if choice is None
            else place_robot(device, table.stage, match.robots, robots[choice])
        )
        if moved:
            match.correct(match.scores, moved, device.now())


def _edit_rules(table: Table) -> None:
    screens.busy(table.device)
    from handheld.robots.options import edit_rules

    table.match.change_rules(edit_rules(table.device, table.match.rules), table.device.now())
    del edit_rules
    screens.busy(table.device)
    home.unload("handheld.robots.options")


def open_menu(table: Table) -> None:
    """What changes the round is offered only before its first bid."""
    device, match = table.device, table.match
    between = match.phase <= BIDDING and not match.bids
    choice: int | None = 0
    while match.phase != ENDED:
        rows = ["Scores"]
        if between:
            rows += ["Robots" if match.board else "Players", "Rules"]
        rows += [screens.sound_row(device), "End the match", "Home menu"]
        choice = screens.menu(device, "Match", rows, choice or 0)
        row = "" if choice is None else rows[choice]
        if row == "Scores":
            _correct_scores(table)
        elif row == "Robots":
            _correct_robots(table)
        elif row == "Rules":
            _edit_rules(table)
        elif row == "Players":
            fresh = not any(match.scores) or screens.confirm(device, "Players", "Start a new game?")
            from handheld.players_setup import choose

            if fresh and choose(device, MAX_PLAYERS, ()):
                raise home.Restart
        elif row == "End the match":
            match.end(device.now())
        elif row == "Home menu":
            raise home.Leave
        elif row:
            screens.toggle_sound(device)
        else:
            return


def undo_or_open(table: Table) -> None:
    if not table.undo():
        open_menu(table)
