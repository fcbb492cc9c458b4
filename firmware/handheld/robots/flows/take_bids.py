"""From the target's announcement until the bids are closed."""

from handheld.robots.flows import loaned
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import glass
from handheld.ui import dialogs
from handheld.ui.gestures import CLICK, DOWNWARD, FLICKS, LONG, RIGHTWARD
from handheld.ui.texts import _
from shared_rules import sounds
from shared_rules.robots import bids, events
from shared_rules.robots.players import at_side
from shared_rules.seats import ALONG

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.runtime.device import View

    # The views are for between the bids, for two at one side, and for the number.
    Views = tuple[View, View, View]


def _pick_of_two(play: MatchInPlay, view: "View", pair: list[int], side: int) -> "int | None":
    while True:
        gesture = play.show(view, pair, side)
        if gesture in ALONG[side]:
            return pair[ALONG[side].index(gesture)]
        if gesture == LONG:
            return None
        if gesture in FLICKS or gesture == CLICK:
            play.device.refuse()


def _enter_number(play: MatchInPlay, view: "View", player: int) -> None:
    device, match = play.device, play.game
    number = bids.suggestion(match.rules, match.bids, player)
    while True:
        gesture = play.show(view, player, number, repeat=True)
        step = -DOWNWARD[gesture]
        if gesture == LONG:
            return
        if step:
            passed = number + step
            number = bids.next_free(match.rules, match.bids, player, number, step)
            if passed != number and 0 < passed <= bids.MAX_BID:
                device.screen.toast(glass.objection(match, player, passed))
        elif RIGHTWARD[gesture]:
            device.refuse(_("Click for this bid first"))
        elif gesture == CLICK and play.apply(events.BID, player, number):
            device.refuse()
        elif gesture == CLICK:
            device.buzzer.play(sounds.ACCEPTED)
            device.stick.ignore_echo(CLICK)
            return


def _take_bid(play: MatchInPlay, views: "Views", side: int) -> None:
    there = at_side(play.game.players, side)
    if not there:
        play.device.refuse(_("Nobody sits there"))
        return
    play.apply(events.TURN_GLASS, on_the_flick=True)
    player = there[0] if len(there) == 1 else _pick_of_two(play, views[1], there, side)
    if player is not None:
        _enter_number(play, views[2], player)
    play.apply(events.RESET_GLASS)  # refused, unless the flick brought no bid


def _pause(play: MatchInPlay) -> None:
    play.apply(events.PAUSE)


def _close_bids(play: MatchInPlay) -> None:
    play.apply(events.CLOSE_BIDS)


def _skip(play: MatchInPlay) -> None:
    question = _("Drop the bids, and end this round with no winner?")
    if not play.game.bids or dialogs.confirm(play.device, _("Skip"), question):
        play.apply(events.SKIP)


def _turn_screen(play: MatchInPlay) -> None:
    play.shows_board = not play.shows_board


def _more(play: MatchInPlay) -> "dialogs.Action":
    match = play.game
    up = (_("Pause"), _pause) if match.glass.turned else (_("Players"), loaned.change_players)
    right: dialogs.Entry | None = (_("End now"), _close_bids)
    if not match.bids:
        right = (_("Hint"), loaned.give_hints) if match.allows(events.TAKE_HINT) else None
    down: dialogs.Entry | None = (_("Glass") if play.shows_board else _("Board"), _turn_screen)
    if not match.board:
        down = (_("Targets"), loaned.choose_targets) if not match.bids else None
    entries = up, right, down, (_("Skip"), _skip), (_("Menu"), MatchInPlay.open_menu)
    return dialogs.cross_menu(play.device, glass.round_title(match), entries)


def take_bids(play: MatchInPlay, views: "Views") -> None:
    """Deals with one gesture."""
    gesture, sand = play.show(views[0]), play.game.glass
    if gesture in FLICKS:
        _take_bid(play, views, gesture)
    elif gesture == LONG:
        play.undo_or_menu()
    elif gesture == CLICK and sand.paused:
        _pause(play)
    elif gesture == CLICK and sand.has_run_out(play.now()) and not play.game.can_redo():
        _close_bids(play)  # A new step would end the redo, so the click opens the menu.
    elif gesture == CLICK:
        _more(play)(play)
