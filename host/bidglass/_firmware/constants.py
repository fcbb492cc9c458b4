"""The values of our modules' constants, found without running the modules."""

import ast
from functools import cache
from types import SimpleNamespace
from typing import Any

from bidglass._firmware.messages import Message, numbers, parsed
from bidglass._firmware.sources import OURS, source_of

_FUNCTIONS = {
    "const": int,
    "tuple": tuple,
    "range": range,
    "N_": lambda text: numbers()[Message(text)],
}


def _is_plain(value: object) -> bool:
    if isinstance(value, tuple):
        return all(map(_is_plain, value))
    return value is None or isinstance(value, int | str | bytes)


def defined_by(statement: ast.stmt, known: dict[str, Any]) -> dict[str, Any]:
    """A constant is a module-level name in capitals for a number, a text or a tuple of those."""
    if not isinstance(statement, ast.Assign):
        return {}
    targets = [name for name in ast.walk(statement.targets[0]) if isinstance(name, ast.Name)]
    if not all(name.id.isupper() for name in targets):
        return {}
    found: dict[str, Any] = {}
    try:
        exec(ast.unparse(statement), {"__builtins__": _FUNCTIONS} | known, found)
    except (NameError, AttributeError):
        return {}  # it needs more than constants
    return found if _is_plain(tuple(found.values())) else {}


def imported_by(statement: ast.AST) -> dict[str, Any]:
    """The constants that this statement imports.

    An imported module becomes a namespace of its constants.
    """
    if not isinstance(statement, ast.ImportFrom) or not str(statement.module).startswith(OURS):
        return {}
    found = {}
    for alias in statement.names:
        child = f"{statement.module}.{alias.name}"
        if alias.name.isupper() and alias.name in (theirs := constants_of(str(statement.module))):
            found[alias.asname or alias.name] = theirs[alias.name]
        elif alias.name.islower() and source_of(child).is_file():
            found[alias.asname or alias.name] = SimpleNamespace(**constants_of(child))
    return found


@cache
def constants_of(module: str) -> dict[str, Any]:
    """A module's own constants, and those that it imports."""
    known: dict[str, Any] = {}
    for statement in parsed(source_of(module)).body:
        known |= imported_by(statement) | defined_by(statement, known)
    return known
