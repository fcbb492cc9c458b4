"""Giving some players a head start."""

from handheld.robots import preferences
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views.words import name_of
from handheld.ui import dialogs
from handheld.ui.gestures import CLICKS
from handheld.ui.texts import _
from shared_rules.robots import events, seat_changes
from shared_rules.robots.players import MOST_HANDICAP


def edit(play: MatchInPlay) -> bool:
    """Returns whether any handicap has changed. They stay set for the next match too."""
    players, index = seat_changes.copies(play.game.players), 0
    people = [each for each in seat_changes.present(players) if each.level is None]
    while True:
        rows = [f"{name_of(players, players.index(each))}\t{each.handicap or 0}" for each in people]
        title, hint = _("Their bids rank lower by"), _("↕ row  ↔ change  ● ok")
        index, gesture = dialogs.pick(play.device, title, rows, index, hint)
        if gesture in CLICKS:
            break
        moves = dialogs.stepped(range(MOST_HANDICAP + 1), people[index].handicap or 0, gesture)
        people[index].handicap = moves or None
    if [each.handicap for each in players] == [each.handicap for each in play.game.players]:
        return False
    preferences.keep_people(play.device.settings, people)
    return not play.apply(events.CHANGE_PLAYERS, tuple(players))
