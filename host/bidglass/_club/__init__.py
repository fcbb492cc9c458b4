"""The club's record: people, matches, rounds and seasons. docs/inside/record.md says how it works."""

from typing import Any

Json = dict[str, Any]
