"""From the target's announcement until the bids are closed."""

from handheld import sounds
from handheld.gestures import CLICK, CLICKS, DOWNWARD, FLICKS, LONG, RIGHTWARD, TICK
from handheld.robots.in_play import MatchInPlay
from handheld.robots.views import glass as views
from handheld.texts import _
from handheld.ui import dialogs
from shared_rules.robots import bids, events
from shared_rules.robots.players import NO_SEAT

TYPE_CHECKING = False
if TYPE_CHECKING:
    from handheld.device import View


def _pick_from_list(play: MatchInPlay) -> "int | None":
    people = [index for index, player in enumerate(play.game.players) if player.level is None]
    at, gesture = 0, TICK
    while gesture not in CLICKS:
        at = (at + DOWNWARD[gesture]) % len(people)
        gesture = play.show(views.bidders, people, at, repeat=True)
    return people[at] if gesture == CLICK else None


def _enter_number(play: MatchInPlay, player: int) -> None:
    number = bids.suggestion(play.game.rules, play.game.bids)
    while True:
        gesture = play.show(views.number, player, number, repeat=True)
        if gesture == LONG:
            return
        if gesture != CLICK:
            number = max(1, min(number + RIGHTWARD[gesture] - DOWNWARD[gesture], bids.MAX_BID))
        elif play.apply(events.BID, player, number):
            play.device.refuse()
        else:
            play.device.buzzer.play(sounds.ACCEPTED)
            return


def _take_bid(play: MatchInPlay, flick: int) -> None:
    seats = [player.seat if player.level is None else None for player in play.game.players]
    if flick not in seats and NO_SEAT not in seats:
        play.device.refuse(_("Nobody sits there"))
        return
    play.apply(events.TURN_GLASS, on_the_flick=True)
    player = seats.index(flick) if flick in seats else _pick_from_list(play)
    if player is not None:
        _enter_number(play, player)
    play.apply(events.RESET_GLASS)  # refused, unless the flick brought no bid


def _pause(play: MatchInPlay) -> None:
    play.apply(events.PAUSE)


def _close_bids(play: MatchInPlay) -> None:
    play.apply(events.CLOSE_BIDS)


def _skip(play: MatchInPlay) -> None:
    play.apply(events.SKIP)


def _turn_screen(play: MatchInPlay) -> None:
    play.shows_board = not play.shows_board


def _more(play: MatchInPlay, hint: "dialogs.Action | None") -> "dialogs.Action":
    match = play.game
    entries = (
        (_("Pause"), _pause) if match.allows(events.PAUSE) else None,
        (hint and (_("Hint"), hint)) if match.is_before_bids() else (_("End now"), _close_bids),
        (_("Glass") if play.shows_board else _("Board"), _turn_screen) if match.board else None,
        (_("Skip"), _skip),
        (_("Menu"), MatchInPlay.open_menu),
    )
    return dialogs.cross_menu(play.device, views.round_title(match), entries)


def take_bids(play: MatchInPlay, view: "View", hint: "dialogs.Action | None" = None) -> None:
    """Deals with one gesture. `view` is what shows between the bids."""
    gesture, glass = play.show(view), play.game.glass
    if gesture in FLICKS:
        _take_bid(play, gesture)
    elif gesture == LONG:
        play.undo_or_menu()
    elif gesture == CLICK and glass.paused:
        _pause(play)
    elif gesture == CLICK and glass.has_run_out(play.now()) and not play.game.can_redo():
        _close_bids(play)  # that would end the redo, so then the click leads to the menu
    elif gesture == CLICK:
        _more(play, hint)(play)
