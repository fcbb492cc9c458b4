"""The menu inside a match: scores, corrections, rules, leaving."""

from handheld.gestures import CLICK, CLICKS, RIGHTWARD, TICK
from handheld.robots.in_play import MatchInPlay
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


def _move_robots(play: MatchInPlay) -> None:
    device, match, choice = play.device, play.game, 0
    with device.loan():
        from handheld.robots.flows.cursor import free_cell
        from handheld.robots.views.board import BoardView

        assert match.board
        view = BoardView(match.board, device.now, device.settings["zoomed"])
        robots = in_play(match.robots)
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


def open_menu(play: MatchInPlay) -> None:
    def entries() -> "list[dialogs.Entry]":
        match = play.game
        own: list[dialogs.Entry] = [(_("Scores"), lambda: _correct_scores(play))]
        if match.allows(events.MOVE_ROBOT):
            own.append((_("Robots"), lambda: _move_robots(play)))
        elif match.is_before_bids():
            own.append((_("Players"), lambda: _change_players(play)))
        if match.allows(events.CHANGE_RULES):
            own.append((_("Rules"), lambda: _change_rules(play)))
        end = _("End the match"), lambda: not play.apply(events.END, play.proven_bound())
        return play.menu_entries(own + [dialogs.sound_entry(play.device), end])

    dialogs.menu(play.device, _("Match"), entries)
