"""The installed languages. The build writes their list, as one line of JSON."""

import json

from handheld.ui import texts

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any

LIST = "languages"


def installed(folder: str) -> "list[dict[str, Any]]":
    """Each has a "code", its own "name", and the "small" and "capital" letters beyond a to z."""
    with open(texts.path_of(folder, LIST), "rb") as file:
        found: list[dict[str, Any]] = json.loads(file.readline())
    return found
