"""The handheld's saved documents, as handheld/storage.py frames them."""

import contextlib
import json
from collections.abc import Iterable
from typing import Any

from bidglass._errors import UserError
from handheld import storage


def newest_copy(name: str, contents: Iterable[bytes | None]) -> tuple[int, Any]:
    """The newest good copy's sequence number and document; (-1, None) if there is none."""
    copies = [(-1, 1, b"null")]
    for content in contents:
        try:
            with contextlib.suppress(ValueError):
                copies.append(storage.unframe(content or b"", storage.VERSIONS.get(name, 1)))
        except storage.TooNewError:
            raise UserError(
                f"a later Bidglass saved the handheld's {name}. It is left as it is; update Bidglass."
            ) from None
    sequence, _, body = max(copies)
    return sequence, json.loads(body)
