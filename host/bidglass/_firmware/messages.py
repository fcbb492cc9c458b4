"""The texts in the firmware's source, and the number that stands for each on the device."""

import ast
from dataclasses import dataclass
from functools import cache
from pathlib import Path

from bidglass._firmware.sources import OURS, modules, source_of
from bidglass._messages.errors import UserError

# What each marker's leading arguments are.
_MARKERS = {
    "_": ("text",),
    "N_": ("text",),
    "pgettext": ("context", "text"),
    "ngettext": ("text", "plural"),
}


@dataclass(frozen=True)
class Message:
    text: str
    plural: str = ""
    context: str = ""


@cache
def parsed(path: Path) -> ast.Module:
    try:
        return ast.parse(path.read_bytes(), path)
    except SyntaxError as error:
        raise UserError(f"{path}, line {error.lineno}: {error.msg}. Correct it.") from None


def message_of(node: ast.AST) -> Message | None:
    """The message of a marker that is called on literals.

    `_(name)` has none, as it looks up what an `N_` has marked.
    """
    if not (isinstance(node, ast.Call) and isinstance(node.func, ast.Name)):
        return None
    roles = _MARKERS.get(node.func.id, ())
    literals = [getattr(argument, "value", None) for argument in node.args[: len(roles)]]
    if not roles or not all(isinstance(literal, str) for literal in literals):
        return None
    return Message(**dict(zip(roles, map(str, literals), strict=True)))


def messages_in(module: str) -> list[Message]:
    calls = (node for node in ast.walk(parsed(source_of(module))) if isinstance(node, ast.Call))
    return list(filter(None, map(message_of, sorted(calls, key=lambda call: call.lineno))))


@cache
def numbers() -> dict[Message, int]:
    """Numbers the messages in the source's order, to keep a screen's texts close on the flash."""
    found: dict[Message, int] = {}
    for module in modules(*OURS):
        for message in messages_in(module):
            found.setdefault(message, len(found))
    return found
