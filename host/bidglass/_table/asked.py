"""A request's JSON, read with every type and range checked."""

import base64
import json
from typing import Any, TypeVar

from bidglass._messages.errors import UserError

_Kind = TypeVar("_Kind")
_LONGEST_LIST = 1000


class MalformedError(UserError):
    def __init__(self, what: str) -> None:
        super().__init__(f"the page's '{what}' is not what this server takes. Reload the page.")


def _checked(value: object, kind: type[_Kind], what: str) -> _Kind:
    if not isinstance(value, kind) or (isinstance(value, list) and len(value) > _LONGEST_LIST):
        raise MalformedError(what)
    return value


def _within(value: object, allowed: range, what: str) -> int:
    if _checked(value, int, what) not in allowed:
        raise MalformedError(what)
    return int(_checked(value, int, what))


class Asked:
    def __init__(self, value: object, what: str) -> None:
        self._values: dict[str, Any] = _checked(value, dict, what)

    @classmethod
    def of(cls, body: bytes | str) -> "Asked":
        try:
            return cls(json.loads(body), "request")
        except (ValueError, RecursionError):
            raise MalformedError("request") from None

    def has(self, key: str) -> bool:
        return self._values.get(key) is not None

    def unchecked(self, key: str) -> object:
        """The value as it was sent. Use it only for an engine, which checks its events itself."""
        value = self._values.get(key)
        return tuple(value) if isinstance(value, list) else value

    def flag(self, key: str) -> bool:
        return self._values.get(key) is True

    def text(self, key: str) -> str:
        return _checked(self._values.get(key), str, key)

    def texts(self, key: str) -> list[str]:
        return [_checked(each, str, key) for each in _checked(self._values.get(key), list, key)]

    def data(self, key: str) -> bytes:
        try:
            return base64.b64decode(self.text(key), validate=True)
        except ValueError:
            raise MalformedError(key) from None

    def number(self, key: str, allowed: range) -> int:
        return _within(self._values.get(key), allowed, key)

    def numbers(self, key: str, allowed: range) -> list[int]:
        return [_within(each, allowed, key) for each in _checked(self._values.get(key), list, key)]

    def part(self, key: str) -> "Asked":
        return Asked(self._values.get(key), key)

    def parts(self, key: str) -> list["Asked"]:
        return [Asked(each, key) for each in _checked(self._values.get(key), list, key)]
