"""What a handheld tells a laptop of its game. docs/architecture.md says when.

Each ASK_NEXT or ASK_NOW allows one answer: a line of JSON, which is null outside a game.
"""

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

    from shared_rules.glass import Glass

VERSION = 1
ASK_NEXT, ASK_NOW = 0x06, 0x16  # once it changes; at once. A REPL does nothing with either


def answer(name: str, document: "Any", glass: "Glass", now: int, turn: "list[Any]") -> "list[Any]":
    """The `document` has no steps of undo. `turn` is a race's, as far as it has been shown."""
    return [VERSION, name, document, glass.turned and [glass.left(now), glass.paused]] + turn
