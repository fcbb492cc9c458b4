"""Carrying out what a laptop passes on from its page and the phones, as if the stick had done it."""

from handheld.runtime.loop import OrderWaits
from shared_rules import sounds
from shared_rules.engine import HOST, STALE, UNDO
from shared_rules.game import NOT_NOW
from shared_rules.robots import events
from shared_rules.stored.orders import REMATCH, event_for, order_in

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

# These events leave the current screen up, so a bid by stick is not interrupted.
_BESIDE_THE_STICK = (
    events.BID, events.TAKE_BACK, events.WITHDRAW, events.HAND_OVER, events.TURN_GLASS,
    events.RESET_GLASS, events.PAUSE, events.TAKE_HINT, events.PUSH,
)  # fmt: skip


def _present(play: "Any", event: "Any", before: "tuple[Any, ...]") -> None:
    """`before` has the scores, the counts of routes that stood and failed, and the glass's state."""
    match, kind = play.game, event[0]
    if match.board:
        is_pushed = kind == events.PUSH
        path = match.demonstration.last_path if is_pushed else []
        play.board_view.slide(event[1] if is_pushed else 0, path)
    if kind == UNDO:
        play.tell_of_undo(before[0])
    elif (match.won, match.failed) != before[1:3] and kind != events.CHANGE_PLAYERS:
        play.device.buzzer.play(sounds.SUCCESS if match.won != before[1] else sounds.FAILURE)
    elif kind == events.TAKE_HINT:
        play.device.buzzer.play(sounds.HINT)
    # Turning the glass has a tune of its own.
    elif kind != events.PUSH and (before[3] or not match.glass.turned):
        play.device.buzzer.play(sounds.ACCEPTED)


def obey(play: "Any") -> None:
    """Takes the port's order. It unwinds the flow if that no longer fits the match."""
    port, match, now = play.device.port, play.game, play.now()
    order, port.order, port.order_due = order_in(port.order), b"", 0
    if not order:
        return
    serial, actor, age, moment, event = order
    port.is_stale = True
    if serial == play.done[0]:
        return  # The laptop has missed our answer, and sends the order again.
    phase, before = match.phase, (match.scores, match.won, match.failed, match.glass.turned)
    with port:
        if list(moment) != match.moment():
            refusal = STALE
        elif event == (REMATCH,) and actor == HOST:
            refusal = 0 if match.is_over() else NOT_NOW
        else:
            event = event_for(match, event)
            refusal = play.engine.submit(actor, event, now - age)
            if not refusal:
                play.changed(now, event[0] in play.UNHURRIED and match.phase == phase)
                _present(play, event, before)
    play.done = [serial, refusal]
    port.report()  # before the frame, as the table is waiting for it
    if refusal:
        return
    if event[0] == REMATCH:
        play.next_game = play.rematch_of(match)
    if event[0] not in _BESIDE_THE_STICK or match.phase != phase:
        raise OrderWaits
