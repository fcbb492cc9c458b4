"""The handheld's history on the laptop. A match is the JSON object that docs/club.md describes."""

from typing import Any

Json = dict[str, Any]
