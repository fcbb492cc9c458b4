"""What a handheld tells a laptop of its game. docs/inside/protocols.md says when.

Each ASK_NEXT or ASK_NOW allows one answer: a line of JSON, which is null outside a game.
orders.py has what the laptop may ask it to do.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.game import Game

VERSION = 2
ASK_NEXT, ASK_NOW = 0x06, 0x16  # once it changes; at once. A REPL does nothing with either
ORDER_STARTS, ORDER_ENDS, LONGEST_ORDER = 0x23, 0x0A, 600  # to a REPL, such a line is a comment


def answer(name: str, game: "Game", document: "Any", now: int, done: list[int]) -> "list[Any]":
    """The `document` has no steps of undo. `done` is the last order's serial, and its refusal or 0.

    A race's turn may follow, as far as it has been shown.
    """
    glass = game.glass.turned and [game.glass.left(now), game.glass.paused]
    return [VERSION, name, document, glass, [game.can_undo(), game.can_redo()], done]
