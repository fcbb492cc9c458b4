"""Regular expressions that are compiled at their first use: all together take a tenth of a command."""

import functools
import re
from typing import cast


class _Lazy:
    def __init__(self, text: str, flags: int) -> None:
        self.pattern, self._flags = text, flags

    @functools.cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self.pattern, self._flags)

    def __getattr__(self, name: str) -> object:
        return getattr(self._compiled, name)


def pattern(text: str, flags: int = 0) -> re.Pattern[str]:
    return cast(re.Pattern[str], _Lazy(text, flags))
