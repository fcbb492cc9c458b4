"""The laptop's end of the talk that shared_rules/stored/usb.py describes."""

import json
from collections.abc import Callable
from dataclasses import dataclass
from enum import Enum
from typing import Any

from bidglass._table.handhelds.courier import Courier
from shared_rules.race.match import Race, resumed_race
from shared_rules.robots.match import Match, resumed_match
from shared_rules.stored import usb
from shared_rules.stored.games import RACE
from shared_rules.stored.results import Result, of_saved

_ASK_NEXT, _ASK_NOW = bytes([usb.ASK_NEXT]), bytes([usb.ASK_NOW])
_ASK_AGAIN_S = 0.1  # a handheld that restarts forgets that it was asked
_SIGN_OF_LIFE_S, _SILENT_AFTER_S = 3, 7
_LONGEST_LINE = 16 * 1024


class Link(str, Enum):
    """The state of the connection to a handheld."""

    NONE = "none"  # no handheld has been seen
    LIVE = "live"
    WAITING = "waiting"  # for its first answer
    PULLED = "pulled"
    SILENT = "silent"
    BUSY = "busy"


@dataclass(frozen=True)
class Report:
    """A game as it stood at time 0. `turn` is a race's, as far as the handheld has shown it."""

    name: str
    game: Match | Race
    turn: list[Any]
    result: Result
    can_undo: bool
    can_redo: bool
    done: tuple[int, int]  # the last order's serial, and its refusal


def _decoded(line: bytes) -> Report | None:
    found = json.loads(line)
    if found is None:
        return None
    if found[0] != usb.VERSION:
        raise ValueError("another release's")
    _, name, document, glass, (can_undo, can_redo), (serial, refusal), *turn = found
    game = (resumed_race if name == RACE else resumed_match)(document, 0)
    game.glass.reset()
    if glass:
        game.glass.turn(0, glass[0])
    if glass and glass[1]:
        game.glass.toggle_pause(0)
    return Report(name, game, turn, of_saved(name, document), can_undo, can_redo, (serial, refusal))


class Listener:
    """Give it what the handheld has sent, and send what it returns. Times are seconds."""

    def __init__(
        self, hear: Callable[[Report | None], None], now: float, courier: Courier | None = None
    ) -> None:
        self._hear, self._courier = hear, courier or Courier()
        self._unread = b""
        self._heard_at = self._received_at = now
        self._next_ask = self._next_check = 0.0

    def is_silent(self, now: float) -> bool:
        return now > self._heard_at + _SILENT_AFTER_S

    def exchange(self, received: bytes, now: float) -> bytes:
        if received:
            self._received_at = now
        elif self._unread and now > self._received_at + _ASK_AGAIN_S:
            received = b"\n"  # the handheld gave that line up when nobody was reading
        *lines, rest = (self._unread + received).split(b"\n")
        self._unread = rest[-_LONGEST_LINE:]
        for line in filter(bytes.strip, lines):
            try:
                report = _decoded(line)
            except (ValueError, TypeError, LookupError, AssertionError, RecursionError):
                self._next_check = min(self._next_check, now + _ASK_AGAIN_S)  # it was cut short
                continue
            self._heard_at, self._next_ask, self._next_check = now, now, now + _SIGN_OF_LIFE_S
            self._hear(report)
            if report:
                self._courier.hear(*report.done)
            else:
                self._courier.give_up()  # it has left its game
        return self._ask(now) + self._courier.to_send(now)

    def _ask(self, now: float) -> bytes:
        if now < self._next_ask:
            return b""
        self._next_ask = now + _ASK_AGAIN_S
        if now < self._next_check:
            return _ASK_NEXT
        self._next_check = now + _SIGN_OF_LIFE_S
        return _ASK_NOW
