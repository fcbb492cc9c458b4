"""The menu inside a match: corrections, players, rules, leaving."""

from handheld.robots.flows import corrections
from handheld.robots.in_play import MatchInPlay
from handheld.ui import dialogs
from handheld.ui.gestures import LONG, UP
from handheld.ui.texts import _
from shared_rules.engine import STRIKE
from shared_rules.robots import events
from shared_rules.robots.match import SETTLED


def _change_rules(play: MatchInPlay) -> bool:
    device, before = play.device, play.game.rules
    device.busy()
    from handheld.robots.flows import rules

    after = rules.edit(device, before)
    play.apply(events.CHANGE_RULES, after)
    if play.game.board and [key for key in ("silver", "barriers") if after[key] != before[key]]:
        text = _("Robots and barriers stay as they are until you next choose a board.")
        dialogs.message(device, _("Not in this match"), text)
    return play.game.is_over()


def _change_handicaps(play: MatchInPlay) -> bool:
    from handheld.robots.flows import handicaps

    return handicaps.edit(play)


def _end(play: MatchInPlay) -> bool:
    match, answer = play.game, UP
    if match.outcome()[0] or any(match.scores):
        labels = _("It counts"), "", _("It does not count"), ""
        answer = dialogs.point(play.device, _("End the match"), labels)
    if answer == LONG or play.apply(events.END):
        return False
    if answer != UP:
        play.apply(STRIKE)
    return True


def _entries(play: MatchInPlay) -> "list[dialogs.Entry]":
    """Each entry's action returns whether the menu should close.

    The likeliest entry comes first.
    """
    match = play.game
    own: list[dialogs.Entry] = [(_("Scores"), corrections.scores)]
    if match.allows(events.WITHDRAW) and [bid for bid in match.bids if bid[0] != match.computer()]:
        own.insert(0, (_("Correct a bid"), corrections.bid))
    if match.allows(events.MOVE_ROBOT):
        own.append((_("Robots"), corrections.robots))
    if match.allows(events.CHANGE_RULES):
        own.append((_("Rules"), _change_rules))
    if match.allows(events.CHANGE_PLAYERS):
        own.insert(0 if match.phase == SETTLED else len(own), (_("Players"), _wants_players))
        own.append((_("Handicaps"), _change_handicaps))
    return play.menu_entries(own + [dialogs.sound_entry(play.device), (_("End the match"), _end)])


def _wants_players(play: MatchInPlay) -> bool:
    return True


def open_menu(play: MatchInPlay) -> bool:
    """Returns whether the players are to be changed, for which this menu must leave the memory."""
    for action in dialogs.menu(play.device, _("Match"), lambda: _entries(play)):
        if action(play):
            return action is _wants_players
    return False
