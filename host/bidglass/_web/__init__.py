"""`bidglass web`: the live game and the club, for a browser. docs/architecture.md has its shape."""

from typing import Any

Json = dict[str, Any]
