"""The menu inside a match: scores, corrections, rules, leaving."""

from handheld.gestures import CLICK, CLICKS, RIGHTWARD, TICK
from handheld.robots.in_play import MatchInPlay
from handheld.robots.refereed import RefereedMatch
from handheld.robots.views.words import label_of, robot_label
from handheld.texts import _
from handheld.ui import dialogs
from shared_rules.robots import events
from shared_rules.robots.moves import in_play
from shared_rules.robots.targets import cell_name

_MOST_POINTS = 99


def _correct_scores(play: MatchInPlay) -> bool:
    match, index, gesture = play.game, 0, TICK
    scores = list(match.scores)
    while gesture not in CLICKS:
        scores[index] = max(-_MOST_POINTS, min(scores[index] + RIGHTWARD[gesture], _MOST_POINTS))
        rows = [f"{label_of(match.players, each)}\t{score}" for each, score in enumerate(scores)]
        hint = _("↔ correct  ● ok  ▬ back")
        index, gesture = dialogs.pick(play.device, _("Scores"), rows, index, hint)
    if gesture == CLICK:
        play.apply(events.CORRECT_SCORES, tuple(scores))
    return match.is_over()


def _move_robots(play: RefereedMatch) -> None:
    device, match, choice = play.device, play.game, 0
    with device.loan():
        from handheld.robots.flows.cursor import free_cell

        view, robots = play.board_view, in_play(match.robots)
        while True:
            rows = [f"{robot_label(robot)}\t{cell_name(match.robots[robot])}" for robot in robots]
            chosen = dialogs.choose(device, _("Move which robot?"), rows, choice)
            if chosen is None:
                return
            choice, cell = chosen, free_cell(device, view, match.robots, robots[chosen])
            if cell is not None:
                play.apply(events.MOVE_ROBOT, robots[choice], cell)


def _change_rules(play: MatchInPlay) -> bool:
    with play.device.loan():
        from handheld.robots.flows import rules

        play.apply(events.CHANGE_RULES, rules.edit(play.device, play.game.rules))
    return play.game.is_over()


def _change_players(play: MatchInPlay) -> bool:
    device = play.device
    if any(play.game.scores) and not dialogs.confirm(device, _("Players"), _("Start a new game?")):
        return False
    with device.loan():
        from handheld.robots.flows import players

        chosen = players.choose(device, False)
    if chosen:
        play.rematch(chosen)
    return bool(chosen)


def _end(play: MatchInPlay) -> bool:
    return not play.apply(events.END, play.proven_bound())


def _entries(play: MatchInPlay) -> "list[dialogs.Entry]":
    """Each returns whether the menu should close."""
    match = play.game
    own: list[dialogs.Entry] = [(_("Scores"), _correct_scores)]
    if match.allows(events.MOVE_ROBOT):
        own.append((_("Robots"), _move_robots))
    elif match.is_before_bids():
        own.append((_("Players"), _change_players))
    if match.allows(events.CHANGE_RULES):
        own.append((_("Rules"), _change_rules))
    return play.menu_entries(own + [dialogs.sound_entry(play.device), (_("End the match"), _end)])


def open_menu(play: MatchInPlay) -> None:
    for action in dialogs.menu(play.device, _("Match"), lambda: _entries(play)):
        if action(play):
            return
