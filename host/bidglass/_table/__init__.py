"""The game at the table, whoever runs it, and what a page may know of it. No server is in here."""

from typing import Any

Json = dict[str, Any]
