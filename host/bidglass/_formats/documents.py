"""The handheld's saved documents, as handheld/storage/documents.py frames them."""

import contextlib
import json
from collections.abc import Iterable
from typing import Any

from bidglass._messages.errors import UserError
from shared_rules.stored import framing, upgrade


def _newest(name: str, contents: Iterable[bytes | None]) -> tuple[int, int, Any]:
    copies = [(-1, 1, b"null")]
    for content in contents:
        try:
            with contextlib.suppress(ValueError):
                copies.append(framing.unframe(content or b"", framing.VERSIONS.get(name, 1)))
        except framing.TooNewError:
            raise UserError(
                f"a later Bidglass saved the handheld's {name}. It is left as it is; update Bidglass."
            ) from None
    sequence, version, body = max(copies)
    return sequence, version, json.loads(body)


def newest_copy(name: str, contents: Iterable[bytes | None]) -> tuple[int, Any]:
    """The newest good copy's sequence number and document; (-1, None) if there is none."""
    sequence, _, document = _newest(name, contents)
    return sequence, document


def _copies(name: str, files: dict[str, bytes]) -> list[bytes | None]:
    return [files.get(f"{name}.{copy}") for copy in (0, 1)]


def newest_document(name: str, files: dict[str, bytes]) -> Any:
    """The newest good copy among the data folder's files, or None.

    A game is upgraded to today's version.
    """
    _, version, document = _newest(name, _copies(name, files))
    is_old = document and version < framing.VERSIONS.get(name, 1) and name != "history"
    return upgrade.from_version_1(name, document) if is_old else document


def sequence_of(name: str, files: dict[str, bytes]) -> int:
    return _newest(name, _copies(name, files))[0]


def next_copy(name: str, files: dict[str, bytes], document: Any) -> tuple[str, bytes] | None:
    """The name and content of the file that would save this document, or None if it is saved."""
    sequence, saved = newest_copy(name, _copies(name, files))
    if saved == document:
        return None
    return f"{name}.{(sequence + 1) & 1}", framing.encode(document, sequence + 1)
