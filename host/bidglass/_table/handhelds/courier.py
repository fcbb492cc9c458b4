"""Passing events on to a handheld, one at a time and in their order. Each counts once."""

import json
import secrets
import threading
from binascii import b2a_base64, crc32
from collections import deque
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import Any

from bidglass._formats.roster.roster_file import roster_of
from shared_rules.robots import events, seat_changes
from shared_rules.robots.match import Match
from shared_rules.stored import orders, usb

UNREACHED = 12  # as a refusal, after the engine's: the handheld has not answered
_AGAIN_S = 0.4
_LONGEST_QUEUE = 32


def order_line(serial: int, actor: object, age_ms: int, moment: list[int], event: object) -> bytes:
    """Writes an order as shared_rules/stored/orders.py reads it."""
    order = [usb.VERSION, serial, actor, age_ms, moment, event]
    body = json.dumps(order, separators=(",", ":"), ensure_ascii=False).encode()
    return bytes([usb.ORDER_STARTS]) + b2a_base64(crc32(body).to_bytes(4, "big") + body)


def shortened(event: tuple[Any, ...], match: Match) -> tuple[Any, ...]:
    """The event in an order's short form.

    A newcomer also gets a name that fits the handheld's screen.
    """
    if event[0] == events.CHANGE_RULES:
        return event[0], {key: new for key, new in event[1].items() if new != match.rules[key]}
    if event[0] != events.CHANGE_PLAYERS:
        return event
    old, new = (
        [list(vars(p).values()) for p in each]
        for each in (seat_changes.copies(match.players), event[1])
    )
    at = next(
        (at for at, both in enumerate(zip(old, new, strict=False)) if both[0] != both[1]),
        min(len(old), len(new)),
    )
    if len(new) < len(old):
        return event[0], at, None
    at = min(at, len(new) - 1)  # where nothing has changed, any will do
    player = event[1][at]
    if at == len(old) and player.name:
        short = roster_of([each.name for each in event[1]])[player.name]
        player.short = "" if short == player.name else short
    return event[0], at, [getattr(player, name) for name in player.FIELDS]


@dataclass
class _Order:
    serial: int
    actor: int
    moment: list[int]
    event: object
    given_at: float
    send_at: float = 0
    refusal: Future[int] = field(default_factory=Future)


class Courier:
    """The event loop gives it orders, and the port's thread carries them. Times are seconds."""

    def __init__(self) -> None:
        self._waiting: deque[_Order] = deque()
        self._lock = threading.Lock()
        # A random start keeps our numbers apart from those of the last server.
        self._serial = secrets.randbelow(1 << 20) << 4

    @property
    def is_idle(self) -> bool:
        return not self._waiting

    def take(self, actor: int, moment: list[int], event: object, now: float) -> Future[int]:
        self._serial += 1
        order = _Order(self._serial, actor, moment, event, now)
        order.refusal.set_running_or_notify_cancel()  # a page that leaves does not call it back
        with self._lock:
            if len(self._waiting) < _LONGEST_QUEUE:
                self._waiting.append(order)
            else:
                order.refusal.set_result(UNREACHED)
        return order.refusal

    def hear(self, serial: int, refusal: int) -> None:
        """Takes the handheld's word of the last order that it has carried out."""
        with self._lock:
            if self._waiting and self._waiting[0].serial == serial:
                self._waiting.popleft().refusal.set_result(refusal)

    def give_up(self, given_before: float = float("inf")) -> None:
        with self._lock:
            while self._waiting and self._waiting[0].given_at < given_before:
                self._waiting.popleft().refusal.set_result(UNREACHED)

    def to_send(self, now: float) -> bytes:
        """Gives the first waiting order, and gives it again for as long as there is no answer."""
        self.give_up(now - orders.OLDEST_MS / 1000)
        with self._lock:
            if not self._waiting or now < (order := self._waiting[0]).send_at:
                return b""
            order.send_at, age_ms = now + _AGAIN_S, max(int((now - order.given_at) * 1000), 0)
            return order_line(order.serial, order.actor, age_ms, order.moment, order.event)
